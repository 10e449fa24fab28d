"""What blows are worth in points, from the exact odds: one blow, and a melee of several."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.risk.gambling import A_STAND, frailty
from game.rules.risk import fighting
from game.rules.risk.model import Curve
from game.rules.risk.rolls import RollTerms, means, outcomes, spread
from game.rules.risk.state import FieldBattle, Unit

A_MAN = 1.15
SAVED = 0.55
"""The share of blows at heroes that take one out of the ranks."""
BLOWS = (1.0, 0.9, 0.6, 0.5)
"""How much each blow of a melee counts: the later, the less sure."""


class Prices(NamedTuple):
    """In points, as the day stands."""

    man: float
    """For being in the ranks."""
    stand: float
    kill: float
    breaking: float
    breaks_below: int


def prices_of(state: FieldBattle) -> Prices:
    """Men and stands are worth less as dusk nears, when only the points are left."""
    rules, rounds = state.rules, state.last_round - state.turn + (state.side == state.first)
    fading = min(1.0, rounds / 3)
    man = A_MAN * fading + rules.scoring.on_stand + 0.01
    figures = rules.scoring.kill, rules.scoring.stand_broken, rules.rally.breaks_below
    return Prices(man, A_STAND * fading, *figures)


class Fighter(NamedTuple):
    ranks: int
    on_a_stand: bool
    felled: float
    """The share of killing blows that tell."""

    def worth(self, prices: Prices, lost: float = 0) -> float:
        left = max(0.0, self.ranks - lost)
        if not self.on_a_stand:
            return prices.man * left / 3
        spare = round(left) - prices.breaks_below
        if spare < 0:
            return prices.man * left / 3 - prices.stand - prices.breaking
        soon = prices.breaking * (prices.stand > 0)
        return prices.man * left - (prices.stand + soon) * frailty(spare)

    def less(self, lost: float, prices: Prices) -> "Fighter":
        left = max(0, round(self.ranks - lost))
        return Fighter(left, self.on_a_stand and left >= prices.breaks_below, self.felled)


def fighter(state: FieldBattle, unit: Unit) -> Fighter:
    return Fighter(
        unit.ranks, state.formation(unit) != "mob", SAVED if state.troop(unit).heroes else 1
    )


class Blow(NamedTuple):
    worth: float
    kills: float
    trouble: float


def harms_of(terms: RollTerms, foe: Fighter, prices: Prices) -> list[float]:
    """For each count of sixes."""
    kills = (it * foe.felled for it in terms.worth)
    return [prices.kill * it + foe.worth(prices) - foe.worth(prices, it) for it in kills]


@lru_cache(maxsize=1024)
def losses_of(ours: Fighter, prices: Prices) -> list[float]:
    """For each number of men who leave the ranks."""
    return [ours.worth(prices) - ours.worth(prices, men) for men in range(ours.ranks + 1)]


@lru_cache(maxsize=8192)
def best_blow(terms: RollTerms, ours: Fighter, foe: Fighter, prices: Prices) -> Blow:
    harms, losses = harms_of(terms, foe, prices), losses_of(ours, prices)
    worths = means(terms, lambda it: harms[it.sixes] - losses[it.trouble])
    dice = max(range(terms.least, len(worths)), key=worths.__getitem__)
    odds = list(zip(spread(terms, dice), outcomes(terms), strict=True))
    kills = sum(p * terms.worth[it.sixes] for p, it in odds) * foe.felled
    return Blow(worths[dice], kills, sum(p * it.trouble for p, it in odds))


def _strike(
    curve: Curve,
    harmless: int,
    modifier: int,
    each: int,
    ours: Fighter,
    foe: Fighter,
    prices: Prices,
) -> Blow:
    most = min(ours.ranks, -(-foe.ranks // each))
    kills = tuple(float(min(foe.ranks, sixes * each)) for sixes in range(most + 1))
    least = min(ours.ranks, curve.most_dice)
    terms = RollTerms(
        "melee", "fight", curve, modifier, harmless, kills, ours.ranks, 0, least=least
    )
    return best_blow(terms, ours, foe, prices)


def melee(state: FieldBattle, first: int, second: int, blows: int, prices: Prices) -> list[Blow]:
    """The blows that two units would trade in turn. Each is reckoned by its striker."""
    rules, pair = state.rules, (first, second)
    men = [fighter(state, state.units[it]) for it in pair]
    modifiers = [fighting.melee_terms(state, *it).modifier for it in (pair, pair[::-1])]
    harmless, traded = max(0, rules.melee.harmless_ones.fight), list[Blow]()
    for turn in range(min(blows, len(BLOWS))):
        us, them = turn % 2, 1 - turn % 2
        if not men[us].ranks or not men[them].ranks:
            break
        modifier = modifiers[us]
        modifier -= rules.melee.charge * (turn == 2 and fighting.is_charging(state, *pair))
        each = fighting.kills_a_six(state, state.units[pair[us]], state.units[pair[them]])
        blow = _strike(rules.curve, harmless, modifier, each, men[us], men[them], prices)
        traded.append(blow)
        before = men.copy()
        men[us], men[them] = men[us].less(blow.trouble, prices), men[them].less(blow.kills, prices)
        if [it.on_a_stand for it in men] != [it.on_a_stand for it in before]:
            break
    return traded


def balance(blows: list[Blow]) -> float:
    """To him who strikes first."""
    return sum(it.worth * BLOWS[turn] * (-1) ** turn for turn, it in enumerate(blows))

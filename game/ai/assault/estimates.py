"""The exact odds of a game's rules, as floats, each worked out once."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any, NamedTuple

from game.core.odds import Chances, chances, mean, mean_rolls_to_reach, total
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import rolls
from game.rules.assault.ground import LEVEL, Terms, eased
from game.rules.assault.model import AssaultRules

_MOST_REMEMBERED = 16


class Duel(NamedTuple):
    """The chances that the attackers kill, and that they lose a man."""

    kills: float
    dies: float


class Estimates:
    """Each figure comes from the function that resolves the roll."""

    def __init__(self, rules: AssaultRules) -> None:
        self.rules = rules
        self.arrow = {it: _of(chances(rolls.arrow_kills, rules, it)) for it in (False, True)}
        """By whether the man is in cover."""
        self.own_arrow = cache(lambda *terms: _of(chances(rolls.arrow_kills, rules, *terms)))
        """By cover, what the archer hits on, and the man's armour."""
        self.ground_rock = _of(chances(rolls.rock_kills_on_ground, rules), 1)
        self.basket = float(mean(chances(rolls.basket_adds)))
        self.relief = _of(chances(rolls.relief_arrives, rules)) * rules.options.relief
        self.pursuer = _of(chances(rolls.pursuer_kills, rules))
        self.crosses = cache(self._crosses)
        self.raises = cache(self._raises)
        self.climbers = cache(self._climbers)
        self.rock = cache(self._rock)
        self.duel = cache(self._duel)
        self.breaks = cache(self._breaks)
        self.blows = cache(self._blows)
        self.assault_on: Callable[..., tuple[float, float, float]] = cache(self._assault_on)
        self.others: dict[Hashable, float] = {}
        """What a ruleset that builds on the assault has worked out."""

    def _crosses(self, morale: int) -> float:
        return _of(chances(rolls.who_crosses, (morale,)), (True,))

    def _raises(self, men: int, pushers: int, ground: int = 0) -> float:
        return _of(chances(rolls.ladder_goes_up, self.rules, men, pushers, ground))

    def _climbers(self, morale: tuple[int, ...]) -> list[tuple[int, float]]:
        """How many of a party climb, with each chance."""
        outcomes = chances(rolls.who_climbs, self.rules, morale)
        return [(sum(who), float(chance)) for who, chance in outcomes.items()]

    def _rock(self, climbers: int) -> list[tuple[int, float]]:
        """How many a rock down a ladder kills, with each chance."""
        # Each man deeper is another die to enumerate, for a chance that hardly counts.
        outcomes = chances(rolls.rock_kills_on_ladder, self.rules, min(climbers, 5))
        return [(killed, float(chance)) for killed, chance in outcomes.items()]

    def _duel(
        self, attackers: tuple[int, ...], defenders: tuple[int, ...], foothold: bool, despair: bool
    ) -> Duel:
        losers = chances(rolls.melee_loser, self.rules, attackers, defenders, foothold, despair)
        return Duel(_of(losers, DEFENDER), _of(losers, ATTACKER))

    def _breaks(self, short: int, crew: int, blows: int) -> float:
        """The chance that so many blows make up what a door's tally is short by."""
        sums = total([chances(rolls.ram_adds, self.rules, crew)] * blows)
        return float(sum(chance for tally, chance in sums.items() if tally >= short))

    def _blows(self, short: int, crew: int) -> float:
        return float(mean_rolls_to_reach(short, chances(rolls.ram_adds, self.rules, crew)))

    def _assault_on(
        self,
        party: tuple[tuple[int, int], ...],
        pushers: int | None,
        guard: int | None,
        rock: bool,
        despair: bool,
        ground: Terms = LEVEL,
    ) -> tuple[float, float, float]:
        """The men a party expects to have left on its ladder, to kill, and to lose.

        `party` is each man's melee and morale, `pushers` None where the ladder stands already,
        and `guard` the melee of the man at the crenel, if any.
        """
        up = 1.0 if pushers is None else self.raises(len(party), pushers, ground.ladder)
        left = kills = losses = 0.0
        for count, climb in self.climbers(tuple(eased(it, ground.climb) for _, it in party)):
            for killed, hit in self.rock(count) if rock and count else ((0, 1.0),):
                chance = up * climb * hit
                left += chance * (count - killed)
                losses += chance * killed
                if guard is not None and killed < count:
                    duel = self.duel((party[killed][0],), (guard,), not ground.low, despair)
                    kills += chance * duel.kills
                    losses += chance * duel.dies
        return left, kills, losses


_known: dict[int, Estimates] = {}


def estimates(rules: AssaultRules) -> Estimates:
    """Rules cannot be hashed. Estimates keep their rules alive, so the id stays their own."""
    if (known := _known.get(id(rules))) is None:
        if len(_known) >= _MOST_REMEMBERED:
            _known.clear()
        known = _known[id(rules)] = Estimates(rules)
    return known


def _of(outcomes: Chances[Any], wanted: Hashable = True) -> float:
    return float(outcomes.get(wanted, 0))

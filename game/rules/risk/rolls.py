"""The calculated risk: one function from sixes and ones to an outcome, and its exact curves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import comb
from operator import mul
from typing import NamedTuple

from game.core.dice import FACES
from game.core.play import Play
from game.core.sides import Side
from game.rules.risk.events import Risked
from game.rules.risk.model import Curve, DangerZone, Roll
from game.rules.risk.state import FieldBattle

Note = tuple[int, str]
"""Sixes added or taken away, and why."""

CAREFUL = 0.5
CAREFUL_ALL_OR_NOTHING = 0.75
BOLD = 0.93
"""These are the shares, of the most that a roll can gain, that a ready throw aims at."""
LONG_SHOT = 0.4
"""If no throw has this chance of adding to a march, the careful one is the free move alone."""
SLIGHT_RISK = 0.12
"""A careful throw takes more dice for as long as trouble is this unlikely."""
RARE = 0.05
"""A careful blow takes fewer dice, until it is this unlikely to break the striker's own unit. If it
would then kill less than this, it takes the fewest."""


@dataclass(frozen=True, slots=True)
class RollTerms:
    """All that bears on a roll but the number of dice."""

    roll: Roll
    zone: DangerZone
    curve: Curve
    modifier: int
    harmless: int
    """Ones that do no harm."""
    worth: tuple[float, ...]
    """Of each count of sixes from none up, in men killed. Any more count as the last."""
    men: int
    """The most that trouble can take."""
    cost: float
    """Of each man that it takes."""
    wanted: int = 1
    """The count of sixes that gives the player what he is after."""
    failure_costs: int = 0
    least: int = 1
    spare: int | None = None
    """For a blow or a volley: the men whom a unit can lose to it, and not break or be gone."""
    notes: tuple[Note, ...] = field(default=(), compare=False)


class RollOutcome(NamedTuple):
    sixes: int
    """The sixes that count, after the curve and the modifiers."""
    trouble: int
    too_many: bool


class RollOdds(NamedTuple):
    """What one number of dice may bring."""

    at_least: tuple[float, ...]
    """The chance of each count of sixes or better, from none up."""
    trouble: float
    """The chance of any."""
    men_lost: float
    too_many: float


class ReadyThrows(NamedTuple):
    careful: int
    bold: int


def outcome(terms: RollTerms, sixes: int, ones: int) -> RollOutcome:
    curve = terms.curve.sixes_count_as
    too_many = sixes > len(curve)
    count = 0 if too_many or not sixes else curve[sixes - 1] + terms.modifier
    count = max(0, min(count, len(terms.worth) - 1))
    trouble = max(0, ones - terms.harmless)
    trouble += too_many * terms.curve.too_many_costs + (count < terms.wanted) * terms.failure_costs
    return RollOutcome(count, min(terms.men, trouble), too_many)


def modifiers(notes: Iterable[Note]) -> tuple[int, tuple[Note, ...]]:
    """The sum of some modifiers, and those of them that are not nought."""
    bearing = tuple(note for note in notes if note[0])
    return sum(sixes for sixes, _ in bearing), bearing


def throw(
    play: Play[FieldBattle], number: int, terms: RollTerms, dice: int, target: int | None = None
) -> RollOutcome:
    state, side = play.state, play.state.units[number].side
    event = risked(terms, play.dice.roll(dice), side, number, target)
    if event.too_many and side not in state.rash:
        state.rash += (side,)
    play.emit(event)
    return RollOutcome(event.sixes, event.trouble, event.too_many)


def risked(
    terms: RollTerms, faces: tuple[int, ...], side: Side, number: int, target: int | None
) -> Risked:
    result = outcome(terms, faces.count(6), faces.count(1))
    return Risked(
        dice=faces,
        roll=terms.roll,
        zone=terms.zone,
        side=side,
        unit=number,
        modifier=terms.modifier,
        harmless=terms.harmless,
        wanted=terms.wanted,
        sixes=result.sixes,
        trouble=result.trouble,
        too_many=result.too_many,
        expected=round(expected_sixes(terms, len(faces)), 3),
        target=target,
        shooting=terms.roll == "melee" and terms.zone != "fight",
    )


def prospect(terms: RollTerms, dice: int) -> RollOdds:
    weighed = list(zip(spread(terms, dice), outcomes(terms), strict=True))
    return RollOdds(
        tuple(sum(p for p, it in weighed if it.sixes >= n) for n in range(len(terms.worth))),
        sum(p for p, it in weighed if it.trouble),
        sum(p * it.trouble for p, it in weighed),
        sum(p for p, it in weighed if it.too_many),
    )


def means(terms: RollTerms, of: Callable[[RollOutcome], float]) -> list[float]:
    """The average of some figure, for each number of dice from none up."""
    each = list(map(of, outcomes(terms)))
    return [sum(map(mul, chances, each)) for chances in _table(_shape(terms))[1]]


@lru_cache(maxsize=8192)
def values(terms: RollTerms) -> list[float]:
    """Expected gain less expected trouble, as the rules' `judgement` weighs them."""
    return means(terms, lambda it: terms.worth[it.sixes] - terms.cost * it.trouble)


@lru_cache(maxsize=4096)
def ready_throws(terms: RollTerms) -> ReadyThrows:
    """A careful number of dice and a bold one. They come of the curves, and of no judgement."""
    numbers = range(max(1, terms.least), terms.curve.most_dice + 1)
    gains = means(terms, lambda it: terms.worth[it.sixes])
    lost, troubled = means(terms, lambda it: it.trouble), means(terms, lambda it: it.trouble > 0)
    most = max(numbers, key=gains.__getitem__)
    share = CAREFUL_ALL_OR_NOTHING if terms.roll in ("hero", "distance") else CAREFUL
    careful = min((n for n in numbers if gains[n] >= share * gains[most]), key=lost.__getitem__)
    bold = next(n for n in numbers if gains[n] >= BOLD * gains[most])
    if (
        terms.roll == "move"
        and means(terms, lambda it: terms.worth[it.sixes] > 0)[most] < LONG_SHOT
    ):
        return ReadyThrows(0, bold)
    careful = max(careful, *(n for n in range(bold) if troubled[n] <= SLIGHT_RISK), 0)
    if (spare := terms.spare) is not None:
        breaks = means(terms, lambda it: it.trouble > spare)
        safe = (n for n in numbers if n <= careful and breaks[n] <= RARE <= gains[n])
        careful = max(safe, default=numbers[0])
    return ReadyThrows(careful, bold if bold > careful else max(most, careful))


def best_dice(terms: RollTerms) -> int:
    """The fewest dice, where several numbers are as good."""
    worths = values(terms)
    return max(range(terms.least, len(worths)), key=lambda dice: round(worths[dice], 6))


def expected_sixes(terms: RollTerms, dice: int) -> float:
    most = _limits(terms)[0]
    return sum(p * outcome(terms, n, 0).sixes for n, p in enumerate(_chances(dice, most, 0)))


def outcomes(terms: RollTerms) -> list[RollOutcome]:
    """All that a roll can come to."""
    return _table(_shape(terms))[0]


def spread(terms: RollTerms, dice: int) -> list[float]:
    """The chance of each of `outcomes`."""
    return _table(_shape(terms))[1][dice]


def _shape(terms: RollTerms) -> RollTerms:
    """Without what has no bearing on the chances, so that like rolls share a table."""
    blank = (0.0,) * len(terms.worth)
    wanted = terms.wanted if terms.failure_costs else 1
    figures = terms.modifier, terms.harmless, blank, terms.men, 0.0, wanted, terms.failure_costs
    return RollTerms("move", "out", terms.curve, *figures)


@lru_cache(maxsize=1024)
def _table(terms: RollTerms) -> tuple[list[RollOutcome], list[list[float]]]:
    sixes, ones = _limits(terms)
    each = [outcome(terms, s, o) for s in range(sixes + 1) for o in range(ones + 1)]
    distinct = {it: index for index, it in enumerate(dict.fromkeys(each))}
    columns, rows = [distinct[it] for it in each], []
    for dice in range(terms.curve.most_dice + 1):
        rows.append(row := [0.0] * len(distinct))
        for column, chance in zip(columns, _chances(dice, sixes, ones), strict=True):
            row[column] += chance
    return list(distinct), rows


def _limits(terms: RollTerms) -> tuple[int, int]:
    """The sixes, and the ones, past which more make no difference."""
    return len(terms.curve.sixes_count_as) + 1, terms.harmless + terms.men


@cache
def _chances(dice: int, most_sixes: int, most_ones: int) -> tuple[float, ...]:
    """Of each number of sixes with each number of ones, sixes first."""
    throws = [0] * ((most_sixes + 1) * (most_ones + 1))
    for sixes in range(dice + 1):
        for ones in range(dice - sixes + 1):
            ways = comb(dice, sixes) * comb(dice - sixes, ones) * 4 ** (dice - sixes - ones)
            throws[min(sixes, most_sixes) * (most_ones + 1) + min(ones, most_ones)] += ways
    return tuple(ways / FACES**dice for ways in throws)

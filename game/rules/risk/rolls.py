"""The calculated risk: one function from sixes and ones to an outcome, and its exact curves."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import comb
from operator import mul
from typing import NamedTuple

from game.core.dice import FACES
from game.core.play import Play
from game.rules.risk.events import Risked
from game.rules.risk.model import Curve, DangerZone, Roll
from game.rules.risk.state import FieldBattle

Note = tuple[int, str]
"""Sixes added or taken away, and why."""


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
    value: float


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
    state, faces = play.state, play.dice.roll(dice)
    result, side = outcome(terms, faces.count(6), faces.count(1)), state.units[number].side
    if result.too_many and side not in state.rash:
        state.rash += (side,)
    play.emit(
        Risked(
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
            expected=round(expected_sixes(terms, dice), 3),
            target=target,
            shooting=terms.roll == "melee" and terms.zone != "fight",
        )
    )
    return result


def prospect(terms: RollTerms, dice: int) -> RollOdds:
    weighed = list(zip(_chances(dice, *_limits(terms)), _outcomes(terms), strict=True))
    return RollOdds(
        tuple(sum(p for p, it in weighed if it.sixes >= n) for n in range(len(terms.worth))),
        sum(p for p, it in weighed if it.trouble),
        sum(p * it.trouble for p, it in weighed),
        sum(p for p, it in weighed if it.too_many),
        values(terms)[dice],
    )


@lru_cache(maxsize=8192)
def values(terms: RollTerms) -> tuple[float, ...]:
    """Expected gain less expected trouble, for each number of dice from none up."""
    each = [terms.worth[it.sixes] - terms.cost * it.trouble for it in _outcomes(terms)]
    limits = _limits(terms)
    numbers = range(terms.curve.most_dice + 1)
    return tuple(sum(map(mul, _chances(dice, *limits), each)) for dice in numbers)


def best_dice(terms: RollTerms) -> int:
    """The fewest dice, where several numbers are as good."""
    worths = values(terms)
    return max(range(terms.least, len(worths)), key=lambda dice: round(worths[dice], 6))


def expected_sixes(terms: RollTerms, dice: int) -> float:
    most = _limits(terms)[0]
    return sum(p * outcome(terms, n, 0).sixes for n, p in enumerate(_chances(dice, most, 0)))


def _limits(terms: RollTerms) -> tuple[int, int]:
    """The sixes, and the ones, past which more make no difference."""
    return len(terms.curve.sixes_count_as) + 1, terms.harmless + terms.men


def _outcomes(terms: RollTerms) -> list[RollOutcome]:
    sixes, ones = _limits(terms)
    return [outcome(terms, s, o) for s in range(sixes + 1) for o in range(ones + 1)]


@cache
def _chances(dice: int, most_sixes: int, most_ones: int) -> tuple[float, ...]:
    """Of each number of sixes with each number of ones, in the order of `_outcomes`."""
    throws = [0] * ((most_sixes + 1) * (most_ones + 1))
    for sixes in range(dice + 1):
        for ones in range(dice - sixes + 1):
            ways = comb(dice, sixes) * comb(dice - sixes, ones) * 4 ** (dice - sixes - ones)
            throws[min(sixes, most_sixes) * (most_ones + 1) + min(ones, most_ones)] += ways
    return tuple(ways / FACES**dice for ways in throws)

"""Exact chances, from the very functions that resolve the rolls.

A roll is a function whose first argument is a die to throw. Play hands it a real one;
`chances` hands it every face in turn.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Concatenate, ParamSpec, TypeVar

from game.core.dice import FACES, Dice

Outcome = TypeVar("Outcome", bound=Hashable)
Terms = ParamSpec("Terms")

Die = Callable[[], int]
Chances = dict[Outcome, Fraction]


def throw(
    dice: Dice,
    roll: Callable[Concatenate[Die, Terms], Outcome],
    /,
    *args: Terms.args,
    **kwargs: Terms.kwargs,
) -> tuple[tuple[int, ...], Outcome]:
    """Make a roll with real dice: the faces thrown, and what came of them."""
    faces: list[int] = []

    def die() -> int:
        faces.append(face := dice.d6())
        return face

    outcome = roll(die, *args, **kwargs)
    return tuple(faces), outcome


def chances(
    roll: Callable[Concatenate[Die, Terms], Outcome], /, *args: Terms.args, **kwargs: Terms.kwargs
) -> Chances[Outcome]:
    """Every outcome of a roll of a few dice, with its chance. For many dice see `total`."""
    ways: dict[Outcome, int] = defaultdict(int)
    thrown = 0  # Throws come shortest first, and fractions are slow: so ways are counted.
    throws: list[tuple[int, ...]] = [()]
    for faces in throws:
        if len(faces) > thrown:
            thrown += 1
            for it in ways:
                ways[it] *= FACES
        try:
            outcome = roll(iter(faces).__next__, *args, **kwargs)
        except StopIteration:  # The roll wants one more die.
            throws += [(*faces, face) for face in range(1, FACES + 1)]
        else:
            ways[outcome] += 1
    return {outcome: Fraction(count, FACES**thrown) for outcome, count in ways.items()}


def total(parts: Iterable[Chances[int]]) -> Chances[int]:
    """The chances of each sum of independent counts, such as the kills of a volley."""
    sums = {0: Fraction(1)}
    for part in parts:
        grown: Chances[int] = defaultdict(Fraction)
        for so_far, chance in sums.items():
            for more, its_chance in part.items():
                grown[so_far + more] += chance * its_chance
        sums = dict(grown)
    return sums


def mean(counts: Chances[int]) -> Fraction:
    return sum((count * chance for count, chance in counts.items()), Fraction())


def mean_rolls_to_reach(needed: int, gain: Chances[int]) -> Fraction:
    """How many rolls a tally takes on average, where every roll adds at least one."""
    return _mean_rolls_to_reach(needed, tuple(gain.items()))


@lru_cache(maxsize=256)
def _mean_rolls_to_reach(needed: int, gain: tuple[tuple[int, Fraction], ...]) -> Fraction:
    rolls_when_short_by = [Fraction()]
    for short in range(1, needed + 1):
        later = (chance * rolls_when_short_by[max(0, short - by)] for by, chance in gain)
        rolls_when_short_by.append(sum(later, Fraction(1)))
    return rolls_when_short_by[-1]

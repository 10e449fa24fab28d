"""The rolls, and their exact chances. Both come from the same tests of a single face."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from game.core.dice import FACES, Dice

NO_SAVE = FACES + 1


def scores(face: int, needed: int) -> bool:
    """A hit against armour, or a save."""
    return face >= needed


def sinks(face: int, armour: int) -> bool:
    return face < armour


class Blows(NamedTuple):
    """One unit's attack on another, with every modifier counted."""

    dice: int
    armour: int
    saves_on: int
    extra_saves: int
    ignored: int
    """Unsaved hits that a warlord shrugs off."""
    most: int
    """How many men there are to kill."""

    def save_dice(self, hits: int) -> int:
        return hits + self.extra_saves if hits and self.saves_on != NO_SAVE else 0

    def kills(self, hits: int, saved: int) -> int:
        return max(0, min(self.most, hits - saved - self.ignored))


def strike(dice: Dice, blows: Blows) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """The attack dice, the save dice and the kills."""
    attack = dice.roll(blows.dice)
    hits = sum(scores(face, blows.armour) for face in attack)
    saves = dice.roll(blows.save_dice(hits))
    return attack, saves, blows.kills(hits, sum(scores(face, blows.saves_on) for face in saves))


@cache
def successes(test: Callable[[int, int], bool], dice: int, against: int) -> tuple[float, ...]:
    """The chance that each number of the dice, from none, pass a test."""
    one = sum(test(face, against) for face in range(1, FACES + 1)) / FACES
    return tuple(comb(dice, n) * one**n * (1 - one) ** (dice - n) for n in range(dice + 1))


@cache
def kill_chances(blows: Blows) -> tuple[float, ...]:
    """The chance of each number of kills, from none."""
    chances = [0.0] * (blows.most + 1)
    for hits, hit_chance in enumerate(successes(scores, blows.dice, blows.armour)):
        for saved, chance in enumerate(successes(scores, blows.save_dice(hits), blows.saves_on)):
            chances[blows.kills(hits, saved)] += hit_chance * chance
    return tuple(chances)


@cache
def mean_kills(blows: Blows) -> float:
    return sum(kills * chance for kills, chance in enumerate(kill_chances(blows)))


def charger_wins(dealt: int, taken: int, charge: Blows, answer: Blows, stands: bool) -> bool:
    """Whether the charger is left holding the ground. He loses a tie."""
    if taken == answer.most or dealt == charge.most:
        return taken < answer.most
    return dealt > taken and not stands


@cache
def win_chance(charge: Blows, answer: Blows, stands: bool) -> float:
    fewer_than = [0.0, *accumulate(kill_chances(answer))]
    most_taken = _most_taken(charge.most, answer.most, stands)
    outcomes = zip(kill_chances(charge), most_taken, strict=True)
    return sum([chance * fewer_than[taken + 1] for chance, taken in outcomes])


@cache
def _most_taken(theirs: int, ours: int, stands: bool) -> list[int]:
    """For each number of kills, the most losses with which the charger wins; -1 if he cannot."""
    charge, answer = (Blows(0, 0, 0, 0, 0, men) for men in (theirs, ours))
    return [
        sum(charger_wins(dealt, taken, charge, answer, stands) for taken in range(ours + 1)) - 1
        for dealt in range(theirs + 1)
    ]

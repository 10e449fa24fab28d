"""Facings: 0 is north, and each is 45 degrees clockwise from the last."""

from math import atan2, pi

from game.board.grid import STEPS
from game.board.model import Tile

FACINGS = range(len(STEPS))
INCH = 10
"""Lengths of march are in tenths of an inch."""
STEP_LENGTHS = (10, 14) * 4


def facing_towards(start: Tile, end: Tile) -> int:
    return round(atan2(end[0] - start[0], start[1] - end[1]) * 4 / pi) % 8


def turns_between(one: int, other: int) -> int:
    return min((one - other) % 8, (other - one) % 8)


def turned_towards(facing: int, wanted: int) -> int:
    """One turn nearer to the wanted facing."""
    return min((facing, (facing + 1) % 8, (facing - 1) % 8), key=lambda f: turns_between(f, wanted))

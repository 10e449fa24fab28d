"""The 47 ways in which a tile can join its eight neighbours, and the outline that each gives."""

import math
from itertools import product

from tools.tileset.svg import TILE

Joins = frozenset[str]

COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
SIDES = COMPASS[::2]
CORNERS = COMPASS[1::2]
INTERIOR = frozenset(COMPASS)


def subsets(ways: tuple[str, ...]) -> list[Joins]:
    """Every choice among the ways, the fullest first."""
    return [
        frozenset(way for way, taken in zip(ways, choice, strict=True) if taken)
        for choice in product((True, False), repeat=len(ways))
    ]


# A corner counts only between two joined sides.
BLOBS = [joins for joins in subsets(COMPASS) if all(set(way) <= joins for way in joins)]
STRAIGHTS = [frozenset(way for way in COMPASS if side not in way) for side in SIDES]


def label(name: str, joins: Joins, variant: int = 0) -> str:
    ways = "-".join(way for way in COMPASS if way in joins) or "alone"
    text = f"{name} {'full' if joins == INTERIOR else ways}"
    return f"{text} {variant + 1}" if variant else text


def open_ways(joins: Joins) -> list[str]:
    """The sides at which the terrain stops, and its inside corners."""
    return [way for way in COMPASS if way not in joins and (way in SIDES or set(way) <= joins)]


def depth(gaps: list[str], x: float, y: float) -> float:
    """How far a point lies inside an outline with rounded corners, up to one tile.

    Nothing beyond the eight neighbours is nearer than that, so tiles agree along their seams.
    """
    to_side = {"n": y, "e": TILE - x, "s": TILE - y, "w": x}
    nearness = (max(0, TILE - math.hypot(*(to_side[side] for side in way))) for way in gaps)
    return TILE - math.hypot(*nearness)

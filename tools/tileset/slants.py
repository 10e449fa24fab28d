"""Brushes that cut or round the corners which the others turn square.

Each is painted by the grid's points, and borrows its straight tiles from its square fellow.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial

from tools.tileset import blob, courses, land
from tools.tileset.battlements import BUILDS, Build
from tools.tileset.blob import CORNERS, Joins, subsets
from tools.tileset.courses import Course
from tools.tileset.palette import EARTH
from tools.tileset.relief import Relief
from tools.tileset.sheet import Sheet, Tile
from tools.tileset.svg import TILE, Point, render
from tools.tileset.textures import soil

SLANTING_PATCHES = ("moat", "water", "hill", "beach", "earth")

_AT: dict[str, Point] = {"nw": (0, 0), "ne": (TILE, 0), "se": (TILE, TILE), "sw": (0, TILE)}
_OPPOSITE = dict(zip(CORNERS, (*CORNERS[2:], *CORNERS[:2]), strict=True))
_BENDS = [inside for inside in subsets(CORNERS) if len(inside) % 2]
_SADDLES = [frozenset(("nw", "se")), frozenset(("ne", "sw"))]


def add_tiles(sheet: Sheet) -> None:
    sheet.start_section()
    for build in BUILDS:
        for manner, course_of in (("slanting", _slant), ("curved", _curve)):
            name = f"{manner} {build.wall_name}"
            sheet.derive_brush(name, build.wall_name, _bends(name, build, course_of))
    for patch in land.PATCHES:
        if patch.name in SLANTING_PATCHES:
            name = f"slanting {patch.name}"
            sheet.derive_brush(name, patch.name, _banks(name, patch))


def _pivot(inside: Joins) -> str:
    """The corner that is not like the other three."""
    return next(it for it in CORNERS if (it in inside) == (len(inside) == 1))


def _slant(inside: Joins) -> Course:
    x, y = _AT[_pivot(inside)]
    east, south = (-1 if x else 1), (-1 if y else 1)

    def point(along: float, depth: float) -> Point:
        out, aside = (TILE - depth if len(inside) == 1 else depth), (2 * along - 1) * TILE
        return x + east * (out + aside) / 2, y + south * (out - aside) / 2

    return Course(point, TILE * math.sqrt(2), 2, overrun=0.1)


def _curve(inside: Joins) -> Course:
    corner = _pivot(inside)
    start = ("nw", "ne", "se", "sw").index(corner) / 4
    return courses.arc(_AT[corner], TILE * (len(inside) == 1), start, 1 / 4, len(inside) == 1)


def _bends(name: str, build: Build, course_of: Callable[[Joins], Course]) -> Iterator[Tile]:
    for inside in _BENDS:
        course = course_of(inside)
        yard = soil(EARTH) if len(inside) == 3 else ""
        image = render(yard + courses.wall(build, course))
        outline = _half(_pivot(inside), rounded=course_of is _curve)
        yield Tile(blob.label(name, inside), "wall", image, inside, outline=outline)


def _half(corner: str, rounded: bool = False) -> tuple[Point, ...]:
    """The part of a tile that lies about a corner."""
    x, y = _AT[corner]
    bulge = [(0.92, 0.38), (0.71, 0.71), (0.38, 0.92)] if rounded else []
    shares = (0, 0), (1, 0), *bulge, (0, 1)
    return tuple((abs(x - a * TILE), abs(y - b * TILE)) for a, b in shares)


def _banks(name: str, patch: land.Patch) -> Iterator[Tile]:
    for inside in (*_BENDS, *_SADDLES):
        label = blob.label(name, inside)
        image = land.paint(patch, Relief.of(partial(_depth, inside), patch.roughness), label)
        outline = _half(_pivot(inside)) if len(inside) == 1 else ()
        yield Tile(label, patch.terrain, image, inside, outline=outline)


def _depth(inside: Joins, x: float, y: float) -> float:
    def beyond(corner: str) -> float:
        at_x, at_y = _AT[corner]
        return (at_x - x if at_x else x) + (at_y - y if at_y else y)

    if len(inside) == 1:
        return beyond(_OPPOSITE[_pivot(inside)]) - TILE
    return min(TILE, *(beyond(corner) for corner in CORNERS if corner not in inside))

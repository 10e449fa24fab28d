"""A broad hillside, two tiles deep, in long sides and sweeping corners that no brush could give."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random

from PIL import Image

from tools.tileset.blob import CORNERS, SIDES
from tools.tileset.land import HILLTOP_LIGHT
from tools.tileset.palette import GRASS, STONE, mix
from tools.tileset.plants import boulder
from tools.tileset.relief import Relief, band, ramp
from tools.tileset.sheet import Sheet
from tools.tileset.svg import TILE, moved, render
from tools.tileset.textures import pebble, tuft

Depth = Callable[[float, float], float]

CORNER_SPAN = 4
SIDE_LENGTHS = (4, 3)
BREADTH = 2
ROUGHNESS = 1.8

# Two scarps with a shelf between, like the contours of a modeller's hill.
_SCARPS = (band((-2, 44), (46, 51), 0.17), band((52, 106), (109, 114), 0.2))
_FLANK = band((0, 30), (106, 114), 0.11)
_RISE = ramp(20, 112, HILLTOP_LIGHT)
# Shade under each brow, whichever way it faces, keeps the outline whole where the light grazes it.
_UNDERCUTS = (band((30, 46), (47, 50), -0.1), band((94, 109), (110, 113), -0.13))


def add_tiles(sheet: Sheet) -> None:
    sheet.start_section()
    for corner in CORNERS:
        _add(sheet, f"slope {corner}", partial(_corner_depth, corner), CORNER_SPAN, CORNER_SPAN)
    for side, length in product(sorted(SIDES, key=lambda side: side in "ns"), SIDE_LENGTHS):
        size = (length, BREADTH) if side in "ns" else (BREADTH, length)
        _add(sheet, f"slope {side} {length}", partial(_side_depth, side, length), *size)


def _wander(inside: float, along: float, waves: float) -> float:
    """Lets the contours stray, but not at the two ends, where pieces meet."""
    stray = math.sin(waves * math.pi * along + inside / 40) - 0.5
    return inside + 10 * math.sin(math.pi * along) ** 2 * stray * ramp(TILE * BREADTH, 88)(inside)


def _side_depth(side: str, length: int, x: float, y: float) -> float:
    along, across = (x, y) if side in "ns" else (y, x)
    inside = across if side in "nw" else BREADTH * TILE - across
    return _wander(inside, along / (length * TILE), waves=length - 1.4)


def _corner_depth(corner: str, x: float, y: float) -> float:
    radius = CORNER_SPAN * TILE
    east = radius - x if "w" in corner else x
    south = radius - y if "n" in corner else y
    return _wander(radius - math.hypot(east, south), math.atan2(south, east) * 2 / math.pi, 3)


def _steepness(inside: float) -> float:
    return _FLANK(inside) + sum(scarp(inside) for scarp in _SCARPS)


def _lift(inside: float) -> float:
    return _RISE(inside) + sum(undercut(inside) for undercut in _UNDERCUTS)


def _add(sheet: Sheet, label: str, depth: Depth, columns: int, rows: int) -> None:
    image = render(_outcrops(Random(label), depth, columns, rows), columns, rows)
    for column, row in product(range(columns), range(rows)):
        image.alpha_composite(_glaze(depth, column, row), (column * TILE, row * TILE))

    def terrain(column: int, row: int) -> str | None:
        return "hill" if depth((column + 0.5) * TILE, (row + 0.5) * TILE) > 0 else None

    sheet.add_stamp(label, image, terrain)


def _glaze(depth: Depth, column: int, row: int) -> Image.Image:
    ground = Relief.of(lambda x, y: depth(column * TILE + x, row * TILE + y), ROUGHNESS)
    return ground.lighting(_steepness, _lift)


def _outcrops(dice: Random, depth: Depth, columns: int, rows: int) -> str:
    """Coarse grass and stones along the brow of each scarp."""
    marks = ""
    for _ in range(columns * rows * 22):
        x, y = dice.randint(8, columns * TILE - 8), dice.randint(8, rows * TILE - 8)
        if min(abs(depth(x, y) - brow) for brow in (44, 108)) < 7:
            rock = boulder(dice, mix(STONE, GRASS, 0.3), dice.uniform(4, 7))
            choices = (tuft(dice, contrast=0.2), pebble(dice), rock)
            marks += moved(dice.choices(choices, weights=(30, 3, 1))[0], x, y)
    return marks

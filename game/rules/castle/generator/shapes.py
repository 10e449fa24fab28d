"""Sets of tiles, and the few things that a draughtsman does to them."""

import math
from collections.abc import Callable, Iterable, Set
from functools import cache
from random import Random

from game.board.grid import around, beside, fringe
from game.board.model import Tile

Shape = set[Tile]


def box(left: int, top: int, width: int, height: int) -> Shape:
    return {(left + x, top + y) for x in range(width) for y in range(height)}


def bounds(tiles: Iterable[Tile]) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    xs, ys = zip(*tiles, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def middle(tiles: Iterable[Tile]) -> tuple[float, float]:
    left, top, width, height = bounds(tiles)
    return left + (width - 1) / 2, top + (height - 1) / 2


def bevelled(width: int, height: int, cuts: Iterable[int]) -> Shape:
    """A box with so many tiles cut on the slant from each corner, clockwise from the top left."""
    corners = (0, 0), (width - 1, 0), (width - 1, height - 1), (0, height - 1)
    cut = list(zip(corners, cuts, strict=True))
    return {
        (x, y)
        for x, y in box(0, 0, width, height)
        if all(abs(x - i) + abs(y - j) >= depth for (i, j), depth in cut)
    }


def moved(tiles: Iterable[Tile], by: Tile, times: int = 1) -> Shape:
    return {(x + by[0] * times, y + by[1] * times) for x, y in tiles}


def ahead(tile: Tile, step: Tile, far: int = 1, aside: int = 0) -> Tile:
    (x, y), (across, down) = tile, step
    return x + across * far + abs(down) * aside, y + down * far + abs(across) * aside


def strip(tile: Tile, step: Tile, far: Iterable[int], aside: range) -> Shape:
    return {ahead(tile, step, along, across) for along in far for across in aside}


def rim(tiles: Set[Tile]) -> Shape:
    """The ring just outside."""
    return fringe(tiles, around) - tiles


def grown(tiles: Set[Tile], reach: float) -> Shape:
    """With all that lies within this distance. At 1.5 and 2.9 corners stay square."""
    edge = [tile for tile in tiles if any(near not in tiles for near in beside(tile))]
    return {(x + dx, y + dy) for x, y in edge for dx, dy in _disc(reach)}.union(tiles)


def shrunk(tiles: Set[Tile], reach: float) -> Shape:
    return set(tiles) - grown(rim(tiles), reach)


def hull(tiles: Set[Tile], reach: int = 0) -> Shape:
    """The least shape of level and slanting sides that holds them, larger all round by this."""
    left, top, width, height = bounds(tiles)
    slant = round(1.5 * reach + 0.2) + (reach == 2)  # A narrower band is too thin to paint.
    sums, differences = [x + y for x, y in tiles], [x - y for x, y in tiles]
    first, last = (min(sums), min(differences)), (max(sums), max(differences))
    return {
        (x, y)
        for y in range(top - reach, top + height + reach)
        for x in range(
            max(left - reach, first[0] - slant - y, first[1] - slant + y),
            min(left + width - 1 + reach, last[0] + slant - y, last[1] + slant + y) + 1,
        )
    }


def stout(tiles: Set[Tile], least: int = 2) -> Shape:
    """Without the parts that are thinner than this."""
    block = box(0, 0, least, least)
    blocks = (moved(block, tile) for tile in tiles)
    return {tile for it in blocks if it <= tiles for tile in it}


def ripple(chance: Random, length: float) -> Callable[[Tile], float]:
    """A smooth field from about -1 to 1, whose crests are some `length` tiles apart."""
    turn = chance.uniform(0, math.tau)
    waves = [
        (math.cos(turn + 1.9 * it) * pace, math.sin(turn + 1.9 * it) * pace, chance.uniform(0, 7))
        for it, pace in enumerate(math.tau / length * it for it in (0.6, 0.9, 1.2, 1.7))
    ]
    return lambda tile: sum(math.sin(a * tile[0] + b * tile[1] + c) for a, b, c in waves) / 2.6


@cache
def _disc(reach: float) -> list[Tile]:
    span = range(-int(reach), int(reach) + 1)
    return [(x, y) for x in span for y in span if math.hypot(x, y) <= reach]

"""Which tiles an object holds: those whose centres are inside it.

A centre on an edge goes to the shape on its right or below it, so shapes that meet share no tile.
"""

import math
from collections import defaultdict
from collections.abc import Iterator

from game.board.model import Point, Tile
from game.board.tiled.objects import MapObject, turned
from game.board.tiled.pytmx_map import Placed
from game.board.tiled.tidy import MapSize

_DECIMALS = 6
"""Rounding, so that a quarter turn leaves an edge exactly where it looks to be."""


def tiles_held(placed: Placed, grid: MapSize) -> tuple[Tile, ...]:
    """In reading order. A point, or a mark too small to reach a centre, holds the tile it is in."""
    outline = _in_tiles(placed.outline, grid)
    shape = placed.thing.shape
    held = () if shape in ("point", "polyline") else tuple(_inside(outline, grid))
    if shape in ("ellipse", "capsule"):
        held = tuple(tile for tile in held if _within_curve(placed.thing, tile, grid))
    left, top, right, bottom = _bounds(outline)
    if held or right - left > 1 or bottom - top > 1:
        return held
    x, y = math.floor((left + right) / 2), math.floor((top + bottom) / 2)
    return ((x, y),) if 0 <= x < grid.width and 0 <= y < grid.height else ()


def span(placed: Placed, grid: MapSize) -> tuple[range, range]:
    """The columns and rows of the map whose centres lie within the object's bounds."""
    left, top, right, bottom = _bounds(_in_tiles(placed.outline, grid))
    return _centres(left, right, grid.width), _centres(top, bottom, grid.height)


def _in_tiles(outline: list[Point], grid: MapSize) -> list[Point]:
    return [
        (round(x / grid.tile_width, _DECIMALS), round(y / grid.tile_height, _DECIMALS))
        for x, y in outline
    ]


def _bounds(outline: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*outline, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _centres(start: float, end: float, count: int) -> range:
    return range(max(0, math.ceil(start - 0.5)), min(count, math.ceil(end - 0.5)))


def _inside(outline: list[Point], grid: MapSize) -> Iterator[Tile]:
    """Along each row, the tiles between one crossing of the outline and the next."""
    crossings: defaultdict[int, list[float]] = defaultdict(list)
    for edge in zip(outline, outline[1:] + outline[:1], strict=True):
        (x0, y0), (x1, y1) = sorted(edge, key=lambda point: point[1])
        for row in _centres(y0, y1, grid.height):
            crossings[row].append(x0 + (x1 - x0) * (row + 0.5 - y0) / (y1 - y0))
    for row in sorted(crossings):
        xs = sorted(crossings[row])
        for start, end in zip(xs[::2], xs[1::2], strict=True):
            yield from ((column, row) for column in _centres(start, end, grid.width))


def _within_curve(thing: MapObject, tile: Tile, grid: MapSize) -> bool:
    centre = (tile[0] + 0.5) * grid.tile_width, (tile[1] + 0.5) * grid.tile_height
    x, y = turned((centre[0] - thing.origin[0], centre[1] - thing.origin[1]), -thing.rotation)
    across, down = abs(x - thing.size[0] / 2), abs(y - thing.size[1] / 2)
    half_width, half_height = abs(thing.size[0]) / 2, abs(thing.size[1]) / 2
    if thing.shape == "ellipse":
        reach = math.hypot(across * half_height, down * half_width)
        return round(reach - half_width * half_height, _DECIMALS) <= 0
    radius = min(half_width, half_height)
    reach = math.hypot(max(0, across - half_width + radius), max(0, down - half_height + radius))
    return round(reach - radius, _DECIMALS) <= 0

"""Paints a layout on a bare field, with the brushes and stamps that a map's maker has."""

from collections.abc import Iterator, Set
from dataclasses import replace
from itertools import pairwise

from game.board.grid import around, in_reading_order, points_within
from game.board.model import Area, Board, Tile
from game.board.palette import Palette, stock_palette
from game.rules.warband.ground.layout import Layout, Span, course, tiles_of

_CORNER = 4
"""The side of a slope's corner stamp."""
_SLOPE = 2
"""The breadth of a slope."""
_PLANTS = ("long grass",) * 6 + ("buttercups", "daisies", "buttercups", "daisies", "stones", "bush")


def painted(bare: Board, layout: Layout) -> Board:
    size, palette = bare.width, stock_palette()
    tiles = tiles_of(layout, size)
    beck, fords = tiles["beck"], tiles["major"] | tiles["minor"]
    marsh = tiles["marsh"] | tiles["behind_major"] | tiles["behind_minor"]
    track = _tracks(layout, size)
    # What is painted past the edge shows no border there.
    onward = {(x + way, y) for x, y in beck for way in (-1, 1) if not 0 <= x + way < size}
    slants = palette.cornered("slanting water", points_within(beck | onward))
    water = palette.brushed("water", beck - slants.keys(), beck) | slants
    shallows = {(x, y + 1) for x, y in marsh} & beck  # Or grass would show at the bank.
    layers = (
        palette.brushed("track", track),
        _hill(palette, layout.hill, layout.hill_rows),
        palette.brushed("marsh", marsh | shallows, beck),
        {tile: water[tile] for tile in beck},
        palette.brushed("ford", fords),
        dict(_plants(size, marsh, beck, track)),
    )
    alike = layout.major.length == layout.minor.length
    mark = Area("major ford", "major_ford", in_reading_order(tiles["major"]), {})
    return replace(palette.painted(bare, layers), areas=(mark,) if alike else ())


def _hill(palette: Palette, columns: Span, rows: Span) -> dict[Tile, str]:
    """A shallow hill loses the inmost rows of its corners."""
    labels = {(x, y): "hill full" for x in columns.each for y in rows.each}
    east, south = columns.stop - _CORNER, rows.stop - _CORNER
    for x, label, part in _lengths(range(columns.first + _CORNER, east)):
        for way, top in (("n", rows.first), ("s", rows.stop - _SLOPE)):
            labels |= {(x, top + it): f"slope {way} {label} {part},{it}" for it in range(_SLOPE)}
    for y, label, part in _lengths(range(rows.first + _CORNER, south)):
        for way, left in (("w", columns.first), ("e", columns.stop - _SLOPE)):
            labels |= {(left + it, y): f"slope {way} {label} {it},{part}" for it in range(_SLOPE)}
    for way, left in (("w", columns.first), ("e", east)):
        labels |= palette.stamp(f"slope n{way}", (left, rows.first))
        lower = palette.stamp(f"slope s{way}", (left, south))
        labels |= {tile: label for tile, label in lower.items() if tile[1] >= rows.middle}
    return labels


def _lengths(side: range) -> Iterator[tuple[int, int, int]]:
    """For each tile of a side: the length of its stamp, and its place in that.

    Stamps are 4 and 3 long and meet only at their ends, so any remainder is made of two ends.
    """
    left = len(side)
    while left:
        length = 3 if left % 4 and left % 3 == 0 else 4
        parts = {1: (0,), 2: (0, 3)}.get(left, range(length))
        yield from ((side[index - left], length, part) for index, part in enumerate(parts))
        left -= len(parts)


def _tracks(layout: Layout, size: int) -> set[Tile]:
    """One leads by the major ford and over the hill to York; the other joins it on the top."""
    beck, hill = course(layout, size), layout.hill_rows
    west, east = sorted((layout.behind_major, layout.behind_minor))
    york = (west.stop + east.first) // 2 - 1
    tiles: set[Tile] = set()
    for ford in (layout.major, layout.minor):
        x, outward = min(max(0, ford.middle - 1), size - 2), 1 if ford.first > york else -1
        way = [(x + 2 * outward, size + 1), (x, beck[ford.first].stop + 3), (x, hill.stop - 2)]
        way += [(york, hill.first + 1), (york, -2)] if ford is layout.major else []
        for (x, y), (u, v) in pairwise(way):
            steps = max(abs(u - x), abs(v - y), 1)
            for step in range(steps + 1):
                i, j = round(x + (u - x) * step / steps), round(y + (v - y) * step / steps)
                tiles |= {(i, j), (i + 1, j), (i, j + 1), (i + 1, j + 1)}
    return tiles


def _plants(
    size: int, marsh: Set[Tile], beck: Set[Tile], track: Set[Tile]
) -> Iterator[tuple[Tile, str]]:
    """Each tile has its own lot, so that plants stay where they are as the ground is shaped."""
    banks = {near for tile in beck for near in around(tile)} - beck
    for x in range(size):
        for y in range(size):
            tile, lot = (x, y), (x * 7919 + y * 104729) ** 2 % 1009 / 1009
            if tile in beck or tile in track:
                continue
            if tile in marsh or tile in banks:
                yield from [(tile, "reeds")] * (lot < 0.24)
            elif lot < 0.15:
                yield tile, _PLANTS[int(lot * 1009) % len(_PLANTS)]

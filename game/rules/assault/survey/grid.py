"""Neighbours, patches and distances among tiles."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import TypeVar

from game.board.model import Tile

T = TypeVar("T")


def beside(tile: Tile) -> tuple[Tile, ...]:
    x, y = tile
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def diagonal(tile: Tile) -> tuple[Tile, ...]:
    x, y = tile
    return (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1), (x - 1, y - 1)


def around(tile: Tile) -> tuple[Tile, ...]:
    return beside(tile) + diagonal(tile)


def in_reading_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=lambda tile: (tile[1], tile[0])))


def patches(
    tiles: Iterable[Tile], touching: Callable[[Tile], Iterable[Tile]] = beside
) -> list[tuple[Tile, ...]]:
    """The tiles, in groups that hang together."""
    left = set(tiles)
    found = []
    for first in in_reading_order(left):
        if first in left:
            left.remove(first)
            for tile in (patch := [first]):
                joined = [neighbour for neighbour in touching(tile) if neighbour in left]
                left.difference_update(joined)
                patch += joined
            found.append(in_reading_order(patch))
    return found


def spread(sources: Mapping[Tile, T], through: Container[Tile]) -> dict[Tile, tuple[int, T]]:
    """For each tile reached, nearest first: its steps from the nearest source, and that source."""
    reached: dict[Tile, tuple[int, T]] = {}
    front, steps = dict(sources), 0
    while front:
        steps += 1
        beyond: dict[Tile, T] = {}
        for touching in (beside, diagonal):  # Straight steps first, so that borders run straight.
            for tile, source in front.items():
                for step in touching(tile):
                    if step in through and step not in reached and step not in sources:
                        reached[step] = steps, source
                        beyond[step] = source
        front = beyond
    return reached

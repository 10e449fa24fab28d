"""Directions, neighbours, patches and distances: among tiles, or in any graph of places.

Play depends on the order in which neighbours are listed and nodes are reached.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from heapq import heappop, heappush
from operator import itemgetter
from sys import maxsize
from typing import TypeVar

from game.board.model import Tile

T = TypeVar("T")

COMPASS: dict[str, Tile] = {
    "n": (0, -1), "ne": (1, -1), "e": (1, 0), "se": (1, 1),
    "s": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (-1, -1),
}  # fmt: skip
STEPS = tuple(COMPASS.values())
"""Clockwise from north."""
STRAIGHT, SLANTING = STEPS[::2], STEPS[1::2]
BEARINGS = {COMPASS[name[0]]: name for name in ("north", "south", "east", "west")}


def beside(tile: Tile) -> tuple[Tile, ...]:
    x, y = tile
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def diagonal(tile: Tile) -> tuple[Tile, ...]:
    x, y = tile
    return (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1), (x - 1, y - 1)


def around(tile: Tile) -> tuple[Tile, ...]:
    return beside(tile) + diagonal(tile)


def fringe(tiles: Iterable[Tile], touching: Callable[[Tile], Iterable[Tile]] = beside) -> set[Tile]:
    """Every neighbour of any of them, which may be another of them."""
    return {near for tile in tiles for near in touching(tile)}


def square(middle: Tile, reach: int) -> list[Tile]:
    span = range(-reach, reach + 1)
    return [(middle[0] + dx, middle[1] + dy) for dy in span for dx in span]


def points_within(tiles: Set[Tile]) -> set[Tile]:
    """The grid's points with these tiles all round. A tile's own point is its top left."""
    return {(x, y) for x, y in tiles if {(x - 1, y), (x, y - 1), (x - 1, y - 1)} <= tiles}


def in_reading_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=itemgetter(1, 0)))


def flood(
    starts: Iterable[T], neighbours: Callable[[T], Iterable[T]], limit: int = maxsize
) -> dict[T, int]:
    """Each node that can be reached, nearest first, with its steps from the nearest start."""
    steps = dict.fromkeys(starts, 0)
    for node in (reached := list(steps)):
        if (further := steps[node] + 1) > limit:
            break
        for near in neighbours(node):
            if near not in steps:
                steps[near] = further
                reached.append(near)
    return steps


def shortest_lengths(
    starts: Iterable[T],
    ways: Mapping[T, Sequence[T | None]],
    step_lengths: Sequence[int],
    limit: int = maxsize,
) -> dict[T, int]:
    """The length of the shortest path to each node, where steps differ in length.

    `ways` gives the node that each kind of step leads to, or None. Nodes must be sortable.
    """
    lengths = dict.fromkeys(starts, 0)
    waiting = sorted((0, start) for start in lengths)
    known, too_far = lengths.get, limit + 1
    while waiting:
        length, node = heappop(waiting)
        for ahead, step in zip(ways[node], step_lengths, strict=True):
            if ahead is not None and length + step < known(ahead, too_far):
                lengths[ahead] = length + step
                heappush(waiting, (length + step, ahead))
    return lengths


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
                for near in touching(tile):
                    if near in left:
                        left.remove(near)
                        patch.append(near)
            found.append(in_reading_order(patch))
    return found


def spread(sources: Mapping[Tile, T], through: Iterable[Tile]) -> dict[Tile, tuple[int, T]]:
    """For each tile reached, nearest first: its steps from the nearest source, and that source."""
    reached: dict[Tile, tuple[int, T]] = {}
    front, steps, free = dict(sources), 0, set(through).difference(sources)
    while front:
        steps += 1
        beyond: dict[Tile, T] = {}
        for touching in (beside, diagonal):  # Straight steps first, so that borders run straight.
            for tile, source in front.items():
                for step in touching(tile):
                    if step in free:
                        free.remove(step)
                        reached[step] = steps, source
                        beyond[step] = source
        front = beyond
    return reached

"""Which way the arrow keys lead."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")
Point = tuple[float, float]


def nearest_towards(
    start: Point, way: tuple[int, int], among: Iterable[T], position: Callable[[T], Point]
) -> T | None:
    """The nearest thing that lies that way, counting a step aside for more than one ahead."""
    best, least = None, float("inf")
    for thing in among:
        x, y = position(thing)
        ahead = (x - start[0]) * way[0] + (y - start[1]) * way[1]
        aside = abs((x - start[0]) * way[1] - (y - start[1]) * way[0])
        if ahead > 0 and ahead + 2.5 * aside < least:
            best, least = thing, ahead + 2.5 * aside
    return best

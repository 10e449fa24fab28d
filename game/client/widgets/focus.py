"""Which way the arrow keys lead."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from pygame import Rect

from game.client.widgets.base import Widget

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


def next_widget(start: Rect, way: tuple[int, int], among: Iterable[Widget]) -> Widget | None:
    """By its nearest side, or two half-width buttons would lose to a wide one far beyond them."""

    def position(widget: Widget) -> Point:
        near = Rect(start.center, (0, 0)).clamp(widget.rect)
        return (widget.rect.centerx, near.y) if way[0] else (near.x, widget.rect.centery)

    edge = start.centerx + way[0] * start.width / 2, start.centery + way[1] * start.height / 2
    return nearest_towards(edge, way, among, position)

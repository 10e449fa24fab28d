"""Corners that are quarter circles, as the tileset's arcs draw them."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from game.board.model import Tile
from game.rules.castle.generator.shapes import Shape, bounds, box

SMALL, GREAT = 5, 8
"""Radii, to the wall's outer face."""
_OUTWARDS = (-1, -1), (1, -1), (1, 1), (-1, 1)


class Arc(NamedTuple):
    centre: Tile
    """A point of the grid."""
    radius: int
    turns: int
    """Clockwise from the top left."""

    @property
    def square(self) -> Shape:
        (x, y), (across, down), size = self.centre, _OUTWARDS[self.turns], self.radius
        return box(min(x, x + across * size), min(y, y + down * size), size, size)

    @property
    def beyond(self) -> Shape:
        """The wall, and the rest of the square outside it."""
        x, y = self.centre
        return {
            it for it in self.square if hypot(it[0] + 0.5 - x, it[1] + 0.5 - y) >= self.radius - 1
        }


def curved(ward: Shape, radii: Sequence[int]) -> Shape:
    """With its corners rounded, clockwise from the top left. At 0 a corner stays as it is."""
    arcs = (_at_corner(ward, radius, turns) for turns, radius in enumerate(radii) if radius)
    return ward.difference(*(arc.beyond for arc in arcs))


def arcs_of(ward: Shape) -> Iterator[Arc]:
    for turns in range(len(_OUTWARDS)):
        for radius in (GREAT, SMALL):
            arc = _at_corner(ward, radius, turns)
            if arc.square - ward == arc.beyond:
                yield arc


def _at_corner(ward: Shape, radius: int, turns: int) -> Arc:
    (left, top, width, height), (across, down) = bounds(ward), _OUTWARDS[turns]
    x = left + radius - 1 if across < 0 else left + width - radius + 1
    y = top + radius - 1 if down < 0 else top + height - radius + 1
    return Arc((x, y), radius, turns)

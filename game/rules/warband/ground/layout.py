"""A layout as a few numbers, and the tiles that they cover."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import cos, pi
from typing import Literal, NamedTuple

from game.board.model import Tile

BENDS = 6
"""The beck is pinned at so many places, evenly from the west edge to the east."""
CORNER_CUTS = (2, 1)
"""The tiles that each of the hill's round corners takes from its outermost rows."""

Feature = Literal["beck", "major", "minor", "marsh", "hill", "behind_major", "behind_minor"]
TITLES: dict[Feature, str] = {
    "beck": "the beck",
    "major": "the major ford",
    "minor": "the minor ford",
    "marsh": "the marsh by the beck",
    "hill": "the hill",
    "behind_major": "the marsh opposite the major ford",
    "behind_minor": "the marsh opposite the minor ford",
}


class Span(NamedTuple):
    """A run of columns or of rows."""

    first: int
    length: int

    @property
    def stop(self) -> int:
        return self.first + self.length

    @property
    def each(self) -> range:
        return range(self.first, self.stop)

    @property
    def middle(self) -> int:
        return self.first + self.length // 2


class Layout(NamedTuple):
    """Each piece touches the next, so most need only their columns."""

    beck: tuple[Span, ...]
    """Its rows at each bend."""
    major: Span
    minor: Span
    marsh: Span
    """It fills these columns from the hill to the beck."""
    hill: Span
    hill_rows: Span
    behind_major: Span
    behind_minor: Span
    depths: tuple[int, int]
    """Of those two marshes, from the hill northwards."""

    @property
    def fords(self) -> list[Span]:
        """From the west."""
        return sorted((self.major, self.minor))

    @property
    def between_fords(self) -> Span:
        west, east = self.fords
        return Span(west.stop, east.first - west.stop)


def bend_column(size: int, bend: int) -> int:
    return round(bend * (size - 1) / (BENDS - 1))


def course(layout: Layout, size: int) -> tuple[Span, ...]:
    """The beck's rows in each column."""
    return _course(layout.beck, layout.major, layout.minor, size)


def marsh_foot(layout: Layout, size: int) -> int:
    """The row below the marsh by the beck, where that reaches farthest south."""
    rows, columns = course(layout, size), layout.marsh.each
    return max(rows[x].first for x in columns[1:-1] or columns)


def rows_of(layout: Layout, size: int, feature: Feature) -> Span:
    """Of a marsh or the hill."""
    hill = layout.hill_rows
    if feature == "hill":
        return hill
    if feature == "marsh":
        return Span(hill.stop, marsh_foot(layout, size) - hill.stop)
    depth = layout.depths[feature == "behind_minor"]
    return Span(hill.first - depth, depth)


@lru_cache(maxsize=64)
def tiles_of(layout: Layout, size: int) -> dict[Feature, frozenset[Tile]]:
    """The beck's include its fords."""
    beck, hill, rows = course(layout, size), layout.hill, layout.hill_rows

    def water(columns: range) -> frozenset[Tile]:
        return frozenset((x, y) for x in columns for y in beck[x].each)

    def is_cut(x: int, y: int) -> bool:
        inward = min(y - rows.first, rows.stop - 1 - y)
        along = min(x - hill.first, hill.stop - 1 - x)
        return inward < len(CORNER_CUTS) and along < CORNER_CUTS[inward]

    wet = rows_of(layout, size, "marsh")
    blot = _blot(layout.marsh, wet)
    shore = {(x, y) for x in layout.marsh.each[1:-1] for y in range(wet.middle, wet.stop)}
    return {
        "beck": water(range(size)),
        "major": water(layout.major.each),
        "minor": water(layout.minor.each),
        "marsh": frozenset((x, y) for x, y in blot | shore if y < beck[x].first),
        "hill": frozenset((x, y) for x in hill.each for y in rows.each if not is_cut(x, y)),
        "behind_major": _blot(layout.behind_major, rows_of(layout, size, "behind_major")),
        "behind_minor": _blot(layout.behind_minor, rows_of(layout, size, "behind_minor")),
    }


def mirrored(layout: Layout, size: int) -> Layout:
    """With east for west."""

    def over(columns: Span) -> Span:
        return Span(size - columns.stop, columns.length)

    return layout._replace(
        beck=layout.beck[::-1],
        major=over(layout.major),
        minor=over(layout.minor),
        marsh=over(layout.marsh),
        hill=over(layout.hill),
        behind_major=over(layout.behind_major),
        behind_minor=over(layout.behind_minor),
    )


@lru_cache(maxsize=256)
def _course(bends: tuple[Span, ...], major: Span, minor: Span, size: int) -> tuple[Span, ...]:
    def banks(x: float) -> tuple[int, int]:
        along = x * (BENDS - 1) / (size - 1)
        bend = min(int(along), BENDS - 2)
        west, east, share = bends[bend], bends[bend + 1], (1 - cos(pi * (along - bend))) / 2
        first = round(west.first + (east.first - west.first) * share)
        return first, first + round(west.length + (east.length - west.length) * share)

    # It runs level through a ford, has no spikes, and is 2 tiles thick even at a bend.
    level = {
        x: ford.first + (ford.length - 1) / 2
        for ford in (major, minor)
        for x in range(ford.first - 1, ford.stop + 1)
    }
    firsts, stops = zip(*(banks(level.get(x, x)) for x in range(size)), strict=True)
    norths = [max(it, min(west, east)) for west, it, east in _threes(firsts)]
    souths = [max(it, max(near) + 2) for it, near in zip(stops, _threes(norths), strict=True)]
    souths = [min(it, max(west, east)) for west, it, east in _threes(souths)]
    return tuple(Span(first, stop - first) for first, stop in zip(norths, souths, strict=True))


def _threes(rows: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Each, between its neighbours."""
    return zip((rows[0], *rows), rows, (*rows[1:], rows[-1]), strict=False)


def _blot(columns: Span, rows: Span) -> frozenset[Tile]:
    """A lopsided oval that touches all four sides of its box."""

    def holds(x: int, y: int) -> bool:
        across = 2 * (x - columns.first + 0.5) / columns.length - 1
        down = 2 * (y - rows.first + 0.5) / rows.length - 1
        lean = 0.45 if (columns.length + rows.length) % 2 else -0.45
        return bool(abs(across) ** 2.3 + abs(down) ** 2.3 + lean * across * down <= 1)

    return frozenset((x, y) for x in columns.each for y in rows.each if holds(x, y))

"""The map as a battlefield: open ground, rally points and the floors of a castle."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import dist

from game.board.grid import STEPS, beside, flood, shortest_lengths, square
from game.board.model import Board, Tile
from game.core.names import folded
from game.rules.castle.survey import land_survey
from game.rules.castle.survey.vocabulary import OPEN_GROUND, RALLY_POINTS
from game.rules.risk.facings import STEP_LENGTHS
from game.rules.risk.floors import Gaps, floors_of, middle_of
from game.rules.risk.objectives import Objective, objectives_of

ROUGH = frozenset({"ford", "marsh", "moat"})
OUTWORKS = ("camp", "bridge", "village")
PLACES = (*OUTWORKS, "castle")
FOOT = 2
"""How near to a part a unit stands to cross it."""
UNREACHABLE = 60_000


class Battlefield:
    def __init__(self, board: Board) -> None:
        self.survey = land_survey(board)
        self.board = board = self.survey.board
        self.floors = {floor.id: floor for floor in floors_of(self.survey.castle)}
        self.floor_at = {tile: floor for floor in self.floors.values() for tile in floor.tiles}
        self.castle = frozenset(self.floor_at)
        self.castle_gaps = Gaps(self.castle)
        self.open = frozenset(
            tile for tile in board.tiles() if board.terrain_at(tile) in OPEN_GROUND
        ).difference(self.castle)
        self.rally_points = [area for area in board.areas if area.kind in RALLY_POINTS]
        self.places = {
            kind: frozenset(tile for area in board.areas_of(kind) for tile in area.tiles)
            for kind in OUTWORKS
        } | {"castle": self.castle}
        self.ways = {tile: tuple(self._ways_from(tile)) for tile in self.open}
        """The tile one step ahead for each facing, or None."""
        self._marches: dict[tuple[Tile, ...], array[int]] = {}
        self._link_floors()

    @cached_property
    def heart(self) -> Tile:
        """The castle's middle, from which its bearings are taken."""
        floors = list(self.floors.values())
        wards = [floor for floor in floors if floor.kind == "courtyard"]
        return middle_of(sorted(self.castle)) if len(wards) > 1 else (wards or floors)[0].anchor

    @cached_property
    def castle_bounds(self) -> tuple[int, int, int, int]:
        """Its left, top, right and bottom tiles."""
        columns, rows = zip(*self.castle, strict=True)
        return min(columns), min(rows), max(columns), max(rows)

    @cached_property
    def objectives(self) -> list[Objective]:
        return objectives_of(self.board, self.open)

    @cached_property
    def rim(self) -> frozenset[Tile]:
        """The open tiles on which a stand would overhang the edge of the map."""
        right, bottom = self.board.width - 1, self.board.height - 1
        return frozenset((x, y) for x, y in self.open if x in (0, right) or y in (0, bottom))

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.board.width and 0 <= tile[1] < self.board.height

    def named(self) -> dict[str, tuple[Tile, ...]]:
        """Where a company may start, by folded name: an area, a floor, or a place by its class."""
        areas = [it for it in self.board.areas if it.kind in ("start", *RALLY_POINTS)]
        grounds = [(it.name, it.tiles) for it in areas]
        grounds += [(it.name, it.tiles) for it in self.floors.values()]
        grounds += [(it.name, it.tiles) for it in self.survey.castle.parts.values()]
        grounds += [(kind, tuple(sorted(tiles))) for kind, tiles in self.places.items() if tiles]
        return {folded(name): tiles for name, tiles in reversed(grounds)}

    def march_length(self, start: Tile, goals: tuple[Tile, ...]) -> int:
        return self.march_lengths(goals)[start[1] * self.board.width + start[0]]

    def nearest_open(self, tile: Tile) -> Tile:
        return tile if tile in self.open else min(self.open, key=lambda it: (dist(it, tile), it))

    def march_lengths(self, goals: tuple[Tile, ...]) -> array[int]:
        """How far each tile is from the nearest goal by open ground, at `y * width + x`."""
        if goals not in self._marches:
            self._marches[goals] = self._flood(map(self.nearest_open, goals))
        return self._marches[goals]

    def _flood(self, goals: Iterable[Tile]) -> array[int]:
        width = self.board.width
        lengths = array("H", [UNREACHABLE]) * (width * self.board.height)
        for (x, y), length in shortest_lengths(goals, self.ways, STEP_LENGTHS).items():
            lengths[y * width + x] = length
        return lengths

    def _ways_from(self, tile: Tile) -> Iterator[Tile | None]:
        x, y = tile
        for dx, dy in STEPS:
            squeezed = dx and dy and (x + dx, y) not in self.open and (x, y + dy) not in self.open
            yield (x + dx, y + dy) if (x + dx, y + dy) in self.open and not squeezed else None

    def _link_floors(self) -> None:
        for floor in self.floors.values():
            around = {near for tile in floor.tiles for near in beside(tile)}
            floor.touches = [
                other
                for other in self.floors.values()
                if other is not floor and not around.isdisjoint(other.tiles)
            ]
            if not around.isdisjoint(self.open):
                near = {tile for own in floor.gaps.rim for tile in square(own, FOOT)} & self.open
                floor.feet = tuple(sorted(it for it in near if 1 < floor.gaps[it] <= FOOT))
        for floor in self.floors.values():
            floor.steps = flood([floor], lambda it: it.touches)

"""The map as a battlefield: open ground, rally points and the floors of a castle."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import dist

from game.board.grid import STEPS, beside, flood, shortest_lengths
from game.board.model import Area, Board, Tile
from game.core.names import folded
from game.rules.risk.facings import STEP_LENGTHS

OPEN = frozenset({"ground", "hill", "bridge", "ford", "marsh", "moat"})
ROUGH = frozenset({"ford", "marsh", "moat"})
PARTS = ("wall", "tower", "gate")
RALLY_POINTS = ("camp", "bridge", "village", "crossroads")
PLACES = ("camp", "bridge", "village", "castle")
CLASSES = ("start", *RALLY_POINTS, "castle", *PARTS, "keep")
COURTYARD = "courtyard"
FOOT = 2
"""How near to a part a unit stands to cross it."""
UNREACHABLE = 60_000


def middle_of(tiles: Sequence[Tile]) -> Tile:
    """The tile among them that is nearest to their centre."""
    centre = sum(x for x, _ in tiles) / len(tiles), sum(y for _, y in tiles) / len(tiles)
    return min(tiles, key=lambda tile: dist(tile, centre))


@dataclass(eq=False)
class Floor:
    """A part of the castle, its keep or its courtyard. It holds one unit."""

    name: str
    kind: str
    tiles: tuple[Tile, ...]
    anchor: Tile
    """The tile of a unit that is on it."""
    touches: list[Floor] = field(default_factory=list)
    feet: tuple[Tile, ...] = ()
    """The open ground from which it is attacked. Inner floors have none."""
    gaps: dict[Tile, float] = field(default_factory=dict)
    """The distance to every tile."""
    steps: dict[Floor, int] = field(default_factory=dict)


class Battlefield:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.castle = frozenset(tile for area in board.areas_of("castle") for tile in area.tiles)
        self.open = frozenset(
            tile for tile in board.tiles() if board.terrain_at(tile) in OPEN
        ).difference(self.castle)
        self.floors = {floor.name: floor for floor in self._floors()}
        self.floor_at = {tile: floor for floor in self.floors.values() for tile in floor.tiles}
        self.rally_points = [area for area in board.areas if area.kind in RALLY_POINTS]
        self.places = {
            kind: frozenset(tile for area in board.areas_of(kind) for tile in area.tiles)
            for kind in PLACES
        }
        self.ways = {tile: tuple(self._ways_from(tile)) for tile in self.open}
        """The tile one step ahead for each facing, or None."""
        self._marches: dict[tuple[Tile, ...], array[int]] = {}
        self._link_floors()

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.board.width and 0 <= tile[1] < self.board.height

    def area_named(self, name: str) -> Area | None:
        areas = (area for area in self.board.areas if area.kind in CLASSES)
        return next((it for it in areas if folded(it.name) == folded(name)), None)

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

    def _floors(self) -> Iterator[Floor]:
        left = set(self.castle)
        # Towers are often drawn over the ends of walls.
        for kind in ("tower", "gate", "wall", "keep"):
            for area in self.board.areas_of(kind):
                if tiles := tuple(tile for tile in area.tiles if tile in left):
                    left.difference_update(tiles)
                    yield Floor(area.name, kind, tiles, middle_of(tiles))
        if yard := tuple(sorted(left)):
            yield Floor(COURTYARD, COURTYARD, yard, middle_of(yard))

    def _link_floors(self) -> None:
        for floor in self.floors.values():
            around = {near for tile in floor.tiles for near in beside(tile)}
            floor.touches = [
                other
                for other in self.floors.values()
                if other is not floor and not around.isdisjoint(other.tiles)
            ]
            floor.gaps = {
                tile: min([dist(tile, own) for own in floor.tiles]) for tile in self.board.tiles()
            }
            if not around.isdisjoint(self.open):
                floor.feet = tuple(sorted(it for it in self.open if 1 < floor.gaps[it] <= FOOT))
        for floor in self.floors.values():
            floor.steps = flood([floor], lambda it: it.touches)

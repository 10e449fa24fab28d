"""A castle while it is being surveyed, and the problems met on the way."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import count
from typing import Any

from game.board.model import Board, Tile
from game.core.errors import BadFile, Problem, nearest_hint
from game.rules.assault.castle import Castle, Crenel, Link, Place, Stretch, Way
from game.rules.assault.survey.grid import beside

BUILDINGS = ("tower", "keep")
MASONRY = ("wall", "roof", "room", "door", "passage", "gate")
OPEN_GROUND = ("ground", "hill", "moat", "marsh", "ford", "bridge")
TERRAINS = (*OPEN_GROUND, "water", "obstacle", *MASONRY, "stair", "slit")

MEASURES = {
    "gate_width": 15,
    "door_width": 4,
    "stair_width": 4,
    "foot_depth": 2,
    "edge_depth": 2,
    "hill_depth": 2,
}
"""The map properties that the survey reads, and their values where a map is silent."""
LARGEST_MEASURE = 99


class Draft:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.problems: list[Problem] = []
        self.sides: list[str] = []
        self.places: dict[str, Place] = {}
        self.place_at: dict[Tile, str] = {}
        self.ways: dict[str, Way] = {}
        self.crenels: list[Crenel] = []
        self.crenel_at: dict[Tile, int] = {}
        self.stretches: dict[str, Stretch] = {}
        self._painted: dict[str, list[Tile]] = defaultdict(list)
        for tile in board.tiles():
            self._painted[board.terrain_at(tile)].append(tile)
        for terrain, tiles in self._painted.items():
            if terrain not in TERRAINS:
                hint = nearest_hint(terrain, TERRAINS)
                self.refuse(f"There is no terrain '{terrain}'. {hint}", tiles[0])
        self.measures = {name: self._measure(name) for name in MEASURES}

    def painted(self, *terrains: str) -> list[Tile]:
        return [tile for terrain in terrains for tile in self._painted.get(terrain, ())]

    def refuse(self, message: str, tile: Tile | None = None) -> None:
        self.problems.append(Problem(self.board.name, message, tile=tile))

    def stop_if_refused(self) -> None:
        if self.problems:
            raise BadFile(*self.problems)

    def add(self, place: Place) -> str:
        """Returns the place's name, numbered if another has it already."""
        name = _unused(place.name, self.places)
        self.places[name] = replace(place, name=name, links={})
        self.place_at.update(dict.fromkeys(place.tiles, name))
        return name

    def amend(self, name: str, **changes: Any) -> None:
        self.places[name] = replace(self.places[name], **changes)

    def link(self, one: str, other: str, there: Link, back: Link | None = None) -> None:
        back = back or replace(there, leaves_by=there.enters_by, enters_by=there.leaves_by)
        for start, end, link in ((one, other, there), (other, one, back)):
            links = self.places[start].links
            if link not in links.get(end, ()):
                links[end] = (*links.get(end, ()), link)

    def add_way(self, way: Way, ram: bool = False) -> str:
        name = _unused(way.name, self.ways)
        self.ways[name] = replace(way, name=name)
        from_walk = self.places[way.outer].kind == "walk"
        link = Link(
            name,
            ram=ram,
            leaves_by=way.crenel if from_walk else None,
            enters_by=None if from_walk else way.crenel,
        )
        self.link(way.outer, way.inner, link)
        return name

    def touching(self, tiles: Iterable[Tile], *kinds: str) -> dict[str, Tile]:
        """The places of these kinds next to some tiles, each with its first tile that is."""
        found: dict[str, Tile] = {}
        for tile in tiles:
            for neighbour in beside(tile):
                name = self.place_at.get(neighbour)
                if name and self.places[name].kind in kinds:
                    found.setdefault(name, neighbour)
        return found

    def castle(self) -> Castle:
        crenels = tuple(self.crenels)
        return Castle(tuple(self.sides), self.places, self.ways, crenels, self.stretches)

    def _measure(self, name: str) -> int:
        written = self.board.properties.get(name, MEASURES[name])
        try:
            value = float(written)
        except ValueError:
            value = 0
        if value in range(1, LARGEST_MEASURE + 1):
            return int(value)
        self.refuse(
            f"The map property '{name}' is '{written}'. "
            f"Make it a whole number from 1 to {LARGEST_MEASURE}."
        )
        return MEASURES[name]


def _unused(name: str, used: Container[str]) -> str:
    numbered = (f"{name} {number}" for number in count(2))
    return name if name not in used else next(other for other in numbered if other not in used)

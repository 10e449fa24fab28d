"""A castle while it is being surveyed, and the problems met on the way."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.board.grid import around, beside
from game.board.model import Area, Board, Tile
from game.core.errors import BadFile, Problem
from game.rules.castle.model import Castle
from game.rules.castle.places import (
    MOST_WORTH,
    Crenel,
    Link,
    Place,
    PlaceKind,
    Stretch,
    Way,
    id_for,
)
from game.rules.castle.survey.vocabulary import LARGEST_MEASURE, MEASURES

MOST_PLACES = 500
"""Every place may see every other, so this bounds the survey's work and a save's size."""
MOST_PROBLEMS = 100
_MEASURE_RANGE = range(1, LARGEST_MEASURE + 1)


class GiveUp(Exception):
    """The problems met so far leave nothing more worth finding."""


class Draft:
    def __init__(self, board: Board, assaulted: bool = True) -> None:
        self.board, self.assaulted = board, assaulted
        self.problems: dict[Problem, None] = {}
        self.notes: list[Problem] = []
        self.sides: list[str] = []
        self.gate_sides: dict[Tile, str] = {}
        """The gates that are a side by themselves, with no wall."""
        self.places: dict[str, Place] = {}
        self.place_at: dict[Tile, str] = {}
        self.ward_at: dict[Tile, str] = {}
        """Clutter counts too."""
        self.ways: dict[str, Way] = {}
        self.crenels: list[Crenel] = []
        self.crenel_at: dict[Tile, int] = {}
        self.stretches: dict[str, Stretch] = {}
        self.gaps: set[Tile] = set()
        self.spans: set[Tile] = set()
        """The bridges from outworks, which are inside the castle though no wall encloses them."""
        self.back_gates: list[tuple[Tile, ...]] = []
        self.waded: set[Tile] = set()
        self.bridged = False
        """Whether bridges are the only way over the water round it."""
        self._sort_tiles()
        self.gate_areas: dict[str, Area] = {}
        for area in board.areas_of("gate"):
            name = self._unused(area.name or "gate", self.gate_areas)
            self.gate_areas[id_for(name)] = replace(area, name=name)
        self.measures = {
            name: self._number(name, board.properties.get(name, str(usual)))
            for name, usual in MEASURES.items()
        }

    def painted(self, *terrains: str) -> list[Tile]:
        return [tile for terrain in terrains for tile in self._painted.get(terrain, ())]

    def repaint(self, tiles: Iterable[Tile], terrain: str) -> None:
        """Survey these as though they had been painted otherwise."""
        rows = [list(row) for row in self.board.terrain]
        for x, y in tiles:
            rows[y][x] = terrain
        self.board = replace(self.board, terrain=tuple(map(tuple, rows)))
        self._sort_tiles()

    def shared_out(self, areas: Sequence[Area], *terrains: str) -> list[list[Tile]]:
        """The tiles of these terrains in each area. Where areas overlap, the smaller wins."""
        left = set(self.painted(*terrains))
        shares: list[list[Tile]] = [[] for _ in areas]
        for index in sorted(range(len(areas)), key=lambda index: len(areas[index].tiles)):
            shares[index] = [tile for tile in areas[index].tiles if tile in left]
            left.difference_update(shares[index])
        return shares

    def measure(self, name: str, area: Area | None) -> int:
        """An area's own, unless it leaves it at 0, or else the map's."""
        written = area.properties.get(name, "0") if area else "0"
        return self.measures[name] if written in ("0", "") else self._number(name, written, area)

    def plunder_of(self, area: Area | None) -> int | None:
        """None where it is left at -1, for the rules to decide."""
        written = area.properties.get("plunder", "") if area else ""
        if written in ("-1", ""):
            return None
        return self._number("plunder", written, area, range(MOST_WORTH + 1))

    def wards_around(self, tiles: Iterable[Tile]) -> tuple[str, ...]:
        near = (self.ward_at.get(it) for tile in tiles for it in around(tile))
        return tuple(filter(None, dict.fromkeys(near)))

    def refuse(self, message: str, tile: Tile | None = None) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            self.problems[Problem(self.board.name, "There are more. Mend these first.")] = None
            raise GiveUp
        self.problems[Problem(self.board.name, message, tile=tile)] = None

    def refuse_assault(self, message: str, tile: Tile | None = None) -> None:
        """For what only the assault and siege works need."""
        if self.assaulted:
            self.refuse(message, tile)
        else:
            self.note(f"No assault can be played here. {message}", tile)

    def note(self, message: str, tile: Tile | None = None) -> None:
        if len(self.notes) < MOST_PROBLEMS:
            self.notes.append(Problem(self.board.name, message, tile=tile))

    def stop_if_refused(self) -> None:
        if self.problems:
            raise BadFile(*self.problems)

    def unused(self, name: str) -> str:
        """For a building, whose room and roof go by one name."""
        buildings = {id_for(it.building) for it in self.places.values() if it.building}
        return self._unused(name, buildings.union(self.places))

    def add(
        self, name: str, kind: PlaceKind, tiles: tuple[Tile, ...], *sides: str, **facts: Any
    ) -> Place:
        """Its name is numbered if another has it already."""
        if len(self.places) == MOST_PLACES:
            limit = f"more than the limit of {MOST_PLACES} places"
            self.refuse(f"The castle has {limit}. Use fewer walls and towers.", tiles[0])
            raise GiveUp
        name = self._unused(name, self.places)
        place = self.places[id_for(name)] = Place(id_for(name), name, kind, tiles, sides, **facts)
        self.place_at.update(dict.fromkeys(tiles, place.id))
        return place

    def amend(self, at: str, **changes: Any) -> None:
        self.places[at] = replace(self.places[at], **changes)

    def link(self, one: str, other: str, there: Link, back: Link | None = None) -> None:
        back = back or replace(there, leaves_by=there.enters_by, enters_by=there.leaves_by)
        for start, end, link in ((one, other, there), (other, one, back)):
            links = self.places[start].links
            if link not in links.get(end, ()):
                links[end] = (*links.get(end, ()), link)

    def add_way(
        self,
        name: str,
        outer: str,
        inner: str,
        width: int,
        tiles: tuple[Tile, ...] = (),
        ram: bool = False,
        **facts: Any,
    ) -> str:
        if len(self.ways) == MOST_PLACES:
            limit = f"more than the limit of {MOST_PLACES} stairs, doors and gates"
            self.refuse(f"The castle has {limit}. Use fewer.", self.places[inner].tiles[0])
            raise GiveUp
        numbered = self._unused(name, self.ways)
        key = id_for(self._unused(numbered, {*self.ways, *self.places}))  # Parts go by both kinds.
        name = name if facts.get("stair") else numbered  # Nobody chooses between a wall's stairs.
        way = self.ways[key] = Way(key, name, outer, inner, width, tiles, **facts)
        from_walk = self.places[way.outer].kind == "walk"
        link = Link(
            way.id,
            ram=ram,
            leaves_by=way.crenel if from_walk else None,
            enters_by=None if from_walk else way.crenel,
        )
        self.link(way.outer, way.inner, link)
        return way.id

    def touching(self, tiles: Iterable[Tile], *kinds: str) -> dict[str, Tile]:
        """The places of these kinds next to some tiles, each with its first tile that is."""
        found: dict[str, Tile] = {}
        for tile in tiles:
            for neighbour in beside(tile):
                at = self.place_at.get(neighbour)
                if at and self.places[at].kind in kinds:
                    found.setdefault(at, neighbour)
        return found

    def by_a_gap(self, tiles: Iterable[Tile]) -> bool:
        """What is wrong with these may come only of a gap, which is reported already."""
        return any(near in self.gaps for tile in tiles for near in around(tile))

    def castle(self) -> Castle:
        crenels = tuple(self.crenels)
        return Castle(tuple(self.sides), self.places, self.ways, crenels, self.stretches)

    def _sort_tiles(self) -> None:
        self._painted: dict[str, list[Tile]] = defaultdict(list)
        for tile in self.board.tiles():
            self._painted[self.board.terrain_at(tile)].append(tile)

    def _number(
        self, name: str, written: str, area: Area | None = None, among: range = _MEASURE_RANGE
    ) -> int:
        with suppress(ValueError, OverflowError):
            if (value := float(written)) == int(value) and int(value) in among:
                return int(value)
        whose = f"The {area.name or area.kind}'s" if area else "The map"
        self.refuse_assault(
            f"{whose} property '{name}' is '{written}'. "
            f"Make it a whole number from {among[0]} to {among[-1]:,}.",
            area.corner if area else None,
        )
        return MEASURES.get(name, 0)

    def _unused(self, wanted: str, used: Container[str]) -> str:
        name, number = wanted, 1
        while id_for(name) in used:
            number += 1
            name = f"{wanted} {number}"
        return name

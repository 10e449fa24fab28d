"""The castle as things to knock down: its wall sections, towers and gates."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Literal

from game.board.grid import around, beside, flood, fringe, in_reading_order
from game.board.model import Tile
from game.rules.castle.places import Place, Way, id_for

PartKind = Literal["wall", "tower", "gate"]


@dataclass(frozen=True)
class Part:
    id: str
    """A wall of one section has its walk's, a tower its room's, and a gate its way's."""
    name: str
    kind: PartKind
    tiles: tuple[Tile, ...]
    sides: tuple[str, ...]
    places: tuple[str, ...] = ()
    """A wall's walk; a tower's roof and room."""
    top: str | None = None
    """The place that has the rampart."""
    touches: tuple[tuple[str, int], ...] = ()
    """The places next to it, each with the number of its tiles that are."""
    metal: bool = False
    flanks: tuple[str, ...] = ()
    """The walks next to a gate."""
    crenels: tuple[int, ...] = ()
    """Those of a wall section."""

    @cached_property
    def breach(self) -> str:
        """The id of the place that a breach in it would be."""
        return f"breach_in_the_{self.id}"

    @cached_property
    def rubble(self) -> str:
        return f"rubble_of_the_{self.id}"

    @property
    def gap_names(self) -> dict[str, str]:
        return {
            self.breach: f"breach in the {self.name}",
            self.rubble: f"rubble of the {self.name}",
        }


def parts_of(
    places: Mapping[str, Place], ways: Mapping[str, Way], longest: int | None = None
) -> dict[str, Part]:
    """A wall of more crenels than `longest` is several sections."""
    place_at = {tile: place.id for place in places.values() for tile in place.tiles}
    gates = [_gate(places, way) for way in ways.values() if way.barrier == "gate"]
    walks = (place for place in places.values() if place.kind == "walk")
    walls = [section for walk in walks for section in _sections(walk, longest)]
    parts = {}
    for part in (*walls, *_towers(places, ways), *gates):
        near = in_reading_order(fringe(part.tiles))
        touching = Counter(place_at[tile] for tile in near if tile in place_at)
        touches = tuple((at, tiles) for at, tiles in touching.items() if at not in part.places)
        parts[part.id] = replace(part, touches=touches)
    return parts


def _sections(walk: Place, longest: int | None) -> Iterator[Part]:
    """A wall that was drawn as an area alone has no crenels."""
    crenel_at = dict(zip(walk.tiles, walk.crenels, strict=False))
    runs = _runs(walk.tiles, longest) if longest else [walk.tiles]
    for number, (tiles, name) in enumerate(zip(runs, _names(walk, runs), strict=True), 1):
        key = f"{walk.id}_section_{number}" if len(runs) > 1 else walk.id
        crenels = tuple(crenel_at[tile] for tile in tiles if tile in crenel_at)
        yield Part(key, name, "wall", tiles, walk.sides, (walk.id,), walk.id, crenels=crenels)


def _runs(tiles: tuple[Tile, ...], longest: int) -> list[tuple[Tile, ...]]:
    """Unbroken lengths, as even as can be, each cut from an end of what is left."""
    left, runs = dict.fromkeys(tiles), list[tuple[Tile, ...]]()

    def onward(tile: Tile) -> list[Tile]:
        return [it for it in dict.fromkeys((*beside(tile), *around(tile))) if it in left]

    while left:
        end = min(left, key=lambda tile: len(onward(tile)))
        length = list(flood([end], onward))
        run = length[: len(length) // ceil(len(length) / longest)]
        runs.append(in_reading_order(run))
        left = {tile: None for tile in left if tile not in run}
    return sorted(runs, key=lambda run: run[0][::-1])


def _names(walk: Place, runs: list[tuple[Tile, ...]]) -> list[str]:
    level, upright = (len({tile[axis] for tile in walk.tiles}) == 1 for axis in (1, 0))
    if len(runs) == 1:
        return [walk.name]
    if len(runs) > 3 or not (level or upright):
        return [f"{walk.name}, section {number}" for number in range(1, len(runs) + 1)]
    first, last = ("west", "east") if level else ("north", "south")
    ends = [f"{first} end", *["middle"] * (len(runs) - 2), f"{last} end"]
    return [f"{end} of the {walk.name}" for end in ends]


def _towers(places: Mapping[str, Place], ways: Mapping[str, Way]) -> Iterator[Part]:
    doors = [way for way in ways.values() if way.barrier in ("tower", "keep")]
    roofs = {roof.id: roof for roof in places.values() if roof.kind == "roof"}
    for room in (it for it in places.values() if it.kind == "room" and it.building):
        roof = next((roofs.pop(at) for at in room.links if at in roofs), None)
        doorways = [tile for door in doors if door.inner == room.id for tile in door.tiles]
        floors = (roof, room) if roof else (room,)
        tiles = in_reading_order([*doorways, *(tile for floor in floors for tile in floor.tiles)])
        ids, top = tuple(floor.id for floor in floors), roof.id if roof else None
        yield Part(room.id, room.name, "tower", tiles, floors[0].sides, ids, top)
    for roof in roofs.values():
        name = roof.building or roof.name
        own = (roof.id, roof.name) if id_for(name) in {*places, *ways} else (id_for(name), name)
        yield Part(*own, "tower", roof.tiles, roof.sides, (roof.id,), roof.id)


def _gate(places: Mapping[str, Place], way: Way) -> Part:
    house = set(places[way.inner].tiles)
    near = fringe(house)
    for roof in places.values():
        if roof.kind == "roof" and not near.isdisjoint(roof.tiles):
            house.update(roof.tiles)
    near = fringe(house, around)
    flanks = tuple(it.id for it in places.values() if it.crenels and not near.isdisjoint(it.tiles))
    sides = places[way.outer].sides
    return Part(way.id, way.name, "gate", way.tiles, sides, metal=way.metal, flanks=flanks)

"""The castle as things to knock down: its walls, towers and gates."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.board.grid import around, beside, in_reading_order
from game.board.model import Board, Tile
from game.rules.assault.castle import Castle, Place, Stretch, Way
from game.rules.works.charts import PartKind

_STRETCH_REACH = 1
"""A filled stretch is drawn this many tiles to either side of the middle of its wall."""


@dataclass(frozen=True)
class Part:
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

    @property
    def breach(self) -> str:
        return f"breach in the {self.name}"

    @property
    def rubble(self) -> str:
        return f"rubble of the {self.name}"


def parts_of(castle: Castle, board: Board, all_metal: bool) -> dict[str, Part]:
    place_at = {tile: place.name for place in castle.places.values() for tile in place.tiles}
    metal = {area.name for area in board.areas_of("gate") if area.properties.get("metal") == "true"}
    gates = [
        _gate(castle, way, all_metal or way.name in metal)
        for way in castle.doors
        if way.barrier == "gate"
    ]
    walls = [
        Part(walk.name, "wall", walk.tiles, walk.sides, (walk.name,), walk.name)
        for walk in castle.of_kind("walk")
    ]
    parts = {}
    for part in (*walls, *_towers(castle), *gates):
        near = in_reading_order({near for tile in part.tiles for near in beside(tile)})
        touching = Counter(place_at[tile] for tile in near if tile in place_at)
        touches = tuple((name, n) for name, n in touching.items() if name not in part.places)
        parts[part.name] = replace(part, touches=touches)
    return parts


def with_every_stretch(castle: Castle, board: Board) -> Castle:
    """Baskets can fill the moat before the longest wall of each side, as well as at a gate."""
    places, stretches = dict(castle.places), dict(castle.stretches)
    for edge in castle.of_kind("edge"):
        feet = [name for name, links in edge.links.items() if links[0].moat]
        feet = [foot for foot in feet if foot in castle.walk_above]
        if edge.gate or not feet:
            continue
        foot = places[max(feet, key=lambda foot: len(castle.walk_above[foot].crenels))]
        stretches[edge.name] = Stretch(edge.name, foot.name, _causeway(castle, board, foot))
        for one, other in ((edge, foot), (foot, edge)):
            wheeled = tuple(replace(link, ram=True) for link in one.links[other.name])
            places[one.name] = replace(one, links=one.links | {other.name: wheeled})
    return replace(castle, places=places, stretches=stretches)


def _causeway(castle: Castle, board: Board, foot: Place) -> tuple[Tile, ...]:
    walk = castle.walk_above[foot.name]
    x, y = walk.tiles[len(walk.tiles) // 2]
    along_x = len({x for x, _ in walk.tiles}) >= len({y for _, y in walk.tiles})
    moat = [tile for tile in foot.tiles if board.terrain_at(tile) == "moat"]
    off = {tile: abs(tile[0] - x) if along_x else abs(tile[1] - y) for tile in moat}
    return tuple(tile for tile in moat if off[tile] <= min(off.values()) + _STRETCH_REACH)


def _towers(castle: Castle) -> Iterator[Part]:
    rooms = [castle.places[it.inner] for it in castle.doors if it.barrier != "gate"]
    roofs = {roof.name: roof for roof in castle.of_kind("roof")}
    for room in {room.name: room for room in rooms}.values():
        roof = next((roofs.pop(name) for name in room.links if name in roofs), None)
        doors = [tile for door in castle.doors if door.inner == room.name for tile in door.tiles]
        floors = (roof, room) if roof else (room,)
        tiles = in_reading_order([*doors, *(tile for floor in floors for tile in floor.tiles)])
        names = tuple(floor.name for floor in floors)
        yield Part(room.name, "tower", tiles, floors[0].sides, names, roof.name if roof else None)
    for roof in roofs.values():
        name = roof.name.removesuffix(" roof")
        name = roof.name if name in castle.places or name in castle.ways else name
        yield Part(name, "tower", roof.tiles, roof.sides, (roof.name,), roof.name)


def _gate(castle: Castle, way: Way, metal: bool) -> Part:
    house = set(castle.places[way.inner].tiles)
    near = {near for tile in house for near in beside(tile)}
    for roof in castle.of_kind("roof"):
        if not near.isdisjoint(roof.tiles):
            house.update(roof.tiles)
    near = {near for tile in house for near in around(tile)}
    flanks = tuple(it.name for it in castle.of_kind("walk") if not near.isdisjoint(it.tiles))
    sides = castle.places[way.outer].sides
    return Part(way.name, "gate", way.tiles, sides, metal=metal, flanks=flanks)

"""Towers, gatehouses and the keep: a roof, a room beneath it, and doors."""

from dataclasses import replace
from itertools import permutations

from game.board.model import Area, Tile
from game.rules.assault.castle import Barrier, Place, Way
from game.rules.assault.survey.draft import BUILDINGS, Draft
from game.rules.assault.survey.grid import around, in_reading_order, patches
from game.rules.assault.survey.walls import join


def find_buildings(draft: Draft) -> None:
    unclaimed = set(draft.painted("roof", "room", "door", "slit"))
    for area in draft.board.areas:
        if area.kind in BUILDINGS:
            _add_building(draft, area, [tile for tile in area.tiles if tile in unclaimed])
            unclaimed.difference_update(area.tiles)
    for tiles in patches(unclaimed.difference(draft.painted("slit"))):
        draft.refuse(
            f"This {draft.board.terrain_at(tiles[0])} is part of no building. "
            "Draw an area of class 'tower' or 'keep' over it.",
            tiles[0],
        )


def _add_building(draft: Draft, area: Area, tiles: list[Tile]) -> None:
    def painted(*terrains: str) -> tuple[Tile, ...]:
        return tuple(tile for tile in tiles if draft.board.terrain_at(tile) in terrains)

    name, keep = area.name or area.kind, area.kind == "keep"
    top, floor = painted("roof"), painted("room", "slit")
    if not top and not floor:
        corner = area.tiles[0] if area.tiles else None
        draft.refuse(f"The {name} holds no roof or room. Paint one, or delete the area.", corner)
        return
    ends = _walk_ends(draft, tiles)
    _join_walks(draft, ends)
    walks = [draft.places[draft.crenels[end].walk] for end in ends]
    sides = tuple(dict.fromkeys(side for walk in walks for side in walk.sides))
    width = draft.measures["stair_width"]
    roof = draft.add(Place(f"{name} roof", "roof", top, sides, keep=keep)) if top else None
    if floor:
        room = draft.add(Place(name, "room", floor, sides, slits=painted("slit"), keep=keep))
        _add_doors(draft, room, "keep" if keep else "tower", painted("door"))
        if roof:
            draft.add_way(Way(f"stair of the {room}", room, roof, width, ()))
    elif roof:
        for walk, end in zip(walks, ends, strict=True):
            stair = f"stair from the {walk.name} to the {roof}"
            draft.add_way(Way(stair, walk.name, roof, width, (), crenel=end))
        for tile in painted("door"):
            draft.refuse(f"This door leads nowhere: the {name} has no room.", tile)


def _walk_ends(draft: Draft, tiles: list[Tile]) -> list[int]:
    """The crenel at which each walk meets the building."""
    ends = draft.touching(tiles, "walk")
    for tile in in_reading_order({near for part in tiles for near in around(part)}):
        if tile in draft.crenel_at:
            ends.setdefault(draft.place_at[tile], tile)
    return [draft.crenel_at[tile] for tile in ends.values()]


def _join_walks(draft: Draft, ends: list[int]) -> None:
    for one, other in permutations(ends, 2):
        crenel = draft.crenels[one]
        if other not in crenel.beside + crenel.joins:
            draft.crenels[one] = replace(crenel, joins=(*crenel.joins, other))
            join(draft, one, other)


def _add_doors(draft: Draft, room: str, barrier: Barrier, doors: tuple[Tile, ...]) -> None:
    for tiles in patches(doors):
        before = draft.touching(tiles, "courtyard") or draft.touching(tiles, "walk")
        if not before:
            draft.refuse("This door leads nowhere. Put it beside a courtyard or a wall.", tiles[0])
            continue
        outer, step = next(iter(before.items()))
        width, crenel = draft.measures["door_width"], draft.crenel_at.get(step)
        draft.add_way(Way(f"{room} door", outer, room, width, tiles, barrier, crenel))

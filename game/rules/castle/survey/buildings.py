"""Towers, gatehouses and the keep: a roof, a room beneath it, and doors."""

from game.board.grid import around, patches
from game.board.model import Area, Tile
from game.rules.castle.places import Barrier, Place
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.vocabulary import BUILDINGS
from game.rules.castle.survey.walls import join_across

_PARTS = ("roof", "room", "door", "slit")


def find_buildings(draft: Draft) -> None:
    """One area over two separate towers makes two. A gate does not part its gatehouse."""
    areas = [area for area in draft.board.areas if area.kind in BUILDINGS]
    parts = set(draft.painted(*_PARTS))
    for area, held in zip(areas, draft.shared_out(areas, "gate", "passage", *_PARTS), strict=True):
        wholes = ([tile for tile in it if tile in parts] for it in patches(held, around))
        buildings = [tiles for tiles in wholes if _of(draft, tiles, "roof", "room")]
        for tiles in buildings:
            _add_building(draft, area, tiles)
            parts.difference_update(tiles)
        if not buildings:
            message = f"The {area.name or area.kind} holds no roof or room of its own."
            draft.refuse(f"{message} Paint one, or delete the area.", area.corner)
    for stray in patches(parts.difference(draft.painted("slit"))):
        if _of(draft, list(stray), "roof", "room"):
            message = "This building has no area. Draw one of class 'tower' or 'keep' over it all."
        else:
            message = "This door is in no tower or keep. For a way through a wall, paint a gate."
        draft.refuse(message, stray[0])


def join_roofs(draft: Draft) -> None:
    """A roof with no other way up, as of a gatehouse between two towers, is reached from theirs."""
    for roof in [it for it in draft.places.values() if it.kind == "roof" and not it.links]:
        for at in draft.touching(roof.tiles, "roof"):
            stair = f"stair from the {draft.places[at].name} to the {roof.name}"
            if at != roof.id and at not in roof.links:
                draft.add_way(stair, at, roof.id, draft.measures["stair_width"], stair=True)
    # One that stands alone at a bridge has no courtyard in which to paint a stair.
    for roof in [it for it in draft.places.values() if it.kind == "roof" and not it.links]:
        near = (it for tile in roof.tiles for it in around(tile) if it in draft.spans)
        if span := next(near, None):
            width, stair = draft.measures["stair_width"], f"stair to the {roof.name}"
            draft.add_way(stair, draft.place_at[span], roof.id, width, stair=True)


def _of(draft: Draft, tiles: list[Tile], *terrains: str) -> tuple[Tile, ...]:
    return tuple(tile for tile in tiles if draft.board.terrain_at(tile) in terrains)


def _add_building(draft: Draft, area: Area, tiles: list[Tile]) -> None:
    name, keep = draft.unused(area.name or area.kind), area.kind == "keep"
    top, floor = _of(draft, tiles, "roof"), _of(draft, tiles, "room", "slit")
    doors = _of(draft, tiles, "door")
    ends = join_across(draft, tiles)
    walks = [draft.places[draft.crenels[end].walk] for end in ends]
    sides = tuple(dict.fromkeys(side for walk in walks for side in walk.sides))
    width = draft.measure("stair_width", area)
    facts = {"keep": keep, "building": name, "plunder": draft.plunder_of(area)}
    roof = draft.add(f"{name} roof", "roof", top, *sides, **facts) if top else None
    if floor:
        room = draft.add(name, "room", floor, *sides, slits=_of(draft, tiles, "slit"), **facts)
        _add_doors(draft, area, room, doors)
        if roof:
            draft.add_way(f"stair of the {room.name}", room.id, roof.id, width, stair=True)
    elif roof:
        for walk, end in zip(walks, ends, strict=True):
            stair = f"stair from the {walk.name} to the {roof.name}"
            draft.add_way(stair, walk.id, roof.id, width, crenel=end, stair=True)
        for door in patches(doors):
            fix = "Paint one, or rub out the door."
            draft.refuse_assault(f"This door leads nowhere: the {name} has no room. {fix}", door[0])


def _add_doors(draft: Draft, area: Area, room: Place, doors: tuple[Tile, ...]) -> None:
    barrier: Barrier = "keep" if area.kind == "keep" else "tower"
    width = draft.measure("door_width", area)
    for tiles in patches(doors):
        before = draft.touching(tiles, "courtyard") or draft.touching(tiles, "walk")
        if not before:
            fix = "Put it beside a courtyard or a wall; only a gate opens on the outside."
            draft.refuse_assault(f"This door of the {room.name} leads nowhere. {fix}", tiles[0])
            continue
        outer, step = next(iter(before.items()))
        door, crenel = f"{room.name} door", draft.crenel_at.get(step)
        draft.add_way(door, outer, room.id, width, tiles, barrier=barrier, crenel=crenel)

"""Wall sections, their crenels, and the stairs and slits that serve them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import permutations
from statistics import fmean

from game.board.grid import (
    BEARINGS,
    around,
    beside,
    diagonal,
    fringe,
    in_reading_order,
    patches,
    spread,
)
from game.board.model import Area, Tile
from game.rules.castle.places import Crenel, Link
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.gaps import on_border
from game.rules.castle.survey.vocabulary import MASONRY

STRAY_REACH = 2
"""Wall in no area, all of it this near a side, is that side's: a corner missed, or thickness."""


def find_walks(draft: Draft, outside: set[Tile]) -> None:
    """A section is a run of wall on one side. Wall on none, or between wards, is an inner wall."""
    walls = set(draft.painted("wall"))
    _name_sides(draft, walls)
    between = _between_wards(draft, walls)
    inner = set(walls)
    for side, tiles in _walls_by_side(draft, walls).items():
        sides = (side,) if tiles - between else ()  # One drawn over an inner wall only names it.
        draft.sides += sides
        inner -= (tiles := tiles - between or tiles)
        sections = patches(tiles, around)
        for section, suffix in zip(sections, _suffixes(sections), strict=False):
            name = f"{side.removesuffix(' wall')} wall{suffix}"
            _add_walk(draft, name, sides, section, _plunder_on(draft, side))
    draft.sides += [it for it in dict.fromkeys(draft.gate_sides.values()) if it not in draft.sides]
    sections = patches(inner, around)
    for section in sections:
        bearing = f"{_bearing(section, inner)} " if len(sections) > 1 else ""
        if bare := [tile for tile in section if not outside.isdisjoint(beside(tile))]:
            draft.refuse("This wall is on no side. Draw an area of class 'side' over it.", bare[0])
        _add_walk(draft, "wall on no side" if bare else f"inner {bearing}wall", (), section)

    for index, crenel in enumerate(draft.crenels):
        neighbours = tuple(draft.crenel_at[near] for near in _along(crenel.tile, walls))
        draft.crenels[index] = replace(crenel, beside=neighbours)
        for other in neighbours:
            _join(draft, index, other)
    for gate in draft.back_gates:
        join_across(draft, gate)


def join_across(draft: Draft, tiles: Sequence[Tile]) -> list[int]:
    """Let men pass between the walks that meet a building or a gate. Returns where they meet it."""
    touching = draft.touching(tiles, "walk")
    for tile in in_reading_order(fringe(tiles, around)):
        if tile in draft.crenel_at:
            touching.setdefault(draft.place_at[tile], tile)
    ends = [draft.crenel_at[tile] for tile in touching.values()]
    for one, other in permutations(ends, 2):
        crenel = draft.crenels[one]
        if other not in crenel.beside + crenel.joins:
            draft.crenels[one] = replace(crenel, joins=(*crenel.joins, other))
            _join(draft, one, other)
    return ends


def _between_wards(draft: Draft, walls: set[Tile]) -> set[Tile]:
    """Runs that part two wards, and are no outer wall nor the thickness of one."""
    within = {*draft.ward_at, *draft.painted(*MASONRY, "slit")}
    open_ground = set(draft.board.tiles()) - within
    outer = {
        tile
        for tile in walls
        if not open_ground.isdisjoint(around(tile))
        or (on_border(draft.board, tile) and not draft.wards_around([tile])[1:])
    }
    backing = fringe(outer, around)
    dividing = {tile for tile in walls - outer if draft.wards_around([tile])[1:]}
    runs = patches(dividing | (walls - outer - backing), around)
    return {tile for run in runs if draft.wards_around(run)[1:] for tile in run}


def _name_sides(draft: Draft, walls: set[Tile]) -> None:
    """One that has no name is called after its point of the compass."""

    def named(area: Area) -> Area:
        if area.kind != "side" or area.name:
            return area
        held = [it for it in area.tiles if it in walls] or area.tiles
        return replace(area, name=_bearing(held, walls or held))

    draft.board = replace(draft.board, areas=tuple(map(named, draft.board.areas)))


def _walls_by_side(draft: Draft, walls: set[Tile]) -> dict[str, set[Tile]]:
    """Areas of one name, in any letter case, are one side."""
    areas = draft.board.areas_of("side")
    spelt: dict[str, str] = {}
    side_at: dict[Tile, str] = {}
    for area, tiles in zip(areas, draft.shared_out(areas, "wall"), strict=True):
        side = spelt.setdefault(area.name.casefold(), area.name)
        side_at.update(dict.fromkeys(tiles, side))
    sided = set(side_at.values())
    for area in areas:
        side, gates = spelt[area.name.casefold()], set(draft.painted("gate")) & set(area.tiles)
        if gates and walls.isdisjoint(area.tiles):
            draft.gate_sides |= dict.fromkeys(in_reading_order(gates), side)
        elif walls.isdisjoint(area.tiles):
            message = f"The side '{area.name}' holds no wall. Draw it over its wall or gate."
            draft.refuse(message, area.corner)
        elif side not in sided:
            message = f"Other sides hold all the wall of '{area.name}'. Move it, or delete it."
            draft.refuse(message, area.corner)

    nearest = spread(side_at, walls)
    for patch in patches(nearest, around):
        if all(nearest[tile][0] <= STRAY_REACH for tile in patch):
            side_at.update((tile, nearest[tile][1]) for tile in patch)
    by_side: dict[str, set[Tile]] = {side: set() for side in spelt.values()}
    for tile, side in side_at.items():
        by_side[side].add(tile)
    return by_side


def _join(draft: Draft, one: int, other: int) -> None:
    walk, next_walk = draft.crenels[one].walk, draft.crenels[other].walk
    if walk != next_walk:
        draft.link(walk, next_walk, Link(leaves_by=one, enters_by=other))


def find_stairs(draft: Draft) -> None:
    for tiles in patches(set(draft.painted("stair")) - draft.gaps):
        yard = draft.place_at.get(tiles[0])
        heads = draft.touching(tiles, "walk") or draft.touching(tiles, "roof")
        if yard is None or not heads:
            draft.refuse_assault(
                "This stair leads nowhere. Put it inside, against a wall.", tiles[0]
            )
            continue
        for top, head in heads.items():
            width, crenel = draft.measures["stair_width"], draft.crenel_at.get(head)
            name = f"stair to the {draft.places[top].name}"
            draft.add_way(name, yard, top, width, tiles, crenel=crenel, stair=True)


def find_wall_slits(draft: Draft) -> None:
    """Slits outside any building are recesses in the wall, open to the courtyard."""
    for tiles in patches(set(draft.painted("slit")).difference(draft.place_at, draft.gaps)):
        walks, yards = draft.touching(tiles, "walk"), draft.touching(tiles, "courtyard")
        if not walks or not yards:
            fix = "Put it in the room of a tower or keep, or inside against a wall."
            draft.refuse_assault(f"Nobody can get to this slit. {fix}", tiles[0])
            continue
        walk = draft.places[next(iter(walks))]
        recess = draft.add(f"{walk.name} slit", "room", tiles, *walk.sides, slits=tiles)
        width = draft.measures["door_width"]
        draft.add_way(f"way into the {recess.name}", next(iter(yards)), recess.id, width, tiles)


def _plunder_on(draft: Draft, side: str) -> int | None:
    areas = (it for it in draft.board.areas_of("side") if it.name.casefold() == side.casefold())
    return next((it for it in map(draft.plunder_of, areas) if it is not None), None)


def _bearing(section: Sequence[Tile], whole: Collection[Tile]) -> str:
    """Where a section lies among other walls."""
    x, y = (fmean(it[axis] for it in section) - fmean(it[axis] for it in whole) for axis in (0, 1))
    return BEARINGS[max(BEARINGS, key=lambda step: step[0] * x + step[1] * y)]


def _add_walk(
    draft: Draft,
    name: str,
    sides: tuple[str, ...],
    tiles: tuple[Tile, ...],
    plunder: int | None = None,
) -> None:
    crenels = tuple(range(len(draft.crenels), len(draft.crenels) + len(tiles)))
    walk = draft.add(name, "walk", tiles, *sides, crenels=crenels, plunder=plunder).id
    draft.crenel_at.update(zip(tiles, crenels, strict=True))
    draft.crenels += [Crenel(tile, walk, None, ()) for tile in tiles]


def _along(tile: Tile, walls: set[Tile]) -> list[Tile]:
    """The next tiles of wall. A diagonal step counts only where no corner tile lies between."""
    x, y = tile
    slanting = [(i, j) for i, j in diagonal(tile) if (i, y) not in walls and (x, j) not in walls]
    return [near for near in (*beside(tile), *slanting) if near in walls]


def _suffixes(sections: list[tuple[Tile, ...]]) -> list[str]:
    """What tells a side's sections apart."""
    if len(sections) == 1:
        return [""]
    if len(sections) != 2:
        return [f" {number}" for number in range(1, len(sections) + 1)]
    (x, y), (other_x, other_y) = sections[0][0], sections[1][0]
    if abs(other_x - x) < abs(other_y - y):
        return [" (north)", " (south)"]
    return [" (west)", " (east)"] if x < other_x else [" (east)", " (west)"]

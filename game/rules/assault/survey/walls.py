"""Wall sections, their crenels, and the stairs and slits that serve them."""

from game.board.model import Tile
from game.rules.assault.castle import Crenel, Link, Place, Way
from game.rules.assault.survey.draft import Draft
from game.rules.assault.survey.grid import around, beside, diagonal, patches


def find_walks(draft: Draft, outside: set[Tile]) -> None:
    """A section is a run of wall in one `side` area. Wall in none is an inner wall."""
    walls = set(draft.painted("wall"))
    unclaimed = set(walls)
    by_side: dict[str, set[Tile]] = {}
    for area in draft.board.areas_of("side"):
        corner = area.tiles[0] if area.tiles else None
        if not area.name:
            draft.refuse("This side has no name. Give it one, such as 'north'.", corner)
        if walls.isdisjoint(area.tiles):
            draft.refuse(f"The side '{area.name}' holds no wall. Draw it over its wall.", corner)
        by_side.setdefault(area.name, set()).update(unclaimed.intersection(area.tiles))
        unclaimed.difference_update(area.tiles)

    for side, tiles in by_side.items():
        sections = patches(tiles, around)
        draft.sides += [side] if sections else []
        for section, suffix in zip(sections, _suffixes(sections), strict=False):
            _add_walk(draft, f"{side.removesuffix(' wall')} wall{suffix}", (side,), section)
    for section in patches(unclaimed, around):
        _add_walk(draft, "inner wall", (), section)
        if bare := [tile for tile in section if not outside.isdisjoint(beside(tile))]:
            draft.refuse("This wall is on no side. Draw an area of class 'side' over it.", bare[0])

    for tile in draft.crenel_at:
        below = next((near for near in around(tile) if near in outside), None)
        neighbours = tuple(draft.crenel_at[near] for near in _along(tile, walls))
        draft.crenels.append(Crenel(tile, draft.place_at[tile], below, neighbours))
    for index, crenel in enumerate(draft.crenels):
        for other in crenel.beside:
            join(draft, index, other)


def join(draft: Draft, one: int, other: int) -> None:
    """Let men pass from one walk to another between two crenels."""
    walk, next_walk = draft.crenels[one].walk, draft.crenels[other].walk
    if walk != next_walk:
        draft.link(walk, next_walk, Link(leaves_by=one, enters_by=other))


def find_stairs(draft: Draft) -> None:
    for tiles in patches(draft.painted("stair")):
        yard = draft.place_at.get(tiles[0])
        heads = draft.touching(tiles, "walk") or draft.touching(tiles, "roof")
        if yard is None or not heads:
            draft.refuse("This stair leads nowhere. Put it inside, against a wall.", tiles[0])
            continue
        for top, head in heads.items():
            width, crenel = draft.measures["stair_width"], draft.crenel_at.get(head)
            draft.add_way(Way(f"stair to the {top}", yard, top, width, tiles, crenel=crenel))


def find_wall_slits(draft: Draft) -> None:
    """Slits outside any building are recesses in the wall, open to the courtyard."""
    for tiles in patches(tile for tile in draft.painted("slit") if tile not in draft.place_at):
        walks, yards = draft.touching(tiles, "walk"), draft.touching(tiles, "courtyard")
        if not walks or not yards:
            draft.refuse("This slit is in no tower or keep, nor inside against a wall.", tiles[0])
            continue
        walk = draft.places[next(iter(walks))]
        recess = draft.add(Place(f"{walk.name} slit", "room", tiles, walk.sides, slits=tiles))
        width = draft.measures["door_width"]
        draft.add_way(Way(f"way into the {recess}", next(iter(yards)), recess, width, tiles))


def _add_walk(draft: Draft, name: str, sides: tuple[str, ...], tiles: tuple[Tile, ...]) -> None:
    first = len(draft.crenel_at)
    crenels = tuple(range(first, first + len(tiles)))
    draft.crenel_at.update(zip(tiles, crenels, strict=True))
    draft.add(Place(name, "walk", tiles, sides, crenels))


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

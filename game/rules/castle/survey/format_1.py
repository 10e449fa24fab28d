"""Brings up to date a map of format 1's land rules, whose castle was areas and no painting.

An area of class `castle` held it all. Areas of the classes `wall`, `tower`, `gate` and `keep` were
its parts, and what they left was its courtyard. Such a map has no `side`.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.board.grid import STRAIGHT, in_reading_order, square
from game.board.model import Area, Board, Tile
from game.rules.castle.model import Castle
from game.rules.castle.places import Place, PlaceKind, Way
from game.rules.castle.survey.vocabulary import FARTHEST_MOAT

_PARTS: dict[str, PlaceKind] = {"tower": "room", "gate": "passage", "wall": "walk", "keep": "room"}
"""Where they overlap, the first wins."""


def for_land_rules(board: Board) -> tuple[Board, Castle]:
    """The castle tile for tile as it was. Its areas stay as ground on which companies may start."""
    left = {tile for area in board.areas_of("castle") for tile in area.tiles}
    places: dict[str, Place] = {}
    ways: dict[str, Way] = {}

    def unused(name: str) -> str:
        """Saves know these parts by their names, which therefore serve as ids."""
        return f"{name} {len(places)}" if name in places else name

    for area in (area for kind in _PARTS for area in board.areas_of(kind)):
        if tiles := tuple(tile for tile in area.tiles if tile in left):
            left.difference_update(tiles)
            at, kind = unused(area.name or area.kind), _PARTS[area.kind]
            building = at if kind == "room" else None
            places[at] = Place(at, at, kind, tiles, keep=area.kind == "keep", building=building)
            if area.kind == "gate":
                ways[at] = Way(at, at, at, at, 0, tiles, "gate")
    if left:
        at = unused("courtyard")
        places[at] = Place(at, at, "courtyard", in_reading_order(left))
    areas = (
        replace(it, kind="start", properties={}) if it.kind in ("castle", *_PARTS) else it
        for it in board.areas
    )
    return replace(board, areas=tuple(areas)), Castle((), places, ways, (), {})


def for_assault(board: Board) -> Board:
    """With today's areas over whatever of the castle is painted."""
    inside = {tile for area in board.areas_of("castle") for tile in area.tiles}
    if not inside or board.areas_of("side"):
        return board
    areas = (new for area in board.areas for new in _redrawn(board, area, inside))
    return replace(board, areas=tuple(areas))


def _redrawn(board: Board, area: Area, inside: set[Tile]) -> Iterator[Area]:
    painted = set(map(board.terrain_at, area.tiles))
    if area.kind not in ("castle", *_PARTS):
        yield area
    elif area.kind == "gate":
        if "roof" in painted:
            yield Area(f"{area.name}house", "tower", area.tiles, {})
        leaves = [tile for tile in area.tiles if board.terrain_at(tile) == "gate"]
        before = {
            near
            for x, y in leaves
            for dx, dy in STRAIGHT
            if (x + dx, y + dy) not in inside
            for step in range(1, FARTHEST_MOAT + 2)
            for near in square((x + dx * step, y + dy * step), 1)
        }
        if leaves:
            yield replace(area, tiles=in_reading_order(before.intersection(board.tiles())))
    elif area.kind in ("tower", "keep") and not painted.isdisjoint(("roof", "room")):
        yield area
    elif area.kind in ("wall", "tower") and "wall" in painted:
        yield Area(area.name.replace(" wall", ""), "side", area.tiles, {})

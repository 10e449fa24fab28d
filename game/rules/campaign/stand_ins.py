"""Ground for the stock companies on a map that has none of the name that they look for."""

from collections.abc import Collection, Iterator
from math import dist
from typing import NamedTuple

from game.board.grid import square
from game.board.model import Tile
from game.core.names import folded
from game.rules.risk.battlefield import OUTWORKS, UNREACHABLE, Battlefield
from game.rules.risk.facings import INCH
from game.rules.risk.floors import Floor, middle_of

_IN_THE_CASTLE = {"keep": "keep", "gate": "gate", "south-west tower": "tower"}
"""Each with the kind of floor that it stands for."""
STOCK_STARTS = ("lines", "battery", "north road", *_IN_THE_CASTLE)
SAFE_GAP = 15
"""Inches from the castle."""
ROOM = 120
"""Tiles, for several stands."""


class StandIn(NamedTuple):
    tiles: tuple[Tile, ...]
    where: str


def stand_ins(ground: Battlefield, wanted: Collection[str]) -> dict[str, StandIn]:
    """For those of the stock names that are wanted, and that the map lacks."""
    named, folds = ground.named(), set(map(folded, wanted))
    lacking = [it for it in STOCK_STARTS if folded(it) in folds - named.keys()]
    tents = tuple(sorted(ground.places["camp"] & ground.open))
    if not (lacking and tents and ground.castle and ground.places["village"]):
        return {}
    taken = {ground.floor_at.get(tile) for name in folds for tile in named.get(name, ())}
    free = [floor for floor in ground.floors.values() if floor not in taken]
    found = dict(_in_the_field(ground, tents))
    for name in filter(_IN_THE_CASTLE.__contains__, lacking):
        if floor := _best_floor(ground, free, _IN_THE_CASTLE[name], middle_of(tents)):
            free.remove(floor)
            found[name] = StandIn(floor.tiles, f"at the {floor.name}")
        else:
            where = "in the village, for the castle has too few walls and towers to hold them"
            found[name] = StandIn(named["village"], where)
    return {name: found[name] for name in lacking if name in found}


def _best_floor(ground: Battlefield, free: list[Floor], kind: str, camp: Tile) -> Floor | None:
    """A keep, or else the innermost ward. For the rest, what faces the camp."""
    wards = ground.survey.castle.wards
    if kind == "keep":
        rings = {floor: wards[floor.id].ring for floor in free if floor.id in wards}
        return max(free, key=lambda it: (it.kind == kind, rings.get(it, 0)), default=None)
    return min(free, key=lambda it: (not it.feet, it.kind != kind, it.gaps[camp]), default=None)


def _in_the_field(ground: Battlefield, tents: tuple[Tile, ...]) -> Iterator[tuple[str, StandIn]]:
    places = (tile for place in OUTWORKS for tile in ground.places[place])
    clear = ground.open.difference(near for tile in places for near in square(tile, 2))
    tiles = [tile for tile in sorted(clear) if ground.march_length(tile, tents) < UNREACHABLE]
    if not tiles:
        return

    def round_about(middle: tuple[Tile, ...]) -> tuple[Tile, ...]:
        def effort(tile: Tile) -> float:
            exposure = max(0, SAFE_GAP - ground.castle_gaps[tile])
            return ground.march_length(tile, middle) / INCH + 3 * exposure

        return tuple(sorted(tiles, key=effort)[:ROOM])

    lines, camp = StandIn(round_about(tents), "beside the camp"), middle_of(tents)
    road = max(tiles, key=lambda it: min(dist(it, camp), 2 * ground.castle_gaps[it]))
    yield from (("lines", lines), ("battery", lines))
    yield "north road", StandIn(round_about((road,)), "far from both camp and castle")

"""How near the enemy is. A stand is measured from its middle to the enemy's edge."""

from functools import lru_cache
from itertools import product
from math import dist, inf

from game.board.grid import square
from game.board.model import Tile
from game.core.sides import Side
from game.rules.risk.battlefield import Battlefield
from game.rules.risk.model import DangerZone
from game.rules.risk.state import FieldBattle, Unit

ZONES: tuple[DangerZone, ...] = ("out", "aware", "flight", "fight")
DEPTH = {zone: depth for depth, zone in enumerate(ZONES)}
EDGE = 1.5
"""Inches from the middle of a stand to its edge."""
OUT_OF_REACH = 5
"""The least distance between those whom a wall keeps apart."""


def _nearest_inch(inches: float) -> int:
    return int(inches + 0.5)


def gap(ground: Battlefield, one: Tile, other: Tile) -> float:
    """On open ground it is to the nearest inch, which keeps the zones round."""
    here, there = ground.floor_at.get(one), ground.floor_at.get(other)
    if here and there:
        return 1 if there in here.touches else max(OUT_OF_REACH, here.gaps[other])
    floor = here or there
    if floor is None:
        return _nearest_inch(dist(one, other) - EDGE)
    inches = floor.gaps[other if here else one]
    return inches if floor.feet else max(OUT_OF_REACH, inches)


@lru_cache(maxsize=1024)
def within(ground: Battlefield, tile: Tile, inches: int) -> frozenset[Tile]:
    """The tiles from which a unit on this one is no further off."""
    spots = ground.floor_at[tile].tiles if tile in ground.floor_at else (tile,)
    xs, ys = (range(min(it) - inches - 2, max(it) + inches + 3) for it in zip(*spots, strict=True))
    near = ground.castle.union(filter(ground.holds, product(xs, ys)))
    return frozenset(it for it in near if gap(ground, it, tile) <= inches)


def gap_to_enemy(state: FieldBattle, side: Side, tile: Tile) -> float:
    ground = state.setup.ground
    gaps = [gap(ground, tile, it.tile) for it in state.units if it.side != side and it.ranks]
    return min(gaps, default=inf)


def zone_of_gap(state: FieldBattle, inches: float) -> DangerZone:
    zones = state.setup.rules.zones
    if inches <= zones.flight:
        return "fight" if inches <= zones.fight else "flight"
    return "aware" if inches <= zones.aware else "out"


def zone_at(state: FieldBattle, side: Side, tile: Tile) -> DangerZone:
    return zone_of_gap(state, gap_to_enemy(state, side, tile))


def zone_of(state: FieldBattle, unit: Unit) -> DangerZone:
    return zone_at(state, unit.side, unit.tile)


def enemies_by_gap(state: FieldBattle, unit: Unit) -> list[tuple[float, int]]:
    """The gap to each enemy unit, and its number; the nearest first."""
    ground = state.setup.ground
    return sorted(
        (gap(ground, unit.tile, other.tile), number)
        for number, other in enumerate(state.units)
        if other.side != unit.side and other.ranks
    )


def crowds(one: Tile, other: Tile) -> bool:
    """Whether stands on these tiles of open ground would overlap."""
    return dist(one, other) < 2 * EDGE - 0.5  # To the nearest inch.


@lru_cache(maxsize=1024)
def crowded_by(tile: Tile) -> tuple[Tile, ...]:
    return tuple(near for near in square(tile, 2) if crowds(near, tile))


def has_room(state: FieldBattle, number: int, tile: Tile) -> bool:
    """Whether a unit could stand on an open tile, or on a floor's anchor."""
    castle = state.ground.castle
    others = [it.tile for n, it in enumerate(state.units) if it.ranks and n != number]
    if tile in castle:
        return tile not in others
    crowded = any(crowds(tile, other) for other in others if other not in castle)
    return not crowded and tile not in state.ground.rim

"""The besiegers' ring: four sides of the castle, each of which wants a stand to watch it."""

from game.board.model import Tile
from game.core.sides import ATTACKER
from game.rules.risk.battlefield import UNREACHABLE, Battlefield
from game.rules.risk.model import Zones
from game.rules.risk.state import FieldBattle, Unit

QUARTERS = ("north", "east", "south", "west")
LEAST_GROUND = 20
"""Tiles. A side with fewer on which to stand out of bowshot is shut by nature."""


def quarter_of(ground: Battlefield, tile: Tile) -> str:
    left, top, right, bottom = ground.castle_bounds
    beyond = top - tile[1], tile[0] - right, tile[1] - bottom, left - tile[0]
    return QUARTERS[beyond.index(max(beyond))]


def ring_ground(ground: Battlefield, zones: Zones) -> dict[str, frozenset[Tile]]:
    """For each side that needs a watch: the ground that is in sight and out of bowshot."""
    tents = tuple(sorted(ground.places["camp"] & ground.open))
    found: dict[str, set[Tile]] = {quarter: set() for quarter in QUARTERS}
    for tile in ground.open - ground.rim:
        in_sight = zones.flight < ground.castle_gaps[tile] <= zones.aware
        if in_sight and ground.march_length(tile, tents) < UNREACHABLE:
            found[quarter_of(ground, tile)].add(tile)
    return {it: frozenset(tiles) for it, tiles in found.items() if len(tiles) >= LEAST_GROUND}


def can_watch(field: FieldBattle, unit: Unit) -> bool:
    return field.is_a_stand(unit) and field.troop(unit).arm != "artillery"


def watched(field: FieldBattle) -> set[str]:
    ground, sight = field.ground, field.rules.zones.aware
    stands = (it for _, it in field.army(ATTACKER) if can_watch(field, it))
    near = (it.tile for it in stands if 0 < ground.castle_gaps[it.tile] <= sight)
    return {quarter_of(ground, tile) for tile in near}

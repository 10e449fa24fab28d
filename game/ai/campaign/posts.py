"""Where each unit should stand between battles."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from game.ai.player import Advice
from game.board.model import Tile
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.campaign import repositioning, ring
from game.rules.campaign.state import Siege
from game.rules.risk.actions import PlaceUnit
from game.rules.risk.battlefield import Battlefield
from game.rules.risk.floors import Floor, middle_of
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import has_room

TRIES = 6
"""Tiles that are tried for a post, before it is given up for the day."""


@lru_cache(maxsize=16)
def spot_in(ground: Battlefield, place: str) -> Tile:
    return middle_of(sorted(ground.places[place] & ground.open))


@lru_cache(maxsize=64)
def best_first(ground: Battlefield, tiles: frozenset[Tile]) -> list[Tile]:
    """Of the ground of a post: the middle of it, and no further from the castle than need be."""
    middle = middle_of(sorted(tiles))
    return sorted(tiles, key=lambda it: (dist(it, middle) + ground.castle_gaps[it] / 2, it))


def foremost(field: FieldBattle) -> float:
    """The besiegers' least distance from the castle."""
    return min((field.ground.castle_gaps[it.tile] for _, it in field.fighters(ATTACKER)), default=0)


def duties(state: Siege) -> dict[int, str]:
    """A side of the ring or a place to guard, for each besieger. Horse make the best guards."""
    field, ground = state.field, state.field.ground
    camp = spot_in(ground, "camp")
    quarters = sorted(
        state.setup.ring, key=lambda it: dist(best_first(ground, state.setup.ring[it])[0], camp)
    )
    stands = [(n, it) for n, it in field.fighters(ATTACKER) if ring.can_watch(field, it)]
    stands.sort(key=lambda it: field.troop(it[1]).arm == "cavalry")
    relieved = any(
        field.units[n].ranks and not field.floor_of(field.units[n]) for n in state.relief
    )
    due = any(
        state.rules.arguments[it.argument].result == "relief" and it.ripe_on <= state.turn + 1
        for it in state.schemes
    )
    guards = ["camp", "camp"] if relieved or due else ["bridge" if state.schemes else "camp"]
    watch = quarters[: max(0, len(stands) - 2 * (relieved or due))]
    spare = [*guards, "village", "bridge", *quarters * 4]
    found = dict(zip((n for n, _ in stands), [*watch, *spare], strict=False))
    guns = (n for n, it in field.army(ATTACKER) if field.troop(it).arm == "artillery")
    return found | dict.fromkeys(guns if quarters else (), "".join(quarters[:1]))


def ground_of(state: Siege, duty: str) -> frozenset[Tile]:
    ground = state.field.ground
    return state.setup.ring.get(duty) or ground.places[duty] & ground.open


def postings(state: Siege, side: Side) -> Iterator[Advice]:
    return _besiegers(state) if side == ATTACKER else _garrison(state)


def _besiegers(state: Siege) -> Iterator[Advice]:
    field, nearest = state.field, int(foremost(state.field))
    jobs = sorted(
        duties(state).items(), key=lambda it: -field.ground.castle_gaps[field.units[it[0]].tile]
    )
    for number, duty in jobs:
        unit, tiles = field.units[number], ground_of(state, duty)
        if unit.tile in tiles or field.floor_of(unit):
            continue
        spots = (
            it for it in best_first(field.ground, tiles) if field.ground.castle_gaps[it] >= nearest
        )
        orders = [PlaceUnit(number, it) for it in spots if has_room(field, number, it)]
        for order in orders[:: max(1, len(orders) // TRIES)]:
            if not repositioning.refusal(state, ATTACKER, order):
                post = (
                    f"the {duty} side of the ring" if duty in ring.QUARTERS else f"guard the {duty}"
                )
                yield Advice(order, f"Send the {unit.title} to {post}.")
                break


def _garrison(state: Siege) -> Iterator[Advice]:
    field = state.field
    for number, unit in field.army(DEFENDER):
        if number in state.relief:
            continue
        if not field.floor_of(unit):
            floor, why = refuge(field, unit), f"Bring the {unit.title} into the castle."
        elif field.troop(unit).bow:
            floor, why = perch(field, unit), f"Stand the {unit.title} where the enemy is nearest."
        else:
            floor, why = station(field, unit), f"Stop the gap with the {unit.title}."
        if floor and floor.anchor != unit.tile:
            yield Advice(PlaceUnit(number, floor.anchor), why)


def refuge(field: FieldBattle, unit: Unit) -> Floor | None:
    free = [it for it in field.ground.floors.values() if not field.occupant(it)]
    return min(free, key=lambda it: (bool(it.feet), it.gaps[unit.tile]), default=None)


def _threat(field: FieldBattle, floor: Floor) -> float:
    return min((floor.gaps[it.tile] for _, it in field.fighters(ATTACKER)), default=0)


def _free_for(field: FieldBattle, unit: Unit) -> list[Floor]:
    return [it for it in field.ground.floors.values() if field.occupant(it) in (None, unit)]


def perch(field: FieldBattle, unit: Unit) -> Floor | None:
    """For archers: behind a sound rampart, and near the enemy."""
    outer = [it for it in _free_for(field, unit) if it.feet]

    def fault(floor: Floor) -> float:
        spoilt = (floor.id in field.bare) + 2 * (floor.id in field.breached)
        return _threat(field, floor) + 6 * spoilt - 2 * (floor is field.floor_of(unit))

    return min(outer, key=fault, default=None)


def station(field: FieldBattle, unit: Unit) -> Floor | None:
    """An empty breach for men who can fight to stop, the most threatened first."""
    if field.troop(unit).bow or field.troop(unit).melee < 0:
        return None
    gaps = [it for it in _free_for(field, unit) if it.id in field.breached]
    here = field.floor_of(unit)
    return min(gaps, key=lambda it: _threat(field, it) - 3 * (it is here), default=None)

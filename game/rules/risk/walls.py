"""The ways into a castle, through it and out of it."""

from typing import Literal

from game.board.grid import flood
from game.core.sides import ATTACKER, DEFENDER
from game.rules.risk.battlefield import FOOT
from game.rules.risk.floors import Floor
from game.rules.risk.state import FieldBattle, Unit

Crossing = Literal["ladder", "gate", "breach"]


def way_across(state: FieldBattle, unit: Unit, floor: Floor) -> Crossing | None:
    """How a unit would get between open ground and a floor, if it can at all."""
    arm = state.troop(unit).arm
    if not floor.feet or arm == "artillery" or (state.walls_barred and unit.side == ATTACKER):
        return None
    if floor.id in state.breached:
        return "gate" if floor.kind == "gate" else "breach"
    if floor.kind == "gate" and unit.side == DEFENDER:
        holder = state.occupant(floor)
        return None if holder and holder.side != DEFENDER else "gate"
    return "ladder" if unit.side == ATTACKER and arm == "infantry" else None


def is_barred(state: FieldBattle, unit: Unit, floor: Floor) -> bool:
    """Whether the enemy is on a floor."""
    holder = state.occupant(floor)
    return holder is not None and holder.side != unit.side


def can_enter(state: FieldBattle, unit: Unit, floor: Floor) -> bool:
    """From outside. Men on the next wall or tower throw down any ladder."""
    way = way_across(state, unit, floor)
    watchers = [other for other in floor.touches if other.feet] if way == "ladder" else []
    return way is not None and not any(is_barred(state, unit, it) for it in (floor, *watchers))


def floors_in_reach(state: FieldBattle, unit: Unit) -> dict[Floor, int]:
    """Those that a unit can get to in one move, with the steps that are then left to it."""
    steps = state.rules.move.floors
    if here := state.floor_of(unit):
        left = {here: steps}
    else:
        left = {
            floor: 0 if way_across(state, unit, floor) == "ladder" else steps - 1
            for floor in state.ground.floors.values()
            if floor.gaps[unit.tile] <= FOOT and can_enter(state, unit, floor)
        }

    def onward(near: Floor) -> list[Floor]:
        ahead = near.touches if left.get(near, True) else ()
        return [far for far in ahead if far not in left and not is_barred(state, unit, far)]

    most = max(left.values(), default=0)
    return {it: left.get(it, most - taken) for it, taken in flood(left, onward, most).items()}

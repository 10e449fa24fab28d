"""A small walled yard before the main gate: joined to the gatehouse, or across the moat."""

from dataclasses import replace

from game.board.grid import BEARINGS
from game.rules.castle.generator.plan import Gate, Plan, Unfit
from game.rules.castle.generator.shapes import Shape, ahead, rim
from game.rules.castle.generator.site import Site

_DEPTH = 3


def may_have_one(plan: Plan) -> bool:
    """To the east or west, where the map has room."""
    gate = plan.gates[0]
    return bool(gate.out[0] and gate.depth) and len(plan.outer_gates) == 1


def join_barbican(plan: Plan) -> None:
    _add(plan, plan.gates[0].lane(1, _DEPTH + 1, 1), _DEPTH + 2)
    plan.enclosure |= plan.barbican | plan.curtain


def detach_barbican(plan: Plan, site: Site) -> Site:
    gate = plan.gates[0]
    if not (wet := [far for far in range(1, 12) if gate.lane(far, far, 3) & site.moat]):
        raise Unfit
    back = 1 + wet[-1]
    yard = gate.lane(back + 1, back + _DEPTH, 2)
    _add(plan, yard, back + _DEPTH + 1)
    plan.back_gate = Gate("", ahead(gate.at, gate.out, back), (-gate.out[0], 0), gate.across, 0, 0)
    plan.built |= plan.back_gate.lane(0, 0)
    plan.sides.setdefault(BEARINGS[gate.out], set()).update(rim(yard) - plan.built)
    return site.with_outwork(rim(yard))


def _add(plan: Plan, yard: Shape, far: int) -> None:
    gate = plan.gates[0]
    if (yard | rim(yard) - gate.lane(0, 0, 2)) & plan.whole:
        raise Unfit
    front = Gate("outer gate", ahead(gate.at, gate.out, far), gate.out, gate.across, 0, 0)
    plan.gates[0] = replace(gate, name="main gate", covered=True)
    plan.gates.append(front)
    plan.barbican = yard
    plan.curtain |= rim(yard)
    plan.built |= front.lane(0, 0)
    plan.kept_clear |= gate.lane(1, far + 2)

"""Gates in straight runs of wall, with their gatehouses."""

from math import dist
from random import Random

from game.board.grid import BEARINGS
from game.board.model import Tile
from game.rules.castle.generator.kinds import Kind
from game.rules.castle.generator.plan import Building, Gate, Plan, Unfit
from game.rules.castle.generator.shapes import Shape, ahead, bounds, box, grown, middle, rim, strip

_FLANK = 2
_OPEN_BEFORE = 9


def add_gates(chance: Random, plan: Plan, kind: Kind) -> None:
    count = chance.choice(kind.gates)
    across = range(-1, 1 if plan.timber or plan.arcs[0] or chance.random() < 0.3 else 2)
    beyond = grown(box(*bounds(plan.enclosure)), _OPEN_BEFORE + 1) - plan.enclosure
    for out in chance.sample(list(BEARINGS), len(BEARINGS)):
        if len(plan.gates) < count and (at := _spot(chance, plan, 0, out, across, beyond)):
            side = f"{BEARINGS[out]} " * (count > 1)
            housed = chance.random() < kind.gatehouses * (0.5 if plan.gates else 1)
            _add(plan, Gate(f"{side}gate", at, out, across, 0, 0), housed, chance.randint(0, 1))
    if not plan.gates:
        raise Unfit
    for ward in range(1, len(plan.wards)):
        _add_inner_gate(chance, plan, ward)


def _add_inner_gate(chance: Random, plan: Plan, ward: int) -> None:
    across = range(-1, 1)
    for out in chance.sample(list(BEARINGS), len(BEARINGS)):
        if at := _spot(chance, plan, ward, out, across, plan.yard(ward - 1)):
            gate = Gate("inner gate", at, out, across, 0, ward)
            roomy = gate.lane(1, 4, _FLANK + 1) <= plan.yard(ward - 1)
            return _add(plan, gate, roomy and not (plan.timber or plan.arcs[ward]), 1)
    raise Unfit


def _spot(
    chance: Random, plan: Plan, ward: int, out: Tile, across: range, before: Shape
) -> Tile | None:
    """Near the middle of a wall that faces this way."""
    wide, yard, walls = range(across.start - 1, across.stop + 1), plan.yard(ward), plan.walls
    open_ground = range(1, 3 if ward else _OPEN_BEFORE)
    near_others = grown(plan.built, 5)
    bends = set().union(*(arc.square for arc in plan.arcs[ward]))
    spots = [
        tile
        for tile in sorted(rim(plan.wards[ward]) - near_others)
        if strip(tile, out, (0,), wide) <= walls
        and bends.isdisjoint(strip(tile, out, (0,), across))
        and strip(tile, out, (-1, -2, -3), across) <= yard
        and strip(tile, out, open_ground, across if ward else wide) <= before
    ]
    if not spots:
        return None
    x, y = middle(spots)
    stray = chance.uniform(-1, 1) * max(0, len(spots) - 10) / 2
    return min(spots, key=lambda tile: dist(tile, (x + stray, y + stray)))


def _add(plan: Plan, gate: Gate, housed: bool, juts: int) -> None:
    if housed:
        gate = Gate(gate.name, ahead(gate.at, gate.out, juts), gate.out, gate.across, 2, gate.ward)
        flanks = gate.lane(-gate.depth, 0, _FLANK) - gate.lane(-gate.depth, 0)
        plan.add(Building(f"{gate.name}house", "tower", flanks))
    plan.gates.append(gate)
    plan.built |= gate.lane(-gate.depth, 0)
    plan.kept_clear |= gate.lane(-gate.depth - 2, 2)

"""Paints a plan's walls, buildings and fittings, and draws the areas that name them."""

from collections.abc import Iterator
from math import dist
from random import Random

from game.board.grid import COMPASS, STRAIGHT, around, beside, in_reading_order, points_within
from game.board.model import Area, Tile
from game.rules.castle.generator.arcs import GREAT
from game.rules.castle.generator.canvas import Canvas
from game.rules.castle.generator.plan import Building, Plan
from game.rules.castle.generator.shapes import (
    Shape,
    ahead,
    bounds,
    box,
    grown,
    middle,
    rim,
)
from game.rules.castle.generator.sides import side_areas

WAYS = {step: name for name, step in COMPASS.items()}
_MOSSY = 0.12
_ROUNDED = 0.55
_ROUND = {3: "turret", 4: "round tower", 5: "round keep"}


def paint_masonry(chance: Random, canvas: Canvas, plan: Plan) -> None:
    wood, rounded = "timber " * plan.timber, chance.random() < _ROUNDED
    if plan.barbican:
        _paint_wall(canvas, plan, plan.barbican, rounded, set())
    for depth, (ward, arcs) in enumerate(zip(plan.wards, plan.arcs, strict=True)):
        # Where a ward meets a curved inner wall, it has none of its own but at the two ends.
        inner = (arc.square for later in plan.arcs[depth + 1 :] for arc in later)
        shared = set().union(*inner) & rim(plan.wards[-1]) - rim(rim(plan.enclosure))
        _paint_wall(canvas, plan, ward, rounded, shared.union(*(arc.square for arc in arcs)))
        for arc in arcs:
            label = f"{'great ' * (arc.radius == GREAT)}{_stuff(plan)} arc"
            canvas.lay("curves", canvas.palette.stamp(label, min(arc.square), arc.turns))
    for building in plan.buildings:
        _paint_building(canvas, plan, building, rounded and not plan.timber)
    for gate in filter(None, (*plan.gates, plan.back_gate)):
        canvas.lay("fittings", dict.fromkeys(gate.lane(-gate.depth, -1), "passage"))
        canvas.lay("fittings", dict.fromkeys(gate.lane(0, 0), f"gate {WAYS[gate.out]}"))
    canvas.lay("fittings", {at: f"{wood}stair {WAYS[to]}" for at, to in plan.stairs.items()})
    canvas.lay("fittings", {at: f"wall slit {WAYS[to]}" for at, to in plan.slits.items()})
    if not plan.timber:
        yard = plan.yard()
        straight = (
            it for it in plan.walls - canvas.on("curves") if not yard.isdisjoint(beside(it))
        )
        tops = sorted(it for it in straight if len(plan.enclosure.intersection(around(it))) == 5)
        canvas.lay("details", {tile: "moss" for tile in tops if chance.random() < _MOSSY})


def areas_of(plan: Plan, moat: Shape) -> Iterator[Area]:
    yield from side_areas(plan)
    if plan.barbican:
        yield Area("barbican", "ward", in_reading_order(plan.barbican), {"plunder": "10"})
    for it in plan.buildings:
        yield Area(it.name, it.kind, in_reading_order(box(*bounds(it.roof))), {})
    for gate in plan.gates:
        reach = 2 + max(far for far in range(2, 12) if far == 2 or gate.lane(far, far) & moat)
        ground = gate.lane(1, reach, 1) if gate in plan.outer_gates else gate.lane(0, 0)
        narrow = {"gate_width": "10"} if len(gate.across) < 3 else {}
        yield Area(gate.name, "gate", in_reading_order(ground), narrow)


def _stuff(plan: Plan) -> str:
    return "palisade" if plan.timber else "wall"


def _paint_wall(canvas: Canvas, plan: Plan, ward: Shape, rounded: bool, but: Shape) -> None:
    """A run of corners is a wall on the slant."""
    brush, points = _stuff(plan), points_within(grown(ward, 1.5))
    plain = canvas.palette.cornered(f"curved {brush}" if rounded else brush, points)
    slanting = canvas.palette.cornered(f"slanting {brush}", points)
    corners = {tile for tile in rim(ward) if len(points & box(*tile, 2, 2)) != 2}
    labels = {
        tile: plain[tile] if corners.isdisjoint(beside(tile)) else slanting[tile]
        for tile in rim(ward) - but
    }
    canvas.lay("walls", labels)


def _paint_building(canvas: Canvas, plan: Plan, building: Building, rounded: bool) -> None:
    left, top, width, height = bounds(building.roof)
    wood = "timber " * (plan.timber and building.name != "church")
    if rounded and width == height and len(building.roof) == width * height:
        canvas.lay("roof", canvas.palette.stamp(_ROUND[width], (left, top)))
    else:
        canvas.brush("roof", f"{wood}roof", building.roof)
        canvas.brush("room", "room", building.room)
    if building.door:
        door, out = building.door
        canvas.lay("fittings", {door: f"{wood}door {'e-w' if out[0] else 'n-s'}"})
        canvas.lay("fittings", _slits(plan, building, ahead(door, out, -1)))
    if building.kind == "keep" and width % 2 and height % 2:
        canvas.stamp("rug", (left + width // 2 - 1, top + height // 2), building.room, "details")


def _slits(plan: Plan, building: Building, threshold: Tile) -> dict[Tile, str]:
    """A tower has one that looks out, and a keep two that look towards its door."""
    room, keep = building.room, building.kind == "keep"
    corners = {}
    for tile in sorted(room - {threshold}):
        steps = [step for step in STRAIGHT if ahead(tile, step) not in room]
        slant = sum(x for x, _ in steps), sum(y for _, y in steps)
        if len(steps) == 2 and all(slant):
            corners[tile] = f"room slit {WAYS[slant]}"
    ranked = sorted(corners, key=lambda it: dist(it, threshold if keep else middle(plan.enclosure)))
    chosen = ranked[-1:] if not keep else [] if building.name == "church" else ranked[:2]
    return {tile: corners[tile] for tile in chosen}

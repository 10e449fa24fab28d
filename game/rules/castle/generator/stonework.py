"""Paints a plan's walls, buildings and fittings, and draws the areas that name them."""

from collections.abc import Iterator
from math import dist
from random import Random

from game.board.grid import COMPASS, STRAIGHT, around, beside, in_reading_order
from game.board.model import Area, Tile
from game.rules.castle.generator.canvas import Canvas
from game.rules.castle.generator.plan import Building, Plan
from game.rules.castle.generator.shapes import (
    Shape,
    ahead,
    bounds,
    box,
    grown,
    middle,
    points_within,
    rim,
)
from game.rules.castle.generator.sides import side_areas

WAYS = {step: name for name, step in COMPASS.items()}
_MOSSY = 0.12
_ROUNDED = 0.55
_ROUND = {3: "turret", 4: "round tower", 5: "round keep"}


def paint_masonry(chance: Random, canvas: Canvas, plan: Plan) -> None:
    wood, rounded = "timber " * plan.timber, chance.random() < _ROUNDED
    for ward in plan.wards:
        _paint_wall(canvas, plan, ward, rounded)
    for building in plan.buildings:
        _paint_building(canvas, plan, building, rounded and not plan.timber)
    for gate in plan.gates:
        canvas.lay("fittings", dict.fromkeys(gate.lane(-gate.depth, -1), "passage"))
        canvas.lay("fittings", dict.fromkeys(gate.lane(0, 0), f"gate {WAYS[gate.out]}"))
    canvas.lay("fittings", {at: f"{wood}stair {WAYS[to]}" for at, to in plan.stairs.items()})
    canvas.lay("fittings", {at: f"wall slit {WAYS[to]}" for at, to in plan.slits.items()})
    if not plan.timber:
        straight = (it for it in plan.walls if set(beside(it)) & plan.yard())
        tops = sorted(it for it in straight if len(plan.enclosure.intersection(around(it))) == 5)
        canvas.lay("details", {tile: "moss" for tile in tops if chance.random() < _MOSSY})


def areas_of(plan: Plan, gate_reach: int) -> Iterator[Area]:
    yield from side_areas(plan)
    for it in plan.buildings:
        yield Area(it.name, it.kind, in_reading_order(box(*bounds(it.roof))), {})
    for gate in plan.gates:
        ground = gate.lane(0, 0) if gate.ward else gate.lane(1, gate_reach, 1)
        narrow = {"gate_width": "10"} if len(gate.across) < 3 else {}
        yield Area(gate.name, "gate", in_reading_order(ground), narrow)


def _paint_wall(canvas: Canvas, plan: Plan, ward: Shape, rounded: bool) -> None:
    """A run of corners is a wall on the slant."""
    brush, points = "palisade" if plan.timber else "wall", points_within(grown(ward, 1.5))
    plain = canvas.palette.cornered(f"curved {brush}" if rounded else brush, points)
    slanting = canvas.palette.cornered(f"slanting {brush}", points)
    corners = {tile for tile in rim(ward) if len(points & box(*tile, 2, 2)) != 2}
    labels = {
        tile: plain[tile] if corners.isdisjoint(beside(tile)) else slanting[tile]
        for tile in rim(ward)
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

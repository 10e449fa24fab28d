"""Towers at the corners of the walls, turrets between them, and the keep."""

from collections.abc import Iterator
from math import dist
from random import Random

from game.board.grid import STRAIGHT, around, patches, square
from game.board.model import Tile
from game.rules.castle.generator.kinds import Kind
from game.rules.castle.generator.plan import Building, Plan, Unfit
from game.rules.castle.generator.shapes import (
    Shape,
    ahead,
    bounds,
    box,
    grown,
    middle,
    moved,
    shrunk,
)
from game.rules.castle.generator.sides import bearing_in

_TOWER = 4
_LEAST_WALL = 4
"""Tiles between two buildings."""
_SHARP = 10
"""A corner has no more of the 25 tiles round it inside the walls. A straight wall has 15."""
_BLUNT = 13
_LONG_WALL = 13


def add_towers(chance: Random, plan: Plan, kind: Kind) -> None:
    towers, turrets = chance.choice(kind.towers), chance.choice(kind.turrets)
    for corner in _corners(chance, plan):
        if towers and _add_tower(plan, corner):
            towers -= 1
        elif turrets and _add_turret(plan, corner):
            turrets -= 1
    for run in patches(plan.walls, around):
        if turrets and len(run) >= _LONG_WALL and 1 in bounds(run)[2:]:
            turrets -= _add_turret(plan, run[len(run) // 2])


def add_keep(chance: Random, plan: Plan, kind: Kind) -> None:
    """In the innermost ward, facing the way in."""
    width, height = chance.choice(kind.keep_sizes)
    shape = _cross(width, height) if kind.keep == "church" else box(0, 0, width, height)
    yard = plan.yard(len(plan.wards) - 1)
    gate = next(it for it in plan.gates if it.ward == len(plan.wards) - 1).at
    for clearance in (2.5, 1.5):
        free = shrunk(yard, clearance) - plan.kept_clear
        corners = sorted(box(*bounds(yard)))
        if sites := [it for it in (moved(shape, corner) for corner in corners) if it <= free]:
            break
    else:
        raise Unfit
    heart, aloof = middle(yard), chance.choice((0.3, 0.6, 1.5))
    roof = min(sites, key=lambda it: dist(middle(it), heart) - aloof * dist(middle(it), gate))
    room = shrunk(roof, 1.5)
    centre = middle(roof)
    door = min(_doors(room, yard - roof), key=lambda it: dist(ahead(*it), gate) + _skew(it, centre))
    plan.add(Building(kind.keep, "keep", roof, room, door))


def _skew(door: tuple[Tile, Tile], centre: tuple[float, float]) -> float:
    """How far it is from the middle of its wall, weighted to count before all else."""
    (x, y), (across, _) = door
    return 9 * int(abs(y - centre[1]) if across else abs(x - centre[0]))


def _cross(length: int, breadth: int) -> Shape:
    return box(0, 1, length, breadth - 2) | box(length - 6, 0, 4, breadth)


def _corners(chance: Random, plan: Plan) -> list[Tile]:
    """The innermost ward's first, and the sharpest."""
    ranks = {}
    for depth, ward in enumerate(plan.wards):
        within = grown(ward, 1.5).union(*(grown(it, 1.5) for it in plan.wards[depth + 1 :]))
        bends = set().union(*(arc.square for arc in plan.arcs[depth]))
        for tile in sorted(grown(ward, 1.5) & plan.walls - bends):
            if (inside := len(within.intersection(square(tile, 2)))) <= _BLUNT:
                ranks[tile] = inside > _SHARP, -depth, inside, chance.random()
    return sorted(ranks, key=ranks.__getitem__)


def _add_tower(plan: Plan, corner: Tile) -> bool:
    yard = plan.yard()
    roofs = [box(corner[0] - dx, corner[1] - dy, _TOWER, _TOWER) for dx in (1, 2) for dy in (1, 2)]
    own = next(ward for ward in reversed(plan.wards) if not ward.isdisjoint(around(corner)))
    for roof in sorted(roofs, key=lambda it: len(it & own)):
        room = shrunk(roof, 1.5)
        if (doors := list(_doors(room, (yard & own) - roof))) and _fits(plan, roof):
            door = min(doors, key=lambda it: dist(ahead(*it), middle(own)))
            plan.add(Building(_named(plan, roof, "tower"), "tower", roof, room, door))
            return True
    return False


def _add_turret(plan: Plan, at: Tile) -> bool:
    if fits := _fits(plan, roof := set(square(at, 1))):
        plan.add(Building(_named(plan, roof, "turret"), "tower", roof))
    return fits


def _fits(plan: Plan, roof: Shape) -> bool:
    """It leaves a proper stretch of wall to either side, and bars no way."""
    if roof & plan.kept_clear or grown(roof, 2.9) & plan.built:
        return False
    beside_it = grown(roof, 1.5)
    runs = [run for run in patches(plan.walls - roof, around) if beside_it.intersection(run)]
    return all(len(run) >= _LEAST_WALL for run in runs) and plan.leaves_whole(roof)


def _doors(room: Shape, yard: Shape) -> Iterator[tuple[Tile, Tile]]:
    for tile in sorted(room):
        yield from ((ahead(tile, out), out) for out in STRAIGHT if ahead(tile, out, 2) in yard)


def _named(plan: Plan, roof: Shape, what: str) -> str:
    inner = "inner " * (roof <= plan.enclosure)
    taken = {it.name for it in plan.buildings}
    words = bearing_in(plan.wards[-1] if inner else plan.enclosure, roof), "old", "black", "high"
    names = (f"{inner}{word} {what}" for word in words)
    return next((name for name in names if name not in taken), what)

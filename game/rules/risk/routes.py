"""Where a march would end, for each count of sixes. Orders, odds and highlights all ask here."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from game.board.model import Tile
from game.rules.risk import walls
from game.rules.risk.battlefield import UNREACHABLE
from game.rules.risk.facings import INCH, STEP_LENGTHS, facing_towards, turns_between
from game.rules.risk.floors import Floor
from game.rules.risk.march_steps import MarchStep
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import EDGE, crowded_by, enemies_by_gap, gap, has_room, within

BLOCKED = 2 * INCH
"""What facing an obstacle is reckoned to add to a march."""
WRONG_SIDE_OF_THE_WALL = 2 * UNREACHABLE


class Route(NamedTuple):
    left: int
    """The march that remains, in tenths of an inch, with something for facing the wrong way."""
    sixes: int
    tile: Tile
    facing: int
    path: tuple[MarchStep, ...] = ()
    """The steps that lead to it over open ground, standing still first."""


def route_march(state: FieldBattle, unit: Unit) -> int:
    """The inches that a unit may go any way with no roll, or 0.

    It must be over an inch out of bowshot, and aware of no enemy but mobs and men behind walls.
    """
    inches: int = getattr(state.rules.move.route_march, state.troop(unit).arm)
    if not inches or state.floor_of(unit):
        return 0
    zones, opposed = state.rules.zones, not state.in_siege
    for apart, number in enemies_by_gap(state, unit):
        drawn_up = state.formation(state.units[number]) in ("formed", "loose")
        if apart <= (zones.aware if drawn_up else zones.flight + 1):
            return 0
        opposed = opposed or not state.floor_of(state.units[number])
    return inches * (1 if opposed else state.rules.move.route_march.unopposed)


def routes(state: FieldBattle, number: int, to: Tile, facing: int | None = None) -> list[Route]:
    """The best route with no sixes, with one, and so on for as long as more would help."""
    unit = state.units[number]
    found = list(_by_floors(state, number, to))
    if not state.floor_of(unit):
        found += _over_ground(state, number, to, facing)
    best = [min(it for it in found if it.sixes == 0)]
    for sixes in range(1, len(state.rules.move.extra) + 1):
        better = [it for it in found if it.sixes == sixes and it.left < best[-1].left]
        best.append(min(better, default=best[-1]))
    return best[: best[-1].sixes + 1]


def open_steps(state: FieldBattle, number: int) -> Iterator[tuple[int, MarchStep]]:
    """The steps on which a unit may end, with their indexes.

    Meeting the enemy ends a march, and a route march keeps out of his bowshot.
    """
    unit, ground, zones = state.units[number], state.ground, state.rules.zones
    in_column, steps = route_march(state, unit), steps_of(state, unit)
    reach = zones.flight if in_column else zones.fight
    tiles = {step.tile for step in steps}
    span = in_column or max(dist(tile, unit.tile) for tile in tiles)
    near = [
        other
        for n, other in enumerate(state.units)
        if other.ranks and n != number
        if gap(ground, unit.tile, other.tile)
        <= span + 1 + (EDGE if other.side == unit.side else reach)
    ]
    taken = tiles & ground.rim
    barred: set[Tile] = set()
    contact: set[Tile] = set()
    for other in near:
        under = set() if state.floor_of(other) else tiles.intersection(crowded_by(other.tile))
        taken |= under
        if other.side != unit.side:
            barred |= under
            contact |= tiles & within(ground, other.tile, reach)
    if in_column:
        barred |= contact
    elif unit.tile in contact:
        contact.clear()
    goes_on = [True] * len(steps)
    yield 0, steps[0]
    for index in range(1, len(steps)):
        tile, _, _, after = step = steps[index]
        stays = tile == unit.tile
        reached = goes_on[after] and (stays or tile not in barred)
        goes_on[index] = reached and tile not in contact
        if reached and (stays or tile not in taken):
            yield index, step


def steps_of(state: FieldBattle, unit: Unit) -> list[MarchStep]:
    arm = state.troop(unit).arm
    inches = route_march(state, unit)
    if unit.stand == "mob" and arm != "artillery":
        inches = max(inches, state.rules.move.mob_inches)
    return state.setup.march_steps.of(unit.tile, unit.facing, None if inches else arm, inches)


def _over_ground(state: FieldBattle, number: int, to: Tile, facing: int | None) -> Iterator[Route]:
    unit, steps = state.units[number], steps_of(state, state.units[number])
    left_from = _measure(state, unit, to, facing)
    best: dict[int, tuple[int, int]] = {}
    for index, (tile, way, sixes, _) in open_steps(state, number):
        left = left_from(tile, way)
        if sixes not in best or left < best[sixes][0]:
            best[sixes] = left, index
    for sixes, (left, index) in best.items():
        path = [steps[index]]
        while index:
            index = steps[index].after
            path.append(steps[index])
        tile, way = path[0][:2]
        if route_march(state, unit):
            way = (
                _drawn_up(state, replace(unit, tile=tile, facing=way)) if facing is None else facing
            )
        yield Route(left, sixes, tile, way, tuple(reversed(path)))


def _drawn_up(state: FieldBattle, unit: Unit) -> int:
    """A column forms up facing the nearest enemy."""
    nearest = [state.units[number].tile for _, number in enemies_by_gap(state, unit)[:1]]
    return facing_towards(unit.tile, nearest[0]) if nearest else unit.facing


def _measure(
    state: FieldBattle, unit: Unit, to: Tile, facing: int | None
) -> Callable[[Tile, int], int]:
    ground, goal = state.ground, state.ground.floor_at.get(to)
    lengths = ground.march_lengths(_approaches(state, unit, goal) or (to,) if goal else (to,))
    width, outside = ground.board.width, WRONG_SIDE_OF_THE_WALL if goal else 0
    foe = any(it.tile == to and it.ranks and it.side != unit.side for it in state.units)
    reach, wheels = state.rules.zones.fight, unit.stand != "mob" and not route_march(state, unit)

    def left_from(tile: Tile, way: int) -> int:
        length = lengths[tile[1] * width + tile[0]]
        if foe and length <= 2 * reach * INCH and gap(ground, tile, to) <= reach:
            return outside + turns_between(way, facing_towards(tile, to)) // 2
        if not wheels:
            return outside + length
        if facing is not None:
            return outside + 4 * length + INCH * turns_between(way, facing)
        if not length:
            return outside + INCH * foe
        ahead = ground.ways[tile][way]
        astray = BLOCKED
        if ahead:
            astray = lengths[ahead[1] * width + ahead[0]] + STEP_LENGTHS[way] - length
        return outside + length + astray * 3 // 2 + INCH * foe

    return left_from


def _approaches(state: FieldBattle, unit: Unit, goal: Floor) -> tuple[Tile, ...]:
    """The open ground from which a unit would get at a floor."""
    if walls.way_across(state, unit, goal) and (
        walls.is_barred(state, unit, goal) or walls.can_enter(state, unit, goal)
    ):
        return goal.feet
    floors = [it for it in state.ground.floors.values() if walls.way_across(state, unit, it)]
    doors = [it for it in floors if walls.can_enter(state, unit, it) and not state.occupant(it)]
    return tuple(tile for floor in doors or floors for tile in floor.feet)


def _by_floors(state: FieldBattle, number: int, to: Tile) -> Iterator[Route]:
    unit, ground = state.units[number], state.ground
    here, goal = state.floor_of(unit), ground.floor_at.get(to)
    if not here and not goal:
        return
    exits = [it for it in ground.floors.values() if walls.way_across(state, unit, it)]
    for floor, steps_left in walls.floors_in_reach(state, unit).items():
        if has_room(state, number, floor.anchor):
            steps = min((floor.steps.get(it, 99) for it in ([goal] if goal else exits)), default=0)
            left = INCH * steps + (floor is not here) + (0 if goal else WRONG_SIDE_OF_THE_WALL)
            facing = unit.facing if floor is here else facing_towards(unit.tile, floor.anchor)
            yield Route(left, 0, floor.anchor, facing)
        if not goal and steps_left and floor in exits:
            lengths, width = ground.march_lengths((to,)), ground.board.width
            for x, y in floor.feet:
                if has_room(state, number, (x, y)):
                    yield Route(lengths[y * width + x], 0, (x, y), facing_towards((x, y), to))

"""A march on an enemy: whether it reaches him, what hinders it, and when they would meet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import dist

from game.board.model import Tile
from game.core.sides import ENEMY
from game.core.words import counted, listed, one_or_more
from game.rules.risk import fighting, marching, stakes, walls
from game.rules.risk.facings import INCH, facing_towards, turns_between
from game.rules.risk.rolls import prospect, ready_throws
from game.rules.risk.routes import Route, open_steps, route_march, routes
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import gap

NEAR = 7
"""Inches within which another unit may be what bars a march."""
ROUNDS_AHEAD = 4
NEAR_ENOUGH = 2.5
"""Inches from its goal at which a unit is no longer offered a march."""
STRAIGHT = 1.5
"""Inches by which a march may stray from the arrow that shows it: half a stand."""


def foe_at(state: FieldBattle, number: int, tile: Tile) -> int | None:
    """The enemy on a tile, if the two of them are in the open and the unit would close."""
    unit = state.units[number]
    if state.floor_of(unit) or state.troop(unit).bow or not state.troop(unit).fights:
        return None
    foes = (n for n, it in enumerate(state.units) if it.side != unit.side and it.ranks)
    there = (n for n in foes if state.units[n].tile == tile)
    return next((n for n in there if not state.floor_of(state.units[n])), None)


def stays(unit: Unit, way: Route) -> bool:
    """It would neither move nor turn."""
    return (way.tile, way.facing) == (unit.tile, unit.facing)


def reaches(state: FieldBattle, way: Route, foe: int) -> bool:
    return gap(state.ground, way.tile, state.units[foe].tile) <= state.rules.zones.fight


def forecast(state: FieldBattle, number: int, foe: int, ways: Sequence[Route]) -> str:
    """The ways are those of a march on that enemy."""
    if reaches(state, likely_way(state, number, ways), foe):
        return ""
    words = "No charge this round"
    if way := next((it for it in ways if reaches(state, it, foe)), None):
        modifier = marching.move_terms(state, state.units[number], list(ways)).modifier
        words = f"A charge now takes {one_or_more(way.sixes - modifier, 'six')}"
    return f"{words}: {_hindrance(state, number, foe, ways)}. {_meeting(state, number, foe)}"


def likely_way(state: FieldBattle, number: int, ways: Sequence[Route]) -> Route:
    """The best that a bold throw gives more often than not."""
    if len(ways) == 1:
        return ways[0]
    terms = marching.move_terms(state, state.units[number], list(ways))
    chances = prospect(terms, ready_throws(terms).bold).at_least
    return ways[max(sixes for sixes, chance in enumerate(chances) if chance >= 0.5)]


def in_the_way(state: FieldBattle, number: int, to: Tile, ways: Sequence[Route]) -> str:
    """Whose absence would let a unit get further. Empty if nobody's would."""
    unit, likely = state.units[number], likely_way(state, number, ways)
    others = ((n, it) for n, it in enumerate(state.units) if n != number and it.tile != to)
    near = [n for n, it in others if it.ranks and dist(it.tile, unit.tile) <= NEAR]

    def frees(gone: Sequence[int]) -> bool:
        cleared = state.copy()
        for other in gone:
            cleared.change(other, ranks=0)
        if route_march(cleared, unit) != route_march(state, unit):
            return False
        return likely_way(cleared, number, routes(cleared, number, to)).left <= likely.left - INCH

    friends = [n for n in near if state.units[n].side == unit.side]
    barring = [n for n in near if frees([n])] or friends * (len(friends) > 1 and frees(friends))
    names = listed([f"the {state.units[n].title}" for n in barring])
    return f"your way is barred by {names}" * bool(barring)


def kept_out(state: FieldBattle, number: int, to: Tile) -> str:
    """Why a unit in the open cannot get onto an outer part, or could not if it won it."""
    unit, floor = state.units[number], state.ground.floor_at.get(to)
    if not floor or not floor.feet or state.floor_of(unit):
        return ""
    defended = walls.is_barred(state, unit, floor)
    if state.occupant(floor) and (not defended or state.troop(unit).bow):
        return ""
    if not (way := walls.way_across(state, unit, floor)):
        return f"They have no way onto the {floor.name}."
    held = [
        f"the {it.name}" for it in floor.touches if it.feet and walls.is_barred(state, unit, it)
    ]
    if way != "ladder" or not held:
        return ""
    they = "Even if they clear it, they" if defended else "They"
    why = ", whose men throw down the ladders" * (not defended)
    return f"{they} cannot climb the {floor.name} while the enemy holds {listed(held)}{why}."


def at_the_foot(state: FieldBattle, number: int) -> bool:
    """It is outside, and could get into the castle with this move."""
    unit = state.units[number]
    return not state.floor_of(unit) and bool(walls.floors_in_reach(state, unit))


def climbs(state: FieldBattle, number: int, tile: Tile) -> bool:
    unit, floor = state.units[number], state.ground.floor_at.get(tile)
    if not floor or state.floor_of(unit):
        return False
    return walls.way_across(state, unit, floor) == "ladder"


def way_in(state: FieldBattle, number: int, to: Tile) -> Tile:
    """Where to aim a march into the castle: at a gate or a breach, if that is as near its goal."""
    unit, goal = state.units[number], state.ground.floor_at.get(to)
    if not goal or not at_the_foot(state, number):
        return to
    end = state.ground.floor_at.get(routes(state, number, to)[0].tile)
    doors = [
        it
        for it in walls.floors_in_reach(state, unit)
        if walls.way_across(state, unit, it) in ("gate", "breach") and not state.occupant(it)
    ]
    if not end or end in doors or goal not in end.steps:
        return to
    return next((it.anchor for it in doors if it.steps.get(goal) == end.steps[goal]), to)


def met_instead(state: FieldBattle, goal: Tile | int | None) -> str:
    """Whom a pending dare would bring a unit to blows with, if not those it was sent at."""
    if not (check := state.check) or check.zone != "fight" or goal is None:
        return ""
    after = stakes.charging(state, check.unit, check.tile, check.facing)
    foes = fighting.foes(after, unit := after.units[check.unit])
    enemies = state.army(ENEMY[unit.side])
    meant = next((n for n, it in enemies if goal in (n, it.tile)), None)
    if meant is None or not foes or meant in foes:
        return ""
    met = state.units[fighting.best_strike(after, check.unit).target]
    return f"they meet the {met.title}, not the {state.units[meant].title}"


def faces_away(state: FieldBattle, number: int, to: Tile) -> bool:
    """A stand near the enemy sets off the way that it faces, wherever its goal is."""
    unit = state.units[number]
    turns = turns_between(unit.facing, facing_towards(unit.tile, to))
    return marching.can_risk_a_move(state, unit) and to != unit.tile and turns > 1


def facing_onward(state: FieldBattle, number: int, to: Tile, way: Route) -> int | None:
    """For a route march that halts where a turn will take dice, with its goal still ahead."""
    unit = state.units[number]
    if not route_march(state, unit) or dist(way.tile, to) < NEAR_ENOUGH or way.tile == unit.tile:
        return None
    there = replace(unit, tile=way.tile)
    return facing_towards(way.tile, to) if marching.can_risk_a_move(state, there) else None


def bends(path: Sequence[Tile]) -> list[Tile]:
    """The tiles between its ends at which a path must be drawn to turn."""
    if len(path) < 3:
        return []
    (x, y), (far_x, far_y), length = path[0], path[-1], max(1.0, dist(path[0], path[-1]))
    off = [abs((far_x - x) * (b - y) - (far_y - y) * (a - x)) / length for a, b in path]
    if (most := max(off)) <= STRAIGHT:
        return []
    at = off.index(most)
    return [*bends(path[: at + 1]), path[at], *bends(path[at:])]


def way_round(state: FieldBattle, number: int, to: Tile, ways: Sequence[Route]) -> Tile | None:
    """Where a mob can run instead, if the straight way to a safe goal grazes a nearer zone."""
    unit = state.units[number]
    dares = partial(marching.critical_zone, state, unit)
    if state.formation(unit) != "mob" or route_march(state, unit) or to in state.ground.castle:
        return None
    if dares(to) or not dares(ways[0].tile):
        return None
    lengths, width = state.ground.march_lengths((to,)), state.ground.board.width
    safe = (step.tile for _, step in open_steps(state, number) if not dares(step.tile))
    best = min(safe, key=lambda it: lengths[it[1] * width + it[0]])
    return best if best != unit.tile else None


def _hindrance(state: FieldBattle, number: int, foe: int, ways: Sequence[Route]) -> str:
    unit, goal = state.units[number], state.units[foe].tile
    if barred := in_the_way(state, number, goal, ways):
        return barred
    short = gap(state.ground, unit.tile, goal) - state.rules.zones.fight
    wheels = marching.can_risk_a_move(state, unit) and unit.facing != facing_towards(
        unit.tile, goal
    )
    return f"they have {short:.0f}″ to go" + ", and must turn" * wheels


def _meeting(state: FieldBattle, number: int, foe: int) -> str:
    ahead, goal = state.copy(), state.units[foe].tile
    left = min(ROUNDS_AHEAD, state.last_round - state.turn)
    for rounds in range(left + 1):
        way = likely_way(ahead, number, routes(ahead, number, goal))
        if reaches(ahead, way, foe):
            when = "next round" if rounds == 1 else f"in {counted(rounds, 'round')}"
            return f"With bold dice they should meet {when}, if nobody else moves."
        if stays(ahead.units[number], way):
            return "As things stand they will not meet: clear the way, or go round."
        ahead.change(number, tile=way.tile, facing=way.facing)
    late = "before dusk" if left < ROUNDS_AHEAD else f"within {counted(left, 'round')}"
    return f"They are unlikely to meet {late}."

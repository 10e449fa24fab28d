"""The ground that counts: water, the hill, the ditch, and the roads and bridges over them."""

from dataclasses import dataclass
from random import Random

from game.board.grid import STRAIGHT
from game.board.model import Tile
from game.rules.castle.generator import kinds
from game.rules.castle.generator.canvas import Canvas
from game.rules.castle.generator.kinds import Kind
from game.rules.castle.generator.plan import Gate, Plan, Unfit
from game.rules.castle.generator.shapes import (
    Shape,
    ahead,
    filled,
    grown,
    middle,
    ripple,
    stout,
    strip,
)

_DITCH = 2.9
_OUT_OF_PLAY = 7.5
"""Tiles from the castle's plot, beyond which there is only the start line."""


@dataclass(frozen=True)
class Grounds:
    setting: str
    seaward: Tile
    ditch: str
    bridged: bool
    on_hill: bool
    field: Shape
    """The castle and the ground that is fought over."""
    water: Shape
    roads: Shape


def lay_grounds(chance: Random, canvas: Canvas, plan: Plan, kind: Kind, ditch: str) -> Grounds:
    setting = chance.choice(kind.settings)
    fronts = [gate.out for gate in plan.outer_gates]
    backs = [step for step in STRAIGHT if step not in fronts]
    seaward = chance.choice([step for step in backs if step[0]] or backs)
    plot = filled(plan.whole | grown(plan.enclosure, 1), 5)
    field = grown(plot, _OUT_OF_PLAY if ditch != kinds.NO_DITCH else _OUT_OF_PLAY - 1)
    water = _water(chance, canvas, plan, setting, seaward, field)
    roads = set().union(*(_road(chance, canvas, gate) for gate in plan.outer_gates))
    if any(water & gate.lane(1, 9, 2) for gate in plan.outer_gates):
        raise Unfit
    roads -= water
    moat = _ditch(plan, plot, ditch) - water
    bridged = bool(moat) and chance.random() < kind.bridges
    on_hill = chance.random() < kind.hill
    canvas.brush("track", "track", roads, plan.built)
    if on_hill:
        _raise_hill(chance, canvas, plot, 5 if moat else 3.5, grown(water, 1.5))
    if plan.timber and len(plan.wards) > 1:
        canvas.brush("motte", "hill", grown(plan.wards[-1], 2.3) | (plot - grown(plan.wards[0], 3)))
    canvas.brush("moat", "moat", moat, water)
    canvas.brush("water", "water", water, plan.whole)
    for gate in plan.outer_gates:
        span = _bridge(gate, moat) if bridged else {}
        canvas.lay("fittings", span)
        ruts = f"ruts {'e-w' if gate.out[0] else 'n-s'}"
        worn = strip(gate.at, gate.out, range(1, 30), range(1)) & roads - moat
        canvas.lay("weathering", dict.fromkeys(worn if len(gate.across) > 2 else (), ruts))
    return Grounds(setting, seaward, ditch, bridged, on_hill, field, water, roads)


def _water(
    chance: Random, canvas: Canvas, plan: Plan, setting: str, seaward: Tile, field: Shape
) -> Shape:
    """All that lies beyond a wandering line, or for a river, between two."""
    if setting not in (kinds.COAST, kinds.RIVER, kinds.HEADLAND):
        return set()
    wander, (x, y) = ripple(chance, 20), middle(plan.enclosure)
    tilt = chance.uniform(-1, 1) * (0.7 if setting == kinds.HEADLAND else 0.25)
    across, down = seaward[0] or tilt, seaward[1] or tilt

    def out(tile: Tile) -> float:
        return (tile[0] - x) * across + (tile[1] - y) * down + 1.6 * wander(tile)

    if setting == kinds.HEADLAND:
        shore = max(map(out, plan.enclosure)) - chance.uniform(5, 8)
        return stout({tile for tile in canvas.bled if out(tile) > shore}) - plan.whole
    shore = max(map(out, field)) - (1 if setting == kinds.COAST else 2)
    breadth = 3.8 if setting == kinds.RIVER else 99
    return stout({tile for tile in canvas.bled if shore < out(tile) < shore + breadth})


def _road(chance: Random, canvas: Canvas, gate: Gate) -> Shape:
    """Straight out of bowshot, and then with a bend."""
    bend, road, aside = chance.choice((-1, 0, 1)), gate.lane(1, 9), 0
    for far in range(9, max(canvas.width, canvas.height), 2):
        road |= strip(
            ahead(gate.at, gate.out, 0, aside), gate.out, range(far - 1, far + 2), gate.across
        )
        aside += bend
    return road & canvas.bled


def _ditch(plan: Plan, plot: Shape, ditch: str) -> Shape:
    if ditch == kinds.NO_DITCH:
        return set()
    moat = grown(plot, _DITCH) - plot
    if ditch == kinds.HALF_DITCH:
        (x, y), (across, down) = middle(plan.enclosure), plan.gates[0].out
        return {it for it in moat if (it[0] - x) * across + (it[1] - y) * down > -2}
    return moat


def _raise_hill(chance: Random, canvas: Canvas, plot: Shape, reach: float, shore: Shape) -> None:
    wander = ripple(chance, 16)
    low = grown(plot, reach) | {it for it in grown(plot, reach + 1.5) if wander(it) > 0.1}
    canvas.brush("hill", "hill", stout(low - shore, 3))
    canvas.brush("motte", "hill", stout(grown(plot, reach - 1.7) - shore, 3))


def _bridge(gate: Gate, moat: Shape) -> dict[Tile, str]:
    wet = [far for far in range(1, 9) if gate.lane(far, far) & moat]
    along, (first, last) = ("e-w", "ns") if gate.out[0] else ("n-s", "we")
    rails = {gate.across[0]: first, gate.across[-1]: last}
    return {
        ahead(gate.at, gate.out, far, aside): f"bridge {along} rail {rails.get(aside, 'none')}"
        for far in (range(wet[0], wet[-1] + 1) if wet else ())
        for aside in gate.across
    }

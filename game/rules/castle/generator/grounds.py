"""The ground that counts: water, the hill, the ditches, and the roads and bridges over them."""

from dataclasses import dataclass
from random import Random

from game.board.model import Tile
from game.rules.castle.generator import kinds
from game.rules.castle.generator.canvas import Canvas
from game.rules.castle.generator.plan import Gate, Plan, Unfit
from game.rules.castle.generator.shapes import (
    Shape,
    ahead,
    grown,
    hull,
    middle,
    ripple,
    stout,
    strip,
)
from game.rules.castle.generator.site import Site

_IN_PLAY = 5.1
"""Tiles from the last ditch, beyond which there is only the start line."""
_LONGEST_BRIDGE, _BAY = 9, 7


@dataclass(frozen=True)
class Grounds:
    site: Site
    field: Shape
    """The castle and the ground that is fought over."""
    water: Shape
    """All but the wet moat."""
    moat: Shape
    roads: Shape


def lay_grounds(chance: Random, canvas: Canvas, plan: Plan, site: Site) -> Grounds:
    field = grown(site.works, _IN_PLAY)
    water = _water(chance, canvas, plan, site, field)
    if any(water & gate.lane(1, 12, 2) for gate in plan.outer_gates):
        raise Unfit
    moat = site.moat - water
    roads = set().union(*(_road(chance, canvas, gate) for gate in plan.outer_gates)) - water
    roads.update(*(gate.lane(1, _LONGEST_BRIDGE) for gate in plan.gates if gate.covered))
    canvas.brush("track", "track", roads, plan.built)
    if site.on_hill:
        _raise_hill(chance, canvas, site, grown(water, 1.5))
    if site.mound:
        canvas.brush("motte", "hill", hull(plan.wards[-1], 3) - grown(water, 1.5))
    if site.ditch == kinds.WET_MOAT:
        canvas.brush("water", "water", water | moat)
    else:
        canvas.brush("moat", "moat", moat, water)
        canvas.brush("water", "water", water, plan.whole)
    for gate in (it for it in plan.gates if not it.ward):
        canvas.lay("fittings", _bridge(gate, moat) if site.bridged else {})
        ruts = f"ruts {'e-w' if gate.out[0] else 'n-s'}"
        worn = strip(gate.at, gate.out, range(1, 30), range(1)) & roads - moat
        canvas.lay("weathering", dict.fromkeys(worn if len(gate.across) > 2 else (), ruts))
    return Grounds(site, field, water, moat, roads)


def _water(chance: Random, canvas: Canvas, plan: Plan, site: Site, field: Shape) -> Shape:
    """All that lies beyond a wandering line, or for a river, between two."""
    setting = site.setting
    if setting not in kinds.WATERSIDE:
        return set()
    wander, (x, y) = ripple(chance, 20), middle(plan.enclosure)
    tilt = chance.uniform(-1, 1) * (0.7 if setting in (kinds.HEADLAND, kinds.LAKE) else 0.25)
    across, down = site.seaward[0] or tilt, site.seaward[1] or tilt

    def out(tile: Tile) -> float:
        return (tile[0] - x) * across + (tile[1] - y) * down + 1.6 * wander(tile)

    if setting == kinds.LAKE:
        shore = min(map(out, plan.enclosure)) + chance.uniform(5, 11)
        # The moat widens into it, a tile for every two.
        bays = (hull(site.works, it) if it < _BAY else canvas.bled for it in range(1, _BAY + 1))
        lake = {it for far, bay in enumerate(bays) for it in bay if out(it) > shore + 2 * far}
        return stout(lake & canvas.bled) - site.plot
    if setting == kinds.HEADLAND:
        shore = max(map(out, plan.enclosure)) - chance.uniform(5, 8)
        return stout({tile for tile in canvas.bled if out(tile) > shore}) - plan.whole
    shore = max(map(out, field)) - (1 if setting == kinds.COAST else 2)
    breadth = 4.4 if setting == kinds.RIVER else 99
    return stout({tile for tile in canvas.bled if shore < out(tile) < shore + breadth})


def _road(chance: Random, canvas: Canvas, gate: Gate) -> Shape:
    """Straight out of bowshot, and then with a bend."""
    bend, road, aside = chance.choice((-1, 0, 1)), gate.lane(1, 10), 0
    for far in range(10, max(canvas.width, canvas.height), 2):
        road |= strip(
            ahead(gate.at, gate.out, 0, aside), gate.out, range(far - 1, far + 2), gate.across
        )
        aside += bend
    return road & canvas.bled


def _raise_hill(chance: Random, canvas: Canvas, site: Site, shore: Shape) -> None:
    """Two coats. The lower has a shoulder to one side."""
    top = hull(site.works, 1)
    shoulder = chance.randint(-2, 2), chance.randint(-1, 1)
    low = hull(top | {(x + shoulder[0], y + shoulder[1]) for x, y in top}, 2)
    canvas.brush("hill", "hill", stout(low - shore, 3))
    canvas.brush("brow", "hill", stout(top - shore, 3))


def _bridge(gate: Gate, moat: Shape) -> dict[Tile, str]:
    wet = [far for far in range(1, _LONGEST_BRIDGE + 1) if gate.lane(far, far) & moat]
    along, (first, last) = ("e-w", "ns") if gate.out[0] else ("n-s", "we")
    rails = {gate.across[0]: first, gate.across[-1]: last}
    return {
        ahead(gate.at, gate.out, far, aside): f"bridge {along} rail {rails.get(aside, 'none')}"
        for far in (range(wet[0], wet[-1] + 1) if wet else ())
        for aside in gate.across
    }

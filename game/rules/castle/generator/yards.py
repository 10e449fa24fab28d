"""What the wards hold: trodden earth, streets, houses and the litter of daily life."""

from math import dist
from random import Random

from game.board.grid import patches
from game.board.model import Tile
from game.rules.castle.generator.canvas import Canvas
from game.rules.castle.generator.countryside import strew
from game.rules.castle.generator.kinds import Kind
from game.rules.castle.generator.plan import Plan
from game.rules.castle.generator.shapes import Shape, ahead, bounds, box, grown, stout

_GEAR = ("well", "cart", "hay", "barrels", "woodpile", "barrels", "hay")
_TILES_TO_A_THING = 40


def furnish_wards(chance: Random, canvas: Canvas, plan: Plan, kind: Kind) -> None:
    streets = _streets(plan)
    lawns = kind.keep == "church" or kind.mound or chance.random() < 0.5
    paved = not plan.timber and chance.random() < 0.6
    for depth, ward in enumerate(plan.wards):
        if depth or not lawns:
            floor = "paving" if depth and paved and not plan.arcs[depth] else "earth"
            canvas.brush("courtyard", floor, ward, plan.curtain)
            _floor_curves(canvas, plan, depth)
    canvas.brush("courtyard", "paving", plan.barbican, plan.curtain)
    trodden = streets - plan.wards[-1] if paved and len(plan.wards) > 1 else streets
    if lawns or paved:
        canvas.brush("paths", "paving" if paved else "track", trodden, plan.built | plan.curtain)
    for depth in range(len(plan.wards)):
        yard = plan.yard(depth)
        free = yard - plan.kept_clear - streets
        houses = 0 if depth else round(kind.built_over * len(yard))
        for _ in range(houses):
            if len(canvas.on("scenery") & yard) < houses:
                _place(chance, canvas, chance.choice(kind.houses), yard, free)
        for thing in _GEAR[depth * 3 :][: 1 + len(yard) // _TILES_TO_A_THING]:
            _place(chance, canvas, thing, yard, free)
        grassy = lawns and not depth
        litter = ("daisies", "long grass") if grassy else ("straw", "puddle", "long grass")
        strew(chance, canvas, yard - streets, litter, 0.12 if grassy else 0.04, "weathering")


def _floor_curves(canvas: Canvas, plan: Plan, depth: int) -> None:
    """A curve leaves part of its tiles bare, on the inside as on the outside."""
    for arc in plan.arcs[depth]:
        points = {it for it in grown(arc.square, 1.5) if dist(it, arc.centre) < arc.radius - 0.7}
        labels = canvas.palette.cornered("slanting earth", points)
        canvas.lay("courtyard", {at: labels[at] for at in arc.beyond & labels.keys()})


def _streets(plan: Plan) -> Shape:
    """From each gate, straight in and then square to the next gate or the keep's door."""
    keep = next(it for it in plan.buildings if it.kind == "keep")
    assert keep.door
    streets: Shape = set()
    for depth in range(len(plan.wards)):
        onward = next((it for it in plan.gates if it.ward == depth + 1), None)
        goal = onward.lane(1, 2) if onward else grown({ahead(*keep.door)}, 1.5)
        paving = set(goal)
        for gate in (it for it in plan.gates if it.ward == depth):
            mouth = gate.lane(-gate.depth - 2, -gate.depth - 1)
            turn = _level_with(mouth, goal, gate.out)
            paving |= box(*bounds(mouth | turn)) | box(*bounds(turn | goal))
        yard = plan.yard(depth)
        if not onward:
            paving |= grown(keep.roof, 1.5) if len(patches(paving & yard)) > 1 else set()
        streets |= stout(paving & (yard | keep.roof)) & yard
    return streets


def _level_with(mouth: Shape, goal: Shape, way: Tile) -> Shape:
    """Where a street that runs this way meets the cross street of the goal."""
    (left, top, width, height), (x, y, across, down) = bounds(mouth), bounds(goal)
    return box(x, top, across, height) if way[0] else box(left, y, width, down)


def _place(chance: Random, canvas: Canvas, picture: str, yard: Shape, free: Shape) -> None:
    """Where it cuts no ground off."""
    for tile in chance.sample(sorted(free), len(free)):
        tiles = set(canvas.palette.stamp(picture, tile))
        if tiles <= free and len(patches(yard - tiles - canvas.on("scenery"))) == 1:
            canvas.stamp(picture, tile, free, "scenery")
            free -= grown(tiles, 1)
            return

"""What lies beyond the fighting: shores, woods, fens, a village, and the attackers' camp."""

from collections.abc import Sequence
from math import dist
from random import Random

from game.board.model import Tile
from game.rules.castle.generator import kinds
from game.rules.castle.generator.canvas import Canvas
from game.rules.castle.generator.grounds import Grounds
from game.rules.castle.generator.plan import Plan
from game.rules.castle.generator.shapes import Shape, box, grown, middle, ripple, shrunk, stout

_BROADLEAF = (
    "great oak",
    "oak",
    "oak",
    "oak",
    "beech",
    "beech",
    "pine",
    "small oak",
    "small beech",
)
_PINEWOOD = ("pine", "pine", "pine", "pine", "beech", "small pine", "small pine")
_ROCKS = ("crag", "crag", "boulder", "boulder", "small pine", "pine")
_CAMP = ("pavilion", "campfire", "tent e-w", "tent n-s", "round tent", "round tent", "tent e-w")
_VILLAGE = ("hall e-w", "cottage", "cottage", "hut", "hay", "hut", "hay", "cart")
_MOTTLES = [f"{tone} mottle {size}" for tone in ("dark", "pale") for size in ("4x3", "2x3", "2x2")]
_WOODED = {kinds.FOREST: -0.55, kinds.FEN: 0.45, kinds.MOOR: 0.15}
"""Trees stand where the ripple is above this."""


def paint_countryside(chance: Random, canvas: Canvas, plan: Plan, grounds: Grounds) -> None:
    wet = grounds.water | _shores(chance, canvas, plan, grounds)
    grass = canvas.bled - wet - plan.whole - grounds.moat - grounds.roads
    free = grass - grounds.field - grown(grounds.roads, 1)
    if not _moor_ships(chance, canvas, plan, grounds):
        free -= _settle(chance, canvas, free, _CAMP)
    if chance.random() < 0.6 and (village := _settle(chance, canvas, free, _VILLAGE)):
        free -= village
        grass -= (fields := _plough(canvas, free & canvas.all, village))
        free -= grown(fields, 1)
    _plant_woods(chance, canvas, grounds, free)
    strew(chance, canvas, grass, _MOTTLES, 0.05, "mottling")
    bare = grass - canvas.on("scenery", "woods", "treetops")
    moor = grounds.site.setting == kinds.MOOR
    bloom, flower = (
        ripple(chance, 9),
        "heather" if moor else chance.choice(("daisies", "buttercups")),
    )
    strew(chance, canvas, {it for it in bare if bloom(it) > 0.65}, (flower,), 0.6, "details")
    strew(chance, canvas, bare, ("long grass", "long grass", "stones", flower), 0.04, "details")


def strew(
    chance: Random, canvas: Canvas, over: Shape, pictures: Sequence[str], share: float, *layers: str
) -> None:
    for tile in chance.sample(sorted(over), round(len(over) * share)):
        canvas.stamp(chance.choice(pictures), tile, over, *layers)


def _shores(chance: Random, canvas: Canvas, plan: Plan, grounds: Grounds) -> Shape:
    """Returns the sand and the marsh."""
    water, wander = grounds.water, ripple(chance, 13)
    land = canvas.bled - plan.whole - grounds.moat
    sand: Shape = set()
    marsh: Shape = set()
    if grounds.site.setting == kinds.FEN:
        (x, y), (across, down) = middle(plan.enclosure), grounds.site.seaward
        behind = {
            it for it in land if (it[0] - x) * across + (it[1] - y) * down > 4 + 4 * wander(it)
        }
        afar = {tile for tile in land - shrunk(grounds.field, 1) if wander(tile) > -0.25}
        marsh = stout((behind | afar) - grown(grounds.roads, 1))
        pools = stout({tile for tile in shrunk(marsh, 1) - grounds.field if wander(tile) > 0.35})
        canvas.brush("water", "water", pools)
    elif grounds.site.setting in (kinds.RIVER, kinds.LAKE):
        banks = {tile for tile in grown(water, 2) & land if wander(tile) > 0.1}
        marsh = stout(banks - grown(grounds.roads, 1))
    else:
        sand = (grown(water, 1.5) | {it for it in grown(water, 2.9) if wander(it) > 0}) & land
    canvas.brush("beach", "beach", sand & grown(land - water, 1.5), water | plan.whole)
    canvas.brush("marsh", "marsh", marsh)
    strew(chance, canvas, marsh - canvas.on("water"), ("reeds",), 0.2, "details")
    strew(chance, canvas, shrunk(water, 1.5), ("boulder", "boulder", "crag"), 0.012, "woods")
    return sand | marsh


def _moor_ships(chance: Random, canvas: Canvas, plan: Plan, grounds: Grounds) -> int:
    """Drawn up on the beach where they can be, and otherwise afloat."""
    afloat = (grounds.water & canvas.all) - grown(plan.whole, 5) - canvas.on("woods")
    sand = (canvas.on("beach") - grounds.water - shrunk(grounds.field, 1)) | afloat
    ships, most = 0, chance.randint(3, 4)
    ashore, along = ("longship e", "longship n")[:: 1 if grounds.site.seaward[0] else -1]
    for ship, berth in ((ashore, sand), (along, afloat)):
        for tile in chance.sample(sorted(berth), len(berth)):
            hull = set(canvas.palette.stamp(ship, tile))
            lies_well = len(hull & afloat) >= 4 and (berth is afloat or hull - afloat)
            if ships < most and lies_well and canvas.stamp(ship, tile, berth, "scenery"):
                ships += 1
                sand -= grown(hull, 1.5)
                afloat -= grown(hull, 1.5)
    return ships


def _settle(chance: Random, canvas: Canvas, free: Shape, pictures: Sequence[str]) -> Shape:
    """A cluster, with a tile between each two. Returns the ground that it takes up."""
    room = free & canvas.all
    if not (sites := sorted(shrunk(room, 2))):
        return set()
    heart: Tile = chance.choice(sites)
    taken: Shape = set()
    for picture in pictures:
        near = sorted(room, key=lambda it: (dist(it, heart) + hash(it) % 3, it))[:40]
        stamps = (canvas.stamp(picture, tile, room, "scenery") for tile in near)
        taken |= grown(next(filter(None, stamps), set()), 1.5)
        room -= taken
    return taken


def _plough(canvas: Canvas, free: Shape, village: Shape) -> Shape:
    """Strips side by side, as near to the village as they fit."""
    heart = middle(village)
    for x, y in sorted(free, key=lambda it: (dist(it, heart), it))[:120]:
        for strips in (
            [box(x, y + 2 * it, 6, 1) for it in range(3)],
            [box(x + 2 * it, y, 1, 5) for it in range(3)],
        ):
            if free.issuperset(field := set().union(*strips)):
                canvas.lay("fields", canvas.palette.brushed("earth", field))
                return field
    return set()


def _plant_woods(chance: Random, canvas: Canvas, grounds: Grounds, free: Shape) -> None:
    wander, least = ripple(chance, 22), _WOODED.get(grounds.site.setting, -0.05)
    woods = {tile for tile in free if wander(tile) > least}
    trees = (
        _ROCKS
        if grounds.site.setting == kinds.MOOR
        else chance.choice((_BROADLEAF,) * 2 + (_PINEWOOD,))
    )
    thick = 0.16 if grounds.site.setting == kinds.MOOR else 0.5
    strew(chance, canvas, woods, trees, thick, "scenery", "woods", "treetops")
    fringe = free - canvas.on("scenery", "woods", "treetops")
    strew(chance, canvas, fringe, trees, 0.025, "woods")
    strew(chance, canvas, fringe & grown(woods, 1.5), ("bush",), 0.12, "details")

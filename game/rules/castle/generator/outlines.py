"""The ground that the walls enclose: a shape for each ward, the outermost first."""

from random import Random

from game.rules.castle.generator.arcs import GREAT, SMALL, curved
from game.rules.castle.generator.shapes import Shape, bevelled, box, moved

Wards = list[Shape]


def precinct(chance: Random) -> Wards:
    width, height = chance.randint(17, 22), chance.randint(13, 15)
    return [chance.choice((_square, _soft, _apsed, _skewed, _skewed))(chance, width, height)]


def ring(chance: Random) -> Wards:
    return chance.choice((_circle, _circle, _egg, _hill_top, _hill_top, _ring_in_ring))(chance)


def motte_and_bailey(chance: Random) -> Wards:
    return chance.choice((_motte_apart, _motte_apart, _motte_astride, _motte_within))(chance)


def one_ward(chance: Random) -> Wards:
    width, height = chance.randint(15, 23), chance.randint(11, 15)
    shapes = (_square, _skewed, _notched, _eight_sided, _wedge, _shield, _lozenge, _apsed)
    return [chance.choice(shapes)(chance, width, height)]


def two_wards(chance: Random) -> Wards:
    width, height = chance.randint(14, 18), chance.randint(11, 16)
    across, down = chance.randint(10, 12), chance.randint(9, 12)
    outer = chance.choice((_square, _skewed, _skewed, _apsed, _wedge))(chance, width, height)
    inner = chance.choice((_square, _square, _skewed))(chance, across, down)
    row = chance.choice((-3, 0, (height - down) // 2, height - down, height - down + 3))
    lane = box(width - 4, max(row, 0) + 2, 8, min(row + down, height) - max(row, 0) - 4)
    return [outer | lane, moved(inner, (width + chance.choice((-3, 1, 1)), row))]


def rings(chance: Random) -> Wards:
    across, down = chance.randint(12, 15), chance.randint(8, 9)
    west, east = 5, chance.choice((5, 5, 7, 9))
    width, height = across + west + east, down + 10
    cuts = [chance.choice((0, 0, 3, 4)), chance.choice((0, 0, 4, 5))]
    outer = bevelled(width, height, (cuts[0], cuts[1], cuts[1], cuts[0]))
    if not any(cuts) and chance.random() < 0.4:
        outer = curved(outer, [SMALL] * 4)
    return [outer, box(west, 5, across, down)]


def borough(chance: Random) -> Wards:
    width, height = chance.randint(24, 30), chance.randint(15, 18)
    shapes = (_skewed, _skewed, _notched, _soft, _apsed, _wedge, _lozenge, _square)
    return [chance.choice(shapes)(chance, width, height)]


def mirrored(chance: Random, wards: Wards) -> Wards:
    across, down = chance.choice((1, -1)), chance.choice((1, -1))
    return [{(x * across, y * down) for x, y in ward} for ward in wards]


def _circle(chance: Random) -> Wards:
    return [curved(box(0, 0, chance.choice((16, 16, 20)), 16), [GREAT] * 4)]


def _egg(chance: Random) -> Wards:
    radii = chance.choice(((GREAT, SMALL, SMALL, GREAT), (GREAT, SMALL, GREAT, SMALL)))
    return [curved(box(0, 0, chance.randint(18, 24), chance.randint(14, 16)), radii)]


def _hill_top(chance: Random) -> Wards:
    width, height = chance.randint(19, 26), chance.randint(11, 15)
    return [bevelled(width, height, [chance.randint(2, (height - 3) // 2) for _ in range(4)])]


def _ring_in_ring(chance: Random) -> Wards:
    outer = curved(box(0, 0, chance.randint(23, 25), 18), [GREAT] * 4)
    return [outer, moved(_mound(), (chance.randint(5, 7), 4))]


def _mound() -> Shape:
    """Round, but for room for a gate to the east or west."""
    return curved(box(0, 0, 8, 10), [SMALL] * 4) | box(0, 4, 8, 2)


def _bailey(chance: Random, width: int, height: int) -> Shape:
    return chance.choice((_eight_sided, _skewed, _soft, _apsed, _wedge))(chance, width, height)


def _motte_apart(chance: Random) -> Wards:
    width, height, neck = chance.randint(12, 17), chance.randint(10, 15), chance.randint(2, 5)
    row = chance.randint(-2, height - 8)
    lane = box(width - 4, row + 3, neck + 6, 4)
    return [_bailey(chance, width, height) | lane, moved(_mound(), (width + neck + 1, row))]


def _motte_astride(chance: Random) -> Wards:
    width, height = chance.randint(16, 21), chance.randint(11, 15)
    row = chance.choice((-3, (height - 10) // 2))
    return [_bailey(chance, width, height), moved(_mound(), (width - 3, row))]


def _motte_within(chance: Random) -> Wards:
    width = chance.randint(23, 27)
    cuts = chance.randint(3, 7), 4, 4, chance.randint(3, 7)
    return [bevelled(width, 18, cuts), moved(_mound(), (width - 13, 4))]


def _square(chance: Random, width: int, height: int) -> Shape:
    return box(0, 0, width, height)


def _eight_sided(chance: Random, width: int, height: int) -> Shape:
    return bevelled(width, height, [round(height * chance.uniform(0.24, 0.3))] * 4)


def _soft(chance: Random, width: int, height: int) -> Shape:
    return curved(box(0, 0, width, height), [SMALL] * 4)


def _apsed(chance: Random, width: int, height: int) -> Shape:
    radius = GREAT if height >= 2 * (GREAT - 1) else SMALL
    return curved(box(0, 0, width, height), (radius, 0, 0, radius))


def _wedge(chance: Random, width: int, height: int) -> Shape:
    cut = (height - chance.choice((2, 5))) // 2
    return bevelled(width, height, (cut, 0, 0, cut))


def _shield(chance: Random, width: int, height: int) -> Shape:
    """Nearly three-sided."""
    cut = height - 3
    return bevelled(2 * cut + chance.choice((2, 7)), height, (cut, cut, 0, 0))


def _lozenge(chance: Random, width: int, height: int) -> Shape:
    cut = chance.randint(height // 2, height - 5)
    return bevelled(width + 3, height, (cut, 0, cut, 0))


def _skewed(chance: Random, width: int, height: int) -> Shape:
    deepest = (height - 2) // 2
    cuts = [chance.randint(min(3, deepest), deepest) for _ in range(chance.randint(1, 3))]
    return bevelled(width, height, chance.sample([*cuts, 0, 0, 0][:4], 4))


def _notched(chance: Random, width: int, height: int) -> Shape:
    notch = box(0, 0, chance.randint(width // 3, width // 2), chance.randint(3, height // 3 + 1))
    return bevelled(width, height, (0, 0, chance.choice((0, 4)), 0)) - notch

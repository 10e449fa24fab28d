"""The ground that the walls enclose: a shape for each ward, the outermost first."""

from random import Random

from game.rules.castle.generator.shapes import Shape, bevelled, bounds, box, moved

Wards = list[Shape]


def precinct(chance: Random) -> Wards:
    width, height = chance.randint(17, 21), chance.randint(13, 15)
    return [chance.choice((_square, _rounded, _skewed, _skewed))(chance, width, height)]


def ring(chance: Random) -> Wards:
    height = chance.randint(14, 18)
    return [_rounded(chance, height + chance.choice((0, 0, 2, 4, 6)), height)]


def motte_and_bailey(chance: Random) -> Wards:
    width, height, across = chance.randint(12, 16), chance.randint(10, 15), chance.randint(8, 10)
    bailey = chance.choice((_rounded, _skewed))(chance, width, height)
    motte = bevelled(across, across, [2] * 4)
    neck = chance.choice((-2, 0, 3, 4))
    row = (height - across) // 2 + chance.randint(-2, 2)
    lane = box(width - 3, row + across // 2 - 2, neck + 5, 4)
    return [bailey | lane, moved(motte, (width + neck + 1, row))]


def one_ward(chance: Random) -> Wards:
    width, height = chance.randint(15, 23), chance.randint(11, 15)
    return [chance.choice((_square, _skewed, _skewed, _notched, _rounded))(chance, width, height)]


def two_wards(chance: Random) -> Wards:
    width, height = chance.randint(14, 18), chance.randint(11, 16)
    across, down = chance.randint(10, 12), chance.randint(9, 12)
    outer = chance.choice((_square, _skewed))(chance, width, height)
    inner = chance.choice((_square, _square, _skewed))(chance, across, down)
    row = chance.choice((-3, 0, (height - down) // 2, height - down, height - down + 3))
    lane = box(width - 4, max(row, 0) + 2, 8, min(row + down, height) - max(row, 0) - 4)
    return [outer | lane, moved(inner, (width + chance.choice((-3, 1, 1)), row))]


def rings(chance: Random) -> Wards:
    across, down = chance.randint(10, 14), chance.randint(8, 9)
    west, east = chance.randint(5, 6), chance.randint(5, 9)
    cuts = [chance.choice((0, 0, 3, 4))] * 2 + [chance.choice((0, 4, 5))] * 2
    outer = bevelled(across + west + east, down + 10, (cuts[0], cuts[2], cuts[3], cuts[1]))
    return [outer, box(west, 5, across, down)]


def borough(chance: Random) -> Wards:
    width, height = chance.randint(24, 30), chance.randint(15, 18)
    return [chance.choice((_skewed, _skewed, _notched, _rounded))(chance, width, height)]


def turned(chance: Random, wards: Wards) -> Wards:
    """Mirrored at random, with the top left of them all at 0, 0."""
    across, down = chance.choice((1, -1)), chance.choice((1, -1))
    wards = [{(x * across, y * down) for x, y in ward} for ward in wards]
    left, top, _, _ = bounds(set().union(*wards))
    return [moved(ward, (-left, -top)) for ward in wards]


def _square(chance: Random, width: int, height: int) -> Shape:
    return box(0, 0, width, height)


def _rounded(chance: Random, width: int, height: int) -> Shape:
    return bevelled(width, height, [round(height * chance.uniform(0.24, 0.3))] * 4)


def _skewed(chance: Random, width: int, height: int) -> Shape:
    deepest = (height - 2) // 2
    cuts = [chance.randint(min(3, deepest), deepest) for _ in range(chance.randint(1, 3))]
    return bevelled(width, height, chance.sample([*cuts, 0, 0, 0][:4], 4))


def _notched(chance: Random, width: int, height: int) -> Shape:
    notch = box(0, 0, chance.randint(width // 3, width // 2), chance.randint(3, height // 3 + 1))
    return bevelled(width, height, (0, 0, chance.choice((0, 4)), 0)) - notch

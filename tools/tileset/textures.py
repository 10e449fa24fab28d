"""Surfaces that repeat without a seam, and the small marks scattered on them."""

from collections.abc import Callable
from itertools import pairwise, product
from random import Random

from tools.tileset.palette import BOG, GRASS, MUD, SHADE, STONE, STRAW, WATER, mix, tone
from tools.tileset.svg import TILE, disc, moved, oval, rect, stroke

# Draws one small thing about the origin.
Mark = Callable[[Random], str]

WHOLE = (0, 0, TILE, TILE)


def scatter(mark: Mark, count: int, variant: int = 0, reach: float = 7) -> str:
    """Marks that cross the tile's edge are the same in every variant, so that any two meet."""
    shared, own = Random(f"seam {count}"), Random(f"{variant} {count}")
    marks = []
    for _ in range(count):
        x, y = shared.randrange(TILE), shared.randrange(TILE)
        body = mark(shared)
        if reach <= min(x, y) and max(x, y) <= TILE - reach:
            x, y = (round(own.uniform(reach, TILE - reach)) for _ in "xy")
            body = mark(own)
        marks += [
            moved(body, x + dx, y + dy)
            for dx, dy in product((-TILE, 0, TILE), repeat=2)
            if -reach < min(x + dx, y + dy) and max(x + dx, y + dy) < TILE + reach
        ]
    return "".join(marks)


def dab(colour: str, contrast: float) -> Mark:
    return lambda dice: oval(
        0,
        0,
        dice.uniform(2, 6),
        dice.uniform(1.5, 3.5),
        tone(colour, dice.choice((-1, 1)) * contrast),
    )


def tuft(dice: Random, colour: str = GRASS, contrast: float = 0.16) -> str:
    blades = "".join(
        f"M{lean} 2l{lean * 0.7 + dice.uniform(-1, 1):.1f} {-dice.uniform(3, 6):.1f}"
        for lean in (-2, 0, 2)
    )
    lit = stroke(blades, mix(colour, "#d5d688", contrast * 1.4), 1.1)
    return moved(stroke(blades, tone(colour, -contrast), 1.3), 1, 1) + lit


def pebble(dice: Random, colour: str = STONE) -> str:
    size = dice.uniform(1.2, 2.8)
    return (
        oval(0.8, 1, size * 1.2, size, SHADE, 0.3)
        + oval(0, 0, size * 1.2, size, tone(colour, -0.12))
        + disc(-size / 3, -size / 3, size / 2, tone(colour, 0.12))
    )


def wavelet(dice: Random) -> str:
    length = dice.uniform(3, 6)
    return stroke(f"M{-length} 0q{length / 2} -2 {length} 0t{length} 0", tone(WATER, 0.16), 1.2)


def reeds(dice: Random) -> str:
    tips = [(lean * 1.7 + dice.uniform(-1, 1), -dice.uniform(2, 7)) for lean in range(-2, 3)]
    stems = "".join(f"M{x / 3} 5L{x} {y}" for x, y in tips)
    heads = "".join(oval(x, y, 0.9, 1.8, tone(MUD, -0.2)) for x, y in tips[1::2])
    return oval(1, 5, 4, 2, SHADE, 0.25) + stroke(stems, mix(GRASS, STRAW, 0.6)) + heads


def puddle(dice: Random) -> str:
    rx, ry = dice.uniform(6, 12), dice.uniform(3, 6)
    return oval(0, 0, rx, ry, tone(BOG, -0.22)) + oval(1, 1, rx - 1, ry - 1, mix(WATER, BOG, 0.3))


def soil(colour: str, variant: int = 0, contrast: float = 0.045) -> str:
    def grit(dice: Random) -> str:
        return rect((0, 0, dice.choice((1, 2)), 1), tone(colour, dice.choice((-4, 4)) * contrast))

    return (
        rect(WHOLE, colour)
        + f'<g shape-rendering="crispEdges">{scatter(dab(colour, contrast), 26, variant, 5)}</g>'
        + scatter(grit, 26, variant, reach=2)
    )


def grass(variant: int) -> str:
    return soil(GRASS, variant, 0.045) + scatter(tuft, 12, variant, reach=5)


def water(variant: int) -> str:
    return rect(WHOLE, WATER) + scatter(wavelet, 4, variant)


def flagstones(colour: str, variant: int = 0) -> str:
    """Courses in broken bond; the slab that crosses the tile's edge is the same in all variants."""
    dice = Random(variant)
    slabs = [rect(WHOLE, tone(colour, -0.22))]
    for course, start in enumerate((5, 16, 9, 20)):
        cuts = [start, start + dice.randint(16, 23), start + 42]
        y = course * 16 - 8
        lights = [dice.choice((-0.07, -0.03, 0.05)) if course else 0 for _ in range(2)]
        spans = [(cuts[-1] - TILE, start), *pairwise(cuts), (cuts[-1], start + TILE)]
        if not course:
            spans = list(pairwise((-17, 5, 27, 47, 69)))
        for (left, right), light in zip(spans, (0, *lights, 0), strict=True):
            for top in (y, y + TILE):
                slabs.append(rect((left, top, right - left - 1, 15), tone(colour, light + 0.1)))
                slabs.append(rect((left + 1, top + 1, right - left - 2, 14), tone(colour, light)))
    return "".join(slabs)


def planks(colour: str) -> str:
    boards = []
    for row, (light, joint) in enumerate(
        zip((0, -0.06, 0.04, -0.03, 0.06, -0.05, 0.02, -0.08), (9, 41, 25, 57) * 2, strict=True)
    ):
        seam = tone(colour, -0.26)
        boards += [
            rect((0, row * 8, TILE, 8), tone(colour, light)),
            rect((0, row * 8 + 7, TILE, 1), seam),
            rect((joint, row * 8, 1, 8), seam),
        ]
    return "".join(boards)

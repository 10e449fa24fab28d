"""Trees, bushes, boulders and flowers."""

import math
from functools import partial
from random import Random

from tools.tileset.palette import (
    GRASS,
    HEATHER,
    LEAF,
    OCHRE,
    PINE,
    SHADE,
    STONE,
    WHITE,
    mix,
    tone,
)
from tools.tileset.sheet import Sheet
from tools.tileset.svg import (
    TILE,
    contact_shadow,
    disc,
    facing,
    moved,
    polar,
    shape,
    through,
)
from tools.tileset.textures import Mark, pebble, reeds, tuft

SUNLIT_LEAF = "#b4c070"
AUTUMN = mix(LEAF, OCHRE, 0.3)


def add_tiles(sheet: Sheet) -> None:
    sheet.start_section()
    for name, draw, colour, span, radius in (
        ("great oak", _broadleaf, LEAF, 3, 84),
        ("oak", _broadleaf, LEAF, 2, 56),
        ("beech", _broadleaf, AUTUMN, 2, 54),
        ("pine", _conifer, PINE, 2, 56),
        ("crag", boulder, STONE, 2, 48),
        ("small oak", _broadleaf, LEAF, 1, 26),
        ("small beech", _broadleaf, AUTUMN, 1, 26),
        ("small pine", _conifer, PINE, 1, 27),
        ("boulder", boulder, STONE, 1, 23),
        ("boulder 2", boulder, STONE, 1, 18),
    ):
        middle = span * TILE / 2 - 2
        body = moved(draw(Random(name), colour, radius), middle, middle)
        sheet.add_drawing(name, "obstacle", body, span, span)
    for name, mark, count in (
        ("bush", partial(_broadleaf, colour=mix(LEAF, GRASS, 0.4), radius=11), 2),
        ("stones", pebble, 5),
        ("long grass", partial(tuft, contrast=0.24), 8),
        ("reeds", reeds, 5),
        ("daisies", partial(_flower, colour=WHITE), 7),
        ("buttercups", partial(_flower, colour=OCHRE), 8),
        ("heather", partial(_flower, colour=HEATHER), 10),
    ):
        for label in (name, f"{name} 2"):
            sheet.add_drawing(label, None, _clump(Random(label), mark, count))


def _clump(dice: Random, mark: Mark, count: int) -> str:
    return "".join(
        moved(mark(dice), dice.randint(14, 46), dice.randint(14, 46)) for _ in range(count)
    )


def _flower(dice: Random, colour: str) -> str:
    return tuft(dice) + disc(0, -2, dice.uniform(1.2, 1.9), mix(colour, GRASS, 0.15))


def _broadleaf(dice: Random, colour: str, radius: float) -> str:
    """Boughs heaped from the rim to the crown, each a cluster of leaves."""
    bough = 2 + radius**0.7 * 0.8
    spots = []
    reach = radius - bough
    while reach > 0:
        around = max(3, round(math.tau * reach / bough / 1.25))
        spots += [
            polar(0, 0, reach * dice.uniform(0.8, 1), (step + dice.random() / 2) / around)
            for step in range(around)
        ]
        reach -= bough * 1.1
    spots.append((-1, -1))
    body = contact_shadow("".join(disc(x, y, bough, SHADE) for x, y in spots), 3)
    body += disc(0, 0, radius - bough, tone(colour, -0.4))
    for x, y in spots:
        light = round(2 - 1.6 * (x + y) / radius - 1.5 * math.hypot(x, y) / radius)
        for coat, (shift, size) in enumerate(((0, 1), (0.14, 0.8), (0.34, 0.45))):
            level = light + coat * 1.5 - 2
            leaf = mix(colour, SUNLIT_LEAF if level > 0 else SHADE, abs(level) * 0.12)
            for step in range(7):
                turns = (step + dice.random()) / 7
                spot = polar(x - shift * bough, y - shift * bough, bough * size * 0.55, turns)
                body += disc(*spot, bough * size * dice.uniform(0.38, 0.56), leaf)
    return body


def _conifer(dice: Random, colour: str, radius: float) -> str:
    body = contact_shadow(disc(0, 0, radius * 0.85, SHADE), 3)
    for tier, share in enumerate((1, 0.78, 0.56, 0.32)):
        boughs = 17 - 3 * tier
        body += disc(1, 1, radius * share * 0.82, SHADE, 0.4)
        for step in range(boughs):
            turns = (step + tier / 2) / boughs
            tip = polar(0, 0, radius * share * dice.uniform(0.88, 1), turns)
            left, right = (
                polar(0, 0, radius * share * 0.68, turns + w / boughs) for w in (-0.6, 0.6)
            )
            level = round(tier * 0.8 + 1.6 * facing(turns) + dice.uniform(-0.5, 0.5))
            needles = mix(colour, SUNLIT_LEAF if level > 0 else SHADE, abs(level) * 0.1)
            body += shape(through([(0, 0), left, tip, right]), needles)
    return body


def boulder(dice: Random, colour: str, radius: float) -> str:
    faces = 8
    turns = [(step + dice.uniform(-0.3, 0.3)) / faces for step in range(faces)]
    foot = [polar(0, 0, radius * dice.uniform(0.78, 1.05), turn) for turn in turns]
    top = [polar(-2, -2, radius * dice.uniform(0.4, 0.62), turn) for turn in turns]
    body = contact_shadow(shape(through(foot), SHADE)) + shape(through(foot), tone(colour, -0.3))
    for step in range(faces):
        face = through([foot[step - 1], foot[step], top[step], top[step - 1]])
        body += shape(face, tone(colour, 0.32 * facing((step - 0.5) / faces) - 0.18))
    moss = "".join(
        disc(*polar(0, 0, radius * 0.45, dice.uniform(0.2, 0.45)), radius / 9, GRASS, 0.55)
        for _ in range(4)
    )
    return body + shape(through(top), tone(colour, -0.04)) + moss

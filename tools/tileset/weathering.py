"""Decoration with no terrain: mottling that breaks up any surface, and signs of use."""

import math
from random import Random

from tools.tileset.palette import (
    BOG,
    EARTH,
    GRASS,
    IRON,
    LIGHT,
    MUD,
    OCHRE,
    SHADE,
    STONE,
    STRAW,
    TIMBER,
    WATER,
    mix,
    tone,
)
from tools.tileset.plants import boulder
from tools.tileset.sheet import Sheet
from tools.tileset.svg import TILE, disc, moved, oval, polar, raised, rect, stroke, through


def add_tiles(sheet: Sheet) -> None:
    sheet.start_section()
    for columns, rows in ((4, 3), (2, 3), (2, 2)):
        for name, colour, opacity in (("dark", SHADE, 0.045), ("pale", LIGHT, 0.04)):
            label = f"{name} mottle {columns}x{rows}"
            body = _mottle(Random(label), colour, opacity, columns, rows)
            sheet.add_drawing(label, None, body, columns, rows)
    sheet.add_drawing("rug", None, _rug(), 3, 1)
    for label, body in (
        ("ruts n-s", _ruts(2)),
        ("ruts n-s 2", _ruts(-3)),
        ("ruts e-w", moved(_ruts(2), TILE, 0, 90)),
        ("ruts e-w 2", moved(_ruts(-3), TILE, 0, 90)),
        ("puddle", _puddle(Random(1))),
        ("puddle 2", _puddle(Random(5))),
        ("straw", _straw(Random(1))),
        ("moss", _mottle(Random(2), GRASS, 0.2, 1, 1)),
        ("moss 2", _mottle(Random(3), GRASS, 0.2, 1, 1)),
        ("trapdoor", _trapdoor()),
        ("rock pile", _rock_pile(Random(3))),
    ):
        sheet.add_drawing(label, None, body)


def _mottle(dice: Random, colour: str, opacity: float, columns: int, rows: int) -> str:
    """Two thin coats of brush dabs, the second inside the first."""
    width, height = columns * TILE / 2, rows * TILE / 2
    lobes = dice.uniform(0, math.tau)
    dab = min(9, width / 7)
    body = ""
    for spread in (1, 0.62):
        dabs = ""
        for _ in range(round(width * height * spread**2 * 2.2 / dab**2)):
            turns = dice.random()
            edge = 0.8 + 0.2 * math.sin(3 * math.tau * turns + lobes * spread)
            x, y = polar(0, 0, spread * edge * dice.random() ** 0.7, turns)
            size = dab * dice.uniform(0.7, 1.3) * (1.3 - 0.9 * math.hypot(x, y))
            dabs += oval(
                width + x * (width - dab),
                height + y * (height - dab),
                size * 1.3,
                size * 0.8,
                colour,
            )
        body += f'<g opacity="{opacity}" shape-rendering="crispEdges">{dabs}</g>'
    return body


def _ruts(sway: float) -> str:
    lines = "".join(f"M{x} -8V0c0 16 {sway} 16 {sway} 32s{-sway} 16 {-sway} 32v8" for x in (11, 52))
    return (
        moved(stroke(lines, LIGHT, 3, 0.09), 5, 0)
        + stroke(lines, SHADE, 9, 0.07)
        + moved(stroke(lines, SHADE, 3, 0.06), -1, 0)
    )


def _puddle(dice: Random) -> str:
    pools = [(dice.randint(20, 44), dice.randint(24, 40), dice.uniform(7, 13)) for _ in range(4)]
    return "".join(
        oval(x + shift, y + shift, size + rim, size * 0.65 + rim, colour)
        for shift, rim, colour in ((0, 3, mix(MUD, EARTH, 0.4)), (1, 0, mix(WATER, EARTH, 0.62)))
        for x, y, size in pools
    )


def _straw(dice: Random) -> str:
    stalks = [polar(32, 32, 22 * dice.random(), dice.random()) for _ in range(46)]
    return "".join(
        stroke(through([end, polar(*end, 7, dice.random())]), tone(STRAW, dice.uniform(0, 0.2)))
        for end in stalks
    )


def _trapdoor() -> str:
    return (
        rect((17, 17, 30, 30), tone(STONE, -0.45))
        + raised([(19, 19, 26, 26)], TIMBER, bevel=1, drop=0)
        + stroke("M25.5 20V44M32 20V44M38.5 20V44", tone(TIMBER, -0.3))
        + stroke("M20 25H36M20 39H36", IRON, 2)
        + disc(41, 32, 2, IRON)
    )


def _rock_pile(dice: Random) -> str:
    spots = [*(polar(32, 32, 9, step / 6) for step in range(6)), (31, 31)]
    return "".join(moved(boulder(dice, STONE, 6), x, y) for x, y in spots)


def _rug() -> str:
    wool = tone(BOG, -0.3)
    thread = mix(wool, OCHRE, 0.4)
    lozenges = "".join(f"M{x} 20l14 12l-14 12l-14 -12Z" for x in range(40, 153, 28))
    return (
        rect((11, 7, 172, 52), SHADE, 0.3)
        + rect((10, 6, 172, 52), wool)
        + stroke("M16 12H176V52H16Z" + lozenges, thread, 2)
    )

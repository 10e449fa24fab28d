"""Longships, afloat or drawn up on a beach."""

from tools.tileset.palette import CANVAS, IRON, MADDER, OCHRE, SHADE, TIMBER, tone
from tools.tileset.props import DARK_TIMBER
from tools.tileset.sheet import Sheet
from tools.tileset.svg import TILE, contact_shadow, disc, moved, oval, rect, shape, stroke

HALF_LENGTH = 136
HALF_BEAM = 35


def add_tiles(sheet: Sheet) -> None:
    for name, heading, columns, rows in (("longship n", -84, 2, 5), ("longship e", -7, 5, 2)):
        x, y = columns * TILE / 2, rows * TILE / 2
        shadow = contact_shadow(moved(shape(_hull(0), SHADE), x, y, heading), 4)
        ship = moved(_longship(), x, y, heading)
        sheet.add_drawing(name, "obstacle", shadow + ship, columns, rows)


def _hull(inset: float) -> str:
    x, y = HALF_LENGTH - inset * 2.2, (HALF_BEAM - inset) * 4 / 3
    waist = x * 0.55
    return f"M{-x} 0C{-waist} {-y} {waist} {-y} {x} 0C{waist} {y} {-waist} {y} {-x} 0Z"


def _beam_at(x: float) -> float:
    return HALF_BEAM * (1 - (x / HALF_LENGTH) ** 2 * 0.92)


def _longship() -> str:
    body = shape(_hull(0), DARK_TIMBER) + shape(_hull(1.5), tone(TIMBER, 0.25))
    for inset, light in ((5, -0.4), (10, -0.26), (16, -0.14), (23, -0.05)):
        body += shape(_hull(inset), tone(TIMBER, light)) + stroke(_hull(inset), DARK_TIMBER, 0.8)
    for x in range(-88, 89, 22):
        reach = _beam_at(x) - 4
        body += rect((x - 1, -reach, 7, 2 * reach), SHADE, 0.35)
        body += rect((x - 3, -reach, 6, 2 * reach), tone(TIMBER, 0.14))
    for number, x in enumerate(range(-84, 85, 14)):
        paint = (MADDER, OCHRE, CANVAS)[number % 3]
        for y in (-_beam_at(x), _beam_at(x)):
            body += oval(x, y, 7, 5, DARK_TIMBER) + oval(x, y, 6, 4, paint) + disc(x, y, 1.5, IRON)
    return body + _stems() + _furled_sail()


def _stems() -> str:
    posts = "M112 0H142M-112 0H-142q-8 -2 -5 -7"
    return (
        stroke(posts, DARK_TIMBER, 6)
        + stroke(posts, tone(TIMBER, 0.2), 3)
        + stroke("M-92 22L-124 36", DARK_TIMBER, 4)
        + shape("M134 -7L144 -5L154 -2V2L144 5L134 7L138 0Z", OCHRE)
        + stroke("M144 -3v0.1M144 3v0.1", SHADE, 2)
    )


def _furled_sail() -> str:
    stripes = "".join(
        rect((x, -7, 13, 14), MADDER if number % 2 else CANVAS, radius=3)
        for number, x in enumerate(range(-66, 66, 12))
    )
    yard = rect((-65, -4, 134, 15), SHADE, 0.4, 5) + stripes + stroke("M-76 0H76", DARK_TIMBER, 3)
    mast = disc(0, 0, 6, DARK_TIMBER) + disc(0, 0, 4, tone(TIMBER, 0.3))
    return stroke("M-125 0H125", tone(CANVAS, -0.3)) + moved(yard, 0, 0, 16) + mast

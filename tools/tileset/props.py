"""Houses, tents and the clutter of a courtyard or a camp, each drawn about the origin."""

from random import Random

from tools.tileset.palette import (
    CANVAS,
    IRON,
    MADDER,
    OCHRE,
    SHADE,
    STONE,
    STRAW,
    TIMBER,
    WATER,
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
    raised,
    rect,
    shape,
    stroke,
    through,
)

DARK_TIMBER = tone(TIMBER, -0.42)


def add_tiles(sheet: Sheet) -> None:
    sheet.start_section()
    barrels = moved(_barrel(), -11, -9) + moved(_barrel(), 12, -5) + moved(_barrel(), -3, 13)
    for name, body, columns, rows in (
        ("hall e-w", _house(86, 52, STRAW), 3, 2),
        ("hall n-s", _house(52, 86, mix(STRAW, TIMBER, 0.5)), 2, 3),
        ("cottage", _house(54, 44, STRAW), 2, 2),
        ("pavilion", _cone(52, 16, (CANVAS, mix(CANVAS, MADDER, 0.6))), 2, 2),
        ("tent e-w", _tent(50, 23), 2, 1),
        ("tent n-s", _tent(23, 50), 1, 2),
        ("round tent", _cone(26, 10, (CANVAS,)), 1, 1),
        ("hut", _house(25, 23, STRAW), 1, 1),
        ("well", _well(), 1, 1),
        ("cart", moved(_cart(), 0, 0, -20), 1, 1),
        ("barrels", barrels, 1, 1),
        ("hay", _haystack(), 1, 1),
        ("woodpile", _woodpile(), 1, 1),
        ("campfire", _campfire(), 1, 1),
    ):
        centred = moved(body, columns * TILE / 2 - 1, rows * TILE / 2 - 1)
        sheet.add_drawing(name, "obstacle", centred, columns, rows)


def _hipped_roof(x: float, y: float, hip: float, colour: str, straws: float) -> str:
    """Four slopes over a rectangle of half-sizes x and y, its ridge along the longer."""
    ridge_x, ridge_y = (x - hip, 0.0) if x > y else (0.0, y - hip)
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    eaves = [(a * x, b * y) for a, b in signs]
    ridge = [(a * ridge_x, b * ridge_y) for a, b in signs]
    dice = Random(x)
    body = contact_shadow(rect((-x - 1, -y - 1, 2 * x + 2, 2 * y + 2), SHADE), 3)
    for face, light in enumerate((0.05, 0.2, -0.26, -0.36)):
        (ax, ay), (bx, by) = eaves[face - 1], eaves[face]
        (cx, cy), (dx, dy) = ridge[face - 1], ridge[face]
        body += shape(through([(ax, ay), (bx, by), (dx, dy), (cx, cy)]), tone(colour, light))
        for _ in range(round(x * y * straws)):
            along, up = dice.random(), dice.uniform(0, 0.8)
            foot_x, foot_y = ax + (bx - ax) * along, ay + (by - ay) * along
            rise_x, rise_y = cx + (dx - cx) * along - foot_x, cy + (dy - cy) * along - foot_y
            straw = f"M{foot_x + rise_x * up} {foot_y + rise_y * up}l{rise_x / 5} {rise_y / 5}"
            body += stroke(straw, tone(colour, light + dice.choice((-0.12, 0.12))), 1.2)
    return body + stroke(f"M{-ridge_x} {-ridge_y}L{ridge_x} {ridge_y}", DARK_TIMBER, 3)


def _house(x: float, y: float, thatch: str) -> str:
    return _hipped_roof(x, y, min(x, y) * 0.7, thatch, straws=0.018)


def _tent(x: float, y: float) -> str:
    ropes = "".join(f"M{a * x} {b * y}l{a * 5} {b * 5}" for a in (-1, 1) for b in (-1, 1))
    return stroke(ropes, DARK_TIMBER, 1.2) + _hipped_roof(x, y, 9, CANVAS, straws=0)


def _cone(radius: float, gores: int, colours: tuple[str, ...]) -> str:
    body = contact_shadow(disc(0, 0, radius, SHADE))
    for gore in range(gores):
        hem = [polar(0, 0, radius, (gore + end) / gores) for end in (0, 1.04)]
        light = 0.26 * facing((gore + 0.5) / gores) - 0.1
        body += shape(through([(0, 0), *hem]), tone(colours[gore % len(colours)], light))
    return body + disc(0, 0, 2.5, DARK_TIMBER)


def _haystack() -> str:
    dice = Random("hay")
    body = _cone(22, 12, (STRAW,))
    for _ in range(80):
        turns, reach = dice.random(), dice.uniform(4, 20)
        straw = through([polar(0, 0, reach, turns), polar(0, 0, reach + 6, turns + 0.01)])
        body += stroke(straw, tone(STRAW, 0.25 * facing(turns) + dice.uniform(-0.2, 0.1)))
    return body


def _stone_ring(radius: float, stones: int, size: float) -> str:
    body = ""
    for step in range(stones):
        x, y = polar(0, 0, radius, step / stones)
        body += disc(x, y, size, tone(STONE, -0.45))
        body += disc(x - 0.6, y - 0.6, size - 1, tone(STONE, 0.1 + 0.2 * facing(step / stones)))
    return body


def _well() -> str:
    return (
        contact_shadow(disc(0, 0, 24, SHADE))
        + disc(0, 0, 19, SHADE)
        + disc(3, 3, 11, tone(WATER, -0.3))
        + _stone_ring(19, 13, 6)
        + raised([(-26, -2, 52, 5), (-27, -5, 6, 11), (21, -5, 6, 11)], TIMBER, bevel=1)
        + rect((-5, -3, 10, 7), STRAW, radius=2)
    )


def _campfire() -> str:
    return (
        disc(0, 0, 19, SHADE, 0.25)
        + disc(0, 0, 13, tone(IRON, -0.4))
        + _stone_ring(14, 10, 4)
        + stroke("M-8 -5L8 5M-7 6L7 -6M0 -9V9", TIMBER, 3)
        + shape(through(polar(0, 0, 8 - step % 2 * 4, step / 12) for step in range(12)), MADDER)
        + disc(0, 0, 3.5, OCHRE)
    )


def _barrel() -> str:
    return (
        contact_shadow(disc(0, 0, 11, SHADE))
        + disc(0, 0, 11, DARK_TIMBER)
        + disc(-0.5, -0.5, 9.8, tone(TIMBER, 0.2))
        + disc(0, 0, 8.3, IRON)
        + disc(0.3, 0.3, 7.3, TIMBER)
        + stroke("M-3 -6V6M3 -6V6", DARK_TIMBER, 0.8)
    )


def _cart() -> str:
    return (
        contact_shadow(rect((-24, -14, 36, 28), SHADE))
        + "".join(rect((-18, y, 24, 4), DARK_TIMBER, radius=2) for y in (-19, 15))
        + stroke("M10 -8L27 -6M10 8L27 6", DARK_TIMBER, 3)
        + raised([(-24, -14, 36, 28)], tone(TIMBER, 0.15), drop=0)
        + rect((-21, -11, 30, 22), tone(TIMBER, -0.2))
        + stroke("M-21 -5H9M-21 0H9M-21 6H9", DARK_TIMBER, 0.8)
        + rect((-19, -9, 14, 10), tone(CANVAS, -0.1), radius=4)
        + rect((-12, 0, 15, 10), tone(CANVAS, -0.22), radius=4)
    )


def _woodpile() -> str:
    dice = Random("logs")
    return "".join(
        raised([(dice.randint(-24, -18), y, 42, 7)], tone(TIMBER, dice.uniform(-0.15, 0.2)), 2, 1)
        for y in range(-18, 18, 7)
    )

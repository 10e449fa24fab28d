"""Round towers, and quarter circles of wall and ditch that are unlit, so as to be turned."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product

from PIL import Image

from tools.tileset import courses, land
from tools.tileset.battlements import BUILDS, COPING, Build
from tools.tileset.palette import SHADE, STONE, TIMBER, tone
from tools.tileset.relief import Relief, ramp
from tools.tileset.sheet import Sheet, Tile
from tools.tileset.svg import TILE, Point, render
from tools.tileset.textures import planks

TOWERS = (("turret", 3, 0), ("round roof", 4, 0), ("round tower", 4, 1.16), ("round keep", 5, 1.62))
"""Each with its width, and the radius of its room, in tiles."""
ARC, GREAT_ARC, MOAT_ARC = 5, 8, 11
MOAT_WIDTH = 2

Cell = tuple[int, int]


def add_tiles(sheet: Sheet) -> None:
    sheet.start_section()
    for label, width, room in TOWERS:
        sheet.add_parts(label, width, _tower(width, room))
    sheet.start_section()
    for build in BUILDS:
        sheet.add_parts(f"great {build.wall_name} arc", GREAT_ARC, _wall_arc(build, GREAT_ARC))
    sheet.add_parts("moat arc", MOAT_ARC, _moat_arc())
    for build in BUILDS:
        sheet.add_parts(f"{build.wall_name} arc", ARC, _wall_arc(build, ARC))


def _tower(width: int, room: float) -> dict[Cell, Tile]:
    middle = width * TILE / 2
    rim = courses.arc((middle, middle), middle, 1 / 8, 1)
    rim = replace(rim, bays=4 * round(rim.bays / 4))
    body = courses.clipped(rim.strip(0, middle), BUILDS[0].roof, width, width)
    body += courses.crenels(rim)
    if room:
        edge = courses.arc((middle, middle), room * TILE, 0, 1)
        floor = planks(tone(TIMBER, -0.1))
        body += courses.clipped(edge.strip(0, room * TILE), floor, width, width)
        body += "".join(edge.band(0, depth, SHADE, 0.13) for depth in (8, 11, 15))
        for depth, colour in ((6, tone(STONE, -0.65)), (4, COPING), (1, tone(STONE, -0.3))):
            body += edge.band(0, depth, colour)

    image = render(body, width, width)
    return _cut(partial(_crop, image), width, width / 2, (0, width / 2), "roof", room)


def _wall_arc(build: Build, radius: int) -> dict[Cell, Tile]:
    course = courses.arc((radius * TILE, radius * TILE), radius * TILE, 1 / 2, 1 / 4)
    image = render(courses.wall(build, course, radius), radius, radius)

    return _cut(partial(_crop, image), radius, radius, (radius - 1, radius), "wall")


def _moat_arc() -> dict[Cell, Tile]:
    moat = next(patch for patch in land.PATCHES if patch.name == "moat")
    moat = replace(moat, bank=(lambda _: 0, ramp(8, 50, -0.38)))
    inner = MOAT_ARC - MOAT_WIDTH

    def draw(column: int, row: int) -> Image.Image:
        def depth(x: float, y: float) -> float:
            far = math.hypot((MOAT_ARC - column) * TILE - x, (MOAT_ARC - row) * TILE - y)
            return min(MOAT_ARC * TILE - far, far - inner * TILE)

        return land.paint(moat, Relief.of(depth, moat.roughness), f"moat arc {column},{row}")

    return _cut(draw, MOAT_ARC, MOAT_ARC, (inner, MOAT_ARC), "moat")


def _crop(image: Image.Image, x: int, y: int) -> Image.Image:
    return image.crop((x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE))


def _cut(
    draw: Callable[[int, int], Image.Image],
    size: int,
    centre: float,
    radii: tuple[float, float],
    terrain: str,
    room: float = 0,
) -> dict[Cell, Tile]:
    """The tiles that a ring about a point on the stamp's diagonal touches. All is in tiles."""
    parts = {}
    for x, y in product(range(size), repeat=2):
        outline = _within((centre - x, centre - y), *radii)
        if outline is not None:
            far = math.hypot(centre - x - 0.5, centre - y - 0.5)
            own = "room" if far < room else terrain if radii[0] <= far < radii[1] else None
            if own == "room":  # Its shade is painted: a cast one would be square.
                outline = ((0, 0), (TILE, 0), (TILE, TILE), (0, TILE))
            parts[x, y] = Tile("", own, draw(x, y), outline=outline, outline_of=terrain)
    return parts


def _within(centre: Point, inner: float, outer: float) -> tuple[Point, ...] | None:
    """The outline of a ring's part of a tile: empty for the whole, and None for no part."""
    steps = [step / 32 for step in range(32)]
    border = [
        *((it, 0.0) for it in steps),
        *((1.0, it) for it in steps),
        *((1 - it, 1.0) for it in steps),
        *((0.0, 1 - it) for it in steps),
    ]
    held = [inner <= math.dist(centre, point) <= outer for point in border]
    if all(held) or sum(held) < 3:
        return () if all(held) else None
    return tuple(
        (x * TILE, y * TILE)
        for at, (x, y) in enumerate(border)
        if held[at] and (at % 32 == 0 or not (held[at - 1] and held[(at + 1) % len(held)]))
    )

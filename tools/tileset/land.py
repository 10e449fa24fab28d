"""Open ground: grass, and the patches of hill, moat, water and earth that are laid over it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from random import Random

from PIL import Image

from tools.tileset import blob, textures
from tools.tileset.blob import BLOBS, INTERIOR, STRAIGHTS, Joins
from tools.tileset.palette import (
    BOG,
    EARTH,
    GRASS,
    LIGHT,
    MUD,
    SAND,
    SHADE,
    STONE,
    TRACK,
    WATER,
    WHITE,
    mix,
    tone,
)
from tools.tileset.relief import Profile, ramp, relief
from tools.tileset.sheet import Sheet, Tile
from tools.tileset.svg import TILE, moved, rect, render
from tools.tileset.textures import Mark, pebble, reeds, soil, tuft

GRASS_VARIANTS = 16
SHALLOWS = mix(WATER, SAND, 0.45)
COBBLE = mix(STONE, EARTH, 0.5)


@dataclass(frozen=True)
class Strewing:
    """Tries for a mark at random spots, and keeps those between two depths."""

    mark: Mark
    tries: int
    shallowest: float
    deepest: float


@dataclass(frozen=True)
class Patch:
    """A kind of ground. One with no surface is a glaze, through which the grass shows."""

    name: str
    terrain: str | None
    colour: str
    surface: Callable[[int], str] | None = None
    outline: tuple[float, float] = (4, 7)
    roughness: float = 2
    washes: tuple[tuple[str, Profile], ...] = ()
    height: Profile | None = None
    strewn: tuple[Strewing, ...] = ()


def band(start: float, peak: float, end: float, opacity: float) -> Profile:
    rise, fall = ramp(start, peak, opacity), ramp(end, peak)
    return lambda inside: rise(inside) * fall(inside)


PATCHES = (
    Patch(
        "hill",
        "hill",
        tone(GRASS, 0.2),
        roughness=0.35,
        washes=((LIGHT, ramp(4, 56, 0.08)),),
        height=ramp(0, 62, 17),
        strewn=(Strewing(tuft, 5, 12, 46), Strewing(pebble, 1, 14, 36)),
    ),
    Patch(
        "moat",
        "moat",
        MUD,
        partial(soil, tone(MUD, 0.08)),
        outline=(2, 5),
        roughness=1.3,
        washes=((GRASS, ramp(24, 2, 0.7)), (SHADE, ramp(14, 52, 0.36))),
        height=ramp(-8, 50, -20),
        strewn=(Strewing(tuft, 12, 3, 15), Strewing(partial(pebble, colour=MUD), 4, 34, 65)),
    ),
    Patch(
        "water",
        "water",
        WATER,
        textures.water,
        outline=(3, 6),
        roughness=1,
        washes=(
            (SHALLOWS, ramp(40, 8, 0.9)),
            (WHITE, band(9, 12, 15, 0.4)),
            (MUD, ramp(11, 7, 0.7)),
        ),
    ),
    Patch(
        "marsh", "marsh", BOG, textures.marsh, outline=(2, 14), strewn=(Strewing(reeds, 3, 8, 65),)
    ),
    Patch(
        "ford",
        "ford",
        SHALLOWS,
        partial(soil, SHALLOWS),
        outline=(0, 18),
        strewn=(Strewing(pebble, 4, 6, 65),),
    ),
    Patch("beach", "ground", SAND, partial(soil, SAND), outline=(5, 16), roughness=3),
    Patch(
        "earth",
        "ground",
        EARTH,
        partial(soil, EARTH),
        outline=(4, 13),
        roughness=3,
        strewn=(Strewing(tuft, 6, 2, 14),),
    ),
    Patch(
        "track",
        None,
        TRACK,
        partial(soil, TRACK),
        outline=(5, 12),
        strewn=(Strewing(partial(pebble, colour=TRACK), 2, 10, 65),),
    ),
    Patch("lush grass", None, tone(GRASS, -0.2), roughness=3, washes=((SHADE, ramp(0, 56, 0.1)),)),
)


def add_tiles(sheet: Sheet) -> None:
    sheet.add_brush("ground", "mixed", GRASS, _grass_tiles())
    for patch in PATCHES:
        tiles = _blob_tiles(patch.name, patch.terrain, partial(_paint, patch))
        sheet.add_brush(patch.name, "mixed", patch.colour, tiles)
    sheet.add_brush("paving", "mixed", COBBLE, _blob_tiles("paving", "ground", _paving))


def _grass_tiles() -> Iterator[Tile]:
    for variant in range(GRASS_VARIANTS):
        image = render(textures.grass(variant))
        yield Tile(blob.label("ground", INTERIOR, variant), "ground", image, INTERIOR)


def _blob_tiles(
    name: str, terrain: str | None, paint: Callable[[Joins, int], Image.Image]
) -> Iterator[Tile]:
    """Four rows: every join, then more of those that are laid in long runs."""
    for joins, variant in (
        *product(BLOBS, [0]),
        *product([INTERIOR], range(1, 6)),
        *product(STRAIGHTS, range(1, 4)),
    ):
        label = blob.label(name, joins, variant)
        yield Tile(label, terrain, paint(joins, variant), joins, 0.8 if variant else 1)


@cache
def _surface(texture: Callable[[int], str], variant: int) -> Image.Image:
    return render(texture(variant))


def _paint(patch: Patch, joins: Joins, variant: int) -> Image.Image:
    ground = relief(joins, variant, patch.roughness)
    image = Image.new("RGBA", (TILE, TILE))
    if patch.surface:
        image.paste(_surface(patch.surface, variant if joins == INTERIOR else 0))
    for colour, opacity in patch.washes:
        image.alpha_composite(ground.wash(colour, opacity))
    dice = Random(blob.label(patch.name, joins, variant))
    marks = ""
    for strewing in patch.strewn:
        for _ in range(strewing.tries):
            x, y = dice.randint(5, TILE - 6), dice.randint(6, TILE - 6)
            if strewing.shallowest < ground.at(x, y) < strewing.deepest:
                marks += moved(strewing.mark(dice), x, y)
    if marks:
        image.alpha_composite(render(marks))
    if patch.height:
        image.alpha_composite(ground.lighting(patch.height))
    if patch.surface:
        image.putalpha(ground.mask(ramp(*patch.outline)))
    return image


def _paving(joins: Joins, variant: int) -> Image.Image:
    """Whole cobbles, thinning out towards the edge; those on a seam repeat in every tile."""
    gaps = blob.open_ways(joins)
    cobbles = []
    for row, column in product(range(8), range(7)):
        x, y = (column + row % 2 / 2) * TILE / 6, row * 8 + 4
        on_seam = row % 2 == 0 and column in (0, 6)
        dice = Random(f"{row} {column % 6} {0 if on_seam else variant}")
        if blob.depth(gaps, min(x, TILE), y) < dice.uniform(0, 13):
            continue
        colour = tone(COBBLE, dice.choice((-0.07, 0, 0.04, 0.1)))
        left, width = round(x) - 5, dice.choice((8, 9, 9))
        cobbles += [
            rect((left, y - 4, width + 2, 8), tone(EARTH, -0.2), radius=3),
            rect((left, y - 4, width + 1, 7), colour, radius=3),
            rect((left + 2, y - 3, width - 4, 1), tone(colour, 0.14)),
        ]
    return render("".join(cobbles))

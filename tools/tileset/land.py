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
    MUD,
    SAND,
    STONE,
    TRACK,
    WATER,
    WHITE,
    mix,
    tone,
)
from tools.tileset.relief import Profile, Relief, band, blob_relief, ramp
from tools.tileset.sheet import Sheet, Tile
from tools.tileset.svg import TILE, moved, rect, render
from tools.tileset.textures import Mark, pebble, puddle, reeds, soil, tuft

GRASS_VARIANTS = 16
HILLTOP_LIGHT = 0.11
SHALLOWS = mix(WATER, SAND, 0.45)
COBBLE = mix(STONE, EARTH, 0.6)


@dataclass(frozen=True)
class Strewing:
    """Tries for a mark at random spots, and keeps those between two depths."""

    mark: Mark
    tries: int
    shallowest: float
    deepest: float
    margin: int = 6


@dataclass(frozen=True)
class Patch:
    """A kind of ground. One with no surface is a glaze, through which the grass shows.

    `bank` is the steepness and the lift that it is lit by.
    """

    name: str
    terrain: str | None
    colour: str
    surface: Callable[[int], str] | None = None
    outline: tuple[float, float] = (4, 7)
    roughness: float = 2
    washes: tuple[tuple[str, Profile], ...] = ()
    bank: tuple[Profile, Profile] | None = None
    strewn: tuple[Strewing, ...] = ()


def _hill_lift(inside: float) -> float:
    return ramp(10, 50, HILLTOP_LIGHT)(inside) + band((30, 45), (46, 49), -0.13)(inside)


PATCHES = (
    Patch(
        "hill",
        "hill",
        tone(GRASS, 0.2),
        roughness=1.3,
        bank=(band((0, 40), (45, 50), 0.28), _hill_lift),
        strewn=(Strewing(tuft, 8, 38, 50),),
    ),
    Patch(
        "moat",
        "moat",
        MUD,
        partial(soil, tone(MUD, 0.06), contrast=0.03),
        outline=(3, 5),
        roughness=1.3,
        washes=((GRASS, ramp(13, 9, 0.85)),),
        bank=(band((0, 8), (38, 50), -0.27), ramp(12, 50, -0.36)),
        strewn=(Strewing(tuft, 14, 5, 14), Strewing(partial(pebble, colour=EARTH), 4, 22, 65)),
    ),
    Patch(
        "water",
        "water",
        WATER,
        textures.water,
        outline=(3, 6),
        roughness=1,
        washes=(
            (SHALLOWS, ramp(36, 30, 0.35)),
            (SHALLOWS, ramp(23, 19, 0.6)),
            (WHITE, band((9, 11), (12, 14), 0.35)),
            (EARTH, ramp(10, 8, 0.9)),
        ),
    ),
    Patch(
        "marsh",
        "marsh",
        BOG,
        partial(soil, BOG),
        outline=(8, 14),
        roughness=3.5,
        strewn=(Strewing(puddle, 3, 22, 70, margin=12), Strewing(reeds, 4, 8, 70, margin=8)),
    ),
    Patch(
        "ford",
        "ford",
        SHALLOWS,
        partial(soil, SHALLOWS),
        outline=(3, 12),
        strewn=(Strewing(pebble, 4, 9, 65),),
    ),
    Patch("beach", "ground", SAND, partial(soil, SAND), outline=(11, 17), roughness=4),
    Patch(
        "earth",
        "ground",
        EARTH,
        partial(soil, EARTH),
        outline=(8, 13),
        roughness=3.5,
        strewn=(Strewing(tuft, 6, 9, 20),),
    ),
    Patch(
        "track",
        None,
        TRACK,
        partial(soil, TRACK),
        outline=(9, 14),
        roughness=3,
        strewn=(Strewing(partial(pebble, colour=TRACK), 1, 14, 65),),
    ),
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
    ground = blob_relief(joins, variant, patch.roughness)
    label = blob.label(patch.name, joins, variant)
    return paint(patch, ground, label, variant if joins == INTERIOR else 0)


def paint(patch: Patch, ground: Relief, label: str, variant: int = 0) -> Image.Image:
    image = Image.new("RGBA", (TILE, TILE))
    if patch.surface:
        image.paste(_surface(patch.surface, variant))
    for colour, opacity in patch.washes:
        image.alpha_composite(ground.wash(colour, opacity))
    dice = Random(label)
    marks = ""
    for strewing in patch.strewn:
        for _ in range(strewing.tries):
            x, y = (dice.randint(strewing.margin, TILE - strewing.margin) for _ in "xy")
            if strewing.shallowest < ground.at(x, y) < strewing.deepest:
                marks += moved(strewing.mark(dice), x, y)
    if marks:
        image.alpha_composite(render(marks))
    if patch.bank:
        image.alpha_composite(ground.lighting(*patch.bank))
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
            rect((left, y - 4, width + 2, 8), tone(EARTH, -0.17), radius=3),
            rect((left, y - 4, width + 1, 7), colour, radius=3),
            rect((left + 2, y - 3, width - 4, 1), tone(colour, 0.14)),
        ]
    return render("".join(cobbles))

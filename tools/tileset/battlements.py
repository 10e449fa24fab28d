"""Walls, roofs and rooms, in stone and in timber."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PIL import Image

from tools.tileset import blob
from tools.tileset.blob import BLOBS, CORNERS, SIDES, Joins, open_ways, subsets
from tools.tileset.palette import EARTH, SHADE, STONE, TIMBER, tone
from tools.tileset.sheet import Sheet, Tile
from tools.tileset.svg import TILE, Box, disc, raised, rect, render, turned
from tools.tileset.textures import flagstones, planks, soil

PARAPET = 17
MERLON = 19
WALK = tone(STONE, -0.13)
COPING = tone(STONE, 0.5)


@dataclass(frozen=True)
class Build:
    """A way of building: its floors, and what it puts on the sides and corners that face out."""

    wall_name: str
    roof_name: str
    colour: str
    walk: Callable[[int], str]
    roof: str
    parapet: Callable[[list[str]], str]


def _side_before(corner: str) -> str:
    return SIDES[CORNERS.index(corner)]


def _along(ways: list[str], boxes: list[Box], corner_box: Box) -> list[Box]:
    """Boxes given for the north side and the north-east corner, set on each of the ways."""
    return [turned(box, way) for way in ways if way in SIDES for box in boxes] + [
        turned(corner_box, _side_before(way)) for way in ways if way in CORNERS
    ]


def _crenels(ways: list[str]) -> str:
    """An embrasure in the middle of each side, where the man stands; merlons span the seams."""
    corner = (TILE - PARAPET, -8, PARAPET + 8, PARAPET + 8)
    stubs = [(TILE - PARAPET, -8, PARAPET, PARAPET + 8), (TILE - PARAPET, 0, PARAPET + 8, PARAPET)]
    sills = _along([way for way in ways if way in SIDES], [(0, 2, TILE, PARAPET - 5)], corner)
    merlons = [box for stub in stubs for box in _along(_corners_of(ways), [], stub)]
    for side in (way for way in ways if way in SIDES):
        before, after = (SIDES[(SIDES.index(side) + step) % 4] for step in (-1, 1))
        start, end = (0 if way in ways else 8 for way in (before, after))
        merlons += [
            turned((-start, 0, MERLON + start, PARAPET), side),
            turned((TILE - MERLON, 0, MERLON + end, PARAPET), side),
        ]
    return (
        _lines(ways, PARAPET + 7, SHADE, 0.11)
        + _lines(ways, PARAPET - 2, tone(STONE, -0.68))
        + "".join(rect(sill, tone(STONE, -0.4)) for sill in sills)
        + raised(merlons, COPING, bevel=3, drop=3)
        + _lines(ways, 2, tone(STONE, -0.62))
    )


def _corners_of(ways: list[str]) -> list[str]:
    return [way for way in ways if way in CORNERS]


def _lines(ways: list[str], width: float, colour: str, opacity: float = 1) -> str:
    boxes = _along(ways, [(0, 0, TILE, width)], (TILE - width, 0, width, width))
    return "".join(rect(box, colour, opacity) for box in boxes)


def _stakes(ways: list[str]) -> str:
    """The tops of a row of trunks, cut lower in the middle of each side."""
    body = _lines(ways, 13, tone(TIMBER, -0.6)) + _lines(ways, 16, SHADE, 0.25)
    for steps, radius, light in (((2, 3), 4.5, -0.2), ((0, 1, 4, 5), 6, 0.22)):
        spots: list[Box] = [((step + 0.5) * TILE / 6, 6, 0, 0) for step in steps]
        for x, y, _, _ in _along(ways, spots, (TILE - 6, 6, 0, 0)):
            body += (
                disc(x, y, radius, tone(TIMBER, light - 0.6))
                + disc(x - 0.6, y - 0.6, radius - 1.3, tone(TIMBER, light))
                + disc(x - 1.3, y - 1.3, radius / 3, tone(TIMBER, light + 0.3))
            )
    return body


BUILDS = (
    Build(
        "wall",
        "roof",
        STONE,
        lambda variant: flagstones(WALK, variant),
        flagstones(tone(STONE, 0.04)),
        _crenels,
    ),
    Build(
        "palisade",
        "timber roof",
        TIMBER,
        lambda _: planks(TIMBER),
        planks(tone(TIMBER, 0.15)),
        _stakes,
    ),
)


def add_tiles(sheet: Sheet) -> None:
    for build in BUILDS:
        sheet.add_brush(build.wall_name, "corner", build.colour, _enclosing_walls(build))
        sheet.add_brush(f"free {build.wall_name}", "edge", build.colour, _free_walls(build))
        sheet.add_brush(build.roof_name, "mixed", build.colour, _roofs(build))
    rooms = (Tile(blob.label("room", joins), "room", _room(joins), joins) for joins in BLOBS)
    sheet.add_brush("room", "mixed", TIMBER, rooms)


def _enclosing_walls(build: Build) -> Iterator[Tile]:
    """Walls known by which corners lie inside the castle, so the parapet can face outwards."""
    courtyard, *walls, _ = subsets(CORNERS)
    yield Tile(f"{build.wall_name} courtyard", "ground", render(soil(EARTH)), courtyard)
    for inside in walls:
        touching = {side: sum(side in corner for corner in inside) for side in SIDES}
        outer = [side for side in SIDES if touching[side] == 0]
        outer += [way for way in CORNERS if way not in inside and not set(way) & set(outer)]
        inner = [side for side in SIDES if touching[side] == 2]
        inner += [way for way in CORNERS if way in inside and not set(way) & set(inner)]
        kerb = _lines(inner, 5, tone(build.colour, 0.15)) + _lines(
            inner, 2, tone(build.colour, -0.6)
        )
        straight = 2 in touching.values() and len(inside) == 2
        for variant in range(3 if straight else 1):
            image = render(build.walk(variant) + kerb + build.parapet(outer))
            yield Tile(blob.label(build.wall_name, inside, variant), "wall", image, inside)


def _free_walls(build: Build) -> Iterator[Tile]:
    """Walls with a parapet on both faces, for spurs, ends and junctions."""
    for joins in subsets(SIDES):
        image = render(build.walk(0) + build.parapet(open_ways(joins)))
        yield Tile(blob.label(f"free {build.wall_name}", joins), "wall", image, joins)


def _roofs(build: Build) -> Iterator[Tile]:
    for joins in BLOBS:
        image = render(build.roof + build.parapet(open_ways(joins)))
        yield Tile(blob.label(build.roof_name, joins), "roof", image, joins)


def _room(joins: Joins) -> Image.Image:
    """A floor seen down through the cut-away roof."""
    ways = open_ways(joins)
    gloom = "".join(_lines(ways, width, SHADE, 0.13) for width in (8, 11, 15))
    rim = _lines(ways, 6, tone(STONE, -0.65)) + _lines(ways, 4, COPING)
    return render(planks(tone(TIMBER, -0.1)) + gloom + rim + _lines(ways, 1, tone(STONE, -0.3)))

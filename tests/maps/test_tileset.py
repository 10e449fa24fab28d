"""The shipped tileset: its brushes are complete, its ids are kept and its tiles meet."""

import hashlib
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

from tools.tileset import blob
from tools.tileset.quantise import quantise
from tools.tileset.sheet import Sheet, Tile
from tools.tileset.slants import SLANTING_PATCHES
from tools.tileset.tsx import tileset_xml

MAPS = Path(__file__).parents[2] / "maps"
TILESET = ElementTree.parse(MAPS / "escalade.tsx").getroot()
PROPERTIES = {
    int(tile.get("id")): {each.get("name"): each.get("value") for each in tile.iter("property")}
    for tile in TILESET.findall("tile")
}
BRUSHES = {brush.get("name"): brush for brush in TILESET.iter("wangset")}
PATCHES = ["hill", "moat", "water", "marsh", "ford", "beach", "earth", "track", "paving"]


def joins_by_tile(brush):
    return {
        int(tile.get("tileid")): frozenset(
            way
            for way, colour in zip(blob.COMPASS, tile.get("wangid").split(","), strict=True)
            if colour == "1"
        )
        for tile in BRUSHES[brush].iter("wangtile")
    }


def test_the_picture_is_small_enough_to_go_in_every_save():
    assert (MAPS / "escalade.png").stat().st_size < 560_000


def test_no_tile_changes_its_id_or_its_terrain():
    """Players' maps store these ids. New tiles go after them."""
    kept = [
        (tile_id, tile["label"], tile.get("terrain"))
        for tile_id, tile in PROPERTIES.items()
        if tile_id <= 1209
    ]
    assert hashlib.sha256(repr(kept).encode()).hexdigest()[:16] == "7e3a09c292e5f8d3"


def test_labels_are_unique():
    assert len({tile["label"] for tile in PROPERTIES.values()}) == len(PROPERTIES)


def test_every_terrain_has_a_tile_and_no_tile_has_another():
    land = {"ground", "hill", "moat", "water", "marsh", "ford", "bridge", "obstacle"}
    castle = {"wall", "roof", "room", "slit", "door", "passage", "gate", "stair"}
    assert {tile.get("terrain") for tile in PROPERTIES.values()} == land | castle | {None}


@pytest.mark.parametrize(
    ("brush", "joins"),
    [
        *product([*PATCHES, "roof", "timber roof", "room"], [46]),
        *product(["wall", "palisade", "free wall", "free palisade"], [15]),
        *product(["slanting wall", "curved wall", "slanting palisade", "curved palisade"], [15]),
        *product([f"slanting {patch}" for patch in SLANTING_PATCHES], [15]),
    ],
)
def test_a_brush_has_a_tile_for_every_join(brush, joins):
    assert len(set(joins_by_tile(brush).values())) == joins


@pytest.mark.parametrize("brush", ["hill", "moat", "water", "beach", "earth", "track"])
def test_tiles_that_a_brush_may_put_side_by_side_meet_without_a_step(brush):
    sheet = Image.open(MAPS / "escalade.png").convert("RGBA")
    sheet = Image.alpha_composite(Image.new("RGBA", sheet.size, "green"), sheet).convert("L")

    def column(tile_id, x):
        left, top = tile_id % 16 * 64 + x, tile_id // 16 * 64
        return sheet.crop((left, top, left + 1, top + 64))

    steps = [
        ImageStat.Stat(ImageChops.difference(column(west, 63), column(east, 0))).mean[0]
        for (west, a), (east, b) in product(joins_by_tile(brush).items(), repeat=2)
        if "e" in a and "w" in b and ("ne" in a, "se" in a) == ("nw" in b, "sw" in b)
    ]
    assert max(steps) < 7


def test_a_stamp_keeps_its_shape_and_single_tiles_fill_in_around_it():
    sheet = Sheet()
    sheet.add_drawing("ship", "obstacle", "", 15, 2)
    for name in ("first", "second", "third"):
        sheet.add(Tile(name, None, Image.new("RGBA", (64, 64))))
    labels = {
        int(tile.get("id")): tile.find("properties/property").get("value")
        for tile in ElementTree.fromstring(tileset_xml(sheet, "sheet.png")).findall("tile")
    }
    assert [labels[n] for n in (14, 15, 16, 31, 32)] == [
        "ship 14,0",
        "first",
        "ship 0,1",
        "second",
        "third",
    ]


def test_quantising_keeps_clear_translucent_and_opaque_colours():
    pixels = bytes([0, 0, 0, 0, 30, 30, 20, 60, 240, 230, 170, 25, 110, 130, 70, 255])
    image = Image.frombytes("RGBA", (4, 1), pixels)
    assert quantise(image).convert("RGBA").tobytes() == pixels

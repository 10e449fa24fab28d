"""The real Tiled saves and draws maps, and we must agree with it."""

import gzip
import shutil
import zlib
from base64 import b64encode
from xml.etree import ElementTree

import pytest
import zstandard
from PIL import Image

from game.board.summary import board_json
from game.board.tiled import files_of, read_board
from tests.board.tmx import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    SHIPPED,
    TILES,
    difference_from_tiled,
    draw_sheet,
    layer,
    needs_tiled,
    objects,
    properties,
    run_tiled,
    thing,
    tileset,
)

pytestmark = needs_tiled
shipped = pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)

ROUNDING = 3
"""Blending part-clear pixels rounds differently in Qt and SDL."""

PACKERS = {"gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def copy_of(path, folder):
    for file in files_of(path):
        copy = folder / file.relative_to(path.parent)
        copy.parent.mkdir(exist_ok=True)
        shutil.copy(file, copy)
    return folder / path.name


def with_layer_format(path, attributes):
    """Tiled saves every layer in the format of the last it read: so add an empty one of that."""
    tree = ElementTree.parse(path)
    root = tree.getroot()
    count = int(root.get("width")) * int(root.get("height"))
    last = ElementTree.SubElement(root, "layer", width=root.get("width"), height=root.get("height"))
    data = ElementTree.SubElement(last, "data", attributes)
    if attributes:
        data.text = b64encode(PACKERS[attributes["compression"]](bytes(4 * count))).decode()
    else:
        data.extend([ElementTree.Element("tile")] * count)
    tree.write(path)


def test_there_are_maps_enough_for_every_form():
    assert len(SHIPPED) >= len(FORMS)


FORMS = [
    ("csv.tmx", "as shipped", [], "<map"),
    ("xml.tmx", None, ["--embed-tilesets"], "<tile gid="),
    ("gzip.tmx", "gzip", ["--detach-templates"], 'compression="gzip"'),
    ("zstd.tmx", "zstd", ["--minimize"], 'compression="zstd"'),
    ("zlib.tmj", "zlib", ["--embed-tilesets"], '"zlib"'),
]


@pytest.mark.slow
@shipped
def test_a_shipped_map_saved_again_is_the_same_board(path, tmp_path):
    """The maps take the forms in turn."""
    name, compression, options, mark = FORMS[SHIPPED.index(path) % len(FORMS)]
    copy, saved = copy_of(path, tmp_path), tmp_path / f"resaved-{name}"
    if compression != "as shipped":
        with_layer_format(
            copy, {"encoding": "base64", "compression": compression} if compression else {}
        )
    run_tiled("tiled", *options, "--export-map", copy, saved)
    assert mark in saved.read_text("utf-8")
    before, after = read_board(path), read_board(saved)
    assert board_json(after) == board_json(before)
    assert after.picture == before.picture


@pytest.mark.slow
@pytest.mark.parametrize("path", SHIPPED[::3], ids=lambda path: path.stem)
def test_a_shipped_map_is_drawn_as_tiled_draws_it(path, tmp_path):
    # Tiled outlines the areas, which the game does not draw.
    tree = ElementTree.parse(copy := copy_of(path, tmp_path))
    for group in tree.iter("objectgroup"):
        group[:] = [thing for thing in group if thing.get("gid")]
    tree.write(copy)
    # A shipped map is opaque, so it needs no PNG, which is slow to write.
    assert difference_from_tiled(copy, tmp_path, name="theirs.bmp") <= ROUNDING


def test_json_maps_tilesets_and_templates_read_like_their_xml(folder):
    shift = '<tileoffset x="1" y="2"/><tile id="2" type="door"/>'
    stone = folder.file("stone.tsx", tileset(TILES + shift, first=""))
    run_tiled("tiled", "--export-tileset", "json", stone, folder.path / "stone.tsj")
    folder.file("well.tj", '{"type": "template", "object": {"type": "well", "point": true}}')
    typed = '<properties><property name="barred" type="bool" value="true"/></properties>'
    things = objects(
        thing("<ellipse/>" + typed, width=64, height=48),
        thing('<polygon points="0,0 64,0 0,40.5"/>', rotation=10),
        thing("<text>note</text>"),
        thing(gid=3 | FLIP_X, type=None, x=16, y=32, width=16, height=16),
        '<object template="well.tj" x="20" y="20"/>',
    )
    path = folder.write(
        properties(title="Motte"),
        f'<group offsetx="16" opacity="0.5">{layer()}{things}</group>',
        '<imagelayer><image source="tiles.png" trans="ffffff"/></imagelayer>',
        tiles='<tileset firstgid="1" source="stone.tsj"/>',
    )
    run_tiled("tiled", "--export-map", "json", path, folder.path / "map.tmj")
    as_xml, as_json = read_board(path), read_board(folder.path / "map.tmj")
    assert [area.kind for area in as_json.areas] == ["door", "room", "room", "well"]
    assert (board_json(as_json), as_json.picture) == (board_json(as_xml), as_xml.picture)


EVERY_FLIP = [1 + turn % 4 | turn << 29 for turn in range(8)] + [0] * 4
TALL = (
    '<tileset firstgid="5" tilewidth="16" tileheight="32">'
    '<tile id="0"><image source="tall.png"/></tile></tileset>'
)
ANIMATED = '<tile id="0"><animation><frame tileid="2" duration="9"/></animation></tile>'


def tile_object(gid=1, **attributes):
    return thing(gid=gid, **{"x": 32, "y": 32, "width": 16, "height": 16} | attributes)


@pytest.mark.parametrize(
    ("parts", "options"),
    [
        pytest.param([layer(EVERY_FLIP)], {}, id="flips"),
        pytest.param(
            [layer(), '<group opacity="0.5">', layer([2] * 12, 'opacity="0.8"'), "</group>"],
            {},
            id="opacity",
        ),
        pytest.param([layer(more='tintcolor="#ff8040"')], {}, id="tint"),
        pytest.param(
            [layer([0] * 4 + [1, 5, 5 | FLIP_DIAGONAL, 2, 5 | FLIP_Y, 5, 0, 0])],
            {"tiles": tileset() + TALL, "renderorder": "left-up"},
            id="tall tiles",
        ),
        pytest.param([layer()], {"tiles": tileset(ANIMATED)}, id="animation"),
        pytest.param(
            [layer()], {"tiles": tileset(image="row.png", more='columns="2"')}, id="grown image"
        ),
        pytest.param(
            [layer(), '<imagelayer><image source="tiles.png" trans="ffffff"/></imagelayer>'],
            {},
            id="image layer",
        ),
        pytest.param(
            [
                objects(
                    tile_object(2, y=40),
                    tile_object(1 | FLIP_X, x=24),
                    tile_object(3, x=0, y=0, width=32, rotation=90),
                    tile_object(4, x=48, visible=0),
                )
            ],
            {},
            id="tile objects",
        ),
    ],
)
def test_what_tiled_can_draw_is_drawn_alike(folder, parts, options):
    Image.open(folder.path / "tiles.png").crop((0, 0, 16, 32)).save(folder.path / "tall.png")
    draw_sheet(folder.path / "row.png", columns=4)
    assert difference_from_tiled(folder.write(*parts, **options), folder.path) <= ROUNDING

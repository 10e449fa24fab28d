"""Tile layers, tilesets and files, in the many ways that Tiled and text editors leave them."""

import gzip
import json
import struct
import subprocess
import sys
import zlib
from base64 import b64encode

import pytest
import zstandard
from PIL import ExifTags, Image

from game.board.model import Board
from game.board.summary import board_json
from game.board.tiled import files_of, read_board
from game.core.saves.codec import decode, encode
from tests.board.tmx import (
    COLOURS,
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GIDS,
    TERRAIN,
    TILES,
    draw_sheet,
    layer,
    objects,
    painted,
    properties,
    thing,
    tileset,
)

PACKED = struct.pack("<12I", *GIDS)


def base64_data(content, compression):
    text = b64encode(content).decode()
    return f'<data encoding="base64" compression="{compression}">\n  {text}\n</data>'


def test_a_plain_map_as_json(folder):
    keep = thing(properties(floors=2), x=16, y=16, width=32, height=16)
    board = folder.read(properties(title="Motte"), layer(), objects(keep))
    assert board.name == "map.tmx"
    assert json.loads(json.dumps(board_json(board))) == {
        "width": 4,
        "height": 3,
        "terrain": [list(row) for row in TERRAIN],
        "areas": [
            {
                "name": "keep",
                "kind": "room",
                "tiles": [[1, 1], [2, 1]],
                "properties": {"floors": "2"},
            }
        ],
        "properties": {"title": "Motte"},
    }


@pytest.mark.parametrize(
    "data",
    [
        base64_data(PACKED, ""),
        base64_data(zlib.compress(PACKED), "zlib"),
        base64_data(gzip.compress(PACKED), "gzip"),
        base64_data(zstandard.compress(PACKED), "zstd"),
        "<data>" + "".join(f'<tile gid="{g}"/>' if g else "<tile/>" for g in GIDS) + "</data>",
    ],
    ids=["base64", "zlib", "gzip", "zstd", "xml"],
)
def test_every_layer_format_gives_the_same_board(folder, data):
    assert folder.read(layer(data=data)) == folder.read(layer())


def test_the_topmost_tile_with_a_terrain_decides_whatever_the_layers_are_called(folder):
    upper = [2, 3] + [0] * 10
    board = folder.read(layer(name="A"), layer(upper, name="A"), layer([0] * 12, name="a"))
    assert board.terrain[0] == ("moat", "moat", "ground", "wall_walk")


def test_layers_of_all_kinds_keep_their_order(folder):
    moat = objects(thing(name=None, type=None, gid=2, x=0, y=16))
    assert folder.read(layer(), moat).terrain_at((0, 0)) == "moat"
    board = folder.read(moat, layer())
    assert board.terrain_at((0, 0)) == "wall"
    assert painted(board).getpixel((8, 8)) == COLOURS[0]


def test_hiding_changes_the_picture_and_never_the_rules(folder):
    inside = layer() + objects(thing(gid=2, x=0, y=16))
    shown = folder.read(inside)
    hidden = folder.read(f'<group visible="0"><group>{inside}</group></group>')
    assert board_json(hidden) == board_json(shown)
    assert shown.picture.layers
    assert hidden.picture.layers == hidden.picture.images == ()


def test_the_offsets_of_groups_and_layers_add_up(folder):
    inside = layer(more='offsetx="5.5"') + objects(thing(x=8, y=8), more='offsetx="5.5"')
    board = folder.read(f'<group offsetx="10.5" offsety="16">{inside}</group>')
    assert board.terrain[:2] == (("ground",) * 4, ("ground", "wall", "moat", "ground"))
    assert board.areas[0].tiles == ((1, 1),)
    assert board.picture.layers[0].stamps[0][1:] == (16, 16)


@pytest.mark.parametrize("offset", [-7.9, 0.5, 8])
def test_a_nudged_layer_still_covers_the_same_centres(folder, offset):
    assert folder.read(layer(more=f'offsetx="{offset}" offsety="{offset}"')).terrain == TERRAIN


@pytest.mark.parametrize("flips", [FLIP_X, FLIP_Y | FLIP_DIAGONAL, 1 << 28])
def test_flipped_tiles_keep_their_terrain(folder, flips):
    assert folder.read(layer([gid | flips for gid in GIDS])).terrain == TERRAIN


def test_margin_and_spacing(folder):
    draw_sheet(folder.path / "close.png", margin=2, spacing=1)
    spaced = folder.read(layer(), tiles=tileset(image="close.png", more='margin="2" spacing="1"'))
    assert painted(spaced) == painted(folder.read(layer()))


def test_single_images_and_parts_of_them(folder):
    parts = "".join(
        f'<tile id="{i * 5}" x="{i % 2 * 16}" y="{i // 2 * 16}" width="16" height="16">'
        '<image source="tiles.png"/></tile>'
        for i in range(4)
    )
    gids = [gid and gid * 5 - 4 for gid in GIDS]
    board = folder.read(layer(gids), tiles=f'<tileset firstgid="1">{parts}</tileset>')
    assert painted(board) == painted(folder.read(layer()))


def test_collision_shapes_and_empty_image_layers_add_nothing(folder):
    collider = f'<tile id="2">{objects(thing(width=16, height=16))}</tile>'
    empty = '<imagelayer name="a"/><imagelayer name="b"><image source=""/></imagelayer>'
    assert folder.read(empty, layer(), tiles=tileset(TILES + collider)) == folder.read(layer())


def test_backslashes_and_non_ascii_paths(folder):
    draw_sheet(folder.path / "pläne 地图" / "é.png")
    folder.file("sets/stone.tsx", tileset(image="..\\pläne 地图\\é.png", first=""))
    board = folder.read(layer(), tiles='<tileset firstgid="1" source="sets\\stone.tsx"/>')
    assert board == folder.read(layer())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_marks_and_windows_line_ends(folder, encoding):
    notes = '<properties><property name="notes">one\ntwo</property></properties>'
    path = folder.write(notes, layer(), objects(thing(name="Þórr's gate")))
    clean = read_board(path)
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert read_board(path) == clean
    assert (clean.properties, clean.areas[0].name) == ({"notes": "one\ntwo"}, "Þórr's gate")


@pytest.mark.parametrize("suffix", ["jpg", "gif", "bmp"])
def test_other_image_formats(folder, suffix):
    Image.new("RGB", (64, 16), (128, 128, 128)).save(folder.path / f"tiles.{suffix}")
    board = folder.read(layer(), tiles=tileset(image=f"tiles.{suffix}"))
    assert painted(board).getpixel((56, 8)) == (128, 128, 128)


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_the_picture_and_so_a_save_holds_no_notes_of_an_image(folder, suffix):
    (exif := Image.Exif())[ExifTags.Base.Artist] = "/home/alice"
    Image.new("RGB", (64, 16), "grey").save(file := folder.path / f"noted.{suffix}", exif=exif)
    board = folder.read(layer(), tiles=tileset(image=file.name))
    assert b"alice" in file.read_bytes()
    assert b"alice" not in board.picture.images[0]
    assert painted(board).getpixel((56, 8)) == (128, 128, 128)


def test_the_picture_holds_the_images_in_use_as_they_are_and_survives_a_save(folder):
    unused = tileset(image="gone.png", first='firstgid="5"')
    board = folder.read(layer(), objects(thing(gid=1, y=16, rotation=30)), tiles=tileset() + unused)
    assert board.picture.images == ((folder.path / "tiles.png").read_bytes(),)
    assert decode(Board, encode(Board, board)) == board


def test_files_of_lists_all_that_a_map_names_even_when_it_is_broken(folder):
    folder.file("sets/stone.tsx", tileset(image="../tiles.png", first=""))
    folder.file("door.tx", f"<template>{thing()}</template>")
    path = folder.write(
        layer([99] * 12),
        objects(thing(template="door.tx"), thing(template="door.tx")),
        '<imagelayer visible="0"><image source="gone.png"/></imagelayer>',
        tiles='<tileset firstgid="1" source="sets/stone.tsx"/>',
    )
    names = ["map.tmx", "sets/stone.tsx", "tiles.png", "door.tx", "gone.png"]
    assert files_of(path) == [folder.path / name for name in names]
    assert files_of(folder.path / "none.tmx") == [folder.path / "none.tmx"]


def test_reading_prints_nothing_and_needs_no_display(folder, monkeypatch):
    for name in ("PYGAME_HIDE_SUPPORT_PROMPT", "SDL_VIDEODRIVER", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    script = (
        "import pathlib, sys; from game.board.tiled import read_board; "
        "print(read_board(pathlib.Path(sys.argv[1])).width)"
    )
    command = [sys.executable, "-c", script, folder.write(layer())]
    assert subprocess.check_output(command, text=True) == "4\n"

"""Maps that are wrong or too large get a message with the place and the fix."""

import json
import re
import struct
import zlib
from base64 import b64encode

import pytest
import zstandard

from game.board.tiled import limits, read_board
from tests.board.tmx import GIDS, layer, objects, properties, refusal, thing, tileset


def test_every_problem_is_listed_at_once_with_its_place(folder):
    error = folder.refusal(
        layer([*GIDS[:6], 40, *GIDS[7:]]),
        layer(GIDS[:7], name="roofs"),
        objects(thing(id=4, x="left")),
        objects(thing(id=5, name="gate", x=17, y=16, width=4, height=32)),
        objects(thing(template="gone.tx")),
    )
    assert {problem.file for problem in error.problems} == {str(folder.path / "map.tmx")}
    found = {problem.line: (problem.tile, problem.message) for problem in error.problems}
    assert {line: (tile, text.split(". ")[0]) for line, (tile, text) in found.items()} == {
        3: ((2, 1), "Layer 'ground' uses tile 39 of the tileset 'stone', which has no such tile"),
        4: (None, "Layer 'roofs' has data for only 7 of its 12 tiles"),
        5: (None, "Object 4 'keep' has 'left' for its x"),
        6: ((1, 1), "Object 5 'gate' holds the centre of no tile"),
        7: (None, "Object 'keep' needs the file 'gone.tx', which is not there"),
    }


@pytest.mark.parametrize(
    ("attributes", "words"),
    [
        ({"orientation": "isometric"}, "'isometric'.*set Orientation to Orthogonal"),
        ({"orientation": "hexagonal"}, "'hexagonal'.*set Orientation to Orthogonal"),
        ({"infinite": 1}, "Map Properties, untick Infinite"),
        ({"width": 10000, "height": 10000}, "10000x10000 tiles, and the limit is 256x256"),
        ({"width": 257}, "257x3 tiles"),
        ({"tilewidth": 0}, "'0' for its tilewidth"),
        ({"height": 4}, "is 4x3 tiles, but the map is 4x4"),
    ],
)
def test_maps_of_the_wrong_shape(folder, attributes, words):
    assert re.search(words, str(folder.refusal(layer(), **attributes)))


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (properties(escalade_map=2), "in format 2 (its property escalade_map)"),
        (properties(escalade_map="one"), "Set it to 1"),
        (properties(Side="north", side="south"), "'side' twice, as 'north' and 'south'"),
        (layer([*GIDS, 1]), "more than its 12 tiles"),
        (layer([-1, *GIDS[1:]]), "no tile's"),
        (layer(["x", *GIDS[1:]]), "damaged data"),
        (layer(data='<data encoding="base64" compression="lzma"/>'), "stored as 'lzma'"),
        (objects(thing('<polyline points="0,0 40,40"/>')), "is an open line"),
        (objects(thing(x=900)), "Move it onto the map"),
        (objects(thing(x="nan")), "'nan' for its x"),
        ("<layer", "line 4: It is damaged"),
    ],
)
def test_parts_that_are_wrong(folder, part, words):
    assert words in str(folder.refusal(part))


def test_the_present_format_may_be_stated(folder):
    assert folder.read(properties(escalade_map=1)).properties == {"escalade_map": "1"}


def test_a_missing_image_is_named_once_in_the_file_that_wants_it(folder):
    path = folder.file("stone.tsx", tileset(image="C:/Users/me/tiles.png", first=""))
    (problem,) = folder.refusal(
        layer(), tiles='<tileset firstgid="1" source="stone.tsx"/>'
    ).problems
    assert (problem.file, problem.line) == (str(path), 1)
    assert "'C:/Users/me/tiles.png', which is not there" in problem.message


def test_a_missing_tileset_is_one_problem_and_not_one_a_tile(folder):
    (problem,) = folder.refusal(layer(), tiles='<tileset firstgid="1" source="gone.tsx"/>').problems
    assert "'gone.tsx'" in problem.message


def test_images_that_cannot_be_drawn(folder):
    sheet = folder.path / "tiles.png"
    good = sheet.read_bytes()
    for content, words in [
        (b"<svg/>", "Save it as a PNG"),
        (good[:60], "is damaged"),
        (good[:16] + struct.pack(">II", 50000, 16) + good[24:], "50000x16 pixels"),
        (good[:16] + struct.pack(">II", 8000, 8000) + good[24:], "32,000,000 pixels"),
    ]:
        sheet.write_bytes(content)
        assert words in str(folder.refusal(layer()))


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.tmx", "", "not a Tiled file"),
        ("a.tsx", tileset(), "holds a 'tileset', not a Tiled map"),
        ("a.tmx", '<!DOCTYPE map [<!ENTITY a "aa">]><map/>', "DOCTYPE"),
        ("a.tmj", '{\n"type": "map",,', "line 2: It is damaged"),
        ("a.json", "[1]", "not a Tiled file"),
        ("a.tmj", "[" * 100_000, "nested more than"),
        ("a.tmx", " " * (limits.FILE_BYTES + 1), "limit of 8 MiB"),
    ],
    ids=lambda value: value[:12],
)
def test_files_that_are_not_maps(folder, name, text, words):
    assert words in str(refusal(folder.file(name, text)))


@pytest.mark.parametrize(("name", "pack"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_data_is_not_inflated_past_the_size_of_the_layer(folder, name, pack):
    # Cut off, so that a reader that went on to the end would call it damaged instead.
    text = b64encode(pack(bytes(4_000_000))[:-4]).decode()
    data = f'<data encoding="base64" compression="{name}">{text}</data>'
    assert "more than its 12 tiles" in str(folder.refusal(layer(data=data)))


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("<group>" * 40 + "</group>" * 40, "limit of 32 deep"),
        ("<group/>" * 65, "64 layers"),
        (layer(size=(256, 256)) * 9, "524,288 cells"),
        ("<a/>" * 150_000, "150,000 elements"),
        (objects(thing() * 5001), "5,000 objects"),
        (objects(thing(width=4096, height=4096) * 9), "524,288 tiles under"),
        (objects(thing(f'<polygon points="{"1,1 " * 10_001}"/>')), "10,000 polygon corners"),
        (objects(thing(name="a" * 1_000_001)), "1,000,000 letters"),
        (objects(thing(properties(terrain="a" * 65))), "64 letters"),
        (objects(thing(gid=1, y=9000, width=9000, height=9000)), "64,000,000 pixels"),
    ],
    ids=lambda value: value[:12],
)
def test_limits(folder, part, words):
    (problem,) = folder.refusal(part, width=256, height=256).problems
    assert words in problem.message


def test_the_largest_map_is_read(folder):
    board = folder.read(layer([1] * 256**2, size=(256, 256)), width=256, height=256)
    assert board.terrain_at((255, 255)) == "wall"


def test_a_flood_of_problems_is_cut_short(folder):
    problems = folder.refusal(layer(range(10, 410), size=(20, 20)), width=20, height=20).problems
    assert len(problems) == limits.PROBLEMS_LISTED + 1
    assert "more problems" in problems[-1].message


def test_whole_numbers_in_json_may_be_written_with_a_point(folder):
    folder.read(layer())
    document = {"type": "map", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
    document["properties"] = [{"name": "escalade_map", "value": 1}]
    document["tilesets"] = [
        {"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}
    ]
    document["tilesets"][0]["tiles"] = [
        {"id": 0, "properties": [{"name": "terrain", "value": "wall"}]}
    ]
    document["layers"] = [{"type": "tilelayer", "data": [1] * 12}]
    pointed = json.dumps(json.loads(json.dumps(document), parse_int=float))
    assert read_board(folder.file("pointed.tmj", pointed)).terrain_at((3, 2)) == "wall"

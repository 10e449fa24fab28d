"""However a map is damaged, it gives a board that can be drawn and saved, or a message."""

import json
import random
import re

import pygame
import pytest

from game.board.model import Board
from game.board.tiled import files_of, read_board
from game.client.draw.map_picture import MapPainter
from game.core.errors import BadFile
from game.core.saves.codec import encode
from tests.board.tmx import GIDS, TILES, layer, objects, properties, thing, tileset

ROUNDS = 120
ODD_VALUES = [
    *("", " ", "0", "-1", "1", "3", "0.5", "1e-320", "1e9", "nan", "-inf", "9" * 5000, "99999"),
    *("4294967295", "x", "é", "²", ".", "/", "a" * 300, "map.tmx", "tiles.png", "stone.tsx"),
    *("door.tx", "class", "float", "base64", "zstd", "1,2,3", "\\u0000", "\\ud800"),
]
ODD_JSON = ["null", "[]", "{}", "true", "[[1]]", '[{"x": []}]', "1e999", "NaN", "-4", "2.5"]


def write_everything(folder):
    """A map that uses every kind of part, in both of Tiled's languages."""
    frames = '<tile id="2"><animation><frame tileid="1"/></animation></tile>'
    folder.file("stone.tsx", tileset(f'<tileoffset x="1" y="1"/>{TILES}{frames}', first=""))
    source = '<tileset firstgid="1" source="stone.tsx"/>'
    folder.file("door.tx", f"<template>{source}{thing(gid=2, width=16, height=16)}</template>")
    things = objects(
        thing("<ellipse/>" + properties(floors=2), x=1, y=2, width=40, height=30, rotation=5),
        thing('<polygon points="0,0 40,0 0,40"/>', x=0),
        thing(template="door.tx", x=16, y=32, rotation=20, opacity=0.5),
    )
    packed = '<data encoding="base64" compression="zlib">eJxjYCANAAAAMAAB</data>'
    folder.write(
        properties(escalade_map=1),
        f'<group offsetx="1" opacity="0.9" tintcolor="#ffeedd">{layer()}{things}</group>',
        layer(data=packed),
        '<imagelayer repeatx="1"><image source="tiles.png" trans="ffffff"/></imagelayer>',
        tiles=source,
    )
    corners = [{"x": 0, "y": 0}, {"x": 40, "y": 0}, {"x": 0, "y": 40}]
    yard = {"type": "yard", "polygon": corners, "properties": [{"name": "a", "value": "b"}]}
    document = {"type": "map", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
    document["tilesets"] = [{"firstgid": 1, "source": "stone.tsx"}]
    document["layers"] = [
        {"type": "tilelayer", "data": GIDS},
        {"type": "objectgroup", "objects": [yard, {"template": "door.tx", "y": 16}]},
    ]
    folder.file("map.tmj", json.dumps(document))


def damaged(content, dice):
    start = dice.randrange(len(content))
    values = list(re.finditer(rb'(?<=[= ])"[^"]*"(?!:)|(?<=: )\d+', content))
    if values and dice.random() < 0.8:
        start, end = dice.choice(values).span()
        odd = [f'"{value}"' for value in ODD_VALUES] + ODD_JSON * content.startswith(b"{")
        return content[:start] + dice.choice(odd).encode() + content[end:]
    tags = list(re.finditer(rb"<[^<>]*/>| \w+=\"[^\"]*\"", content))
    if tags and dice.random() < 0.6:
        tag = dice.choice(tags)
        return content[: tag.start()] + tag[0] * dice.choice([0, 0, 2]) + content[tag.end() :]
    rest = dice.choice([b"", content[start + 1 :], content[start + 9 :]])
    return content[:start] + dice.randbytes(1) + rest


@pytest.mark.slow
@pytest.mark.parametrize("victim", ["map.tmx", "map.tmj", "stone.tsx", "door.tx", "tiles.png"])
def test_damage_gives_a_board_or_a_message(folder, victim):
    write_everything(folder)
    path = folder.path / (victim if victim.startswith("map") else "map.tmx")
    assert read_board(path).areas
    whole, dice, refused = (folder.path / victim).read_bytes(), random.Random(victim), 0
    for _ in range(ROUNDS):
        (folder.path / victim).write_bytes(damaged(whole, dice))
        assert files_of(path)[0] == path
        try:
            board = read_board(path)
        except BadFile as error:
            refused += 1
            assert all(problem.message.endswith(".") for problem in error.problems)
            assert str(error).encode()
        else:
            MapPainter(board.picture).paint(pygame.Surface((64, 64)), (-3, 2), dice.randint(1, 40))
            json.dumps(encode(Board, board), allow_nan=False)
    assert refused

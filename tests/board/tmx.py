"""Writes small Tiled maps, and runs the real Tiled on them."""

import os
import shutil
import subprocess
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageChops

from game.board.tiled import read_board
from game.client.draw.map_picture import MapPainter
from game.core.errors import BadFile

SHIPPED = sorted((Path(__file__).parents[2] / "maps").glob("*.tmx"))
SHIPPED = [it for it in SHIPPED if it.stem != "coast"]  # It is one picture, with no tiles.
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
COLOURS = [(200, 40, 40), (40, 40, 200), (40, 200, 40), (200, 200, 40)]
GIDS = [1, 2, 3, 4, 0, 1, 1, 0, 2, 2, 3, 3]
TERRAIN = (
    ("wall", "moat", "ground", "wall_walk"),
    ("ground", "wall", "wall", "ground"),
    ("moat", "moat", "ground", "ground"),
)

needs_tiled = pytest.mark.skipif(
    not (shutil.which("tiled") and shutil.which("tmxrasterizer")),
    reason="needs the Tiled map editor: tiled and tmxrasterizer are not on the PATH",
)


def properties(**values):
    entries = "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items())
    return f"<properties>{entries}</properties>"


TILES = (
    f'<tile id="0">{properties(terrain="wall")}</tile>'
    f'<tile id="1">{properties(terrain="moat")}</tile>'
    f'<tile id="3">{properties(Terrain="Wall Walk")}</tile>'
)


def tileset(inside=TILES, image="tiles.png", first='firstgid="1"', more=""):
    return (
        f'<tileset {first} name="stone" tilewidth="16" tileheight="16" {more}>'
        f'<image source="{image}"/>{inside}</tileset>'
    )


def layer(gids=GIDS, more="", data=None, name="ground", size=(4, 3)):
    data = data or f'<data encoding="csv">{",".join(map(str, gids))}</data>'
    return f'<layer name="{name}" width="{size[0]}" height="{size[1]}" {more}>{data}</layer>'


def objects(*inside, more=""):
    return f'<objectgroup name="places" {more}>{"".join(inside)}</objectgroup>'


def thing(inside="", **attributes):
    given = {"name": "keep", "type": "room"} | attributes
    written = " ".join(f'{k}="{v}"' for k, v in given.items() if v is not None)
    return f"<object {written}>{inside}</object>"


def draw_sheet(path, margin=0, spacing=0, columns=2):
    """Four tiles of their own colours, marked so that every flip looks different."""
    step = 16 + spacing
    size = (2 * margin + columns * step - spacing, 2 * margin + 4 // columns * step - spacing)
    sheet = Image.new("RGB", size, (255, 0, 255))
    for index, colour in enumerate(COLOURS):
        x, y = margin + index % columns * step, margin + index // columns * step
        sheet.paste(colour, (x, y, x + 16, y + 16))
        sheet.paste((255, 255, 255), (x, y, x + 6, y + 2))
    path.parent.mkdir(exist_ok=True)
    sheet.save(path)


class Folder:
    """A folder with a tile sheet in it, in which each part of a map gets a line of its own."""

    def __init__(self, path):
        self.path = path
        draw_sheet(path / "tiles.png")

    def file(self, name, text):
        (self.path / name).parent.mkdir(exist_ok=True)
        (self.path / name).write_text(text, encoding="utf-8")
        return self.path / name

    def write(self, *parts, tiles=None, file="map.tmx", **attributes):
        given = {"orientation": "orthogonal", "width": 4, "height": 3}
        given |= {"tilewidth": 16, "tileheight": 16} | attributes
        head = " ".join(f'{k}="{v}"' for k, v in given.items())
        return self.file(file, "\n".join([f"<map {head}>", tiles or tileset(), *parts, "</map>"]))

    def read(self, *parts, **options):
        return read_board(self.write(*parts, **options))

    def refusal(self, *parts, **options):
        return refusal(self.write(*parts, **options))

    def held(self, inside="", **attributes):
        (area,) = self.read(objects(thing(inside, **attributes)), width=8, height=8).areas
        return list(area.tiles)


def refusal(path):
    with pytest.raises(BadFile) as caught:
        read_board(path)
    return caught.value


def run_tiled(*command):
    scratch = str(Path(command[-1]).parent)
    quiet = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": scratch, "XDG_DATA_HOME": scratch}
    subprocess.run(command, env=os.environ | quiet, check=True, capture_output=True, timeout=120)


def painted(board, tile_px=None):
    tile_px = tile_px or board.picture.tile_size[0]
    surface = pygame.Surface((board.width * tile_px, board.height * tile_px))
    MapPainter(board.picture).paint(surface, (0, 0), tile_px)
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def difference_from_tiled(path, scratch, *options, name="theirs.png"):
    """The most that a channel of any pixel differs from tmxrasterizer's, both over black."""
    run_tiled("tmxrasterizer", "--no-smoothing", *options, path, scratch / name)
    drawn = Image.open(scratch / name).convert("RGBA")
    theirs = Image.alpha_composite(Image.new("RGBA", drawn.size, "black"), drawn).convert("RGB")
    ours = painted(read_board(path))
    assert ours.size == theirs.size
    return max(most for _, most in ImageChops.difference(ours, theirs).getextrema())

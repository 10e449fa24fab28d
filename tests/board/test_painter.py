from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.board.picture import Picture
from game.client.draw.map_picture import MapPainter
from game.core.folders import MAPS
from game.library.games import load_board
from tests.board.tmx import COLOURS, layer, objects, painted, thing, tileset

BLACK = (0, 0, 0)


def view(painter, size, offset, tile_px, clip=None):
    surface = pygame.Surface(size)
    surface.set_clip(clip)
    painter.paint(surface, offset, tile_px)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


@pytest.mark.parametrize("tile_px", [1, 7, 16, 23, 101])
def test_no_seams_at_any_zoom(folder, tile_px):
    board = folder.read(layer([1] * 12, 'offsetx="-3"'), layer([2] * 12, 'opacity="0.5"'))
    inside = painted(board, tile_px).crop((0, 0, 3 * tile_px, 3 * tile_px))
    (least_red, _), _, (least_blue, _) = inside.getextrema()
    assert min(least_red, least_blue) > 110  # a gap in either layer leaves 20 or 40


@pytest.mark.parametrize("offset", [(0, 0), (-93, -41), (-300, -290), (17, 30)])
def test_a_view_is_that_part_of_the_whole(folder, offset):
    tiles = layer([1 + n * n % 4 for n in range(400)], size=(20, 20))
    large = objects(thing(gid=2, x=40, y=200, width=150, height=150), thing(gid=3, x=60, y=70))
    board = folder.read(tiles, large, width=20, height=20)
    whole = painted(board, 19).crop((-offset[0], -offset[1], 120 - offset[0], 90 - offset[1]))
    assert view(MapPainter(board.picture), (120, 90), offset, 19) == whole


def test_nothing_is_drawn_outside_the_clip(folder):
    seen = view(MapPainter(folder.read(layer()).picture), (64, 48), (0, 0), 16, (16, 0, 16, 16))
    assert seen.getbbox() == (16, 0, 32, 16)


def test_zooming_to_and_fro_changes_nothing(folder):
    painter = MapPainter(folder.read(layer()).picture)
    views = [view(painter, (64, 48), (0, 0), tile_px) for tile_px in [9, *range(10, 20), 9]]
    assert views[0] == views[-1] != views[1]


def test_a_huge_picture_is_scaled_only_where_it_shows(folder):
    board = folder.read('<imagelayer><image source="tiles.png"/></imagelayer>')
    seen = view(MapPainter(board.picture), (50, 50), (-15_000, -15_000), 10_000)
    assert seen.getcolors() == [(2500, COLOURS[3])]


def test_clear_pixels_show_what_is_beneath_and_lend_no_colour(folder):
    sheet = Image.new("RGBA", (16, 16), (0, 255, 0, 0))
    sheet.paste((0, 0, 255, 255), (0, 0, 7, 16))
    sheet.save(folder.path / "half.png")
    tiles = tileset() + tileset("", image="half.png", first='firstgid="5"')
    seen = painted(folder.read(layer([1] * 12), layer([5] * 12), tiles=tiles), 5)
    assert seen.getpixel((0, 3))[2] > 250
    assert seen.getpixel((2, 3))[1] <= COLOURS[0][1]
    assert seen.getpixel((4, 3))[0] > 190


def test_a_repeating_image_fills_the_map(folder):
    backdrop = '<imagelayer repeatx="1" repeaty="1" offsetx="16"><image source="tiles.png"/>'
    seen = painted(folder.read(backdrop + "</imagelayer>"))
    assert [seen.getpixel((x, 40)) for x in (8, 24, 40, 56)] == [COLOURS[1], COLOURS[0]] * 2


def test_tiles_may_be_drawn_at_the_size_of_the_grid(folder):
    tiles = tileset(more='tilerendersize="grid"')
    seen = painted(folder.read(layer(), tiles=tiles, tilewidth=32, tileheight=32))
    assert seen.getpixel((30, 8)) == COLOURS[0]


def test_an_empty_picture_draws_nothing():
    assert view(MapPainter(Picture()), (8, 8), (0, 0), 4).getcolors() == [(64, BLACK)]


@pytest.mark.slow
def test_a_tileset_kept_for_later_gives_the_same_sprites():
    picture = load_board(MAPS / "motte.tmx").picture
    picture = replace(picture, images=(picture.images[0] + b" ",))  # Unseen by any other test.
    pictures = []
    for _ in range(2):  # The first decodes the tileset, and the second cuts from its bands.
        pictures.append(view(MapPainter(picture, more_to_come=True), (300, 200), (-200, -150), 32))
    assert pictures[0] == pictures[1]

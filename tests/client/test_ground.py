"""The ground that is kept from frame to frame must look as if it had been painted afresh."""

import random

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat
from pygame import Rect, Surface

from game.client.board.camera import Camera
from game.client.board.map_in_view import MapInView
from game.client.board.shaded_map import ShadedMap
from game.client.contract.shapes import Region, Wash
from game.client.draw.map_picture import MapPainter
from game.core.folders import MAPS
from game.library.games import load_board

VIEW = Rect(7, 5, 330, 250)


@pytest.fixture(scope="module")
def board():
    return load_board(MAPS / "castle.tmx")


def image_of(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def drawn(ground, camera):
    surface = Surface((350, 270), depth=32)
    surface.set_clip(camera.view)
    ground.draw(surface, camera)
    return image_of(surface)


@pytest.mark.slow
def test_pans_zooms_washes_and_lights_leave_nothing_behind(board):
    dice, camera, kept = random.Random(1), Camera(board.width, board.height), MapInView(board, {})
    camera.look_through(VIEW)
    tiles, washes, regions, dim = list(board.tiles()), [], [], False
    for step in range(90):
        camera.pan(dice.randint(-70, 70), dice.randint(-70, 70))
        if step % 9 == 0:
            camera.zoom(dice.choice((-2, 2, 3)), VIEW.center)
        elif step % 9 == 3:
            washes = [Wash(frozenset(dice.sample(tiles, 200)), (0, 0, 255, 90))]
        elif step % 9 in (5, 7):
            regions, dim = [Region(dice.sample(tiles, 90), "target")], dice.random() < 0.5
        fresh = MapInView(board, {})
        for in_view in (kept, fresh):
            in_view.ground.wash(washes)
            in_view.ground.light(regions, dim)
        difference = ImageChops.difference(drawn(kept, camera), drawn(fresh, camera))
        assert max(most for _, most in difference.getextrema()) <= 3, step


@pytest.mark.slow
@pytest.mark.parametrize("tile_px", [16, 64, 90])
def test_a_part_of_the_map_looks_like_its_layers(board, tile_px):
    corner = Rect(board.width - 6, board.height - 5, 6, 5)
    scaled, layered = (Surface((6 * tile_px, 5 * tile_px), depth=32) for _ in range(2))
    ShadedMap(board.picture, board.terrain, {}).paint(scaled, corner, tile_px)
    MapPainter(board.picture).paint(layered, (-corner.x * tile_px, -corner.y * tile_px), tile_px)
    difference = ImageChops.difference(image_of(scaled), image_of(layered))
    assert max(ImageStat.Stat(difference).mean) < 5  # Each scaling rounds down by a shade or two.


def test_a_pool_keeps_within_its_banks_and_has_round_corners(board):
    def washed(pools):
        ground, part = MapInView(board, {}).ground, Surface((48, 48))
        ground.wash([Wash(frozenset({(0, 0), (1, 0), (0, 1), (1, 1)}), (0, 0, 255, 255), pools)])
        ground.paint(part, Rect(0, 0, 2, 2), 24)
        return [part.get_at(it)[:3] == (0, 0, 255) for it in ((24, 24), (0, 24), (24, 1), (0, 5))]

    assert washed(False) == [True] * 4
    assert washed(True) == [True, True, False, False]

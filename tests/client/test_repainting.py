"""A frame that repaints only what has changed must look as if all of it had been drawn."""

import random

import pygame
import pytest
from PIL import Image, ImageChops

from game.client.settings import Settings
from game.core.history import turn_starts
from tests.assault.positions import EAST, NORTH
from tests.client.assault.test_staging import on_ladders
from tests.client.fights import played

pytestmark = pytest.mark.slow

SIZE = (960, 540)


def picture(driver):
    surface = driver.app.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def trails(driver):
    """The box round what differs from a whole drawing, if anything does."""
    kept = picture(driver)
    driver.scene.stale = True
    driver.app.draw()
    return ImageChops.difference(kept, picture(driver)).getbbox()


def watching(window, scenario, turn):
    game = played(scenario, turn)
    game.notes["players"] = {"defender" if game.side == "attacker" else "attacker": "recruit"}
    driver = window(game, SIZE, Settings(animation_speed=2))
    driver.draws, driver.settles = True, False
    assert driver.scene is driver.play
    return driver, turn_starts(game.history)[turn - 1] + 1


@pytest.mark.parametrize(("scenario", "turn"), [("engines", 4), ("fulford", 3)])
def test_a_turn_shown_during_a_drag_leaves_no_trail(window, scenario, turn):
    (driver, start), dice = watching(window, scenario, turn), random.Random(1)
    play, (x, y) = driver.play, driver.play.board.rect.center
    driver.wheel(2, (x, y))
    driver.wait(0.6)
    play.playback.rewind(start)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_RIGHT)
    for number in range(60):
        driver.move((x := x + dice.randint(-25, 25), y := y + dice.randint(-25, 25)))
        driver.wait(1 / 15)
        if number % 5 == 4:
            if play.board.camera.zooming is not None:  # Its frames sharpen, so no two are alike.
                driver.wait(1.5)
            for _ in range(5):  # The panel follows the board by a few frames.
                play.board.stale = True
                driver.app.draw()
            assert trails(driver) is None, number


def test_previews_tooltips_and_the_cursor_leave_no_trail(window):
    driver = window(on_ladders(NORTH[3], EAST[2]).begin("attacker_moves"), SIZE)
    driver.draws = True
    driver.press("a", pygame.KMOD_LCTRL)
    board, dice = driver.play.board, random.Random(2)
    for _ in range(8):
        driver.press(dice.choice(("tab", "left")))
        driver.move(board.rect.move(dice.randint(-99, 99), dice.randint(-99, 99)).center)
        assert trails(driver) is None


@pytest.mark.parametrize("notches", [3, 1], ids=["far", "near"])
def test_when_the_window_rests_after_a_zoom_all_is_sharp_and_lettered(window, notches):
    driver, _ = watching(window, "engines", 4)
    driver.wheel(notches, driver.play.board.rect.center)
    while driver.app.busy:
        driver.wait(1 / 30)
    soon = picture(driver)
    driver.play.board.close()
    driver.drawn()
    most = max(it for _, it in ImageChops.difference(soon, picture(driver)).getextrema())
    assert most <= 4  # Scaling rounds a shade or two.

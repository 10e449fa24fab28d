"""A press that was meant for one player, step or screen does not fall on the next."""

import pygame
import pytest

from game import new_game
from game.library.scenarios import all_scenarios
from tests.client.assault.hands import assault

pytestmark = pytest.mark.slow

FIRST_SCENARIOS = {it.ruleset: it.name for it in reversed(all_scenarios())}


def main_button(driver):
    """That of the game, or else the one that Enter would press."""
    return next((it for it in driver.buttons() if it.key == "main"), driver.scene.focused)


def click_at(driver, position):
    return lambda: driver.drag(position, position)


def going_on(driver, device):
    if device == "enter":
        return lambda: driver.press("return")
    return click_at(driver, main_button(driver).rect.center)


def in_quick_succession(driver, first, *others, apart=0.12):
    """Gives the length of the history after the first press, and after the last."""
    driver.settles = False
    first()
    steps = len(driver.game.history)
    for press in others:
        driver.wait(apart)
        press()
    driver.settles = True
    return steps, len(driver.game.history)


@pytest.mark.parametrize("device", ["mouse", "enter"])
@pytest.mark.parametrize("scenario", FIRST_SCENARIOS.values())
def test_a_double_press_takes_one_step_in_every_ruleset(window, scenario, device):
    driver, sides = window(new_game(scenario, seed=3)), set()
    for _ in range(8):
        if driver.play.controls and driver.play.controls.needs_peek:
            driver.press("q")
        press, side, phase = going_on(driver, device), driver.game.side, driver.game.phase
        curtained = driver.scene is not driver.play
        driver.settles = False
        press()
        steps = len(driver.game.history)
        if curtained or (driver.game.side, driver.game.phase) != (side, phase):
            driver.wait(0.12)
            scene = driver.scene
            press()
            assert len(driver.game.history) == steps and driver.scene is scene
            sides.add(side)
        driver.settle()
    assert len(sides) == 2


def test_no_other_press_of_the_last_players_falls_through_either(window):
    driver = window(assault(3))
    presses = going_on(driver, "mouse"), going_on(driver, "enter"), lambda: driver.press("2")
    first, last = in_quick_succession(driver, *presses)
    assert driver.game.side == "defender" and first == last


def test_drumming_on_enter_stops_at_the_next_player(window):
    driver = window(assault(3))
    first, last = in_quick_succession(driver, *[going_on(driver, "enter")] * 20)
    assert first == last


def test_a_double_enter_neither_lifts_the_curtain_nor_plays_behind_it(toy, window):
    driver = window(toy(secret=True))
    first, last = in_quick_succession(driver, *[going_on(driver, "enter")] * 2)
    assert driver.game.side == "attacker" and first == last
    driver.settle()
    driver.press("p")  # It asks first.
    in_quick_succession(driver, *[going_on(driver, "enter")] * 12)
    driver.settle()
    assert driver.shows("Garrison to act") and driver.shows("look away")


def test_a_double_enter_in_a_dialog_does_not_reach_the_game(window):
    driver = window(assault(3, defender="recruit"))
    driver.press("escape")
    first, last = in_quick_succession(driver, *[going_on(driver, "enter")] * 2)
    assert driver.scene is driver.play and first == last


def test_a_button_that_changes_under_the_finger_is_not_pressed(window):
    driver = window(assault(3))
    at = main_button(driver).rect.center
    driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
    driver.press("return")
    steps = len(driver.game.history)
    driver.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
    assert len(driver.game.history) == steps


@pytest.mark.parametrize("device", ["mouse", "enter"])
def test_a_quick_player_is_obeyed_within_half_a_second(window, device):
    driver = window(assault(3))
    first, last = in_quick_succession(driver, *[going_on(driver, device)] * 2, apart=0.45)
    assert last > first


def test_within_a_step_nothing_is_held_up(window):
    driver = window(assault(3))
    driver.settles = False
    for _ in range(3):
        driver.press("m")
    assert driver.app.settings.mute
    for key in ("escape", "escape", "escape"):
        driver.press(key)
    assert driver.shows("Back to the game")


@pytest.mark.parametrize("button", [pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT])
def test_a_drag_that_a_dialog_cuts_short_is_over(window, button):
    driver = window(assault(3))
    board = driver.play.board
    driver.wheel(3, board.rect.center)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=board.rect.center, button=button)
    driver.press("f1")
    driver.post(pygame.MOUSEBUTTONUP, pos=board.rect.center, button=button)
    driver.press("escape")
    origin = board.camera.origin
    driver.move((board.rect.centerx + 90, board.rect.centery + 60))
    assert board.camera.origin == origin and board.hover
    driver.click("Menu")
    assert driver.shows("Back to the game")

"""Redo, picking all, and the computer as a stand-in: the same in every ruleset."""

import pygame
import pytest

from game import load_game, new_game
from tests.client.test_changed_keys import march
from tests.client.test_orders import marched
from tests.saves import latest_autosave

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


@pytest.mark.parametrize("redo", [("y", 0), ("y", CTRL), ("z", CTRL | SHIFT)])
def test_redo_gives_again_what_undo_took_back_in_the_same_order(toy, window, redo):
    driver = window(toy())
    march(driver)
    driver.click_tile((1, 10))
    driver.click_tile((9, 9))
    driver.press("u")
    driver.press("u")
    driver.press(*redo)
    assert marched(driver) == [0]
    driver.click("Redo")
    assert marched(driver) == [0, 2]
    driver.press(*redo)
    assert driver.message == "There is nothing to redo."


def test_a_new_order_puts_an_end_to_redo(toy, window):
    driver = window(toy())
    march(driver)
    driver.press("u")
    driver.click_tile((1, 10))
    driver.click_tile((9, 9))
    driver.press("y")
    assert marched(driver) == [2]


def test_one_key_picks_everyone(toy, window):
    driver = window(toy())
    driver.press("a", CTRL)
    assert sorted(driver.play.controls.chosen()) == [0, 1, 2, 3, 4, 5]


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenario", ["assault", "engines", "fulford", "field-battle", "long-siege"]
)
def test_the_computer_takes_a_side_and_gives_it_back(window, scenario):
    driver = window(new_game(scenario, seed=2))
    if driver.scene is not driver.play:
        driver.press("return")
    side = driver.game.side
    driver.click("Menu")
    driver.click("Let the computer take my side")
    assert driver.game.side != side and driver.game.actions
    driver.play.turns.autosave.flush()
    driver.app.play(load_game(latest_autosave()))
    driver.settle()
    if driver.scene is not driver.play:
        driver.press("return")
    assert side not in driver.play.match.humans
    driver.click("Take back")
    assert side in driver.play.match.humans


def test_one_who_hands_over_his_only_side_still_sees_only_what_it_sees(window):
    game = new_game("engines", seed=2)
    game.notes |= {"players": {"attacker": "human", "defender": "recruit"}}
    driver = window(game)
    driver.settles = False
    driver.app.scene.change_seat("attacker")
    driver.app.play(game)
    assert not driver.play.match.humans and driver.play.playback.viewer == "attacker"

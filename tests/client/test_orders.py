"""Picking men and giving orders, by mouse and by keyboard."""

import pygame
import pytest

from game.client.screens.ending.scene import ResultScene
from game.client.screens.play.game_menu import GameMenu
from tests.client.skirmish import FIELD


def marched(driver):
    return [number for number, man in driver.game.state.men.items() if man.tile in FIELD]


def test_a_click_picks_a_man_and_shift_adds_another(toy, window):
    driver = window(toy())
    driver.click_tile((1, 8))
    driver.click_tile((1, 10), shift=True)
    driver.click_tile((9, 9))
    assert marched(driver) == [0, 2]


def test_a_box_is_narrowed_in_the_panel(toy, window):
    driver = window(toy())
    driver.box((1, 8), (2, 12))
    assert driver.play.controls.chosen() == (0, 3, 1, 4, 2)
    driver.click("Berserk")
    assert driver.play.controls.chosen() == (1, 4)
    driver.press("-")
    driver.click("+", 2)
    driver.click_tile((9, 9))
    assert marched(driver) == [1, 2]


def test_the_same_by_keyboard_alone(toy, window):
    driver = window(toy())
    driver.tab_to((1, 9))
    driver.press("b", pygame.KMOD_LCTRL)
    driver.press("down")
    driver.press("down")
    driver.press("space")
    driver.press_button("\u2212", 1)
    driver.press("f6")
    driver.press("right")
    assert driver.play.board.hover == min(FIELD)
    assert driver.shows("72%")
    driver.press("space")
    assert marched(driver) == [2, 3]


def test_refusals_are_said_and_last_until_the_next_input(toy, window):
    driver = window(toy())
    driver.click_tile((30, 3))
    assert driver.shows("There is nothing to do there.")
    driver.click("Fly")
    assert driver.message == "Nobody can fly."
    driver.press("p")
    driver.click("Pass")
    assert driver.message is None
    driver.press("a")
    assert driver.message == "The garrison never leaves the castle."
    assert driver.sounds.count("refuse") == 3


def test_enter_means_done_even_after_a_click_on_a_button(toy, window):
    driver = window(toy())
    driver.click("Everyone")
    driver.press("return")
    assert driver.game.side == "defender"


def test_a_held_enter_ends_one_step_only(toy, window):
    driver = window(toy())
    for _ in range(2):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert (driver.game.turn, driver.game.side) == (1, "defender")


def test_escape_drops_the_selection_before_it_opens_the_menu(toy, window):
    driver = window(toy())
    driver.press("e")
    driver.press("escape")
    assert driver.scene is driver.play
    assert not driver.play.controls.picked
    driver.press("escape")
    assert isinstance(driver.scene, GameMenu)


def test_undo_takes_back_one_input_and_stops_at_a_roll(toy, window):
    driver = window(toy())
    driver.press("u")
    assert driver.message == "There is nothing to undo."
    driver.click_tile((1, 8))
    driver.click_tile((9, 9))
    driver.click("March all")
    assert len(marched(driver)) == 6
    driver.click("Undo")
    assert marched(driver) == [0]
    assert driver.play.board.stage.piece_at((1.5, 9.5)) == 1
    driver.press("return")
    driver.press("z", pygame.KMOD_LCTRL)
    assert "last roll" in driver.message
    assert marched(driver) == [0]


def test_undo_takes_its_lines_out_of_the_log(toy, window):
    driver = window(toy())
    for _ in range(2):
        driver.press("p")
        driver.press("return")
    assert driver.play.log.lines[-1].text == "Turn 2"
    driver.press("u")
    assert [line.text for line in driver.play.log.lines] == ["Turn 1"]


@pytest.mark.parametrize("key", ["return", "space", "x"])
def test_any_key_hurries_the_showing_and_gives_no_order(toy, window, key):
    driver = window(toy())
    driver.settles, driver.draws = False, True
    driver.press("return")
    driver.wait(0.5)
    assert driver.play.playback.behind
    driver.press(key)
    driver.wait(0.5)
    assert driver.shows("Garrison to act") and driver.game.turn == 1
    driver.press("return")
    assert driver.game.turn == 2


def test_odin_shouts_and_shakes(toy, window):
    driver = window(toy())
    driver.settles = False
    driver.press("o")
    driver.wait(0.1)
    assert driver.sounds[-1] == "odin"
    assert driver.play.board.effects.shake(1) != (0, 0)


def test_a_hot_seat_game_is_played_to_its_result_and_again(toy, window):
    driver = window(toy())
    while not driver.game.result:
        driver.click("Shoot")
    assert isinstance(driver.scene, ResultScene)
    assert driver.shows("a major victory") and driver.shows("has been slain")
    assert "victory" in driver.sounds
    driver.click("Rematch")
    assert (driver.game.turn, len(driver.game.state.men)) == (1, 9)
    assert driver.game.notes["seed"] != 1


def test_a_curtain_hides_each_sides_secrets_from_the_other(toy, window):
    driver = window(toy(secret=True))
    driver.click("Show the table")
    driver.click("Whisper")
    assert driver.shows("The attacker whispers.")
    driver.press("p")
    driver.press("return")
    assert driver.shows("Garrison to act") and not driver.shows("whispers")
    driver.press("return")
    assert driver.shows("Hold on.") and not driver.shows("whispers")
    driver.press("u")
    assert "secret" in driver.message

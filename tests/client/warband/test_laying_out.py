"""The ground is laid out by the mouse, or by the keys."""

import random

import pygame
import pytest

from game import new_game
from game.client.widgets.keymap import Keymap
from game.core.folders import MAPS
from game.library.checking import check_file
from game.library.maps import loose_maps
from game.rules.warband.ground.layout import Span
from game.rules.warband.ground.limits import fault_in
from tests.warband.positions import opening

MINOR_FORD = 26, 23


@pytest.fixture
def driver(window):
    return window(opening("fulford", MAPS / "fulford-field.tmx").begin(1))


def terrain(driver, tile):
    return driver.play.board.board.terrain_at(tile)


def test_the_board_is_painted_as_a_ford_is_dragged_and_the_ford_stops_at_its_limit(driver):
    driver.hover(MINOR_FORD)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position_of(MINOR_FORD), button=1)
    driver.hover((14, 23))
    assert (terrain(driver, (18, 22)), terrain(driver, MINOR_FORD)) == ("ford", "water")
    assert "more than 6 tiles apart" in driver.play.notices.tooltip.refusal
    assert driver.game.actions == 0
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position_of((14, 23)), button=1)
    assert driver.game.state.draft.minor == Span(18, 2)
    assert driver.shows("more than 6 tiles apart") and driver.text_faults() == []
    driver.press("u")
    assert terrain(driver, MINOR_FORD) == "ford"


def test_the_hill_is_shaped_by_the_keys_alone_and_escape_lets_go(driver):
    hill = driver.game.state.draft.hill
    driver.tab_to((hill.first, 11))
    for key in ("space", "left", "left", "space"):
        driver.press(key)
    assert driver.game.state.draft.hill == Span(hill.first - 2, hill.length + 2)
    for key in ("space", "left", "return"):
        driver.press(key)
    assert "Put down" in driver.message and terrain(driver, (hill.first - 3, 11)) == "hill"
    driver.press("escape")
    assert (driver.game.actions, terrain(driver, (hill.first - 3, 11))) == (1, "ground")


@pytest.mark.slow
def test_no_input_makes_an_illegal_layout(driver):
    lots, seen = random.Random(1), set()
    for _ in range(16):
        start = lots.choice(driver.play.targets() or [(0, 0)])
        driver.drag(driver.position_of(start), (lots.randrange(1280), lots.randrange(720)))
        driver.press(lots.choice(("x", "3", "u", "y", "space", "left", "up", "tab", "backspace")))
        seen |= {driver.game.state.draft, (driver.play.board.staged or driver.game.state).draft}
    assert len(seen) > 8
    assert {fault_in(driver.game.state.rules, it) for it in seen} == {None}


@pytest.mark.slow
def test_a_layout_by_lot_is_kept_as_a_map_that_is_played_as_it_is(driver):
    driver.click("The ings")
    ready = driver.game.state.draft
    driver.click("Random")
    assert driver.game.state.draft != ready
    driver.click("Keep as map")
    driver.press("return")
    [path] = loose_maps()
    assert check_file(path).board.terrain == driver.game.state.setup.board.terrain
    assert new_game("fulford", 1, map=path).phase == driver.game.phase == "attacker_musters"


@pytest.mark.slow
def test_the_ground_is_dragged_in_the_campaign_too(window):
    driver = window(new_game("1066", 1))
    while driver.game.phase != "attacker_lays_ground":
        driver.press("return")
    driver.drag(driver.position_of(MINOR_FORD), driver.position_of((29, 23)))
    driver.press("return")
    assert driver.game.phase != "attacker_lays_ground"
    assert driver.play.mode.board(driver.game.state).terrain_at((29, 23)) == "ford"


def test_the_letter_of_every_button_is_in_the_list_of_keys(driver):
    letters = [it.hotkey.upper() for it in driver.play.controls.commands()]
    assert "X" in letters and all(Keymap().deed_of(it) for it in letters if it.isalpha())

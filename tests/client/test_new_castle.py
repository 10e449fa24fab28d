"""A new castle on the new-game screen, and sending one to a friend."""

from itertools import count

import pygame
import pytest

from game.client.screens.menus.new_game import NewGame
from game.library.scenarios import own_scenarios
from game.rules.castle.generator import new_castle

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def known_numbers(monkeypatch):
    monkeypatch.setattr("game.client.screens.menus.castle_maker.fresh_number", count(1).__next__)


def choose_castle(driver, number):
    for label in ("New game", "A new castle"):
        driver.press_button(label)
    while driver.scene.focus_key != "castle number":
        driver.press("tab")
    driver.type(str(number))
    driver.press_button("Minster")


def test_a_new_castle_is_played_and_offered_again_without_being_kept(window):
    driver = window()
    choose_castle(driver, 12)
    new = new_castle(12, "minster")
    assert driver.shows(new.name)
    assert driver.text_faults() == []
    driver.press_button("Begin")
    assert driver.game.state.setup.board.terrain == new.board.terrain
    assert own_scenarios() == ([], [])
    driver.app.push(NewGame(driver.app))
    driver.settle()
    before = driver.scene.scenario.description
    driver.press_button("Another")
    assert driver.scene.scenario.description != before


def test_a_castle_is_kept_and_packed_and_played_by_a_friend(window, home, monkeypatch):
    driver = window()
    choose_castle(driver, 12)
    for label in ("Keep it", "Back", "Map workshop", "Pack to share"):
        driver.press_button(label)
    (path,) = (home / "packs").iterdir()
    assert driver.shows("is now one file")
    assert driver.text_faults() == []
    monkeypatch.setenv("ESCALADE_HOME", str(home.parent / "friend"))
    driver.post(pygame.DROPFILE, file=str(path))
    path.unlink()
    driver.press_button("Begin")
    assert [it.title for it in own_scenarios()[0]] == [driver.game.notes["title"]]
    assert driver.game.state.setup.board.terrain == new_castle(12, "minster").board.terrain

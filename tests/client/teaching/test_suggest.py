"""Suggest, and the preview of an order."""

from threading import Event

import pygame
import pytest

from game import computer_player, new_game
from game.ai.assault.commander import Commander
from game.client.contract.shapes import Overlay
from game.client.modes import mode_for
from game.client.modes.base.mode import Mode
from game.core.machine import Done
from game.rules.assault.actions import Advance, Move, Shoot
from tests.client.assault.hands import assault


@pytest.fixture
def driver(window):
    driver = window(assault(1, defender="recruit"))
    driver.press("return")
    return driver


def test_it_shows_the_veterans_order_and_gives_it_only_when_taken(driver):
    game = driver.game
    advice, expected, before = Commander(0).advise(game.view()), game.copy(), game.copy()
    driver.click("Suggest")
    assert driver.shows(advice.reason)
    assert driver.text_faults() == []
    assert driver.play.suggestion.preview != Overlay()
    assert (game.state, game.dice) == (before.state, before.dice)
    driver.press("return")
    expected.apply(advice.action)
    assert game.state == expected.state != before.state
    assert not driver.shows("Take it")


@pytest.mark.slow
@pytest.mark.parametrize("key", ["escape", "f2"])
def test_leaving_it_restores_the_screen(driver, key):
    driver.press("f4")
    driver.wait(2)
    before = pygame.image.tobytes(driver.screenshot(), "RGB")
    driver.press("f2")
    assert pygame.image.tobytes(driver.screenshot(), "RGB") != before
    driver.press(key)
    assert pygame.image.tobytes(driver.screenshot(), "RGB") == before


@pytest.mark.slow
def test_the_window_is_live_while_he_thinks_and_late_advice_is_dropped(driver, monkeypatch):
    may_answer, advise = Event(), Commander.advise
    monkeypatch.setattr(Commander, "advise", lambda *args: may_answer.wait(30) and advise(*args))
    driver.settles = False
    driver.press("f2")
    thought = driver.play.suggestion.thought
    assert driver.shows("thinking")
    driver.press("a")
    assert driver.game.state.moved
    may_answer.set()
    thought.result(30)
    driver.settle()
    assert not driver.shows("Take it")


def test_a_game_with_no_veteran_says_so(toy, window):
    driver = window(toy())
    driver.press("f2")
    assert driver.message == "No veteran knows this game."


@pytest.mark.slow
def test_every_order_of_a_veterans_game_is_drawn():
    game, veteran, mode = new_game("assault", 3), computer_player("veteran", 3), mode_for("assault")
    kinds = set()
    while not game.result:
        order = veteran.choose(view := game.view())
        preview = mode.preview(view, order)
        if not isinstance(order, Done) and any(map(order.__getattribute__, order.__slots__)):
            assert preview.arrows or preview.marks or preview.regions, order
            kinds.add(type(order))
        game.apply(order)
    assert len(kinds) >= 5


def test_a_move_is_drawn_where_it_will_end_by_any_mode():
    game, mode = new_game("assault", 1), mode_for("assault")
    game.apply(Done())
    game.apply(Done())
    view = game.view()
    move = next(it for it in view.options() if isinstance(it, Move))
    game.apply(move)
    placed = {piece.key: piece.at for piece in mode.pieces(game.state) if piece.key in move.men}
    for preview in (mode.preview(view, move), Mode.preview(mode, view, move)):
        assert placed.items() <= {ghost.key: ghost.at for ghost in preview.ghosts}.items()
        assert preview.arrows


def test_no_mode_shows_the_dice_of_a_trial():
    game, mode = new_game("assault", 1), mode_for("assault")
    for order in (Done(), Done(), Advance(), Shoot()):
        game.apply(order)
    view = game.view()
    assert view.proposal().volleys
    assert Mode.preview(mode, view, view.proposal()) == Overlay()

"""When something goes wrong, the player is told and the game is kept."""

import threading

import pygame
import pytest

from game import load_game
from game.client import launch
from game.client.screens.main_menu import MainMenu
from game.client.shell import app
from game.client.shell.dialog import Message
from game.library import saved_games
from tests.saves import latest_autosave

pytestmark = pytest.mark.autosaves


def fail(*_):
    raise ZeroDivisionError("a planted fault")


@pytest.mark.slow
@pytest.mark.parametrize(
    "planted", ["game.client.board.stage.Stage.advance", "game.ai.player.RandomPlayer.choose"]
)
def test_an_error_keeps_the_autosave_and_says_where_it_and_the_report_are(
    toy, window, monkeypatch, home, capsys, planted
):
    driver = window(toy(defender="sentry"))
    driver.press("return")
    with monkeypatch.context() as patch:
        patch.setattr(planted, fail)
        driver.app.guarded(lambda: driver.press("return"))
    [report], autosave = (home / "reports").iterdir(), latest_autosave()
    assert "a planted fault" in report.read_text()
    assert load_game(autosave).turn == 2
    said = capsys.readouterr().err
    assert all(str(path) in said and driver.shows(str(path)) for path in (report, autosave))
    driver.click("Close")
    driver.click("Continue")
    assert driver.game.turn >= 2


def test_an_error_in_any_thread_is_reported_and_fails_the_command(monkeypatch, capsys):
    def begin(self, *_):
        self.show(MainMenu(self))
        (thread := threading.Thread(target=fail)).start()
        thread.join()

    monkeypatch.setattr(app.App, "begin", begin)
    monkeypatch.setattr(Message, "tick", lambda self, seconds: self.app.quit())
    monkeypatch.setattr(Message, "busy", True)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    assert launch.run() is False
    assert "reports" in capsys.readouterr().err


def test_an_error_in_showing_the_error_closes_the_window(window, monkeypatch, home, capsys):
    home.write_text("A file where the folder should be.")
    driver = window()
    monkeypatch.setattr("game.client.shell.scene.Scene.draw", fail)
    driver.app.loop()
    assert "ZeroDivisionError: a planted fault" in capsys.readouterr().err


@pytest.mark.parametrize("mended", [False, True])
def test_a_last_step_that_was_not_saved_is_told_before_the_window_closes(toy, window, home, mended):
    home.write_text("A file where the folder should be.")
    driver = window(toy())
    driver.play.turns.order([driver.game.view().proposal()])
    driver.post(pygame.QUIT)
    assert driver.app.scenes and driver.shows("cannot be written")
    while not driver.shows("Leave anyway"):
        driver.press("escape")
    if mended:
        home.unlink()
    driver.post(pygame.QUIT)
    assert not driver.app.scenes
    assert any(saved_games.unfinished_autosaves()) == mended

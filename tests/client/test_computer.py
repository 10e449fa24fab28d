"""Games against the computer."""

from threading import Event

import pytest

from game.client.settings import Settings
from game.core.machine import Done
from tests.client.skirmish import install, skirmish


class Scripted:
    def __init__(self, choose):
        self.choose = choose


@pytest.fixture
def against(monkeypatch, tmp_path, window):
    def open_game(choose):
        install(monkeypatch, tmp_path, lambda seed: Scripted(choose))
        return window(skirmish(defender="sentry"))

    return open_game


def test_the_window_stays_live_while_it_thinks_and_undo_drops_the_thought(against):
    go = Event()
    driver = against(lambda view: go.wait(10) and Done())
    driver.settles = False
    driver.press("p")
    driver.press("return")
    driver.wheel(1, (400, 300))
    assert driver.shows("The computer (sentry) is playing.")
    assert driver.play.board.camera.tile_px > driver.play.board.camera.fitted_px
    driver.press("u")
    go.set()
    driver.settle()
    assert (driver.game.turn, driver.game.side) == (1, "attacker")


def test_undo_leaves_the_computers_orders_alone(against):
    driver = against(lambda view: Done())
    driver.press("p")
    driver.press("return")
    driver.press("u")
    assert "computer" in driver.message
    assert driver.game.turn == 2


def test_a_fault_in_a_computer_player_is_not_swallowed(against):
    driver = against(lambda view: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        driver.press("return")


@pytest.mark.parametrize(("speed", "side"), [(1, "defender"), (4, "attacker")])
def test_it_waits_until_the_last_roll_could_be_read(toy, window, speed, side):
    driver = window(toy(defender="sentry"), settings=Settings(animation_speed=speed))
    driver.settles = False
    driver.press("return")
    driver.play.turns.thought.result(10)
    driver.wait(0.6)
    assert driver.game.side == side


def test_space_skips_the_wait(toy, window):
    driver = window(toy(defender="sentry"))
    driver.settles = False
    driver.press("return")
    driver.play.turns.thought.result(10)
    driver.press("space")
    assert (driver.game.turn, driver.game.side) == (2, "attacker")


def test_resigning_is_a_defeat_and_sides_can_be_swapped(toy, window):
    driver = window(toy(defender="sentry"))
    for label in ("Menu", "Resign", "Resign"):
        driver.press_button(label)
    assert driver.game.result.winner == "defender"
    assert driver.sounds[-1] == "defeat"
    driver.press_button("Swap sides")
    assert driver.game.notes["players"] == {"attacker": "sentry", "defender": "human"}
    assert driver.game.side == "defender"


def test_two_computers_play_to_the_end(toy, window):
    assert window(toy("sentry", "sentry")).shows("victory")

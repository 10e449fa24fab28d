"""What a hurried key or click does while the board is still showing what happened."""

import pytest

from tests.client.assault.hands import assault


@pytest.fixture
def watching(window):
    """The garrison's player, whose move is open while the Vikings' is still being shown."""
    driver = window(assault(3, attacker="recruit"))
    for _ in range(3):
        driver.press("return")
    driver.settles = False
    driver.press("f3")
    assert driver.play.playback.behind and driver.play.controls
    return driver


@pytest.mark.slow
def test_enter_shows_a_decision_before_it_takes_it(watching):
    steps, label = len(watching.game.history), watching.play.controls.done().label
    assert not watching.shows(label)
    watching.press("return")
    assert len(watching.game.history) == steps and watching.shows(label)
    watching.wait(0.3)
    watching.press("return")
    assert len(watching.game.history) > steps


@pytest.mark.slow
def test_space_hurries_and_never_ends_a_step(watching):
    steps = len(watching.game.history)
    for _ in range(3):
        watching.press("space")
    assert not watching.play.playback.behind and len(watching.game.history) == steps


@pytest.mark.slow
def test_a_double_click_on_skip_gives_no_order(watching):
    steps, at = len(watching.game.history), watching.button("Skip").rect.center
    for _ in range(2):
        watching.drag(at, at)
    assert not watching.play.playback.behind and len(watching.game.history) == steps


@pytest.mark.slow
def test_no_tooltip_covers_a_step_that_is_being_shown(watching):
    watching.hover(watching.game.state.castle.places["courtyard"].tiles[0])
    assert not watching.shows("Courtyard")
    watching.settle()
    assert watching.shows("Courtyard")


@pytest.mark.slow
def test_no_banner_hides_the_board_from_one_who_plays_alone(watching):
    watching.press("return")
    watching.press("return")
    while not (watching.play.controls and not watching.play.playback.behind):
        watching.wait(0.2)
    watching.wait(0.3)
    assert not watching.shows("to act")

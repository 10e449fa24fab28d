"""What the player who takes over is told of the other side's last step."""

import pytest

from game import computer_player, new_game
from game.client.modes import mode_for
from game.client.screens.play.recap import last_go, recap_widget
from game.rules.assault.actions import Slay
from tests.client.assault.hands import assault


def shaded(driver):
    driver.drawn()
    log = driver.play.log
    return [
        line.text for line, step in zip(log.lines, log._steps, strict=True) if step in log.shaded
    ]


@pytest.fixture
def solo(window):
    driver = window(assault(1, defender="recruit"))
    for key in ("return", "a", "return", "a", "return"):
        driver.press(key)
    return driver


@pytest.mark.slow
def test_it_counts_the_fallen_and_goes_at_the_next_order(solo):
    history = solo.game.history
    shots = [it for step in history for it in step.events if it.event == "shot" and it.turn == 2]
    killed = sum(shot.killed for shot in shots)
    assert solo.shows("While you waited")
    assert solo.shows(f"Vikings lost\xa0{killed}" if killed else "no hit")
    assert any("arrow" in line for line in shaded(solo))
    assert not any("men to the moat edge" in line for line in shaded(solo))
    solo.press("a")
    assert not solo.shows("While you waited")
    assert shaded(solo) == []


@pytest.mark.slow
def test_watching_again_replays_the_step_and_changes_nothing(solo):
    lines, before = list(solo.play.log.lines), solo.game.copy()
    solo.settles = False
    solo.sounds.clear()
    solo.click("Watch")
    assert solo.play.playback.step.stack[-1].phase == "defender_moves"
    assert len(solo.play.log.lines) < len(lines)
    solo.wait(5)
    solo.settle()
    assert "bow" in solo.sounds
    assert solo.play.log.lines == lines
    assert solo.play.playback.state == solo.game.state == before.state
    assert solo.game.dice == before.dice


@pytest.mark.slow
def test_in_hot_seat_it_covers_the_whole_of_the_other_sides_move(window):
    driver = window(assault(1))
    driver.press("f3")
    assert "no step" in driver.message
    for key in ("return", "return", "a", "return"):
        driver.press(key)
    assert driver.shows("While you waited")
    assert shaded(driver) == ["90 men and the ram to the hill."]
    assert sum(it.text == "90 men and the ram to the hill." for it in driver.drawn()) == 2


def test_it_leaks_no_secret(toy, window):
    driver = window(toy(secret=True))
    driver.press("return")
    driver.click("Whisper")
    assert driver.shows("attacker whispers")
    driver.press("return")
    assert not driver.shows("While you waited")
    driver.press("return")
    assert driver.shows("While you waited")
    driver.settles = False
    driver.press("f3")
    assert driver.play.playback.behind
    while driver.play.playback.behind:
        assert not driver.shows("whispers")
        driver.wait(0.3)
    assert not driver.shows("whispers")


@pytest.mark.slow
def test_it_counts_a_melee_that_ones_own_order_began_and_the_enemy_ended():
    game, veteran, mode = new_game("assault", 1), computer_player("veteran", 1), mode_for("assault")
    checked, had = 0, 0
    while not game.result:
        side, strength = game.side, game.state.strength("attacker")
        last = next((it for it in reversed(game.history) if it.ordered_by), None)
        ended = last and last.ordered_by == "defender" and isinstance(last.action, Slay)
        if side == "attacker" and ended:
            steps = last_go(game.history, side, mode)
            words, _ = recap_widget(mode, game.history, steps, side, [], print).children
            assert f"Vikings lost\xa0{had - strength}" in words.children[1].text
            checked += 1
        had = strength if side == "attacker" else had
        game.apply(veteran.choose(game.view()))
    assert checked

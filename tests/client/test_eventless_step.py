from dataclasses import replace

from game import new_game
from tests.client.driver import Driver


def test_a_step_with_no_event_is_shown_in_the_phase_that_led_to_it(monkeypatch):
    with Driver(new_game("motte", 1)) as driver:
        history, playback = driver.game.history, driver.play.playback
        history.append(replace(history[-1], events=(), stack=()))
        with monkeypatch.context() as patch:
            patch.setattr(type(playback.director), "is_showing", True)
            assert playback.stack == history[-2].stack
        history.pop()

"""A short, seeded share of the soak tools' work."""

import subprocess
import sys
from collections import Counter

import pytest

from game import load_game, new_game
from game.library.scenarios import shipped_scenarios
from game.rules.assault.state import Assault
from tests.library.samples import EVERY_SCENARIO, UNLIKE_SCENARIOS
from tools.soak import games, window

SCENARIOS = [scenario.name for scenario in shipped_scenarios()]


@pytest.mark.parametrize("scenario", EVERY_SCENARIO)
def test_a_whimsical_game_ends_well(scenario, tmp_path):
    assert games.play(scenario, 1, tmp_path) is None


def test_a_save_that_opens_as_another_game_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "SAVED_ONE_IN", 1)
    monkeypatch.setattr(games, "load_game", lambda path: new_game("motte", 2))
    assert "opens as another game" in games.play("motte", 1, tmp_path, thorough=True)


def test_a_lost_man_is_found_and_the_game_before_it_is_saved(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Assault, "faults", lambda state: ["a man is lost"] * (state.turn == 2))
        assert "a man is lost" in games.play("assault", 1, tmp_path)
    assert load_game(tmp_path / "assault-1.json").turn == 1


@pytest.mark.slow
@pytest.mark.parametrize("scenario", UNLIKE_SCENARIOS)
def test_the_window_survives_random_input(scenario, tmp_path):
    assert window.sit(scenario, SCENARIOS.index(scenario), 60, Counter(), tmp_path) is None


@pytest.mark.slow
def test_the_last_good_save_always_opens():
    command = [sys.executable, "-m", "tools.soak.saving", "--times", "4"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, ""), run.stdout

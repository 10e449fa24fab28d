"""What a player stored in format 1 opens whole. `fixtures/format-1` is such a player's folder.

Its files are never regenerated or edited. If one fails here, write a migration.
"""

import json
import shutil
from pathlib import Path

import pytest

from game import computer_player, load_game, new_game
from game.client.settings import Settings, load_settings
from game.library.players import seated
from tests.client.driver import Driver

STORED = Path(__file__).parent / "fixtures" / "format-1"
RULESETS = ("assault", "works", "warband", "risk", "campaign")
SAVES = [f"{ruleset}-{stage}" for ruleset in RULESETS for stage in ("midway", "finished")]


@pytest.fixture(autouse=True)
def folder(home):
    return shutil.copytree(STORED, home)


def opened(name):
    return load_game(STORED / "saves" / f"{name}.json")


def holds(now, stored):
    """Whether all that was stored is still there. A later release may add fields."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


def played_out(game, players):
    while game.result is None:
        game.apply(players[game.side].choose(game.view()))
    return game


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_nothing_lost(name, tmp_path):
    game = opened(name)
    assert (game.result is not None) == name.endswith("finished")
    game.save(tmp_path / "again.json")
    stored, now = (
        json.loads(path.read_bytes())["game"]
        for path in (STORED / "saves" / f"{name}.json", tmp_path / "again.json")
    )
    for body in (stored, now):  # A step's changes are only a way of packing the states.
        body["history"] = [step["events"] for step in body["history"]]
    assert holds(now, stored)


@pytest.mark.parametrize("name", SAVES)
def test_a_save_is_replayed_from_first_to_last(name):
    game = opened(name)
    with Driver() as driver:
        driver.app.replay(game)
        driver.press("home")
        assert driver.scene.reel.playback.state.turn == game.history[0].state.turn
        driver.press("end")
        assert driver.scene.reel.playback.state.turn == game.turn
        assert len(driver.scene.log.lines) > 20
        assert driver.text_faults() == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_game_left_midway_is_finished_against_its_own_opponent(ruleset):
    game = opened(f"{ruleset}-midway")
    assert game.turn > 3
    played_out(game, {"attacker": computer_player("recruit", 1), **seated(game)})
    assert game.state.faults() == []


def test_the_army_kept_after_fulford_marches_on():
    with Driver(opened("warband-finished")) as driver:
        driver.click("March on")
        assert driver.game.notes["scenario"] == "stamford-bridge"


def test_the_settings_open():
    assert load_settings() == Settings(1.1, True, 2.0, 0.4, True)


def test_a_players_scenario_map_house_rules_and_script_still_play():
    game = new_game("our-fort", 1)
    assert (game.state.rules.ram.gate, game.state.rules.ram.keep) == (11, 8)
    assert (len(game.state.castle.crenels), game.state.strength("attacker")) == (76, 36)
    players = {"attacker": computer_player("recruit", 1), "defender": computer_player("turtle", 1)}
    assert played_out(game, players).state.faults() == []

"""What a player stored in format 1 opens whole. `fixtures/format-1` is such a player's folder.

Its files are never regenerated or edited. If one fails here, write a migration.
"""

import hashlib
import json
import re
import shutil
from functools import cache
from pathlib import Path

import pytest

from game import BadFile, IllegalAction, computer_player, load_game, new_game
from game.cli.main import main
from game.client.screens.teaching.drills.records import best_scores
from game.client.settings import Settings, load_settings
from game.core.history import events_of
from game.library import saved_games
from game.library.games import begin_game
from game.library.players import seated
from game.rules.warband.aftermath import survivors
from tests.client.driver import Driver
from tests.road.campaigns import to_the_first_turn
from tests.saves import JSON_TOOLS, holds, is_whole

STORED = Path(__file__).parent / "fixtures" / "format-1"
RULESETS = ("assault", "works", "warband", "risk", "campaign")
SAVES = [f"{ruleset}-{stage}" for ruleset in RULESETS for stage in ("midway", "finished")]


@pytest.fixture(autouse=True)
def folder(home):
    return shutil.copytree(STORED, home)


_loaded = cache(load_game)


def opened(name):
    return _loaded(STORED / "saves" / f"{name}.json").copy()


def played_out(game, players):
    while game.result is None:
        game.apply(players[game.side].choose(game.view()))
    return game


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_nothing_lost(name, tmp_path):
    game = opened(name)
    assert (game.result is not None) == name.endswith("finished")
    stored = json.loads((STORED / "saves" / f"{name}.json").read_bytes())["game"]
    assert holds(game.notes, stored["notes"]) and game.turn == stored["turn"]
    assert (game.dice.key, game.dice.drawn) == tuple(stored["dice"].values())
    assert len(game.history) == len(stored["history"])
    thrown = [it["dice"] for step in stored["history"] for it in step["events"] if "dice" in it]
    kept = [it.to_json() for it in events_of(game.history)]
    assert json.loads(json.dumps([it["dice"] for it in kept if "dice" in it])) == thrown
    assert is_whole(game, STORED / "saves" / f"{name}.json", tmp_path)


def test_every_save_is_listed():
    listed = {save.name: (save.problem, save.finished) for save in saved_games.listed_saves()}
    assert listed == {name: (None, name.endswith("finished")) for name in SAVES}


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_save_opens_with_new_white_space_and_whole_numbers_respelt(ruleset, folder):
    path = folder / "saves" / f"{ruleset}-midway.json"
    text = json.dumps(json.loads(path.read_bytes()), indent=1)
    pointed = json.dumps(json.loads(text, parse_int=float))
    for rewritten in (text, re.sub(r"\.0(,?\n)", r"\1", text), pointed):
        path.write_text(rewritten, encoding="utf-8")
        assert load_game(path).state == opened(path.stem).state


def test_a_save_whose_order_of_places_is_lost_is_refused_with_the_cause(folder):
    path = folder / "saves" / "assault-midway.json"
    path.write_bytes(JSON_TOOLS["sorted"](path.read_bytes()))
    with pytest.raises(BadFile, match="a tool has reordered"):
        load_game(path)


def test_an_autosave_that_is_resumed_is_set_aside_unchanged(folder):
    saved_games.autosaves_folder().mkdir()
    old, game = saved_games.autosaves_folder() / "old.json", STORED / "saves" / "risk-midway.json"
    document = json.loads(game.read_bytes())
    document["game"]["notes"]["mark"] = "0123456789ab"
    document["checksum"] = hashlib.sha256(json.dumps(document["game"]).encode()).hexdigest()
    old.write_bytes(written := json.dumps(document).encode())
    autosave_file = saved_games.AutosaveFile(game := load_game(old))
    autosave_file.save(game)
    assert [save.path for save in saved_games.unfinished_autosaves()] == [autosave_file.path]
    assert (old.parent / "format-1" / old.name).read_bytes() == written


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVES)
def test_a_save_is_replayed_from_first_to_last(name):
    game = opened(name)
    with Driver() as driver:
        driver.app.replay(game)
        driver.press("home")
        assert driver.scene.timeline.playback.state.turn == game.history[0].state.turn
        driver.press("end")
        assert driver.scene.timeline.playback.state.turn == game.turn
        assert len(driver.scene.log.lines) > 20
        assert driver.text_faults() == []


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_game_left_midway_is_finished_against_its_own_opponent(ruleset):
    game = opened(f"{ruleset}-midway")
    assert game.turn > 3
    played_out(game, {"attacker": computer_player("recruit", 1), **seated(game)})
    assert game.state.faults() == []


@pytest.mark.slow
def test_the_army_kept_after_fulford_marches_on():
    with Driver(finished := opened("warband-finished")) as driver:
        driver.click("March on")
        game = driver.game
    assert game.state.place == "bridge"
    assert finished.state.rules.aftermath.lost_one_in == 4
    assert to_the_first_turn(game).setup.veterans == survivors(finished.state, finished.result)


def test_the_settings_open():
    assert load_settings() == Settings(1.1, True, 2.0, 0.4, True)


def test_the_best_scores_open():
    assert best_scores() == {"cross-the-moat": 100, "last-stand": 107}


def test_a_players_scenario_map_house_rules_and_script_still_play():
    with pytest.warns(UserWarning, match="replaced the sack"):
        game = new_game("our-fort", 1)
    assert (game.state.rules.ram.gate, game.state.rules.ram.keep) == (11, 8)
    assert (len(game.state.castle.crenels), game.state.strength("attacker")) == (76, 36)
    players = {"attacker": computer_player("recruit", 1), "defender": computer_player("turtle", 1)}
    assert played_out(game, players).state.faults() == []


@pytest.mark.parametrize("ruleset", ["assault", "works"])
def test_an_unfinished_siege_is_told_of_plunder_once_and_a_finished_one_keeps_its_result(ruleset):
    game = opened(f"{ruleset}-midway")
    attackers, defenders = game.state.men_at.values()
    held = [at for at in game.state.setup.hoards if attackers[at] and not defenders[at]]
    assert set(held) <= set(game.state.goods.taken)
    with Driver(game) as driver:
        assert driver.shows("The sack is gone")
    assert "notices" not in game.notes
    stored = json.loads((STORED / "saves" / f"{ruleset}-finished.json").read_bytes())["game"]
    was, finished = stored["history"][-1]["events"][-1], opened(f"{ruleset}-finished")
    assert holds(finished.result.to_json(), was) and "notices" not in finished.notes


def test_a_game_saved_when_the_sack_was_offered_plays_on_with_what_it_held():
    game = load_game(STORED.with_name("format-1-sack.json"))
    assert (game.result, game.phase) == (None, "attacker_moves")
    assert "courtyard" in game.state.goods.taken
    with pytest.raises(IllegalAction):
        game.undo()


def test_a_notice_of_an_old_rule_puts_no_folder_of_this_computer_in_a_save(folder, tmp_path):
    game = begin_game("our-fort", 1)
    game.save(tmp_path / "game.json")
    saved = (tmp_path / "game.json").read_text()
    assert re.search(r'"[\w-]+\.yaml, line \d+: .victory\.sack_attackers', saved)
    assert folder.parent.name not in saved


def test_old_rules_for_the_sack_open_and_are_never_passed_over_in_silence(folder, capsys):
    scenario = folder / "scenarios" / "our-fort"
    for call in (["check", scenario], ["rules", scenario], ["simulate", scenario, "--games", "1"]):
        assert main([*map(str, call)]) == 0
        assert re.search(r"line \d+.*sack_attackers' is an old rule", "".join(capsys.readouterr()))
    with Driver(begin_game("our-fort", 1)) as driver:
        assert driver.shows("plunder and par have replaced the sack")

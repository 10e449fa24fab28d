import shutil
import subprocess
import sys

import pytest

import game as package
from game import BadFile, IllegalAction, computer_player, load_game, new_game
from game.core.sides import ENEMY
from game.library.games import begin_game, rules_in_force, switches_of
from game.library.players import characters
from tests.library.samples import (
    STOCK,
    STOCK_SETTING,
    SWITCH,
    copied_map,
    scenario_file,
    switch_set_to,
    written,
)


def test_the_public_names():
    names = ["BadFile", "IllegalAction", "computer_player", "load_game", "new_game"]
    assert package.__all__ == dir(package) == names
    assert [getattr(package, name).__name__ for name in names] == names
    assert not hasattr(package, "begin_game")


def test_the_package_the_commands_and_the_list_of_saves_import_nothing_slow():
    script = (
        "import sys, game.cli.main, game.library.saved_games as saves; saves.listed_saves();"
        "print(sorted({'pydantic', 'yaml', 'pygame', 'tqdm'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_game_notes_its_scenario_and_seed():
    assert new_game(STOCK.name, 7).notes == {
        "scenario": STOCK.name,
        "title": STOCK.title,
        "seed": 7,
        "typed_seed": 7,
    }
    fresh = new_game(STOCK.name)
    assert fresh.dice == new_game(STOCK.name, fresh.notes["seed"]).dice


def test_a_scenario_then_house_rules_then_switches_have_the_last_word(tmp_path):
    turned = not STOCK_SETTING
    scenario = scenario_file(tmp_path / "mine.yaml", f"rules: {switch_set_to(turned)}")
    house = written(tmp_path / "house.yaml", switch_set_to(STOCK_SETTING))
    assert (SWITCH, turned) in switches_of(scenario)
    assert (SWITCH, STOCK_SETTING) in switches_of(scenario, house)
    game = begin_game(scenario, 1, rules=house, switches={SWITCH.key: turned})
    assert game.state.setup.rules == rules_in_force(scenario) != rules_in_force(scenario, house)


def test_problems_of_scenario_house_rules_and_map_come_at_once(tmp_path):
    scenario = scenario_file(tmp_path / "mine.yaml", "rules:\n  dragons: 3")
    house = written(tmp_path / "house.yaml", "format: 1\nwizards: 2")
    with pytest.raises(BadFile) as refusal:
        new_game(scenario, map=tmp_path / "gone.tmx", rules=house)
    assert [(problem.file, problem.line) for problem in refusal.value.problems] == [
        (str(house), 2),
        (str(scenario), 5),
        (str(tmp_path / "gone.tmx"), None),
    ]


@pytest.mark.slow
def test_a_save_opens_with_its_files_gone_and_names_none_of_their_folders(tmp_path):
    castle = copied_map(tmp_path / "secret-folder")
    house = written(castle.with_name("house.yaml"), switch_set_to(not STOCK_SETTING))
    game = new_game(scenario_file(castle.with_name("mine.yaml")), 1, map=castle, rules=house)
    game.save(tmp_path / "game.json")
    shutil.rmtree(castle.parent)
    setup = load_game(str(tmp_path / "game.json")).state.setup
    assert (setup.rules, setup.board) == (game.state.setup.rules, game.state.setup.board)
    assert "secret-folder" not in (tmp_path / "game.json").read_text()


def test_an_unknown_player_fails_at_once_with_the_nearest_name():
    with pytest.raises(ValueError, match="Did you mean 'recruit'"):
        computer_player("recrut", 1)


def test_both_sides_have_a_recruit_and_one_random_player():
    for side in ENEMY:
        names = [character.name for character in characters(STOCK.ruleset, side)]
        assert (names.count("recruit"), names.count("random")) == (1, 1)


@pytest.mark.slow
def test_a_player_will_not_choose_out_of_turn():
    game = new_game(STOCK.name, 1)
    with pytest.raises(IllegalAction, match="turn to act"):
        computer_player("Random", 1).choose(game.view(ENEMY[game.side]))

"""What a player stored in format 2 opens whole. `fixtures/format-2.tar.xz` is such a folder.

It is never made again. If a file of it fails here, write a migration. Nothing here may depend on
what a computer player chooses.
"""

import json
import shutil
from dataclasses import asdict

import pytest

from game import computer_player, load_game, new_game
from game.client.screens.teaching import course
from game.client.screens.teaching.drills.goals import task_of
from game.client.screens.teaching.drills.records import best_scores
from game.client.settings import load_settings
from game.library import saved_games
from game.library.army_lists import kept_lists
from game.library.games import load_board
from game.library.kept_castles import kept_castles
from game.library.players import seated
from game.library.record import load_record
from game.library.scenarios import find_scenario
from tests.saves import holds, is_whole
from tools.fixtures import EXPECTED, FIXTURES, facts_of, ground_of, unpack

RULESETS = ("assault", "works", "warband", "road", "campaign", "risk", "season")
SAVES = [f"{ruleset}-{stage}" for ruleset in RULESETS for stage in ("midway", "finished")]
SAVES += ["drill-midway", "lesson-midway"]


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    unpack(FIXTURES / "format-2.tar.xz", folder := tmp_path_factory.mktemp("format-2"))
    return folder


@pytest.fixture
def expected(stored, home):
    shutil.copytree(stored, home)
    return json.loads((stored / EXPECTED).read_bytes())


def as_json(value):
    return json.loads(json.dumps(value))


def plays_on(game):
    players = {"attacker": computer_player("recruit", 1), **seated(game)}
    before = game.actions
    while game.result is None and game.actions < before + 10:
        game.apply(players.get(game.side, players["attacker"]).choose(game.view()))
    return game.actions > before and game.state.faults() == []


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_whole_and_plays_on(name, stored, tmp_path):
    game = load_game(path := stored / "saves" / f"{name}.json")
    assert holds(facts_of(game), json.loads((stored / EXPECTED).read_bytes())["saves"][name])
    assert is_whole(game, path, tmp_path)
    assert (task_of(game) is not None) == name.startswith("drill")
    assert (course.lesson_in(game) is not None) == name.startswith("lesson")
    assert game.result if name.endswith("finished") else plays_on(game)


def test_the_lists_settings_and_scores_open(expected):
    listed = {save.name: (save.problem, save.finished) for save in saved_games.listed_saves()}
    assert listed == {name: (None, name.endswith("finished")) for name in SAVES}
    assert holds(as_json(asdict(load_settings())), expected["settings"])
    entries, notice = load_record()
    assert holds([asdict(it) for it in entries], expected["record"]) and notice is None
    assert best_scores() == expected["drills"]
    assert [it.title for it in course.all_lessons() if course.is_done(it)] == [expected["lesson"]]
    [army] = kept_lists("attacker")
    assert as_json([army.order.troops, army.order.engines]) == expected["army"]


@pytest.mark.slow
def test_the_maps_zip_house_rules_and_script_play(expected, home):
    for name, ground in expected["maps"].items():
        assert ground_of(load_board(home / "maps" / name)) == ground
    assert [it.path.name for it in kept_castles()] == ["my-castle-1.tmx"]
    assert plays_on(new_game("fulford", 1, map=home / "maps" / "my-fulford-1.tmx"))

    assert find_scenario("gift").title == expected["zip"]["title"]
    game = new_game("gift", 1, rules=home / "house rules" / "our-rules.yaml")
    assert ground_of(game.state.setup.board) == expected["zip"]["ground"]
    assert (game.state.rules.sides.attacker.title, game.state.rules.ram.gate) == ("Bjørn's men", 13)
    game.notes["players"] = {"defender": "turtle"}
    assert plays_on(game)

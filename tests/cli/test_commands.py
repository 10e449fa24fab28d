import json
from importlib.metadata import version

import pytest

from game import new_game
from game.library.games import rules_in_force
from game.library.saved_games import AutosaveFile
from tests.library.samples import STOCK, STOCK_SETTING, scenario_file, switch_set_to, written


def test_version(escalade):
    assert escalade("--version") == (0, f"escalade {version('escalade')}\n", "")


def test_no_command_opens_the_menu(escalade, opened):
    assert (escalade(), opened) == ((0, "", ""), [None])


def test_play_seats_humans_unless_told_otherwise(escalade, opened, tmp_path):
    house = written(tmp_path / "house.yaml", switch_set_to(not STOCK_SETTING))
    ran = escalade("play", STOCK.name, "--defender", "Recruit", "--seed", 7, "--rules", house)
    [game] = opened
    assert (ran.code, game.notes["seed"]) == (0, 7)
    assert game.notes["players"] == {"attacker": "human", "defender": "recruit"}
    assert game.state.setup.rules == rules_in_force(STOCK, house)


@pytest.mark.slow
def test_resume_opens_the_latest_autosave_or_the_save_given(escalade, opened, tmp_path):
    nothing = escalade("resume")
    assert (nothing.code, "no unfinished game" in nothing.err) == (1, True)
    game = new_game(STOCK.name, 1)
    AutosaveFile(game).save(game)
    new_game(STOCK.name, 2).save(tmp_path / "two.json")
    assert escalade("resume").code == escalade("resume", tmp_path / "two.json").code == 0
    assert [game.notes["seed"] for game in opened] == [1, 2]


def test_scenarios_are_listed_past_a_broken_one(escalade, home):
    written(home / "scenarios" / "broken.yaml", "title: A")
    scenario_file(home / "scenarios" / "mine.yaml", title='"Red \\e[31m"')
    ran = escalade("scenarios", "--json")
    first = {"name": STOCK.name, "title": STOCK.title, "ruleset": STOCK.ruleset}
    assert json.loads(ran.out)[0] == first | {"map": str(STOCK.map)}
    assert (ran.code, "broken.yaml" in ran.err) == (0, True)
    assert "Red \\x1b[31m" in escalade("scenarios").out


def test_rules_prints_what_rules_accepts(escalade, tmp_path):
    house = written(tmp_path / "house.yaml", switch_set_to(not STOCK_SETTING))
    printed = written(tmp_path / "all.yaml", escalade("rules", STOCK.name, "--rules", house).out)
    assert rules_in_force(STOCK, printed) == rules_in_force(STOCK, house) != rules_in_force(STOCK)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["storm"], "invalid choice"),
        (["--vers"], "unrecognized"),
        (["scenarios", "--js"], "unrecognized"),
        (["play"], "SCENARIO"),
        (["play", STOCK.name, "--attacker", "recrut"], "Did you mean 'recruit'?"),
        (["simulate", STOCK.name, "--defender", "human"], "escalade play"),
        (["simulate", STOCK.name, "--games", "0"], "from 1 to"),
        (["simulate", STOCK.name, "--jobs", "-1"], "from 1 to"),
        (["simulate", STOCK.name, "--seed", "x"], "--seed"),
    ],
)
def test_a_wrong_call_exits_with_2(escalade, arguments, words):
    ran = escalade(*arguments)
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err


@pytest.mark.parametrize("name", ["", " ", "a\0b"], ids=["empty", "blank", "NUL"])
@pytest.mark.parametrize(
    "call",
    [
        *("new", "new copy --from", "play", "preview", "resume", "replay", "check", "rules"),
        *(f"simulate assault --games 1 --{it}" for it in ("save-dir", "events", "map", "attacker")),
    ],
)
def test_what_cannot_be_a_name_is_a_wrong_call(escalade, opened, tmp_path, monkeypatch, call, name):
    monkeypatch.chdir(tmp_path)
    ran = escalade(*call.split(), name)
    assert (ran.code, ran.out, opened, list(tmp_path.iterdir())) == (2, "", [], [])


@pytest.mark.slow
def test_a_tilde_that_the_shell_left_is_the_home_folder(escalade, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "me"))
    assert escalade("new", "~/keep").code == escalade("check", "~/keep").code == 0
    assert (tmp_path / "me" / "keep").is_dir() and not (tmp_path / "~").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        ["play", "gone"],
        ["play", STOCK.name, "--map", "gone.tmx"],
        ["simulate", STOCK.name, "--json", "--rules", "gone.yaml"],
        ["rules", "gone.yaml"],
        ["resume", "gone.json"],
        ["replay", "gone.json", "--json"],
    ],
)
def test_a_bad_file_exits_with_1(escalade, arguments):
    ran = escalade(*arguments)
    assert (ran.code, ran.out, ran.err[:4], ran.err.count("\n")) == (1, "", "gone", 1)

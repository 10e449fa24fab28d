import json
from pathlib import Path

import pytest

from game import new_game
from game.library.army_lists import keep_list
from game.rules.works.actions import Muster
from tests.library.samples import STOCK, bare_map, scenario_file, switch_set_to, written


@pytest.mark.slow
def test_good_files_of_every_kind(escalade, tmp_path):
    new_game(STOCK.name, 1).save(tmp_path / "game.json")
    house = written(tmp_path / "house.yaml", switch_set_to(True))
    files = [str(it) for it in (STOCK.map, STOCK.path, house, tmp_path / "game.json")]
    ran = escalade("check", *files, "--scenario", STOCK.name, "--json")
    reports = json.loads(ran.out)
    assert (ran.code, ran.err) == (0, "")
    assert reports[0].pop("board")["areas"]
    assert reports == [{"file": file, "ok": True, "problems": []} for file in files]


@pytest.mark.slow
def test_wildcards_that_the_shell_left_are_expanded(escalade, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = [str(scenario_file(Path("sieges [old]", name))) for name in ("a.yaml", "b.yaml")]
    for pattern in ("*.yaml", "?.yaml"):
        ran = escalade("check", Path("sieges [old]", pattern), "--json")
        assert (ran.code, [report["file"] for report in json.loads(ran.out)]) == (0, files)
    nothing = escalade("check", "*.tmx")
    assert (nothing.code, nothing.err) == (1, "*.tmx: No file matches this.\n")


def test_a_scenario_is_checked_by_its_name(escalade):
    assert escalade("check", "motte").out == "motte: no problems.\n"
    assert "Did you mean 'motte'?" in escalade("check", "mote").err


def test_a_bad_file_does_not_stop_the_rest(escalade, tmp_path):
    bad = scenario_file(tmp_path / "bad.yaml", "rules:\n  dragons: 1\n  wizards: 2")
    ran = escalade("check", bad, STOCK.map)
    assert (ran.code, ran.out) == (1, f"{STOCK.map}: no problems.\n")
    assert [line.split(": ")[0] for line in ran.err.splitlines()] == [
        f"{bad}, line 5",
        f"{bad}, line 6",
    ]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("house.yaml", switch_set_to(True), "add --scenario"),
        ("game.json", '{"escalade_save": 1, "ga', "cut off"),
        ("map.json", '{"tilewidth": 32}', "JSON"),
        ("list.yaml", "side: attacker\ntroops: {viking: many}", "line 2"),
        ("slip.yaml", "side: {attacker: {title: Normans}}", "add --scenario"),
        ("map.tmx", "<map", "map.tmx"),
        ("notes.txt", "Hello", "can be checked"),
    ],
)
def test_each_kind_of_file_gets_its_own_message(escalade, tmp_path, name, text, words):
    ran = escalade("check", written(tmp_path / name, text), "--json")
    [report] = json.loads(ran.out)
    assert (ran.code, report["ok"], "board" in report) == (1, False, False)
    assert words in report["problems"][0]


def test_a_map_is_judged_by_its_ruleset(escalade, tmp_path):
    unfit = escalade("check", bare_map(tmp_path / "bare.tmx"))
    assert (unfit.code, unfit.err.startswith(str(tmp_path / "bare.tmx"))) == (1, True)
    odd = bare_map(tmp_path / "odd.tmx", f'<property name="ruleset" value="{STOCK.ruleset}x"/>')
    assert f"Did you mean '{STOCK.ruleset}'" in escalade("check", odd).err
    assert "not a ruleset" not in escalade("check", odd, "--scenario", STOCK.name).err


def test_a_name_may_hold_a_dot(escalade, home):
    scenario_file(home / "scenarios" / "St. Mary" / "scenario.yaml")
    assert escalade("check", "St. Mary") == (0, "St. Mary: no problems.\n", "")


@pytest.mark.parametrize("command", ["check", "play", "preview"])
def test_what_is_not_there_is_said_to_be_missing(escalade, tmp_path, command):
    assert "No such file" in escalade(command, tmp_path / "typo.tmx").err
    written(tmp_path / "fort" / "scenario.yaml.txt", "")
    assert "holds no scenario.yaml" in escalade(command, tmp_path / "fort").err


@pytest.mark.slow
def test_an_army_list_is_tried_at_the_muster(escalade, home):
    kept = keep_list("attacker", Muster((("viking", 20),)))
    assert escalade("check", kept) == (0, f"{kept}: no problems.\n", "")
    assert "of no use in" in escalade("check", kept, "--scenario", "assault").err
    typo = keep_list("attacker", Muster((("vikng", 20),)))
    assert "Did you mean 'viking'?" in escalade("check", typo, "--scenario", "muster").err
    broken = f"title: B\nruleset: works\nmap: '{STOCK.map}'\nrules: {{dragons: 1}}"
    written(home / "scenarios" / "broken.yaml", broken)
    assert "Did you mean 'viking'?" in escalade("check", typo).err


@pytest.mark.slow
def test_a_new_army_under_the_old_name_is_noted(escalade, tmp_path):
    troops = ", ".join(
        f"{it}: {{title: Norman {it}}}" for it in ("berserk", "huscarl", "viking", "archer")
    )
    normans = f"forces: {{attacker: {{{troops}}}}}\n"

    def said(text):
        return escalade("check", written(tmp_path / "army.yaml", text), "--scenario", "assault").out

    assert said(normans).count("still called") == said(normans).count("'Vikings'") == 1
    assert said(normans + "sides: {attacker: {title: Normans}}").endswith("no problems.\n")

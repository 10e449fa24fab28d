import pytest

from game import BadFile
from game.library.house_rules import house_rules_folder, house_rules_for
from game.library.scenarios import all_scenarios, find_scenario, own_scenarios, shipped_scenarios
from tests.library.samples import STOCK, copied_map, scenario_file, written


def test_shipped_scenarios_are_described_and_found_by_name():
    for scenario in shipped_scenarios():
        assert scenario.description
        assert find_scenario(scenario.name.upper()) == find_scenario(scenario.path) == scenario


def test_own_scenarios_follow_the_shipped_and_a_broken_one_hides_none(home):
    folder = home / "scenarios"
    scenario_file(folder / "b.yml", "order: 1")
    scenario_file(folder / "Old Sarum" / "scenario.yaml", title="A hill")
    scenario_file(folder / f"{STOCK.name}.yaml")
    written(folder / "a.yaml", "title: [")
    written(folder / "._b.yml", "\0")
    written(folder / "notes.txt", "[")
    names = [scenario.name for scenario in all_scenarios()]
    assert names == [it.name for it in shipped_scenarios()] + ["b", "Old Sarum", f"my-{STOCK.name}"]
    assert [problem.file for problem in own_scenarios()[1]] == [str(folder / "a.yaml")]
    assert find_scenario("old-sarum") == find_scenario(folder / "Old Sarum")
    assert find_scenario(STOCK.name) == STOCK


def test_a_map_is_found_from_the_scenario_s_folder_with_either_slash(tmp_path):
    castle = copied_map(tmp_path / "my maps")
    text = f"Title: 1066\nRuleset: {STOCK.ruleset.title()}\nMap: ..\\my maps\\{castle.name}"
    scenario = find_scenario(str(written(tmp_path / "mine" / "hill.yaml", text)))
    assert (scenario.name, scenario.title, scenario.map) == ("hill", "1066", castle)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: A\nruleset: {ruleset}\nmap: gone.tmx", "line 3: There is no map 'gone.tmx'"),
        ("title: A\nruleset: {ruleset}x\nmap: a", "line 2: There is no ruleset .* Did you mean"),
        ("title: A\nruleset: os\nmap: a", "no ruleset 'os'"),
        ("title: A", "Add: ruleset, map"),
        ("", "Add: title, ruleset, map"),
        ("sky: blue\nformat: 2", "line 2: This Escalade reads format 1, not 2. Update"),
        ("format: one", "'format' must be a whole number"),
    ],
)
def test_a_wrong_scenario_is_told_why(tmp_path, text, message):
    with pytest.raises(BadFile, match=message):
        find_scenario(written(tmp_path / "a.yaml", text.format(ruleset=STOCK.ruleset)))


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        (STOCK.name + "t", f"Did you mean '{STOCK.name}'"),
        ("x" * 5000, "No scenario has this name"),
        ("", "No scenario has this name"),
        ("gone.yaml", "cannot be read"),
        (STOCK.map, "A map is played with --map"),
        ("castle.tmj", "A map is played with --map"),
    ],
    ids=["misspelt", "long", "empty", "missing", "map", "json map"],
)
def test_what_is_no_scenario_gets_a_hint(wanted, message):
    with pytest.raises(BadFile, match=message):
        find_scenario(wanted)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_house_rules_are_described_by_their_opening_comment_however_it_was_saved(encoding):
    house_rules_folder().mkdir(parents=True)
    (house_rules_folder() / "a.yaml").write_text("# Bjørn's gate.\nram: {gate: 40}", encoding)
    own = house_rules_for(STOCK)[0]
    assert (own.description, own.problem) == ("Bjørn's gate.", None)

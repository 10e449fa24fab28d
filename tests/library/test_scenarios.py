import pytest

from game import BadFile
from game.library.games import OTHER_MAP, begin_game, load_board
from game.library.house_rules import house_rules_folder, house_rules_for
from game.library.maps import scenario_for
from game.library.scenarios import all_scenarios, find_scenario, own_scenarios, shipped_scenarios
from game.library.watched_map import WatchedMap
from tests.library.samples import STOCK, bare_map, copied_map, scenario_file, written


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
        ("gone.tmj", "cannot be read"),
    ],
    ids=["misspelt", "long", "empty", "missing", "map", "missing map"],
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


def test_scripts_and_house_rules_beside_a_scenario_are_not_taken_for_others(home):
    folder = home / "scenarios"
    scenario_file(folder / "fort" / "hill.yaml")
    written(folder / "fort" / "turtle.yaml", "title: T\nruleset: assault\nDefender: {keep: 1/4}")
    scenario_file(folder / "loose.yaml", "house_rules: stout.yaml")
    written(folder / "stout.yaml", "ram: {gate: 9}")
    listed, problems = own_scenarios()
    assert (sorted(it.name for it in listed), problems) == (["hill", "loose"], [])


@pytest.mark.parametrize("name", ["scenario.yaml", "fort.yml"])
def test_a_map_is_tried_in_its_own_scenario_or_says_why_not(tmp_path, name):
    board = load_board(path := bare_map(tmp_path / "fort.tmx"))
    written(tmp_path / "other.yaml", "ruleset: assault\nmap: another-fort.tmx")
    sound = "title: Fort\nruleset: assault\nmap: fort.tmx\n"
    written(tmp_path / name, sound)
    watched = WatchedMap(path)
    assert scenario_for(path, board).title == watched.scenario.title == "Fort"
    for slip in ("descripton: A fort", "rules: ["):
        written(tmp_path / name, sound + slip)
        with pytest.raises(BadFile, match=f"{name}, line"):
            scenario_for(path, board)
        assert watched.poll() and name in str(watched.problems[0])
    written(tmp_path / name, sound.replace("Fort", "Mended"))
    assert watched.poll() and watched.scenario.title == "Mended"


def test_a_scenarios_own_map_is_no_other_map():
    assert OTHER_MAP not in begin_game(STOCK, 1, map=STOCK.map).notes

"""`escalade new`, the schemas and the Tiled project."""

import json
import shlex
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
import yaml

from game.board.tiled import files_of
from game.cli.main import main
from game.core.errors import BadFile
from game.core.folders import MAPS
from game.library.copying import copy_scenario
from game.library.games import load_board, load_opening, rules_in_force
from game.library.scenarios import find_scenario, own_scenarios, shipped_scenarios
from game.library.schemas import house_rules_schema, scenario_schema
from game.library.tiled_project import TILED_PROJECT
from game.rules import RULESETS
from game.rules.castle.survey.vocabulary import MEASURES, VOCABULARY

pytestmark = pytest.mark.slow

ONE_OF_EACH = {scenario.ruleset: scenario.name for scenario in shipped_scenarios()}


@pytest.fixture
def folder(tmp_path):
    assert main(["new", str(tmp_path / "hill fort"), "--from", "motte"]) == 0
    return tmp_path / "hill fort"


@pytest.mark.parametrize("name", ONE_OF_EACH.values())
def test_a_copy_is_the_same_game_and_needs_nothing_outside_its_folder(name, tmp_path):
    copy_scenario(find_scenario(name), tmp_path / "made", "null")
    copy = find_scenario((tmp_path / "made").rename(tmp_path / "moved"))
    assert copy.title == "null"
    assert rules_in_force(copy) == rules_in_force(name)
    assert all(it.is_relative_to(copy.path.parent) for path in copy.maps for it in files_of(path))
    assert load_opening(copy).begin(1).result is None


def test_a_copy_is_in_the_menu_until_its_folder_goes(folder):
    assert [(it.name, it.title) for it in own_scenarios()[0]] == [("hill fort", "Hill fort")]
    shutil.rmtree(folder)
    assert own_scenarios() == ([], [])


def test_its_house_rules_apply_and_go_on_to_a_copy_of_the_copy(folder, tmp_path):
    with (folder / "house-rules.yaml").open("a") as file:
        file.write("ram:\n  gate: 7\n")
    assert rules_in_force(folder).ram.gate == 7
    assert rules_in_force(copy_scenario(find_scenario(folder), tmp_path / "b", "B")).ram.gate == 7


def test_nothing_is_overwritten(tmp_path, capsys):
    (tmp_path / "escalade.png").write_text("mine")
    assert main(["new", str(tmp_path)]) == 1
    assert "already holds escalade.png" in capsys.readouterr().err
    assert [(it.name, it.read_text()) for it in tmp_path.iterdir()] == [("escalade.png", "mine")]


def test_a_map_that_names_a_file_by_its_full_path_is_copied_with_it(folder, tmp_path):
    path = folder / "motte.tmx"
    path.write_text(path.read_text().replace("escalade.tsx", str(MAPS / "escalade.tsx")))
    copy = copy_scenario(find_scenario(folder), tmp_path / "b", "B")
    assert {it.parent for it in files_of(copy.map)} == {tmp_path / "b"}
    assert load_board(copy.map) == load_board(path)


def test_the_yaml_files_point_to_their_schemas(folder):
    for name in ("scenario.yaml", "house-rules.yaml"):
        text = (folder / name).read_text()
        schema = json.loads((folder / text.splitlines()[0].partition("$schema=")[2]).read_text())
        assert set(schema.get("required", ())) <= yaml.safe_load(text).keys()
        assert yaml.safe_load(text).keys() <= schema["properties"].keys()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_schema_requires_no_rule_and_refers_only_to_itself(ruleset):
    assert '"required": [' not in json.dumps(house_rules_schema(ruleset))
    for schema in (house_rules_schema(ruleset), scenario_schema(ruleset)):
        references = json.dumps(schema).split('"#/$defs/')[1:]
        assert {text.partition('"')[0] for text in references} == schema["$defs"].keys()


def test_the_schema_describes_and_bounds_a_rule():
    parts = house_rules_schema("assault")["$defs"]
    assert parts["Shooting"]["properties"]["hits_on"]["maximum"] == 6
    assert "arrow" in parts["Shooting"]["properties"]["hits_on"]["description"]
    assert "title" in parts["Troop"]["properties"]
    assert "troll" in parts["Troop"]["properties"]["figure"]["examples"]


def test_an_unknown_figure_gets_the_nearest(tmp_path):
    (tmp_path / "r.yaml").write_text("forces: {defender: {knight: {figure: Knigth}}}")
    with pytest.raises(BadFile, match=r"no figure 'knigth'\. Did you mean 'knight'"):
        rules_in_force("assault", tmp_path / "r.yaml")


def test_a_misspelt_terrain_property_is_refused(folder):
    tileset = folder / "escalade.tsx"
    tileset.write_text(tileset.read_text().replace('name="terrain"', 'name="terain"', 1))
    with pytest.raises(BadFile, match="Did you mean 'terrain'"):
        load_board(folder / "motte.tmx")


def test_the_commands_of_the_tiled_project_run(folder):
    for command in json.loads((folder / TILED_PROJECT).read_text())["commands"]:
        arguments = shlex.split(command["arguments"].replace("%mapfile", "--help"))
        assert subprocess.check_output([command["command"], *arguments], cwd=folder)


def test_the_tiled_project_offers_what_the_survey_reads():
    types = {
        it["name"]: it for it in json.loads((MAPS / TILED_PROJECT).read_text())["propertyTypes"]
    }
    older = {it.get("name"): it for it in ElementTree.parse(MAPS / "objecttypes.xml").getroot()}
    assert set(VOCABULARY.terrains) <= set(types["terrain"]["values"])
    assert (
        MEASURES.items()
        <= {it["name"]: it["value"] for it in types["castle_map"]["members"]}.items()
    )
    assert set(RULESETS) <= set(types["ruleset"]["values"])
    for kind, properties in VOCABULARY.classes.items():
        assert {it["name"] for it in types[kind]["members"]} >= set(properties)
        assert {it.get("name") for it in older[kind]} >= set(properties)
        template = ElementTree.parse(MAPS / "templates" / f"{kind}.tx")
        assert template.find("object").get("type") == kind


def test_a_map_is_played_in_the_scenario_of_its_folder(folder, monkeypatch):
    games = []
    monkeypatch.setattr("game.client.launch.run", lambda game, *_: not games.append(game))
    assert main(["play", shutil.copy(MAPS / "starter.tmx", folder)]) == 0
    assert (games[0].notes["title"], games[0].state.setup.board.name) == (
        "Hill fort",
        "starter.tmx",
    )

"""Choosing maps and house rules, dropping files, and the map preview."""

import shutil

import pygame
import pytest

from game.cli.main import main
from game.client.screens.menus.new_game import NewGame
from game.client.screens.workshop.preview import MapPreview
from game.core.folders import MAPS
from game.library.copying import copy_scenario
from game.library.games import new_game
from game.library.house_rules import EXAMPLES, house_rules_folder, house_rules_for
from game.library.scenarios import find_scenario, own_scenarios, shipped_scenarios
from tests.library.samples import written

pytestmark = pytest.mark.slow


@pytest.fixture
def copy(tmp_path):
    return copy_scenario(find_scenario("motte"), tmp_path / "fort", "My fort")


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))


def test_a_game_begins_on_the_chosen_map_under_the_chosen_house_rules(window):
    written(house_rules_folder() / "no-help.yaml", "# We are alone.\noptions: {relief: no}")
    written(house_rules_folder() / "typo.yaml", "ram: {gaet: 3}")
    driver = window()
    for label in ("New game", "The usual map…", "A bare ring of walls", "None…"):
        driver.press_button(label)
    assert driver.shows("We are alone.")
    assert driver.shows("Did you mean 'gate'?")
    driver.press_button("No help")
    assert not driver.button("Relief force").chosen
    assert driver.text_faults() == []
    driver.press_button("Begin")
    setup = driver.game.state.setup
    assert (setup.board.name, setup.rules.options.relief) == ("starter.tmx", False)


@pytest.mark.parametrize(
    ("scenario", "offered", "withheld"),
    [
        ("fulford", "fulford-ings.tmx", "stamford-bridge.tmx"),
        ("assault", "motte.tmx", "fulford.tmx"),
    ],
)
def test_only_maps_that_fit_are_borrowed_from_other_scenarios(window, scenario, offered, withheld):
    driver = window()
    driver.app.push(NewGame(driver.app, find_scenario(scenario)))
    driver.settle()
    driver.click("The usual map…")
    assert driver.shows(offered)
    assert not driver.shows(withheld)


def test_a_map_that_does_not_fit_is_objected_to_as_soon_as_it_is_chosen(window):
    driver = window()
    driver.click("New game")
    drop(driver, MAPS / "fulford.tmx")
    assert driver.shows("no castle")
    assert driver.text_faults() == []
    drop(driver, MAPS / "motte.tmx")
    assert not driver.shows("no castle")


def test_every_example_of_house_rules_is_offered_somewhere():
    offered = {it.path for scenario in shipped_scenarios() for it in house_rules_for(scenario)}
    assert offered == set(EXAMPLES.iterdir())


def test_a_map_is_found_by_browsing(window, copy):
    driver = window()
    for label in ("New game", "The usual map…", "Browse…"):
        driver.click(label)
    driver.press("tab")
    driver.type(str(copy.path.parents[1]))
    driver.press("return")
    for label in ("fort/", "motte.tmx", "Begin"):
        driver.click(label)
    assert driver.game.state.setup.board.name == "motte.tmx"


def test_each_kind_of_file_opens_when_dropped(window, copy, tmp_path):
    driver = window()
    drop(driver, written(tmp_path / "gate.yaml", "ram: {gate: 3}"))
    drop(driver, copy.map)
    driver.click("Begin")
    setup = driver.game.state.setup
    assert (setup.rules.ram.gate, setup.board.name) == (3, "motte.tmx")
    drop(driver, copy.map)
    assert isinstance(driver.scene, MapPreview)
    drop(driver, copy.path.parent)
    assert isinstance(driver.scene, NewGame)
    assert driver.scene.scenario.title == own_scenarios()[0][0].title == "My fort"
    new_game("motte", seed=5).save(tmp_path / "save.json")
    drop(driver, tmp_path / "save.json")
    assert driver.game.notes["seed"] == 5
    for name, text, words in [
        ("a.png", "?", "Only a map"),
        ("b.yaml", "rma: 1", "'ram'"),
        ("c.yaml", "side: attacker", "an army list"),
    ]:
        drop(driver, written(tmp_path / name, text))
        assert driver.shows(words)


def test_a_broken_scenario_of_ones_own_is_explained(window, home):
    written(home / "scenarios" / "a.yaml", "title: A\nruleset: assault\nmap: gone.tmx")
    driver = window()
    driver.click("New game")
    driver.click("Some of yours are missing")
    assert driver.shows("There is no map 'gone.tmx'")


def test_the_preview_follows_each_save(window, copy):
    driver = window()
    drop(driver, copy.map)
    sound = copy.map.read_text()
    assert driver.shows("Ready to play")

    copy.map.write_text(sound.replace('type="keep"', 'type="kepe"'))
    driver.wait(0.1)
    assert driver.shows("Did you mean 'keep'?")
    assert (1, (27, 12), True) in driver.scene.view.pins
    assert not driver.button("Play").enabled

    last_good = driver.scene.view
    copy.map.write_text(sound[:500])
    driver.wait(0.1)
    assert driver.shows("The latest save cannot be read")
    assert driver.scene.view is last_good
    assert driver.text_faults() == []

    copy.map.write_text(sound)
    driver.wait(0.1)
    written(copy.house_rules, "forces: {defender: {militia: {men: 900}}}")
    driver.wait(0.1)
    assert driver.shows("inside the castle, but the defender has")
    written(copy.house_rules, "")
    driver.wait(0.1)
    driver.click("Play")
    driver.click("Begin")
    assert driver.game.notes["title"] == "My fort"


def test_a_map_that_has_never_been_readable_shows_once_it_is(window, copy):
    (copy.map.parent / "escalade.tsx").unlink()
    driver = window()
    drop(driver, copy.map)
    assert driver.shows("needs the file")
    shutil.copy(MAPS / "escalade.tsx", copy.map.parent)
    driver.wait(0.1)
    assert driver.shows("Ready to play")


def test_a_place_is_explored_by_mouse_and_by_keys(window, copy):
    driver = window()
    drop(driver, copy.map)
    driver.move(driver.scene.view.camera.to_window((14.5, 13.5)))
    driver.click("Links")
    at = driver.scene.view.camera.to_window((14.5, 13.5))
    driver.drag(at, at)
    assert driver.shows("motte gate passage (gate for 6)")
    driver.press("up")
    driver.press("4")
    assert driver.scene.view.held.name == "north wall"
    assert driver.shows("north field")


def test_the_workshop_makes_a_copy_that_is_in_the_menu(window):
    driver = window()
    driver.click("Map workshop")
    driver.click("Make a copy to edit…")
    driver.type("Ælfric's: fort?")
    driver.press("return")
    assert driver.shows("Open in Tiled")
    for label in ("Back", "Back", "New game", "Ælfric's: fort?", "Begin"):
        driver.click(label)
    assert driver.game.notes["title"] == "Ælfric's: fort?"


def test_a_copy_made_for_another_map_has_that_map_alone(window):
    driver = window()
    for label in (
        "Map workshop",
        "The Castle Assault: A bare ring of walls",
        "Make a copy to edit…",
    ):
        driver.click(label)
    driver.type("Crag")
    driver.press("return")
    assert [it.name for it in find_scenario("crag").maps] == ["starter.tmx"]
    assert all(map(driver.shows, ("west wall", "east wall", "west approach")))
    assert not driver.shows("moat edge")


@pytest.mark.parametrize("name", {it.ruleset: it.name for it in shipped_scenarios()}.values())
def test_the_command_previews_a_map_of_every_ruleset(name, window, monkeypatch):
    driver = window()
    monkeypatch.setattr(
        "game.client.launch.run",
        lambda game, replay, scene: not driver.app.push(scene(driver.app)),
    )
    assert main(["preview", name]) == 0
    for lens in "12345":
        driver.press(lens)
        assert driver.text_faults() == []
    assert driver.shows("Ready to play")

"""Opens a file that is dropped on the window."""

from pathlib import Path

from game.client.screens.menus.load import open_save
from game.client.screens.menus.new_game import NewGame
from game.client.screens.workshop.preview import MapPreview
from game.client.shell.app import App
from game.client.shell.dialog import tell, telling_of_bad_files
from game.library import games, house_rules, scenarios
from game.library.army_lists import armies_folder
from game.library.checking import kind_of
from game.library.scripts import scripts_folder


def open_dropped(app: App, path: Path) -> None:
    """A game in progress stays beneath what opens, unless that is another game."""
    with telling_of_bad_files(app, "This file cannot be opened"):
        match kind_of(path):
            case "save":
                open_save(app, path)
            case "map":
                _open_map(app, path.resolve())
            case "scenario":
                _open_scenario(app, path)
            case "house rules":
                _open_house_rules(app, path.resolve())
            case "script":
                where = f"To play against it, put it in {scripts_folder()}."
                tell(app, "This is a script for a computer player", where)
            case "army list":
                where = f"To take it from Kept lists at a muster, put it in {armies_folder()}."
                tell(app, "This is an army list", where)


def _choosing(app: App) -> NewGame | None:
    """The new-game screen, brought to the top, if it is showing."""
    showing = next(scene for scene in reversed(app.scenes) if scene.covers_all)
    if not isinstance(showing, NewGame):
        return None
    while app.scene is not showing:
        app.pop()
    return showing


def _open_map(app: App, path: Path) -> None:
    if choosing := _choosing(app):
        choosing.use_map(path)
        return
    if isinstance(app.scene, MapPreview):
        app.pop()
    app.push(MapPreview(app, path))


def _open_scenario(app: App, path: Path) -> None:
    scenario = scenarios.take_in(path)
    if _choosing(app):
        app.pop()
    try:
        scenarios.add_to_menu(scenario)
    finally:
        app.push(NewGame(app, scenario))


def _open_house_rules(app: App, path: Path) -> None:
    """In the scenario being chosen, or else in the first that they fit."""
    choosing = _choosing(app)
    if choosing is None:
        listed = scenarios.all_scenarios()
        scenario = next((it for it in listed if house_rules.fits(path, it)), listed[0])
        games.rules_in_force(scenario, path)
        app.push(choosing := NewGame(app, scenario))
    choosing.use_house_rules(path)

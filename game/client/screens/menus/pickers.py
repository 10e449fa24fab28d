"""The lists from which a map or house rules are chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.client.draw import theme
from game.client.screens.common.desktop import show_folder
from game.client.screens.common.file_browser import Browser, file_title
from game.client.shell.app import App
from game.client.shell.dialog import Dialog
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, spacer
from game.client.widgets.scroll import Scroll
from game.library import house_rules, map_files, maps
from game.library.folder_listing import YAML_SUFFIXES
from game.library.scenario_file import Scenario

USUAL_MAP = "The usual map"
NO_HOUSE_RULES = "None"

Chosen = Callable[[Path | None], object]


@dataclass(frozen=True)
class Choice:
    title: str
    description: str
    path: Path | None
    """None for what the scenario has by itself."""


class Picker(Dialog):
    width = 620

    def __init__(
        self,
        app: App,
        title: str,
        choices: list[Choice],
        chosen: Path | None,
        then: Chosen,
        folder: Path,
        suffixes: tuple[str, ...],
    ) -> None:
        super().__init__(app, title)
        if chosen and chosen not in (choice.path for choice in choices):
            choices = [*choices, Choice(file_title(chosen), str(chosen), chosen)]
        self._choices, self._chosen, self._then = choices, chosen, then
        self._folder, self._suffixes = folder, suffixes
        self._scroll = Scroll(tallest=340)
        self.focus_key = "choice", chosen

    def contents(self) -> list[Widget | None]:
        options = (
            Option(
                it.title, it.description, it.path == self._chosen, partial(self._pick, it.path)
            ).keyed(("choice", it.path))
            for it in self._choices
        )
        advice = "Files in your folder are listed here. You can also drop one on the window."
        return [
            self._scroll.holding(Column(*options, gap=2)),
            Label(advice, theme.SMALL, "quiet"),
            Row(
                Button("Browse…", self._browse),
                Button("Open your folder", self._show_folder, hint=str(self._folder)),
                spacer(),
                Button("Cancel", self.back, hotkey="Esc"),
            ),
        ]

    def _pick(self, path: Path | None) -> None:
        self.app.pop()
        self._then(path)

    def _browse(self) -> None:
        self.app.push(Browser(self.app, self.title, self._suffixes, self._pick))

    def _show_folder(self) -> None:
        self.app.pop()  # The list would be out of date on the player's return.
        show_folder(self.app, self._folder)


def pick_map(
    app: App, scenario: Scenario, rules: Path | None, chosen: Path | None, then: Chosen
) -> None:
    choices = {None: Choice(USUAL_MAP, scenario.map.name, None)} | {
        it.path: Choice(it.title, it.path.name, it.path) for it in scenario.other_maps
    }
    for path, title in maps.borrowed_maps(scenario, rules).items():
        choices[path] = Choice(title, path.name, path)
    for path in maps.loose_maps_for(scenario, rules):
        choices.setdefault(path, Choice(file_title(path), "In your folder", path))
    where = map_files.maps_folder(), map_files.MAP_SUFFIXES
    app.push(Picker(app, "Choose a map", list(choices.values()), chosen, then, *where))


def pick_house_rules(app: App, scenario: Scenario, chosen: Path | None, then: Chosen) -> None:
    choices = [Choice(NO_HOUSE_RULES, "The scenario as it is written.", None)]
    for it in house_rules.house_rules_for(scenario):
        about = f"Cannot be used here. {it.problem}" if it.problem else it.description
        choices.append(Choice(file_title(it.path), about, it.path))
    where = house_rules.house_rules_folder(), YAML_SUFFIXES
    app.push(Picker(app, "Choose house rules", choices, chosen, then, *where))


def map_title(scenario: Scenario, path: Path | None) -> str:
    if path is None:
        return USUAL_MAP
    return next((it.title for it in scenario.other_maps if it.path == path), file_title(path))

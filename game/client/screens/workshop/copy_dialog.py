"""Naming a copy of a scenario, which is then among the player's own."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.client.shell.app import App
from game.client.shell.dialog import Dialog, telling_of_bad_files
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.field import TextField
from game.client.widgets.labels import Label
from game.client.widgets.layout import Row, spacer
from game.library.copying import copy_scenario, unused_folder
from game.library.scenario_file import Scenario


class CopyDialog(Dialog):
    def __init__(
        self, app: App, scenario: Scenario, chosen: Path, then: Callable[[Scenario], object]
    ) -> None:
        """A copy made for one of the other maps has that map alone."""
        super().__init__(app, "Make a copy to edit")
        if chosen != scenario.map:
            scenario = replace(scenario, map=chosen, other_maps=())
        self._scenario, self._then = scenario, then
        self._name = TextField(f"My {scenario.title.removeprefix('The ')}", on_enter=self._copy)

    def contents(self) -> list[Widget | None]:
        about = (
            f"The copy of {self._scenario.title} has its own map, for Tiled, and house rules, for "
            "a text editor. It will be listed under New game. What shall it be called?"
        )
        cancel = Button("Cancel", self.back, hotkey="Esc")
        buttons = Row(spacer(), cancel, Button("Copy", self._copy, primary=True))
        return [Label(about), self._name, buttons]

    def _copy(self) -> None:
        title = self._name.text.strip() or self._scenario.title
        with telling_of_bad_files(self.app, "The copy could not be made"):
            copy = copy_scenario(self._scenario, unused_folder(title), title)
            self.app.pop()
            self._then(copy)

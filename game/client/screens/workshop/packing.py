"""Packing a scenario for a friend, and saying where it is."""

from pathlib import Path

from game.client.screens.common.desktop import show_folder
from game.client.shell.app import App
from game.client.shell.dialog import Dialog, telling_of_bad_files
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Row, spacer
from game.library.packing import pack
from game.library.scenario_file import Scenario, read_scenario


def pack_to_share(app: App, scenario: Scenario) -> None:
    with telling_of_bad_files(app, "It could not be packed"):
        scenario = read_scenario(scenario.path)  # It may have been edited since it was listed.
        app.push(_Packed(app, scenario.title, pack(scenario)))


class _Packed(Dialog):
    def __init__(self, app: App, title: str, path: Path) -> None:
        super().__init__(app, "Packed")
        self._scenario_title, self._path = title, path
        self.focus_key = "Open the folder"

    def contents(self) -> list[Widget | None]:
        return [
            Label(f"{self._scenario_title} is now one file:"),
            Label(str(self._path)),
            Label("Send it to a friend, who drops it on the game's window to play it."),
            Row(
                spacer(),
                Button("Close", self.back, hotkey="Esc"),
                Button("Open the folder", self._show_folder, primary=True),
            ),
        ]

    def _show_folder(self) -> None:
        self.app.pop()
        show_folder(self.app, self._path.parent)

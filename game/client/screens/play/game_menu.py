"""The menu during a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.client.draw import theme
from game.client.screens.common.key_list import KeyList
from game.client.screens.common.settings import SettingsScene
from game.client.screens.play.save_as import SaveAs
from game.client.shell.dialog import Dialog, ask
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.core.machine import Resign

if TYPE_CHECKING:
    from game.client.screens.play.scene import PlayScene
    from game.client.shell.app import App


class GameMenu(Dialog):
    width = 380

    def __init__(self, app: App, play: PlayScene) -> None:
        super().__init__(app, str(play.game.notes.get("title", "Escalade")))
        self._play = play

    def contents(self) -> list[Widget | None]:
        app, seed = self.app, self._play.game.shown_seed
        about = "The game saves itself at every step." + f" Seed {seed}." * (seed is not None)
        return [
            Button("Back to the game", self.back, primary=True),
            Button("Save as…", lambda: app.push(SaveAs(app, self._play.game, self._saved))),
            Button("Mouse and keys", lambda: app.push(KeyList(app))),
            Button("Settings", lambda: app.push(SettingsScene(app))),
            Button("Resign", self._ask_to_resign, refusal=self._play.match.resign_refusal()),
            Button("Main menu", app.home),
            Button("Quit", app.quit),
            Label(about, theme.SMALL, "quiet", "centre"),
        ]

    def _saved(self, name: str) -> None:
        self.app.pop()
        self._play.notices.message = f"Saved as “{name}”."

    def _ask_to_resign(self) -> None:
        view = self._play.game.view()
        name = self._play.mode.side_name(view.state, view.side)
        ask(self.app, f"{name}: resign?", "This ends the game as a defeat.", "Resign", self._resign)

    def _resign(self) -> None:
        self.app.pop()
        self._play.respond(Resign())

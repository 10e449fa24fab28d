"""The menu during a game."""

from collections.abc import Callable

from game.client.draw import theme
from game.client.screens.common.key_list import KeyList
from game.client.screens.common.settings import SettingsScene
from game.client.screens.play.save_as import SaveAs
from game.client.screens.table.match import Match
from game.client.shell.app import App
from game.client.shell.dialog import Dialog, ask
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.core.machine import Action, Resign


class GameMenu(Dialog):
    width = 380

    def __init__(
        self, app: App, match: Match, say: Callable[[str], None], give: Callable[[Action], None]
    ) -> None:
        super().__init__(app, str(match.game.notes.get("title", "Escalade")))
        self._match, self._say, self._give = match, say, give

    def contents(self) -> list[Widget | None]:
        app, seed = self.app, self._match.game.shown_seed
        about = "The game saves itself at every step." + f" Seed {seed}." * (seed is not None)
        return [
            Button("Back to the game", self.back, primary=True),
            Button("Save as…", lambda: app.push(SaveAs(app, self._match.game, self._saved))),
            Button("Mouse and keys", lambda: app.push(KeyList(app))),
            Button("Settings", lambda: app.push(SettingsScene(app))),
            Button("Resign", self._ask_to_resign, refusal=self._match.resign_refusal()),
            Button("Main menu", app.home),
            Button("Quit", app.quit),
            Label(about, theme.SMALL, "quiet", "centre"),
        ]

    def _saved(self, name: str) -> None:
        self.app.pop()
        self._say(f"Saved as “{name}”.")

    def _ask_to_resign(self) -> None:
        view = self._match.game.view()
        name = self._match.mode.side_name(view.state, view.side)
        ask(self.app, f"{name}: resign?", "This ends the game as a defeat.", "Resign", self._resign)

    def _resign(self) -> None:
        self.app.pop()
        self._give(Resign())

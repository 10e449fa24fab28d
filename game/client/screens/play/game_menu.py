"""The menu during a game."""

from collections.abc import Callable, Iterator
from functools import partial

from game.client.draw import theme
from game.client.screens.common.key_list import KeyList
from game.client.screens.common.settings import SettingsScene
from game.client.screens.play.autosave import Autosave
from game.client.screens.play.save_as import SaveAs
from game.client.screens.table.match import Match
from game.client.shell.app import App
from game.client.shell.dialog import Dialog, ask
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.core.machine import Action, Resign
from game.core.sides import Side


class GameMenu(Dialog):
    width = 380

    def __init__(
        self,
        app: App,
        match: Match,
        autosave: Autosave,
        say: Callable[[str], None],
        give: Callable[[Action], None],
        change_seat: Callable[[Side], None],
    ) -> None:
        super().__init__(app, str(match.game.notes.get("title", "Escalade")))
        self._match, self._say, self._give = match, say, give
        self._change_seat = change_seat
        self._save_as = partial(SaveAs, app, match.game, autosave, self._saved)

    def contents(self) -> list[Widget | None]:
        app, seed = self.app, self._match.game.shown_seed
        about = "The game saves itself at every step." + f" Seed {seed}." * (seed is not None)
        return [
            Button("Back to the game", self.back, primary=True),
            Button("Save as…", lambda: app.push(self._save_as())),
            Button("Mouse and keys", lambda: app.push(KeyList(app))),
            Button("Settings", lambda: app.push(SettingsScene(app))),
            *self._seats(),
            Button("Resign", self._ask_to_resign, refusal=self._match.resign_refusal()),
            Button("Main menu", app.home),
            Button("Quit", app.quit),
            Label(about, theme.SMALL, "quiet", "centre"),
        ]

    def _seats(self) -> Iterator[Widget]:
        """With two people at the screen, it is the one to act who asks."""
        match, game = self._match, self._match.game
        for side in [] if game.result else match.people:
            press, name = partial(self._hand_over, side), match.mode.side_name(game.state, side)
            if side in match.stand_ins:
                yield Button(f"Take back my side ({name})", press)
            elif len(match.humans) == 1 or side == game.side:
                hint = f"The computer plays on for you ({name}), until you take the side back."
                label = "Let the computer take my side"
                yield Button(label, press, hint=hint, refusal=match.stand_in_refusal)

    def _hand_over(self, side: Side) -> None:
        self.app.pop()
        self._change_seat(side)

    def _saved(self, name: str) -> None:
        self.app.pop()
        self._say(f"Saved as “{name}”.")

    def _ask_to_resign(self) -> None:
        view = self._match.game.view()
        name = self._match.mode.side_name(view.state, view.side)
        cost = self._match.mode.cost_of_resigning(view.state)
        ask(self.app, f"{name}: resign?", cost, "Resign", self._resign)

    def _resign(self) -> None:
        self.app.pop()
        self._give(Resign())

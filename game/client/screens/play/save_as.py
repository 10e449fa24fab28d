"""Saving a game under a name."""

from collections.abc import Callable
from typing import Any

from game.client.screens.play.autosave import Autosave
from game.client.shell.app import App
from game.client.shell.dialog import Dialog, ask, telling_of_bad_files
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.field import TextField
from game.client.widgets.layout import Row, spacer
from game.core.files import is_file
from game.core.game import Game
from game.library import saved_games
from game.rules import period_of


class SaveAs(Dialog):
    def __init__(
        self, app: App, game: Game[Any], autosave: Autosave, saved: Callable[[str], None]
    ) -> None:
        super().__init__(app, "Save as")
        self._game, self._autosave, self._saved = game, autosave, saved
        title, period = game.notes.get("title", "Game"), period_of(game.ruleset.name)
        self._suggestion = f"{title}, {period} {game.turn}"
        self._field = TextField(
            self._suggestion, placeholder=self._suggestion, longest=120, on_enter=self._save
        )

    def contents(self) -> list[Widget | None]:
        save = Button("Save", self._save, primary=True)
        return [self._field, Row(spacer(), Button("Cancel", self.back), save)]

    @property
    def _name(self) -> str:
        return self._field.text.strip() or self._suggestion

    def _save(self) -> None:
        if is_file(saved_games.named_save_path(self._name)):
            question = f"There is already a save called “{self._name}”."
            ask(self.app, "Replace it?", question, "Replace", self._write)
        else:
            self._write()

    def _write(self) -> None:
        with telling_of_bad_files(self.app, "The game could not be saved"):
            self._autosave.save_as(self._game, saved_games.named_save_path(self._name))
            self.app.pop()
            self._saved(self._name)

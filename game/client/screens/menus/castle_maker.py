"""The part of the new-game screen in which a castle is made from a number."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.client.draw import theme
from game.client.shell.app import App
from game.client.shell.dialog import tell, telling_of_bad_files
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.field import TextField
from game.client.widgets.layout import Flow, Row, spacer
from game.core.words import sentence
from game.library.copying import unused_folder
from game.library.generating import fresh_number, keep_castle, sketch_castle
from game.library.scenario_file import Scenario
from game.rules.castle.generator import KINDS, new_castle


class CastleMaker:
    """Its castle lies in a folder that goes when it does. A game of it needs no file."""

    def __init__(
        self, app: App, made: Callable[[Scenario], object], kept: Callable[[Scenario], object]
    ) -> None:
        self._app, self._made, self._kept = app, made, kept
        self._scratch = TemporaryDirectory(prefix="escalade-", ignore_cleanup_errors=True)
        self._kind: str | None = None
        self._make(fresh_number())

    def kinds(self) -> Widget:
        titles = {None: "Any"} | {kind: sentence(kind.replace("-", " ")) for kind in KINDS}
        buttons = (
            Button(
                title,
                partial(self._choose, kind),
                chosen=kind == self._kind,
                style=theme.SMALL_BOLD,
            ).keyed(("kind", kind))
            for kind, title in titles.items()
        )
        return Flow(*buttons, gap=4)

    def number(self) -> Widget:
        self._number.hint = "Type a number and press Enter. One number and kind make one castle."
        keeping = "List it among your own, with a map to edit in Tiled."
        return Row(
            self._number.sized(120),
            Button("Another", lambda: self._show(fresh_number()), style=theme.SMALL_BOLD),
            Button("Keep it", self._keep, hint=keeping, style=theme.SMALL_BOLD),
            spacer(),
            gap=4,
        )

    def catch_up(self) -> bool:
        """With a number that was typed. False if it is no number."""
        try:
            number = int(self._number.text)
        except ValueError:
            tell(self._app, "That is not a castle's number", "Type a whole number.")
            return False
        if number != self._new.seed:
            self._show(number)
        return True

    def _make(self, number: int) -> None:
        self._new = new_castle(number, self._kind)
        self._number = TextField(str(number), longest=18, on_enter=self.catch_up)
        self._number.keyed("castle number")
        self.scenario = sketch_castle(self._new, Path(self._scratch.name))

    def _show(self, number: int) -> None:
        with telling_of_bad_files(self._app, "No castle could be made"):
            self._make(number)
            self._made(self.scenario)

    def _choose(self, kind: str | None) -> None:
        """The number stays, so that one which was typed can be given its kind."""
        self._kind, typed = kind, self._number.text.strip()
        self._show(int(typed) if typed.removeprefix("-").isdecimal() else fresh_number())

    def _keep(self) -> None:
        with telling_of_bad_files(self._app, "The castle could not be kept"):
            if self.catch_up():
                self._kept(keep_castle(self._new, unused_folder(self._new.name)))

"""Finding a file anywhere on the computer."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.client.draw import theme
from game.client.shell.app import App
from game.client.shell.dialog import Dialog
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.field import TextField
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, spacer
from game.client.widgets.scroll import Scroll
from game.core.files import is_file
from game.library.scenarios import title_of

MOST_LISTED = 300


class Browser(Dialog):
    width = 680

    def __init__(
        self, app: App, title: str, suffixes: tuple[str, ...], then: Callable[[Path], object]
    ) -> None:
        super().__init__(app, title)
        self._suffixes, self._then = suffixes, then
        self._go_to(Path.home())

    def contents(self) -> list[Widget | None]:
        entries: list[Widget] = [
            Option(path.name, "", None, partial(self._go_to, path)) for path in self._files
        ]
        entries += [
            Option(f"{path.name}/", "", None, partial(self._go_to, path)) for path in self._folders
        ]
        if len(entries) > MOST_LISTED:
            entries[MOST_LISTED:] = [Label("There are more. Type the path above.", theme.ITALIC)]
        empty = Label(f"No folder or {self._suffixes[0]} file was found here.", theme.ITALIC)
        return [
            Row(Button("Up", lambda: self._go_to(self._folder.parent)), self._typed.sized(grow=1)),
            self._scroll.holding(Column(*entries or [empty], gap=0)).sized(height=340),
            Row(spacer(), Button("Cancel", self.back, hotkey="Esc")),
        ]

    def _go_to(self, path: Path) -> None:
        if is_file(path):
            self.app.pop()
            self._then(path.resolve())
            return
        self._folder, self._scroll = path, Scroll()
        self._typed = TextField(str(path), longest=1000, on_enter=self._go_to_typed)
        self._folders: list[Path] = []
        self._files: list[Path] = []
        with suppress(OSError):
            for entry in sorted(path.glob("[!.]*"), key=lambda entry: entry.name.casefold()):
                if os.path.isdir(entry):  # noqa: PTH112  # pathlib's raises for one locked link.
                    self._folders.append(entry)
                elif entry.suffix.lower() in self._suffixes:
                    self._files.append(entry)
        self.refresh()

    def _go_to_typed(self) -> None:
        typed = os.path.expanduser(self._typed.text.strip().strip('"'))  # noqa: PTH111
        self._go_to(Path(os.path.normpath(self._folder / typed)))


def file_title(path: Path) -> str:
    return title_of(path.stem)

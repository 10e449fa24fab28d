"""The list of saved games."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.client import theme
from game.client.scene import Scene
from game.client.scenes.backdrop import page
from game.client.scenes.dialog import tell
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, spacer
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile
from game.library import shelf

if TYPE_CHECKING:
    from game.client.app import App


def open_save(app: App, path: Path) -> None:
    from game.library.games import load_game  # Brings in pydantic, which is slow to import.

    try:
        app.play(load_game(path))
    except BadFile as bad:
        tell(app, "This game cannot be opened", str(bad))


class LoadScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = shelf.listed_saves()
        self._scroll = Scroll()

    def build(self) -> Widget:
        entries: list[Widget] = [
            Option(save.name, _summary(save), None, partial(open_save, self.app, save.path)).keyed(
                save.path
            )
            for save in self._saves
        ]
        empty = Label("No games are saved yet. A game saves itself as you play.", theme.ITALIC)
        listing = self._scroll.holding(Column(*entries or [empty], gap=2))
        footer = Row(Button("Back", self.back, hotkey="Esc"), spacer())
        return page("Load a game", Panel(listing, "parchment", framed=True), footer, width=760)


def _summary(save: shelf.ListedSave) -> str:
    date = f"{save.date.day} {save.date:%B %Y, %H:%M}"
    if save.problem:
        return f"{date}  ·  {save.problem}"
    reached = f"turn {save.turn}" if save.turn else "setting up"
    return f"{date}  ·  {save.title}, {f'ended in {reached}' if save.result else reached}"

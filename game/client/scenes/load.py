"""The list of saved games."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.client import theme
from game.client.play.match import HUMAN, players_of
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
    from game.library import games, players  # Brings in pydantic, which is slow to import.

    try:
        game = games.load_game(path)
        for who in set(players_of(game).values()) - {HUMAN}:
            players.computer_player(who)  # ValueError if this Escalade has no such player.
    except (BadFile, ValueError) as bad:
        tell(app, "This game cannot be opened", str(bad))
    else:
        app.play(game)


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

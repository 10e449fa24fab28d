"""Choosing who plays on from a point of a replay."""

from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.modes.base.mode import Mode
from game.client.shell.app import App
from game.client.shell.dialog import Dialog
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, spacer
from game.client.widgets.scroll import Scroll
from game.core.dice import fresh_seed
from game.core.game import Game
from game.core.sides import SIDES, Side
from game.library import players, replays
from game.library.players import HUMAN, players_of
from game.library.saved_games import TAKEN_OVER


class TakeOver(Dialog):
    width = 600

    def __init__(self, app: App, game: Game[Any], mode: Mode[Any], index: int) -> None:
        super().__init__(app, "Take over from here")
        self._game, self._mode, self._index = game, mode, index
        self._cast = {
            side: {HUMAN: "Human"}
            | {it.name: it.title for it in players.characters(game.ruleset.name, side, game)}
            for side in SIDES
        }
        self._seats = {
            side: who if who in self._cast[side] else HUMAN
            for side, who in players_of(game).items()
        }
        self._scroll = Scroll()
        self.focus_key = "Play on"

    def contents(self) -> list[Widget | None]:
        about = "A new game begins here, with fresh dice. The old one is kept."
        if not self._game.result:
            about += " It is unfinished, so any secrets that it holds are drawn afresh."
        seats = Row(*(self._seat(side).sized(grow=1) for side in SIDES), gap=16, stretch=True)
        return [
            Label(about),
            self._scroll.holding(seats),
            Row(spacer(), Button("Cancel", self.back), Button("Play on", self._go, primary=True)),
        ]

    def _seat(self, side: Side) -> Widget:
        options = (
            Option(title, "", who == self._seats[side], partial(self._sit, side, who)).keyed(
                (side, who)
            )
            for who, title in self._cast[side].items()
        )
        name = self._mode.side_name(self._game.state, side)
        return Column(Label(name, theme.CAPTION, side), *options, gap=2)

    def _sit(self, side: Side, who: str) -> None:
        self._seats[side] = who
        self.refresh()

    def _go(self) -> None:
        game = replays.taken_over(self._game, self._index, fresh_seed())
        players.seat(game, self._seats, self._game)
        game.notes[TAKEN_OVER] = True
        self.app.play(game)

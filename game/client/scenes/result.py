"""Who won and why, and what to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from game.client.mode import Mode
from game.client.play.match import HUMAN, players_of
from game.client.play.playback import headline
from game.client.play.readout_widgets import status_widget
from game.client.readouts import Status
from game.client.scenes.dialog import Dialog
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Flow, Rule
from game.core.dice import fresh_seed
from game.core.game import Game
from game.core.sides import ENEMY, Side
from game.library import players

if TYPE_CHECKING:
    from game.client.app import App


class ResultScene(Dialog):
    width = 600

    def __init__(self, app: App, game: Game[Any], mode: Mode[Any]) -> None:
        assert game.result
        super().__init__(app, headline(mode, game.state, game.result))
        self._game, self._mode, self._result = game, mode, game.result
        self.focus_key = "See the board"  # An Enter meant for the last step must not begin a game.

    def contents(self) -> list[Widget | None]:
        state, winner, seats = self._game.state, self._result.winner, players_of(self._game)
        swapped = {ENEMY[side]: who for side, who in seats.items()}
        can_swap = swapped != seats and all(map(self._can_sit, swapped, swapped.values()))
        strengths = Status(self._mode.status(state).strengths)
        return [
            winner and Icon(f"props/banner_{winner}", 96),
            Label(self._mode.verdict(state, self._result), align="centre"),
            status_widget(strengths, partial(self._mode.side_name, state)),
            Rule(),
            Flow(
                Button("Rematch", partial(self._play_again, seats), primary=True),
                Button("Swap sides", partial(self._play_again, swapped)) if can_swap else None,
                Button("See the board", self.back),
                Button("Main menu", self.app.home),
                gap=8,
                fill=True,
            ),
        ]

    def _can_sit(self, side: Side, who: str) -> bool:
        cast = players.characters(self._game.ruleset.name, side)
        return who == HUMAN or any(character.name == who for character in cast)

    def _play_again(self, seats: dict[Side, str]) -> None:
        """From the stored opening, so with the same map and rules even if their files are gone."""
        game = self._game.taken_over(0, fresh_seed())
        game.notes["players"] = seats
        self.app.play(game)

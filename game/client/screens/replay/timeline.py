"""A game's history, wound forwards and backwards past a playback."""

from bisect import bisect_left, bisect_right
from typing import Any

from game.client.board.view import BoardView
from game.client.modes.base.mode import Mode
from game.client.screens.table.director import Director
from game.client.screens.table.log import Log
from game.client.screens.table.playback import Playback
from game.core.history import Step, turn_starts


class Timeline:
    """Its positions are the steps in which something happens or a turn begins, from 0 to `last`."""

    def __init__(
        self,
        mode: Mode[Any],
        period: str,
        history: list[Step[Any]],
        view: BoardView,
        log: Log,
        director: Director,
    ) -> None:
        self._history = history
        starts = turn_starts(history)
        eventful = {index for index, step in enumerate(history) if step.events}
        self._stops = sorted({*starts.values(), *eventful, len(history) - 1})
        self.turns = {turn: self._stops.index(index) for turn, index in starts.items()}
        """The position at which each turn begins."""
        self.position, self.last = 0, len(self._stops) - 1
        self._wound = history[:1]
        self.playback = Playback(mode, period, self._wound, view, log, director)

    @property
    def index(self) -> int:
        """Of the step showing, in the history."""
        return self._stops[self.position]

    def go_to(self, position: int) -> None:
        """At once. The pieces glide there."""
        self._wind(position)
        self.playback.jump(len(self._wound))

    def step_on(self) -> None:
        """The next step, with its animation."""
        self.playback.catch_up()
        self._wind(self.position + 1)
        self.playback.advance(0)

    def turn_on(self) -> None:
        starts = [*self.turns.values(), self.last]
        self.go_to(starts[min(len(starts) - 1, bisect_right(starts, self.position))])

    def turn_back(self) -> None:
        starts = list(self.turns.values())
        self.go_to(starts[max(0, bisect_left(starts, self.position) - 1)])

    def _wind(self, position: int) -> None:
        self.position = min(self.last, max(0, position))
        self._wound[:] = self._history[: self.index + 1]

"""Shows a game's history on the board and in the log, a step at a time, at a pace to follow."""

from collections.abc import Sequence
from typing import Any

from game.client.board.view import BoardView
from game.client.contract.narration import Callout, Effect, Line, Missile, Sound
from game.client.modes.base.mode import Mode
from game.client.screens.table.log import Log
from game.core.events import CALLED_OFF, Result, TurnBegan
from game.core.history import Step
from game.core.sides import Side
from game.core.state import State

MOVE_BEAT = 0.3
READING_BEAT = 1.0
"""Seconds before the next step is shown. Its animations overlap what is left of these."""


def headline(mode: Mode[Any], state: State, result: Result) -> str:
    if result.winner is None:
        return "A draw"
    victory = f"{result.level} victory" if result.level else "victory"
    return f"{mode.side_name(state, result.winner)}: a {victory}"


def verdict(mode: Mode[Any], state: State, result: Result) -> str:
    return "The drill is over." if result.reason == CALLED_OFF else mode.verdict(state, result)


class Playback:
    def __init__(
        self,
        mode: Mode[Any],
        period: str,
        history: Sequence[Step[Any]],
        view: BoardView,
        log: Log,
        viewer: Side | None,
    ) -> None:
        """It begins at the end of `history`, and follows as that list grows."""
        self._mode, self._history, self._view, self._log = mode, history, view, log
        self._period, self.viewer = period, viewer
        self.shown = 0
        """How many steps have been shown."""
        self._wait = 0.0
        self._told: dict[tuple[Side | None, Step[Any]], list[Line]] = {}
        """Kept because a log with secrets is written afresh at every change of seat."""
        self.jump(len(history))
        view.skip()

    @property
    def step(self) -> Step[Any]:
        return self._history[self.shown - 1]

    @property
    def behind(self) -> bool:
        return self.shown < len(self._history)

    @property
    def busy(self) -> bool:
        return self.behind or self._wait > 0

    def advance(self, seconds: float) -> bool:
        """True if a new step is showing."""
        self._wait = max(0.0, self._wait - seconds)
        before = self.shown
        # A step in which nothing happens only opens the next decision, so it need not wait.
        while self.behind and not (self._wait and _eventful(self._history[self.shown])):
            self._show_next()
        return self.shown != before

    def catch_up(self) -> None:
        """Show what is waiting with no more pauses."""
        if self.behind:
            self.jump(len(self._history))
        self._wait = 0

    def jump(self, shown: int) -> None:
        """Go to a point before or after this one. The pieces glide there."""
        self._log.cut(shown)
        for index in range(self.shown, shown):
            if (lines := self._told.get((self.viewer, self._history[index]))) is None:
                self._tell(index)
            else:
                self._log.add(index, lines)
        self.shown, self._wait = shown, 0
        self.state = self._seen(shown - 1)
        self._view.effects.skip()
        self._view.show(self.state)

    def rewind(self, shown: int) -> None:
        """Go back at a stroke, and after a moment show again all that came after."""
        self.jump(shown)
        self._view.skip()
        self._wait = 2 * MOVE_BEAT

    def look_as(self, viewer: Side | None, retell: bool) -> None:
        """With `retell` the log is written afresh, as it must be if there are secrets."""
        self.viewer = viewer
        if retell or any(event.only_for for step in self._history for event in step.events):
            shown, self.shown = self.shown, 0
            self._log.cut(0)
            self.jump(shown)
            self._view.skip()
        else:
            self.state = self._seen(self.shown - 1)
            self._view.show(self.state)

    def _show_next(self) -> None:
        effects = self._tell(self.shown)
        self.state = self._seen(self.shown)
        self.shown += 1
        moved = self._view.show(self.state, effects)
        self._wait = max([self._wait, MOVE_BEAT * moved, *map(_beat, effects)])

    def _seen(self, index: int) -> State:
        state: State = self._history[index].state
        return state.seen_by(self.viewer) if self.viewer else state

    def _tell(self, index: int) -> list[Effect]:
        """Write a step in the log, and give its effects."""
        events = [event for event in self._history[index].events if event.visible_to(self.viewer)]
        after = self._seen(index)
        told = list(self._mode.narrate(events, self._seen(max(0, index - 1)), after))
        lines = [line for line in told if isinstance(line, Line)]
        for event in events:
            if isinstance(event, TurnBegan):
                at = 0 if event is events[0] else len(lines)
                heading = f"{self._period.capitalize()} {event.turn}"
                lines.insert(at, Line(heading, heading=True))
            elif isinstance(event, Result):
                lines.append(Line(headline(self._mode, after, event), heading=True))
                lines.append(Line(verdict(self._mode, after, event), side=event.winner))
        if not index:
            lines[:0] = self._mode.briefing(after)
        self._told[self.viewer, self._history[index]] = lines
        self._log.add(index, lines)
        # A callout makes way for those before it in the list, so they must be up already.
        return sorted((it for it in told if not isinstance(it, Line)), key=lambda it: it.delay)


def _eventful(step: Step[Any]) -> bool:
    return bool(step.events or step.ordered_by)


def _beat(effect: Effect) -> float:
    if isinstance(effect, Sound):
        return 0
    if isinstance(effect, Missile):
        return effect.delay + effect.seconds + 0.1
    return effect.delay + (READING_BEAT if isinstance(effect, Callout) else MOVE_BEAT)

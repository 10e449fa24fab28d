"""Shows a game's history on the board and in the log, a step at a time, at a pace to follow."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.client.board.camera import Camera
from game.client.board.view import BoardView
from game.client.contract.narration import Beat, Effect, Fall, Herald, Line, Litter
from game.client.contract.readouts import Status
from game.client.contract.shapes import Piece
from game.client.modes.base.mode import Mode
from game.client.screens.table.beats import ToldBeat, beats_of, share_out
from game.client.screens.table.director import CLOSE_ROWS, Director, seconds_for
from game.client.screens.table.log import Log
from game.client.screens.table.pacing import Pacing
from game.client.screens.table.result_words import headline, verdict
from game.client.settings import INSTANT
from game.core.events import Event, Result, TurnBegan
from game.core.history import Step
from game.core.machine import Frame
from game.core.sides import Side
from game.core.state import State

MOVE_BEAT = 0.06
"""Seconds from one move to the next, so that a side's companies march nearly together."""
NEWS_BEAT = 0.6
"""While moves follow one another the panel is built anew no oftener, or the march would stutter."""


class _Rest(NamedTuple):
    """Where a side last had a decision to make."""

    shown: int
    step: Hashable
    camera: Camera


class Playback:
    state: State
    """The position that is showing, as the viewer sees it."""

    def __init__(
        self,
        mode: Mode[Any],
        period: str,
        history: Sequence[Step[Any]],
        view: BoardView,
        log: Log,
        director: Director,
        viewer: Side | None = None,
        untold: tuple[type[Event], ...] = (),
    ) -> None:
        """It begins at the end of `history`, and follows as that list grows."""
        self._mode, self._history, self._view, self._log = mode, history, view, log
        self._period, self.director, self.viewer = period, director, viewer
        self._untold = untold
        self.shown = 0
        """How many steps have been shown to their end."""
        self._status: Status | None = None
        self._pacing = Pacing()
        self._rest: _Rest | None = None
        self._views: dict[tuple[Side | None, Step[Any]], State] = {}
        """The last few, for a mode knows by a state's identity that it has laid it out before."""
        self._wait = 0.0
        self._news = False
        self._unreported = 0.0
        """Seconds since news was last given."""
        self._rested_at: object = None
        self._told: dict[tuple[Side | None, Step[Any]], list[Line]] = {}
        """Kept because a log with secrets is written afresh at every change of seat."""
        self._left: dict[Step[Any], list[Piece]] = {}
        """What each step has left lying on the ground."""
        self.jump(len(history))
        self.rest()
        view.skip()

    @property
    def step(self) -> Step[Any]:
        return self._history[self.shown - 1 + self.director.is_showing]

    @property
    def stack(self) -> Sequence[Frame]:
        """The phase that is being shown. A step's own stack is that of the one to follow."""
        step, before = self.step, self._history[self.shown - 1]
        if not self.director.is_showing:
            return step.stack
        if not step.events:  # A mode may tell of what has changed, with no event.
            return before.stack
        first = step.events[0]
        plain = len(step.stack) == len(before.stack) == 1 and first.phase and not first.subgame
        return [Frame(first.phase)] if plain else before.stack

    @property
    def result(self) -> Result | None:
        """Once it has been shown."""
        events = self._history[self.shown - 1].events
        return next((it for it in events if isinstance(it, Result)), None)

    @property
    def status(self) -> Status:
        """Within a step it counts the men who have been seen to fall."""
        self._status = self._status or self._mode.status(self.state)
        return self._status

    @property
    def behind(self) -> bool:
        return self.shown < len(self._history)

    @property
    def busy(self) -> bool:
        return self.behind or self._wait > 0

    @property
    def pace(self) -> float:
        if not self.director.is_showing or self.director.at_great_moment:
            return 1
        return self._pacing.pace

    def advance(self, seconds: float) -> bool:
        """True if there is news for the bars and the panel. The log keeps itself drawn."""
        if self.busy and not self.director.at_great_moment:
            self._pacing.spend(seconds, self.pace)
        self._unreported += seconds
        self._wait, seconds = max(0.0, self._wait - seconds), seconds * self.pace
        while self.behind:
            if not self.director.is_showing:
                # A step in which nothing happens only opens the next decision, so it need not wait.
                if self._wait and _eventful(self._history[self.shown]):
                    break
                self._show_next()
            if self.director.is_showing:
                waited = self.director.awaits_throw
                seconds = self.director.advance(seconds)
                self._news |= self.director.awaits_throw != waited
                if self.director.is_showing:
                    break
                self._finish()
        if self.behind and not self.director.is_showing and self._unreported < NEWS_BEAT:
            return False
        news, self._news = self._news, False
        self._unreported *= not news
        return news

    def hurry(self) -> None:
        """Show what is waiting with no more pauses, as far as a die that a person must throw."""
        if self.behind:
            while self.behind and not self.director.awaits_throw:
                self.advance(INSTANT)
            self._view.effects.skip()
            self._view.callout = None
        self._wait = 0
        self._pacing.forgive()

    def catch_up(self) -> None:
        """Go to the end, past any such die."""
        if self.behind:
            self.jump(len(self._history))
        self._wait = 0

    def rest(self) -> None:
        """A side is to decide, or the game is over: the camera takes in all that matters."""
        view, now = self._view, (self._mode.turn_of(self.state), self.step.stack)
        over = self.result is not None  # Then the tags would tell of what can no longer come.
        if view.quiet != over or now != self._rested_at:
            view.quiet, self._rested_at = over, now
            strip = self._mode.strip(self.state, self.step.stack)
            step = now[0], strip.heading, strip.current
            self._frame_all(holds=self._goes_on_with(step))
            self._rest = _Rest(self.shown, step, view.camera.bound_for.copy())

    def _goes_on_with(self, step: Hashable) -> bool:
        """Whether one person alone has acted since the last rest. He has aimed his next click."""
        if self._rest is None or self._rest.step != step:
            return False
        sides = {it.ordered_by for it in self._history[self._rest.shown : self.shown]} - {None}
        people = self.director.people
        return bool(people) and len(sides) <= 1 and sides.issubset(people)

    def jump(self, shown: int) -> None:
        """Go to a point before or after this one. The pieces glide there."""
        self.director.stop()
        battle_of = self._mode.battle_of
        battle = battle_of(self._history[shown - 1].state)
        if self.shown > shown and battle != battle_of(self.state):
            self.shown = 0
        self._log.cut(min(shown, self.shown))
        for index in range(self.shown, shown):
            step = self._history[index]
            if battle_of(step.state) != battle and all(it.subgame for it in step.events):
                continue  # The blows of an earlier battle take long to word, and are old news.
            if (self.viewer, self._history[index]) not in self._told:
                self._tell(index)
            self._log.add(index, self._told[self.viewer, self._history[index]])
        self.shown, self._wait, self._status = shown, 0, None
        self._pacing.forgive()
        self.state = self._seen(shown - 1)
        self._view.effects.skip()
        self._view.callout = None
        self._view.show(self.state)
        self._view.litter(self._litter())

    def rewind(self, shown: int) -> None:
        """Go back at a stroke, and after a moment show again all that came after."""
        self.jump(shown)
        self._view.skip()
        self._wait = 0.6

    def look_as(self, viewer: Side | None, retell: bool) -> None:
        """With `retell` the log is written afresh, as it must be if there are secrets."""
        self.viewer = viewer
        if retell or any(event.only_for for step in self._history for event in step.events):
            shown, self.shown = self.shown, 0
            self._log.cut(0)
            self.jump(shown)
            self._view.skip()
        else:
            self.state, self._status = self._seen(self.shown - 1), None
            self._view.show(self.state)

    def _show_next(self) -> None:
        index, view = self.shown, self._view
        (told_of, staged), after = self._tell(index), self._seen(index)
        beats, walking = beats_of(told_of), staged is not None and view.show(staged)
        if self._mode.turn_of(after) != self._mode.turn_of(self.state):
            view.taken = False
            self._pacing.next_turn()
        self._news = True
        if self._mode.battle_of(after) != self._mode.battle_of(self.state):
            self._change_fields(after)
        if beats[0].is_silent:
            self._show_at_once(beats[0], after)
            return
        lines, litter = self._told[self.viewer, self._history[index]], self._litter()
        share_out(beats, view.stage.pieces, {it.key: it for it in view.foresee(after)})
        statuses, self._log.coming = self._statuses(beats, after), lines

        def told(beat: ToldBeat) -> None:
            written = len(self._log.lines_of(range(index, index + 1)))
            self._log.add(index, lines[written : None if beat is beats[-1] else beat.lines])
            self._status = statuses[beat]
            if beat is beats[-1]:
                self.state = after
                view.show(after)

        def leave(pieces: list[Piece]) -> None:
            if pieces:
                litter.extend(pieces)
                view.litter(litter)

        self.director.begin(beats, told, leave, self._history[index].ordered_by, walking)
        strip = self._mode.strip(self.state, self.stack)
        to_come = len(strip.steps) - 1 - strip.current if strip.current is not None else 1
        self._pacing.plan(seconds_for(beats), to_come)

    def _change_fields(self, after: State) -> None:
        """Nothing of one board may glide or fade over the next."""
        view, self.state, self._status = self._view, after, None
        view.litter([])
        view.show(after)
        view.frame(self._mode.focus(after, self._history[self.shown].stack), CLOSE_ROWS)
        view.skip()

    def _statuses(self, beats: Sequence[ToldBeat], after: State) -> dict[ToldBeat, Status]:
        """As each beat will leave it."""
        statuses, status, fallen = {}, self.status, list[Hashable]()
        for beat in beats[:-1]:
            fallen += (falls := [it.key for it in beat.all_of(Fall)])
            if falls and (partway := self._mode.without(self.state, fallen)):
                status = self._mode.status(partway)
            statuses[beat] = status
        last = self._mode.status(after)
        if any(isinstance(it, Result) for it in self._history[self.shown].events):
            last = replace(last, tallies=())  # They tell of what is yet to come.
        return statuses | {beats[-1]: last}

    def _show_at_once(self, beat: ToldBeat, after: State) -> None:
        step, view, before = self._history[self.shown], self._view, self._view.stage.pieces
        self._log.add(self.shown, self._told[self.viewer, step])
        moved = after is not self.state and view.show(after)
        self.state, self._status = after, self._status if after is self.state else None
        view.play(beat.effects)
        self._finish()
        self._wait = max(self._wait, MOVE_BEAT * moved)
        if step.ordered_by and step.ordered_by not in self.director.people:
            view.quiet = True
            goals = (it.at for key, it in view.stage.pieces.items() if it != before.get(key))
            if not all(map(view.camera.bound_for.sees, goals)):
                self._frame_all()

    def _finish(self) -> None:
        self.shown += 1
        self._news = True
        if self._left[self.step] or not self._is_on_this_field(self._history[self.shown - 2]):
            self._view.litter(self._litter())

    def _frame_all(self, holds: bool = False) -> None:
        focus = self._mode.focus(self.state, self.step.stack)
        if holds and self._rest:
            self._view.hold(self._rest.camera, focus, CLOSE_ROWS)
        else:
            self._view.frame(focus, CLOSE_ROWS, self._rest and self._rest.camera)
        self.director.resting = focus

    def _litter(self) -> list[Piece]:
        steps = (step for step in self._history[: self.shown] if self._left.get(step))
        return [it for step in filter(self._is_on_this_field, steps) for it in self._left[step]]

    def _is_on_this_field(self, step: Step[Any]) -> bool:
        return self._mode.battle_of(step.state) == self._mode.battle_of(self.state)

    def _seen(self, index: int) -> State:
        step, viewer = self._history[index], self.viewer
        if (viewer, step) not in self._views:
            state: State = step.state.seen_by(viewer) if viewer else step.state
            earlier = self._views.get((viewer, self._history[index - 1]))
            same = earlier and not step.events and earlier == state
            self._views[viewer, step] = earlier if earlier and same else state
            if len(self._views) > 4:
                del self._views[next(iter(self._views))]
        return self._views[viewer, step]

    def _tell(self, index: int) -> tuple[list[Line | Effect], State | None]:
        """All there is to tell of a step, and how it is staged. Its lines and litter are kept."""
        step = self._history[index]
        events = [event for event in step.events if event.visible_to(self.viewer)]
        events = [event for event in events if not isinstance(event, self._untold)]
        before, after = self._seen(max(0, index - 1)), self._seen(index)
        staged = self._mode.staged(events, before)
        told = list(self._mode.narrate(events, staged or before, after))
        for event in events:
            if isinstance(event, TurnBegan):
                heading = Line(f"{self._period.capitalize()} {event.turn}", heading=True)
                told.insert(0 if event is events[0] else len(told), heading)
            elif isinstance(event, Result):
                news, why = headline(self._mode, after, event), verdict(self._mode, after, event)
                told += [Beat(), Line(news, heading=True), Line(why, side=event.winner)]
                lost = self.director.people and event.winner not in self.director.people
                told.append(Herald(news, why, event.winner, sound="defeat" if lost else "victory"))
        if not index:
            told[:0] = self._mode.briefing(after)
        self._told[self.viewer, step] = [it for it in told if isinstance(it, Line)]
        self._left[step] = [it.piece for it in told if isinstance(it, Litter)]
        return told, staged


def _eventful(step: Step[Any]) -> bool:
    return bool(step.events or step.ordered_by)

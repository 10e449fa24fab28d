"""Keeps a match going: whose decision it is, when the computer acts, and when the screen turns."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Protocol

from game.client.modes.base.mode import Controls
from game.client.screens.common.thinker import think
from game.client.screens.play import settling
from game.client.screens.play.autosave import Autosave
from game.client.screens.table.match import Match
from game.client.screens.table.playback import Playback
from game.core.machine import Action
from game.core.sides import Side
from game.library import players

LAST_LOOK = 0.2
"""Seconds between the last step and the result."""


class Audience(Protocol):
    def changed(self) -> None: ...
    def side_is_up(self, side: Side, behind_curtain: bool) -> None: ...
    def game_is_over(self) -> None: ...


class TurnTaking:
    def __init__(
        self, match: Match, playback: Playback, audience: Audience, wake: Callable[[], None]
    ) -> None:
        self._match, self._game, self._mode = match, match.game, match.mode
        self._playback = playback
        self._audience, self._wake = audience, wake
        self._computers = players.seated(match.game)
        self.autosave = Autosave(match.game, wake)
        self.controls: Controls[Any] | None = None
        """Those of the person to act, unless a curtain is yet to fall."""
        self.thought: Future[tuple[Action, ...]] | None = None
        self._pause = 0.0
        self._announced: Side | None = None
        self._in_private = False
        """Whether a curtain fell before the side that was last announced."""
        self._asked: tuple[object, tuple[Side | None, str | None, int]] = None, (None, None, 0)
        self.peeking = False
        self._skipping = False
        self._until_result: float | None = LAST_LOOK
        self._open_decision()

    @property
    def asked(self) -> tuple[Side | None, str | None, int]:
        """The side to act, its phase and the turn. Every frame wants them many times."""
        game = self._game
        if self._asked[0] is not game.history[-1]:
            self._asked = game.history[-1], (game.side, game.phase, game.turn)
        return self._asked[1]

    @property
    def busy(self) -> bool:
        ending = self._game.result is not None and self._until_result is not None
        chosen = self.thought is not None and self.thought.done()
        waiting = self._playback.busy or ending or chosen or self.unannounced
        return waiting and not self._playback.director.awaits_throw

    @property
    def decision_in_view(self) -> bool:
        """False while dice or the other side's orders that led to it are yet to be shown."""
        if self.controls is None or self._playback.director.is_showing:
            return False
        waiting, side = self._game.history[self._playback.shown :], self.controls.view.side
        return not any(step.events and step.ordered_by != side for step in waiting)

    @property
    def can_peek(self) -> bool:
        in_the_open = self._match.hot_seat and self.decision_in_view and not self._has_secrets
        return in_the_open and self._mode.holds_cards(self._game.view())

    def peek(self) -> None:
        """Or lay the cards down again."""
        self.peeking = not self.peeking
        self._open_decision()
        self._audience.changed()

    def order(self, actions: Sequence[Action]) -> None:
        """A person's actions. Raises IllegalAction."""
        self._playback.catch_up()
        self._match.give(actions)
        self._playback.advance(0)
        self._moved_on()

    def undo(self) -> None:
        """Raises IllegalAction."""
        self._match.undo()
        self._playback.jump(len(self._game.history))
        self.controls = None
        self._moved_on()

    def redo(self) -> None:
        self._playback.catch_up()
        self._match.redo()
        self._playback.advance(0)
        self._moved_on()

    def change_seat(self, side: Side, for_this_battle: bool = False) -> None:
        (self._match.hand_over if for_this_battle else self._match.change_seat)(side)
        self._computers = players.seated(self._game)
        self.controls = self._announced = None
        self._moved_on()

    def skip(self) -> None:
        """Show nothing more at length until a person is to act, or throw the die that waits."""
        if self._playback.director.awaits_throw:
            self._skipping = False
            self._playback.director.throw()
        else:
            self._skipping = self.thought is not None
            self._playback.hurry()
        self._audience.changed()

    def advance(self, seconds: float) -> None:
        playback = self._playback
        if playback.advance(seconds):
            self._audience.changed()
        self.announce()
        if playback.busy:
            return
        if not self.thought:
            playback.rest()
        self._pause -= seconds
        if self.thought and self.thought.done():
            if self._pause <= 0:
                self._obey_the_computer(self.thought.result())
        elif self._game.result and self._until_result is not None:
            self._until_result -= seconds
            if self._until_result <= 0:
                self._until_result = None
                self._audience.game_is_over()

    def _obey_the_computer(self, actions: Sequence[Action]) -> None:
        match, playback, stand_ins = self._match, self._playback, self._match.stand_ins
        for action in actions:
            match.give([action])
        self._announced = None
        if match.stand_ins != stand_ins:
            self._computers, self._skipping = players.seated(self._game), False
        if match.is_settling:
            self._pause = settling.PAUSE * (not self._skipping)
            playback.catch_up()
            playback.rest()
        elif self._skipping:
            playback.hurry()
        playback.advance(0)
        self._moved_on()

    def announce(self) -> None:
        """Turn the screen to the person who is to act, once what led here has been shown."""
        playback, side = self._playback, self.asked[0]
        if side is None or not self.unannounced:
            return
        curtain, leaving = self._has_secrets, playback.viewer
        exposed = curtain and leaving == side  # Then not one more frame may be shown.
        if not exposed and (playback.busy if curtain else playback.behind):
            return
        self._announced, self._in_private = side, curtain
        if leaving and leaving != side:
            secrets = curtain or self._mode.needs_curtain(self._game.view(leaving))
            playback.look_as(side, retell=secrets)
        if curtain:
            self._open_decision()
        self._audience.changed()
        self._audience.side_is_up(side, curtain)

    @property
    def unannounced(self) -> bool:
        return (side := self.asked[0]) in self._match.humans and side != self._announced

    @property
    def _has_secrets(self) -> bool:
        hot_seat = self._match.hot_seat and self._match.human_to_act
        return hot_seat and self._mode.needs_curtain(self._game.view())

    @property
    def _needs_curtain(self) -> bool:
        return self.unannounced and self._has_secrets

    def _moved_on(self) -> None:
        self.peeking = False
        self.autosave.save(self._game)
        self._open_decision()
        self._audience.changed()

    def _open_decision(self) -> None:
        game, previous = self._game, self.controls
        self.controls = self.thought = None
        if game.side == self._announced and not self._in_private and self._has_secrets:
            self._announced = None  # His first secret has come while the other was watching.
        if game.side and self._match.is_settling:
            plan = partial(settling.next_turn, game.copy(), self._mode, self._computers)
            self.thought = think(plan, self._wake)
        elif game.side in self._computers:
            choose = partial(self._computers[game.side].choose, game.view())
            self.thought = think(lambda: (choose(),), self._wake)
        elif game.side and not self._needs_curtain:
            self._skipping = False
            if previous and (previous.view.side, previous.view.phase) != (game.side, game.phase):
                previous = None
            view, private = game.view(), self.peeking or self._has_secrets
            if self._match.hot_seat and not private:
                view = self._mode.in_the_open(view)
            self._mode.hot_seat = self._match.hot_seat
            self.controls = self._mode.controls(view, previous)

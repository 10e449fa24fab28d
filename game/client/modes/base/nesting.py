"""The mode of a game whose battles are whole games of another ruleset, each on its own board."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from game.board.model import Board, Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.readouts import Status, Strip, Tooltip
from game.client.contract.shapes import Focus, Link, Overlay, Piece, Tag, Wash
from game.client.modes.base.mode import Controls, Mode
from game.client.widgets.base import Widget
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Action, Frame, S
from game.core.side_rules import Sides
from game.core.sides import Side
from game.core.state import State


class NestingMode(Mode[S]):
    """It hands each question to the battle's mode while one is fought, and else to `between`.

    The whole game's `turn` counts its battles. A battle's controls hold its own view, and may
    stage its own state, so either may come back here.
    """

    def __init__(self, between: Mode[S], battle: Mode[Any]) -> None:
        self.between, self.battle = between, battle
        self.panel_width, self.heights = battle.panel_width, battle.heights
        self.card_events = battle.card_events

    @abstractmethod
    def fought(self, state: S) -> State | None:
        """The battle, from its set-up until its result is known."""

    def _asked(self, state: Any) -> tuple[Mode[Any], Any]:
        if not state.subgame_fields:
            return self.battle, state
        battle = self.fought(state)
        return (self.battle, battle) if battle else (self.between, state)

    def _viewed(self, view: View[Any]) -> tuple[Mode[Any], View[Any]]:
        inner = view.inner() if view.state.subgame_fields else view
        return (self.battle, inner) if inner else (self.between, view)

    def _stack(self, mode: Mode[Any], stack: Sequence[Frame]) -> Sequence[Frame]:
        """Between two of a battle's steps the whole game's may be all that there is."""
        inner = [it._replace(subgame=None) for it in stack if it.subgame]
        return inner if mode is self.battle and inner else stack

    def battle_of(self, state: S) -> int:
        return state.turn

    def can_be_settled(self, stack: Sequence[Frame]) -> bool:
        return stack[-1].subgame is not None

    def cost_of_resigning(self, state: S) -> str:
        return self.between.cost_of_resigning(state)

    def turn_of(self, state: S) -> int:
        mode, its = self._asked(state)
        return mode.turn_of(its)

    def interrupted(self, state: S) -> Side | None:
        mode, its = self._asked(state)
        return mode.interrupted(its)

    def board(self, state: S) -> Board:
        mode, its = self._asked(state)
        return mode.board(its)

    def sides(self, state: S) -> Sides:
        mode, its = self._asked(state)
        return mode.sides(its)

    def pieces(self, state: S) -> Iterable[Piece]:
        mode, its = self._asked(state)
        return mode.pieces(its)

    def news(self, before: S, after: S) -> Iterable[str]:
        (earlier, was), (mode, its) = self._asked(before), self._asked(after)
        return mode.news(was, its) if mode is earlier else ()

    def tags(self, state: S) -> Iterable[Tag]:
        mode, its = self._asked(state)
        return mode.tags(its)

    def without(self, state: S, fallen: Collection[Hashable]) -> Any:
        mode, its = self._asked(state)
        partway = mode.without(its, fallen)
        if its is state or partway is None:
            return partway
        twin = state.copy()
        setattr(twin, _field_of(state, its), partway)
        return twin

    def links(self, state: S) -> Iterable[Link]:
        mode, its = self._asked(state)
        return mode.links(its)

    def washes(self, state: S) -> Iterable[Wash]:
        mode, its = self._asked(state)
        return mode.washes(its)

    def tracks(self, state: S) -> Widget | None:
        mode, its = self._asked(state)
        return mode.tracks(its)

    def status(self, state: S) -> Status:
        mode, its = self._asked(state)
        return mode.status(its)

    def tooltip(self, state: S, tile: Tile) -> Tooltip | None:
        mode, its = self._asked(state)
        return mode.tooltip(its, tile)

    def strip(self, state: S, stack: Sequence[Frame]) -> Strip:
        mode, its = self._asked(state)
        return mode.strip(its, self._stack(mode, stack))

    def focus(self, state: S, stack: Sequence[Frame]) -> Focus:
        mode, its = self._asked(state)
        return mode.focus(its, self._stack(mode, stack))

    def briefing(self, state: S) -> Iterable[Line]:
        mode, its = self._asked(state)
        return mode.briefing(its)

    def verdict(self, state: S, result: Result) -> str:
        return self.between.verdict(state, result)

    def staged(self, events: Sequence[Event], before: S) -> S | None:
        battle, its_events = self.fought(before), [it for it in events if it.subgame]
        if not (staged := battle and self.battle.staged(its_events, battle)):
            return None
        twin = before.copy()
        setattr(twin, _field_of(before, battle), staged)
        return twin

    def narrate(self, events: Sequence[Event], before: S, after: S) -> Iterator[Line | Effect]:
        """The state must keep a battle through the step in which it ends."""
        was = self.fought(before) if before.turn == after.turn else None
        now = self.fought(after) or (was and getattr(after, _field_of(before, was)))
        if was and now and now.turn != was.turn:
            yield Line(f"Turn {now.turn}", heading=True)
        for inside, run in groupby(events, lambda it: it.subgame is not None):
            if inside and now:
                own = [replace(it, turn=it.subturn, subgame=None) for it in run]
                yield from self.battle.narrate(own, was or now, now)
            elif not inside:
                yield from self.between.narrate(list(run), before, after)
        if now and not was:
            yield from self.battle.briefing(now)

    def controls(self, view: View[S], previous: Controls[S] | None) -> Controls[S]:
        mode, its = self._viewed(view)
        return mode.controls(its, previous)

    def preview(self, view: View[S], action: Action) -> Overlay:
        mode, its = self._viewed(view)
        return mode.preview(its, action)

    def foregone(self, view: View[S]) -> Action | None:
        mode, its = self._viewed(view)
        return mode.foregone(its)

    def formality(self, view: View[S]) -> Action | None:
        mode, its = self._viewed(view)
        return mode.formality(its)

    def needs_curtain(self, view: View[S]) -> bool:
        mode, its = self._viewed(view)
        return mode.needs_curtain(its)

    def holds_cards(self, view: View[S]) -> bool:
        mode, its = self._viewed(view)
        return mode.holds_cards(its)

    def in_the_open(self, view: View[S]) -> View[S]:
        mode, its = self._viewed(view)
        return mode.in_the_open(its)


def _field_of(state: State, battle: State | None) -> str:
    return next(name for name in state.subgame_fields if getattr(state, name) is battle)

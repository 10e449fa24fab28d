"""Runs a machine from one decision to the next."""

from functools import cache
from typing import Any, Generic, TypeVar, cast

from game.core.dice import Dice
from game.core.events import Event, Result, TurnBegan
from game.core.history import Step
from game.core.machine import Action, Frame, Machine
from game.core.sides import Side
from game.core.state import State

# Covariant, so that a ruleset built on another can hand its play to that one's rules.
S = TypeVar("S", bound=State, covariant=True)

_frame = cache(Frame)


class Play(Generic[S]):
    """What a rule works with: the state, the dice, and the means to steer the turn.

    Inside a sub-game, `state` is the sub-game's own. Interrupts and sub-games begin, and a
    sub-game's caller hears its result, once the rule that asked for it has returned.
    """

    def __init__(
        self,
        machine: Machine[S],
        state: S,
        stack: list[Frame],
        dice: Dice,
        steps: list[Step[S]] | None,
    ) -> None:
        self.state = state
        self.dice = dice
        self.events: list[Event] = []
        self.result: Result | None = None
        self._machine = machine
        self._whole = state
        self._stack = stack
        self._frame = stack[-1]
        self._steps = steps
        self._ordered_by: Side | None = None
        self._action: Action | None = None
        self._joined = False
        self._ended: Result | None = None
        self._recorded = 0
        self._drawn = dice.drawn
        self._revealed = False

    def emit(self, event: Event) -> None:
        self._stamp(event)
        self.events.append(event)
        if path := self._frame.subgame:
            self._machine.tell_callers(self._whole, path, event)

    def dice_for(self, what: str, whose: int | str = 0) -> Dice:
        return self.dice.of(self.state.turn, what, whose)

    def begin_turn(self) -> None:
        self.state.turn += 1
        if self._frame.subgame is None:
            self.emit(TurnBegan())

    def reveal(self) -> None:
        """Note that a secret has been shown, which cannot be undone any more than a roll."""
        self._revealed = True

    def interrupt(self, phase: str) -> None:
        self._stack.append(Frame(phase, subgame=self._frame.subgame))

    def call(self, subgame: str, phase: str | None = None) -> None:
        """Play a sub-game, from its first phase or from a named one."""
        machine = self._machine.locate(self._whole, self._frame).machine
        first = phase or machine.subgames[subgame].ruleset.machine.first
        caller = self._frame.subgame
        self._stack.append(Frame(first, subgame=f"{caller}/{subgame}" if caller else subgame))

    def finish(self, result: Result) -> None:
        """End the game, or end the sub-game and hand its result to the caller."""
        if self._frame.subgame is None:
            self.emit(result)
            self.result = result
        else:
            self._stamp(result)
            self._ended = result

    def obey(self, action: Action, joined: bool = False, legal: bool = False) -> None:
        """Check an action, unless it is known to be `legal`, and play on to the next decision."""
        moment = self._machine.locate(self._whole, self._frame)
        order = moment.order_for(action) if legal else moment.checked(action)
        self._ordered_by = side = moment.side
        self._action, self._joined = action, joined
        self.state = cast(S, moment.state)
        if order.ends_step:
            self._stack[-1] = Frame(self._frame.phase, "leave", self._frame.subgame)
        if order.apply:
            order.apply(self, side, action)
        self.run()

    def run(self) -> None:
        while self.result is None:
            if self._ended:
                self._hand_back(self._ended)
            elif not self._advance():
                break
        self._record()

    def _stamp(self, event: Event) -> None:
        event.turn, event.phase = self._whole.turn, self._frame.phase
        if subgame := self._frame.subgame:
            event.subgame, event.subturn = subgame, self.state.turn

    def _hand_back(self, result: Result) -> None:
        caller, _, name = (self._frame.subgame or "").rpartition("/")
        while self._stack[-1].subgame != (caller or None):
            self._stack.pop()
        self._frame, self._ended = self._stack[-1], None
        machine, _, state = self._machine.locate(self._whole, self._frame)
        self.state = cast(S, state)
        machine.subgames[name].returns(self, result)

    def _advance(self) -> bool:
        """Take the top phase one stage on, unless it waits for a player."""
        self._frame = name, stage, subgame = self._stack[-1]
        state: Any = self._whole
        if subgame is None:
            phase = self._machine.phases[name]
        else:
            _, phase, state = self._machine.locate(state, self._frame)
        self.state = state
        hook: Any = None
        if stage == "enter":
            self._stack[-1], hook = _frame(name, "wait", subgame), phase.enter
        elif stage == "wait" and phase.side and (phase.waits is None or phase.waits(state)):
            return False
        elif stage == "over" or phase.leave is None:
            self._stack.pop()
            if then := phase.then:
                following = then(state) if callable(then) else then
                self._stack.append(_frame(following, "enter", subgame))
            if len(self.events) > self._recorded:
                self._record()
        else:
            self._stack[-1], hook = _frame(name, "over", subgame), phase.leave
        if hook:
            hook(self)
        return True

    def _record(self) -> None:
        if self._steps is None:
            return
        events = tuple(self.events[self._recorded :])
        sealed = self._revealed or self.dice.drawn != self._drawn
        state, stack = self._whole.copy(), tuple(self._stack)
        step = Step(state, stack, events, self._ordered_by, sealed, self._action, self._joined)
        self._steps.append(step)
        self._recorded, self._drawn = len(self.events), self.dice.drawn
        self._ordered_by, self._action, self._joined, self._revealed = None, None, False, False

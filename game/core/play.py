"""Runs a machine from one decision to the next."""

from typing import Any, Generic, TypeVar, cast

from game.core.dice import Dice
from game.core.events import Event, Result, TurnBegan
from game.core.history import Step
from game.core.machine import Action, Frame, Machine
from game.core.sides import Side
from game.core.state import State

# Covariant, so that a ruleset built on another can hand its play to that one's rules.
S = TypeVar("S", bound=State, covariant=True)


class Play(Generic[S]):
    """What a rule works with: the state, the dice, and the means to steer the turn.

    Inside a sub-game, `state` is the sub-game's own. Interrupts and sub-games begin once the
    rule that asked for them has returned.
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
        self._recorded = 0
        self._drawn = dice.drawn
        self._revealed = False

    def emit(self, event: Event) -> None:
        event.turn = self._whole.turn
        event.phase = self._frame.phase
        self.events.append(event)

    def begin_turn(self) -> None:
        self.state.turn += 1
        if self._frame.subgame is None:
            self.emit(TurnBegan())

    def reveal(self) -> None:
        """Note that a secret has been shown, which cannot be undone any more than a roll."""
        self._revealed = True

    def interrupt(self, phase: str) -> None:
        self._stack.append(Frame(phase, subgame=self._frame.subgame))

    def call(self, subgame: str) -> None:
        self._stack.append(Frame(self._machine.subgames[subgame].machine.first, subgame=subgame))

    def finish(self, result: Result) -> None:
        """End the game, or end the sub-game and hand its result to the caller."""
        subgame = self._frame.subgame
        if subgame is None:
            self.emit(result)
            self.result = result
            return
        while self._stack[-1].subgame is not None:
            self._stack.pop()
        self._frame, self.state = self._stack[-1], self._whole
        self._machine.subgames[subgame].returns(self, result)

    def obey(self, action: Action) -> None:
        """Check an action, carry it out and play on to the next decision."""
        moment = self._machine.locate(self._whole, self._frame)
        order = moment.checked(action)
        self._ordered_by = side = moment.side
        self.state = cast(S, moment.state)
        if order.ends_step:
            self._stack[-1] = Frame(self._frame.phase, "leave", self._frame.subgame)
        if order.apply:
            order.apply(self, side, action)
        self.run()

    def run(self) -> None:
        while self.result is None and self._advance():
            pass
        self._record()

    def _advance(self) -> bool:
        """Take the top phase one stage on, unless it waits for a player."""
        self._frame = name, stage, subgame = self._stack[-1]
        _, phase, state = self._machine.locate(self._whole, self._frame)
        self.state = cast(S, state)
        hook: Any = None
        if stage == "enter":
            self._stack[-1], hook = Frame(name, "wait", subgame), phase.enter
        elif stage == "wait" and phase.side and (phase.waits is None or phase.waits(state)):
            return False
        elif stage == "over" or phase.leave is None:
            self._stack.pop()
            if then := phase.then:
                self._stack.append(Frame(then(state) if callable(then) else then, "enter", subgame))
            if len(self.events) > self._recorded:
                self._record()
        else:
            self._stack[-1], hook = Frame(name, "over", subgame), phase.leave
        if hook:
            hook(self)
        return True

    def _record(self) -> None:
        if self._steps is None:
            return
        events = tuple(self.events[self._recorded :])
        sealed = self._revealed or self.dice.drawn != self._drawn
        state, stack = self._whole.copy(), tuple(self._stack)
        self._steps.append(Step(state, stack, events, self._ordered_by, sealed))
        self._recorded, self._drawn = len(self.events), self.dice.drawn
        self._ordered_by, self._revealed = None, False

"""A game in progress, and what each side sees of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any, Generic

from game.core.dice import Dice, SortedDice
from game.core.errors import IllegalAction
from game.core.events import Event, Result
from game.core.history import Step, actions_in, orders_in_this_step, undoable_from
from game.core.machine import Action, Frame, Moment, Ruleset, S
from game.core.play import Play
from game.core.sides import SIDES, Side


@dataclass(slots=True, eq=False, repr=False)
class _Position(Generic[S]):
    ruleset: Ruleset[S]
    state: S
    stack: Sequence[Frame]

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def phase(self) -> str:
        return self.stack[-1].phase

    @property
    def moment(self) -> Moment:
        return self.ruleset.machine.locate(self.state, self.stack[-1])


@dataclass(slots=True, eq=False, repr=False)
class Game(_Position[S]):
    stack: list[Frame]
    dice: Dice
    history: list[Step[S]]
    """Empty in a game sampled for looking ahead, which keeps none."""
    result: Result | None = None
    notes: dict[str, Any] = field(default_factory=dict)
    """JSON values saved with the game that the rules ignore: its scenario, seed and players."""
    actions: int = 0
    """How many have been applied, with or without a history."""

    @classmethod
    def begin(cls, ruleset: Ruleset[S], state: S, dice: Dice, phase: str | None = None) -> Game[S]:
        """Play from the first phase, or from a named one, to the first decision."""
        game = cls(ruleset, state, [Frame(phase or ruleset.machine.first)], dice, [])
        game.play_on()
        return game

    @property
    def side(self) -> Side | None:
        """The side to act, until the game is over."""
        return None if self.result else self.moment.side

    @property
    def shown_seed(self) -> int | None:
        """Dice and hidden hands follow from it, so it is secret until the end, unless typed."""
        seed: int | None = self.notes.get("seed")
        return seed if self.result or seed == self.notes.get("typed_seed") else None

    def apply(self, action: Action, *, joined: bool = False) -> list[Event]:
        """Carry out an action for the side to act, or raise IllegalAction and change nothing.

        It is `joined` if the input that gave the last action gave this one too.
        """
        return self._obey(action, joined, legal=False)

    def rehearse(self, action: Action) -> None:
        """In a sampled game, carry out an action that is known to be legal, unchecked."""
        assert not self.history, "a real game checks every action"
        self._obey(action, False, legal=True)

    def _obey(self, action: Action, joined: bool, legal: bool) -> list[Event]:
        if self.result:
            raise IllegalAction("The game is over.")
        play = Play(self.ruleset.machine, self.state, self.stack, self.dice, self.history or None)
        play.obey(action, joined, legal)
        self.actions += 1
        self.result = play.result
        return play.events

    def view(self, side: Side | None = None) -> View[S]:
        """What a side may know; by default, the side to act."""
        to_act = self.side
        side = side or to_act or SIDES[0]
        if side not in SIDES:
            raise ValueError(f"A side is 'attacker' or 'defender', not {side!r}.")
        seen = self.state.seen_by(side)
        stack = tuple(self.stack)
        view = View(self.ruleset, seen, stack, side, side == to_act, self.actions, self.result)
        if orders := orders_in_this_step(self.history):
            began = self.history[-1 - orders].state.seen_by(side)
            step = self.actions - orders
            view.earlier = View(self.ruleset, began, stack, side, view.to_act, step, self.result)
        return view

    def copy(self) -> Game[S]:
        state, stack, dice = self.state.copy(), self.stack.copy(), self.dice.copy()
        history, notes = self.history.copy(), self.notes.copy()
        return replace(self, state=state, stack=stack, dice=dice, history=history, notes=notes)

    def undo(self) -> None:
        """Take back the last action, or raise IllegalAction if dice have been thrown since."""
        index = undoable_from(self.history)
        if index is None:
            raise IllegalAction(
                "Undo goes no further back than the last roll or reveal."
                if self.actions
                else "There is nothing to undo."
            )
        del self.history[index:]
        self.actions -= 1
        self.state, self.stack = self.history[-1].state.copy(), list(self.history[-1].stack)
        self.result = None

    def taken_over(self, index: int, seed: int) -> Game[S]:
        """A new game that goes on from a step of this one, with fresh dice."""
        step = self.history[index]
        if any(isinstance(event, Result) for event in step.events):
            raise IllegalAction("The game was over by then.")
        history, notes = self.history[: index + 1], self.notes | {"seed": seed}
        game = Game(self.ruleset, step.state.copy(), list(step.stack), Dice.seeded(seed), history)
        game.notes, game.actions = notes, actions_in(history)
        game.play_on()
        return game

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole game to one file, or raise BadFile and leave the old file whole."""
        from game.core.saves.games import write_save  # pydantic is slow to import.

        write_save(self, Path(path))

    def play_on(self) -> None:
        """To the next decision."""
        play = Play(self.ruleset.machine, self.state, self.stack, self.dice, self.history)
        play.run()
        self.result = play.result


@dataclass(slots=True, eq=False, repr=False)
class View(_Position[S]):
    """One side's knowledge of a game: no dice to come, and none of the other side's secrets."""

    side: Side
    to_act: bool
    step: int
    """Grows with every action, so that a player can vary its choices and yet remember nothing."""
    result: Result | None = None
    earlier: View[S] | None = None
    """The view before the first order of this step, if one has been given and history is kept.

    A player who plans a whole step can find his plan again from it, and so need remember nothing.
    """

    def inner(self) -> View[Any] | None:
        """The sub-game in progress as a game of its own, for its ruleset's players and controls."""
        name = (self.stack[-1].subgame or "").partition("/")[0]
        if not name:
            return None
        subgame = self.ruleset.machine.subgames[name]
        stack = tuple(
            frame._replace(subgame=frame.subgame.partition("/")[2] or None)
            for frame in self.stack
            if frame.subgame
        )
        state, earlier = subgame.state_of(self.state), self.earlier and self.earlier.inner()
        return View(subgame.ruleset, state, stack, self.side, self.to_act, self.step, None, earlier)

    def around(self, inner: View[Any]) -> View[S]:
        """The whole game, knowing no more of its sub-game than that view of it does."""
        if not (own := self.inner()):
            raise ValueError("No sub-game is in progress.")
        state = self.state.copy()
        for name in state.subgame_fields:
            if getattr(self.state, name) is own.state:
                setattr(state, name, inner.state)
        return replace(self, state=state, earlier=inner.earlier and self.earlier)

    def options(self) -> list[Action]:
        """Legal actions for this side now, the ready-made proposal first."""
        if not self.to_act:
            return []
        _, phase, state = self.moment
        return list(phase.options(state, self.side))

    def proposal(self) -> Action:
        """The first option, without the cost of listing the rest."""
        _, phase, state = self.moment
        return next(iter(phase.options(state, self.side)))

    def refusal(self, action: Action) -> str | None:
        """Why an action would be refused, or None if it is legal."""
        if not self.to_act:
            return f"It is not the {self.side}'s turn to act."
        try:
            self.moment.checked(action)
        except IllegalAction as refusal:
            return str(refusal)
        return None

    def sample(self, seed: int) -> Game[S]:
        """A game that this view could be of, with dice of its own, for looking ahead."""
        dice = SortedDice.seeded("sample", seed)
        state = self.state.guessed(dice)
        return Game(self.ruleset, state, list(self.stack), dice, [], self.result, {}, self.step)

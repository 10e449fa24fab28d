"""A game, and who plays each side of it."""

from collections.abc import Callable, Sequence
from typing import Any

from game.client.modes.base.mode import Mode
from game.core.errors import IllegalAction
from game.core.game import Game
from game.core.history import undoable_from
from game.core.machine import Action, Resign
from game.core.sides import Side
from game.library.players import HUMAN, STAND_INS, players_of, stand_in_for

_HANDED_OVER = "handed_over"
"""The note of the stand-ins who stay only until the battle in hand is over."""


class Match:
    def __init__(self, game: Game[Any], mode: Mode[Any]) -> None:
        self.game, self.mode = game, mode
        self.people = [side for side, who in players_of(game).items() if who == HUMAN]
        """The sides that belong to a person, even while the computer stands in for him."""
        self.humans: list[Side] = []
        """Those that a person is playing now."""
        self.players: dict[Side, str] = {}
        self._seat()
        self.stand_in_refusal: str | None = None
        self._undone: list[list[Action | None]] = []
        """The actions of each input that was taken back, the latest last."""
        self.referee: Callable[[], None] = lambda: None
        """Called after every order. It may stop the game."""

    @property
    def human_to_act(self) -> bool:
        return self.game.side in self.humans

    @property
    def hot_seat(self) -> bool:
        return len(self.people) > 1

    @property
    def stand_ins(self) -> list[Side]:
        return [side for side in self.people if side in self.game.notes.get(STAND_INS, ())]

    def change_seat(self, side: Side) -> None:
        self.game.notes[STAND_INS] = sorted({*self.stand_ins} ^ {side})
        if _HANDED_OVER in self.game.notes:
            self.game.notes[_HANDED_OVER] = self._handed_over
        self._seat()

    def hand_over(self, side: Side) -> None:
        self.change_seat(side)
        self.game.notes[_HANDED_OVER] = sorted({*self._handed_over, side})

    @property
    def _handed_over(self) -> list[Side]:
        return [side for side in self.stand_ins if side in self.game.notes.get(_HANDED_OVER, ())]

    @property
    def is_settling(self) -> bool:
        """Whether the computer is to finish a battle on which no person waits to act."""
        return bool(self._handed_over) and not self.humans

    def _seat(self) -> None:
        stand_ins = {side: stand_in_for(self.game, side).name for side in self.stand_ins}
        self.players = players_of(self.game) | stand_ins
        self.humans[:] = [side for side in self.people if side not in stand_ins]

    def give(self, actions: Sequence[Action]) -> None:
        """All of them, or IllegalAction and none."""
        game = self.game
        if len(actions) > 1:
            trial = game.copy()
            actions = actions[: sum(_taken(trial, action, game.side) for action in actions)]
        for number, action in enumerate(actions):
            game.apply(action, joined=number > 0)
        while self.human_to_act and (unasked := self._unasked()):
            game.apply(unasked, joined=True)
        self._undone = []
        if game.result or not self.mode.can_be_settled(game.stack):
            for side in self._handed_over:
                self.change_seat(side)
        self.referee()

    def _unasked(self) -> Action | None:
        view = self.game.view()
        return self.mode.foregone(view) or (None if self.hot_seat else self.mode.formality(view))

    def undo_refusal(self) -> str | None:
        history = self.game.history
        index = undoable_from(history)
        if self.game.result:
            return "The game is over."
        if index is None:
            if any(step.ordered_by in self.humans for step in history):
                return "Undo goes no further back than the last roll or reveal."
            return "There is nothing to undo."
        side = history[index].ordered_by
        if side not in self.humans:
            return "Undo goes no further back than the computer's last order."
        handed_over = self.hot_seat and side != self.game.side
        if handed_over and self.mode.needs_curtain(self.game.view(side)):
            return "The other side's last order was made in secret."
        return None

    def undo(self) -> None:
        """Take back a person's last input, or raise IllegalAction."""
        if refusal := self.undo_refusal():
            raise IllegalAction(refusal)
        history, joined = self.game.history, True
        self._undone.append([])
        while joined and not self.undo_refusal():
            last = next(step for step in reversed(history) if step.ordered_by)
            self._undone[-1].insert(0, last.action)
            joined = last.joined
            self.game.undo()

    def redo_refusal(self) -> str | None:
        """An old save does not say what its orders were."""
        known = self._undone and None not in self._undone[-1]
        return None if known and self.human_to_act else "There is nothing to redo."

    def redo(self) -> None:
        *earlier, actions = self._undone
        self.give([action for action in actions if action is not None])
        self._undone = earlier

    def resign_refusal(self) -> str | None:
        if self.game.result:
            return "The game is over."
        if not self.human_to_act:
            return "You can resign when it is your turn to act."
        return self.game.view().refusal(Resign())


def _taken(game: Game[Any], action: Action, side: Side | None) -> bool:
    """What is left of an input lapses once the game is over or the other side is to act."""
    if game.side != side:
        return False
    game.apply(action)
    return True

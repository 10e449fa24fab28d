"""A game, and who plays each side of it."""

from collections.abc import Callable, Sequence
from typing import Any

from game.client.modes.base.mode import Mode
from game.core.errors import IllegalAction
from game.core.game import Game
from game.core.history import undoable_from
from game.core.machine import Action, Resign
from game.core.sides import SIDES, Side

HUMAN = "human"
TAKEN_OVER = "taken_over"
"""The note on a game that was begun from a replay."""


def players_of(game: Game[Any]) -> dict[Side, str]:
    noted = game.notes.get("players", {})
    return {side: noted.get(side, HUMAN) for side in SIDES}


class Match:
    def __init__(self, game: Game[Any], mode: Mode[Any]) -> None:
        self.game, self.mode = game, mode
        self.players = players_of(game)
        self.humans = [side for side in SIDES if self.players[side] == HUMAN]
        self.referee: Callable[[], None] = lambda: None
        """Called after every order. It may stop the game."""

    @property
    def human_to_act(self) -> bool:
        return self.game.side in self.humans

    def give(self, actions: Sequence[Action]) -> None:
        """All of them, or IllegalAction and none."""
        game = self.game
        if len(actions) > 1:
            trial = game.copy()
            actions = actions[: sum(_taken(trial, action, game.side) for action in actions)]
        for number, action in enumerate(actions):
            game.apply(action, joined=number > 0)
        while len(self.humans) == 1 and self.human_to_act:
            if not (formality := self.mode.formality(game.view())):
                break
            game.apply(formality, joined=True)
        self.referee()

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
        hot_seat = len(self.humans) > 1
        if hot_seat and side != self.game.side and self.mode.needs_curtain(self.game.view(side)):
            return "The other side's last order was made in secret."
        return None

    def undo(self) -> None:
        """Take back a person's last input, or raise IllegalAction."""
        if refusal := self.undo_refusal():
            raise IllegalAction(refusal)
        history, joined = self.game.history, True
        while joined and not self.undo_refusal():
            joined = next(step.joined for step in reversed(history) if step.ordered_by)
            self.game.undo()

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

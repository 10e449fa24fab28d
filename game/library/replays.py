"""What may be shown of a saved game. One that is unfinished keeps its secrets."""

from dataclasses import replace
from typing import Any

from game.core.dice import Dice
from game.core.game import Game
from game.core.history import Step
from game.core.sides import Side
from game.core.state import State
from game.library.players import onlookers


def seen_history(game: Game[Any]) -> list[Step[Any]]:
    """Every step, with what the onlooker may know of it."""
    return [_seen_step(game, step, seen_state(game, step.state)) for step in game.history]


def seen_state(game: Game[Any], state: State) -> State:
    for side in _eyes(game):
        state = state.seen_by(side)
    return state


def taken_over(game: Game[Any], index: int, seed: int) -> Game[Any]:
    """A new game from a step of this one, with fresh dice and a guess for each kept secret."""
    history = []
    for step in game.history[: index + 1]:
        state, dice = step.state, Dice.seeded("guess", seed)
        for side in _eyes(game):
            state = state.seen_by(side).guessed(dice)
        history.append(_seen_step(game, step, state))
    if index:
        history[-1] = replace(history[-1], sealed=True)  # Undo stops where the new game begins.
    return replace(game, history=history).taken_over(index, seed)


def _eyes(game: Game[Any]) -> list[Side]:
    """The onlooker knows only what all of these sides know: a lone person's, or else both."""
    return [] if game.result else onlookers(game)


def _seen_step(game: Game[Any], step: Step[Any], state: State) -> Step[Any]:
    eyes = _eyes(game)
    events = tuple(event for event in step.events if all(map(event.visible_to, eyes)))
    action = step.action if all(side == step.ordered_by for side in eyes) else None
    return replace(step, state=state, events=events, action=action)

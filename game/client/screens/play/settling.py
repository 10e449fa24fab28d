"""A battle that was handed to the computer goes by a turn at a time, and is not shown at length."""

from collections.abc import Mapping
from typing import Any

from game.ai.player import Player
from game.client.modes.base.mode import Mode
from game.core.game import Game
from game.core.machine import Action
from game.core.sides import Side

PAUSE = 0.3
"""Seconds for which each turn's position stays."""


def next_turn(
    trial: Game[Any], mode: Mode[Any], players: Mapping[Side, Player]
) -> tuple[Action, ...]:
    """The actions up to the next turn, given in a copy. One that ends the battle comes alone."""
    turn, actions = mode.turn_of(trial.state), list[Action]()
    while trial.side and mode.turn_of(trial.state) == turn:
        actions.append(players[trial.side].choose(trial.view()))
        trial.apply(actions[-1])
        if trial.result or not mode.can_be_settled(trial.stack):
            return tuple(actions[:-1] or actions)
    return tuple(actions)

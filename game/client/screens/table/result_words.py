"""How a game's result is put into words."""

from typing import Any

from game.client.modes.base.mode import Mode
from game.core.events import CALLED_OFF, Result
from game.core.state import State


def headline(mode: Mode[Any], state: State, result: Result) -> str:
    if result.winner is None:
        return "A draw"
    victory = f"{result.level} victory" if result.level else "victory"
    return f"{mode.side_name(state, result.winner)}: a {victory}"


def verdict(mode: Mode[Any], state: State, result: Result) -> str:
    return "The drill is over." if result.reason == CALLED_OFF else mode.verdict(state, result)

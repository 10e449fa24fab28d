"""Escalade, a board game of medieval sieges. What `__all__` names is public; all else is not."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.core.errors import BadFile, IllegalAction

if TYPE_CHECKING:
    from game.library.games import load_game, new_game
    from game.library.players import computer_player

__all__ = ["BadFile", "IllegalAction", "computer_player", "load_game", "new_game"]

# Imported on first use, so that the window opens without waiting for pydantic.
_HOMES = {"computer_player": "players", "load_game": "games", "new_game": "games"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(f"game.library.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

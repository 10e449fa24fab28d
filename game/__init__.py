"""Escalade, a board game of medieval sieges. What `__all__` names is public; all else is not."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.core.errors import BadFile, IllegalAction
    from game.library.games import load_game, new_game
    from game.library.players import computer_player

__all__ = ["BadFile", "IllegalAction", "computer_player", "load_game", "new_game"]

# Imported on first use, so that the window opens without waiting for pydantic.
_HOMES = {
    "BadFile": "game.core.errors",
    "IllegalAction": "game.core.errors",
    "computer_player": "game.library.players",
    "load_game": "game.library.games",
    "new_game": "game.library.games",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__

"""A computer player's choice, made in the background so that the window stays live."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Any

from game.ai.player import Player
from game.core.game import View
from game.core.machine import Action


def think(player: Player, view: View[Any], wake: Callable[[], None]) -> Future[Action]:
    """The thread is a daemon, so that quitting never waits for a long search."""
    choice: Future[Action] = Future()

    def choose() -> None:
        try:
            choice.set_result(player.choose(view))
        except Exception as error:
            choice.set_exception(error)
        wake()

    Thread(target=choose, name="thinker", daemon=True).start()
    return choice

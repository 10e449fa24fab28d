"""A computer player's choice, made in the background so that the window stays live."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def think(choose: Callable[[], T], wake: Callable[[], None]) -> Future[T]:
    """The thread is a daemon, so that quitting never waits for a long search."""
    choice: Future[T] = Future()

    def work() -> None:
        try:
            choice.set_result(choose())
        except Exception as error:
            choice.set_exception(error)
        wake()

    Thread(target=work, name="thinker", daemon=True).start()
    return choice

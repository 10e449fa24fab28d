"""Saves the game after every step, off the frame's path."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from game.core.errors import BadFile
from game.core.game import Game


class Autosave:
    def __init__(self, path: Path, wake: Callable[[], None]) -> None:
        self.path, self._wake = path, wake
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._latest: Future[None] | None = None
        self._failure: Exception | None = None
        self._told = False

    def save(self, game: Game[Any]) -> None:
        """A save that has not begun yet gives way to this one."""
        if self._latest:
            self._latest.cancel()
        self._latest = self._writer.submit(self._write, game.copy())

    def news(self) -> str | None:
        """A failure to tell the player of. There is at most one a game."""
        if self._failure is None or self._told:
            return None
        self._told = True
        if not isinstance(self._failure, BadFile):
            raise self._failure
        return (
            f"{self._failure}\n\nYou can play on, and the game will keep trying. "
            "Until it succeeds, closing the window loses what has happened since the last save."
        )

    def flush(self) -> None:
        if self._latest:
            self._latest.result()

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, game: Game[Any]) -> None:
        try:
            game.save(self.path)
        except Exception as error:
            self._failure = error
            self._wake()

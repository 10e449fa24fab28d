"""Saves the game after every step, off the frame's path."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from game.core.errors import BadFile
from game.core.game import Game
from game.library.saved_games import AutosaveFile


class Autosave:
    def __init__(self, game: Game[Any], wake: Callable[[], None]) -> None:
        self._autosave_file, self._wake = AutosaveFile(game), wake
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._latest: Future[None] | None = None
        self._failure: Exception | None = None
        self._unsaved: Game[Any] | None = None
        self._told = False

    def save(self, game: Game[Any]) -> None:
        """A save that has not begun yet gives way to this one."""
        if self._latest:
            self._latest.cancel()
        self._latest = self._writer.submit(self._write, game.copy())

    def news(self) -> str | None:
        """A failure to tell the player of, once until a save has succeeded."""
        failure = self._failure
        if failure is None or self._told:
            return None
        self._told = True
        if not isinstance(failure, BadFile):
            raise failure
        return (
            f"{failure}\n\nYou can play on, and the game tries again at every step. "
            "Until it succeeds, closing the window loses what has happened since the last save."
        )

    def flush(self) -> str | None:
        """Wait for the last step to be saved, trying again if need be. Gives why it was not."""
        if self._latest:
            self._latest.result()
        if self._unsaved:
            self._write(self._unsaved)
        return str(self._failure) if self._failure else None

    def kept(self) -> Path | None:
        """The file to go on from, if there is one yet."""
        self.flush()
        return self._autosave_file.kept()

    def save_as(self, game: Game[Any], path: Path) -> None:
        """Raises BadFile."""
        (game if self.flush() else self._autosave_file.noted_in(game)).save(path)

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, game: Game[Any]) -> None:
        try:
            self._autosave_file.save(game)
        except Exception as error:
            self._failure, self._unsaved = error, game
            self._wake()
        else:
            self._failure, self._unsaved, self._told = None, None, False

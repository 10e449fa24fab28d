"""A whole, short assault in a real window, from a keyboard that Windows' SDL hears."""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab

from game import load_game
from tools.windows.wine import SCREEN, Wine, windows_path

PATIENCE = 240
"""Seconds for each thing that is waited for."""
_RELIEF_SOON = "relief: {after_turns: 3, arrives_on: 1}"


class Failed(Exception):
    """The game did not go as it should."""


def play(wine: Wine, picture: Path) -> str:
    """How it ended. The picture is of the screen as it was then, or when it failed."""
    with TemporaryDirectory() as scratch:
        (home := Path(scratch) / "José Иванов").mkdir()
        (rules := home / "short.yaml").write_text(_RELIEF_SOON)
        call = ["-m", "game", "play", "assault", "--defender", "recruit", "--seed", "1"]
        variables = {"ESCALADE_HOME": windows_path(home), "SDL_AUDIODRIVER": "dummy"}
        with wine.python(*call, "--rules", windows_path(rules), **variables) as process:
            keyboard = _Keyboard(wine, process)
            try:
                keyboard.find_window()
                keyboard.press_until(lambda: _ending(home), "the game's end", "F2", "Return")
                keyboard.press("space")
            finally:
                ImageGrab.grab(xdisplay=wine.display).save(picture)
            keyboard.press_until(lambda: process.poll() == 0, "a clean exit", "alt+F4")
        return _ending(home) or ""


def _ending(home: Path) -> str | None:
    for path in (home / "autosaves").glob("*.json"):
        if result := (game := load_game(path)).result:
            return f"{result.reason}, in turn {game.turn}, after {game.actions} actions"
    return None


class _Keyboard:
    def __init__(self, wine: Wine, process: subprocess.Popen[bytes]) -> None:
        self._wine, self._process = wine, process

    def find_window(self) -> None:
        search = ("search", "--onlyvisible", "--name", "^Escalade")
        self.press_until(lambda: self._xdotool(*search), "a window")
        window = self._xdotool(*search).split()[0]
        self._xdotool("mousemove", *(str(side // 2) for side in SCREEN), "windowfocus", window)

    def press(self, *keys: str) -> None:
        for key in keys:
            self._xdotool("key", key, "sleep", "0.6")

    def press_until(self, done: Callable[[], object], wanted: str, *keys: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not done():
            if (code := self._process.poll()) is not None and not done():
                said = self._process.communicate()[0].decode(errors="replace")
                raise Failed(f"Waiting for {wanted}, the game left with code {code}.\n{said}")
            if time.monotonic() > deadline:
                raise Failed(f"Waited {PATIENCE} seconds for {wanted}.")
            self.press(*keys)
            time.sleep(0.1)

    def _xdotool(self, *words: str) -> str:
        environment = self._wine.environment
        return subprocess.run(
            ["xdotool", *words], env=environment, capture_output=True, text=True
        ).stdout

"""A screen that follows files while they are edited in another program."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING

from game.client.shell.scene import Scene

if TYPE_CHECKING:
    from game.client.shell.app import App

POLL_SECONDS = 0.3


class Watching(Scene):
    """It is ticked now and then, though the window sleeps while nothing is done in it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._closed = threading.Event()

    def opened(self) -> None:
        threading.Thread(target=self._keep_waking, daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _keep_waking(self) -> None:
        while not self._closed.wait(POLL_SECONDS):
            self.app.wake()

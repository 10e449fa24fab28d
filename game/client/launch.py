"""Opens the window, and tells the shell which screens there are.

All but the main menu are imported when first wanted, so that its first frame need not wait.
"""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pygame

from game.client.screens.common.backdrop import forget_painting
from game.client.screens.main_menu import MainMenu
from game.client.shell.app import App, Screens
from game.client.shell.scene import Scene
from game.core.game import Game


def run(
    game: Game[Any] | None = None,
    replay: bool = False,
    scene: Callable[[App], Scene] | None = None,
    dropped: Sequence[Path] = (),
) -> bool:
    """Open the window, on a game, on a scene or at the main menu, until the player leaves.

    False if there was an unexpected error on the way.
    """
    app = App(SCREENS)
    hook, threading.excepthook = threading.excepthook, lambda it: app.fail(it.exc_value)
    try:
        app.guarded(lambda: app.begin(game, replay))
        if scene:
            app.guarded(lambda: app.push(scene(app)))
        for path in dropped:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        app.loop()
    finally:
        threading.excepthook = hook
        app.close()
        pygame.quit()
    return not app.has_failed


def _play(app: App, game: Game[Any]) -> Scene:
    from game.client.screens.play.scene import PlayScene
    from game.client.screens.teaching.companions import companion_for

    forget_painting()
    return PlayScene(app, game, companion_for)


def _replay(app: App, game: Game[Any]) -> Scene:
    from game.client.screens.replay.scene import ReplayScene

    return ReplayScene(app, game)


def _review(app: App, game: Game[Any]) -> Scene:
    from game.client.screens.review.scene import ReviewScene

    return ReviewScene(app, game)


def _open_dropped(app: App, path: Path) -> None:
    from game.client.screens.workshop.dropping import open_dropped

    open_dropped(app, path)


SCREENS = Screens(MainMenu, _play, _replay, _review, _open_dropped)

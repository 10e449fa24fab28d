"""The step from a command into the window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.cli.output import FAILED, SUCCEEDED, complain

if TYPE_CHECKING:
    from game.client.shell.app import App
    from game.client.shell.scene import Scene
    from game.core.game import Game


def open_window(
    game: Game[Any] | None = None,
    replay: bool = False,
    scene: Callable[[App], Scene] | None = None,
) -> int:
    from game.client.launch import run
    from game.client.shell.display import NoDisplay

    try:
        return SUCCEEDED if run(game, replay, scene) else FAILED
    except NoDisplay as reason:
        complain(*str(reason).splitlines())
        return FAILED

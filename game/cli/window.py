"""The step from a command into the window."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.cli.output import FAILED, SUCCEEDED, complain

if TYPE_CHECKING:
    from game.core.game import Game


def open_window(game: Game[Any] | None = None) -> int:
    from game.client.app import NoDisplay, run

    try:
        run(game)
    except NoDisplay as reason:
        complain(*str(reason).splitlines())
        return FAILED
    return SUCCEEDED

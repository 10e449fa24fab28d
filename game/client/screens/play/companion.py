"""What sits beside a game that is more than a game, as a coach does or the judge of a drill."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from game.client.draw.canvas import Canvas
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget

if TYPE_CHECKING:
    from game.client.screens.play.scene import PlayScene

Deed = Literal["order", "undo", "rules", "suggest", "watch"]
"""Gave an order; took one back; opened the rule book; asked the veteran; watched the recap."""


class Companion:
    """This one does nothing, and so serves an ordinary game."""

    def __init__(self, scene: PlayScene) -> None:
        self.scene = scene

    def referee(self) -> None:
        """An order of either side has been carried out, and is not yet shown or saved."""

    def noticed(self, deed: Deed) -> None:
        """The person at the computer has done something."""

    def pressed(self, label: str) -> None:
        """He is about to be obeyed in a command of the mode's."""

    def review(self) -> None:
        """The game, the selection or the tile under the pointer may have changed."""

    def go_on(self) -> None:
        """Its key, F4."""

    def strip(self) -> Widget | None:
        """Shown under the board."""
        return None

    def top_button(self) -> Widget | None:
        return None

    def draw_floating(self, canvas: Canvas) -> None:
        """It may be drawn over its own last picture, so it must be opaque off the board."""

    def ending(self) -> Scene | None:
        """Shown in place of the end screen."""
        return None

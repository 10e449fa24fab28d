"""What sits beside a game that is more than a game, as a coach does or the judge of a drill."""

from game.client.draw.canvas import Canvas
from game.client.modes.base.lesson import Gesture
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget


class Companion:
    """This one does nothing, and so serves an ordinary game."""

    def referee(self) -> None:
        """An order of either side has been carried out, and is not yet shown or saved."""

    def noticed(self, deed: Gesture) -> None:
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

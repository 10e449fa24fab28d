"""What floats over the board: the tooltip, a refusal, and the banner at a change of side."""

from math import dist

from pygame import Rect

from game.client.contract.readouts import Tooltip
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour
from game.client.screens.table.readout_widgets import tooltip_widget
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Panel

BANNER_SECONDS = 1.6
_SLIDE = 0.16


class Notices:
    def __init__(self) -> None:
        self.tooltip: Tooltip | None = None
        self.message: str | None = None
        """It stays until the next input."""
        self._banner: Widget | None = None
        self._banner_left = 0.0

    @property
    def busy(self) -> bool:
        return self._banner_left > 0

    def say(self, message: str) -> None:
        self.message = message

    def proclaim(self, text: str, colour: Colour) -> None:
        words = Label(text, theme.TITLE._replace(size=28), align="centre")
        self._banner, self._banner_left = Panel(words, colour, (44, 10), True), BANNER_SECONDS

    def advance(self, seconds: float) -> None:
        self._banner_left -= seconds

    def draw(self, canvas: Canvas, within: Rect, tile: Rect | None) -> None:
        with canvas.clipped(within), canvas.afloat():
            if self._banner and self.busy:
                rect = Rect((0, 0), self._banner.size(canvas, within.width))
                out = min(self._banner_left, BANNER_SECONDS - self._banner_left, _SLIDE) / _SLIDE
                drop = round(out * (rect.height + canvas.px(14)))
                _put(
                    canvas,
                    self._banner,
                    rect.move_to(midbottom=(within.centerx, within.top + drop)),
                )
            if self.tooltip and tile:
                widget = tooltip_widget(self.tooltip)
                rect = Rect((0, 0), widget.size(canvas, canvas.px(290)))
                _put(
                    canvas,
                    widget,
                    _beside(rect, tile.inflate(canvas.px(36), canvas.px(16)), within),
                )
            if self.message:
                widget = Panel(Label(self.message, theme.BOLD), "parchment", (16, 8), framed=True)
                rect = Rect((0, 0), widget.size(canvas, within.width * 3 // 4))
                _put(
                    canvas, widget, rect.move_to(midbottom=within.midbottom).move(0, -canvas.px(10))
                )


def _beside(rect: Rect, tile: Rect, within: Rect) -> Rect:
    """At the corner farthest from the middle of the view, where the fight usually is."""
    corners = [
        rect.move_to(left=left, top=top)
        for left in (tile.right, tile.left - rect.width)
        for top in (tile.bottom, tile.top - rect.height)
    ]
    best = max(corners, key=lambda it: (within.contains(it), dist(it.center, within.center)))
    return best.clamp(within)


def _put(canvas: Canvas, widget: Widget, rect: Rect) -> None:
    widget.place(canvas, rect)
    widget.draw(canvas)

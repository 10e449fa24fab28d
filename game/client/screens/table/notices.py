"""What floats over the table: an order's tooltip, a refusal, a banner and a great moment."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.client.board.label_layout import Room
from game.client.contract.readouts import Tooltip
from game.client.draw import theme
from game.client.draw.canvas import Canvas, DrawnText
from game.client.draw.theme import Colour
from game.client.screens.table.great_moments import GreatMoment
from game.client.screens.table.readout_widgets import tooltip_widget
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Panel

BANNER_SECONDS = 1.6
_TOOLTIP_REACH = 60
"""Further from the pointer it would not be noticed, so it covers some men instead."""


class Pointed(NamedTuple):
    tile: Rect
    room: Room
    picked: Sequence[Rect]
    shun: Sequence[Rect]
    """Where an order given here would lead."""


class Notices:
    def __init__(self) -> None:
        self.tooltip: Tooltip | None = None
        self.message: str | None = None
        """It stays until the next input."""
        self.great_moment: GreatMoment | None = None
        self.coming: Sequence[GreatMoment] = ()
        """They are got ready in the next frame."""
        self._tip: tuple[object, Surface, Rect, list[DrawnText]] | None = None
        self._banner: Widget | None = None
        self._banner_left = 0.0

    @property
    def busy(self) -> bool:
        return self._banner_left > 0 or bool(self.great_moment and self.great_moment.is_moving)

    def say(self, message: str) -> None:
        self.message = message

    def proclaim(self, text: str, colour: Colour) -> None:
        words = Label(text, theme.HEADING, align="centre")
        self._banner, self._banner_left = Panel(words, colour, 0, True), BANNER_SECONDS

    def advance(self, seconds: float) -> bool:
        """True if the banner has just gone."""
        shown, self._banner_left = self._banner_left > 0, self._banner_left - seconds
        if self.great_moment:
            self.great_moment.age += seconds
        return shown and self._banner_left <= 0

    def draw_banner(self, canvas: Canvas, steps: Rect) -> None:
        """Over the steps of the turn, where it hides nothing that is needed at once."""
        if self._banner and self._banner_left > 0:
            with canvas.afloat():
                self._banner.place(canvas, steps.inflate(0, canvas.px(4)))
                self._banner.draw(canvas)

    def draw(self, canvas: Canvas, within: Rect, pointed: Pointed | None) -> None:
        """The tooltip shows if there is something `pointed` at for it to stand by."""
        for moment in self.coming:
            moment.rehearse(canvas, within)
        self.coming = ()
        if not (self.great_moment or pointed or self.message):
            return
        with canvas.clipped(within), canvas.afloat():
            if self.great_moment:
                self.great_moment.draw(canvas, within)
            elif self.tooltip and pointed and not self._said_already(self.tooltip):
                self._draw_tooltip(canvas, self.tooltip, pointed)
            if self.message:
                widget = Panel(Label(self.message, theme.BOLD), "parchment", (16, 8), framed=True)
                rect = Rect((0, 0), widget.size(canvas, within.width * 3 // 4))
                _put(
                    canvas, widget, rect.move_to(midbottom=within.midbottom).move(0, -canvas.px(10))
                )

    def _said_already(self, tooltip: Tooltip) -> bool:
        return bool(self.message) and tooltip.refusal == self.message

    def _draw_tooltip(self, canvas: Canvas, tooltip: Tooltip, pointed: Pointed) -> None:
        if self._tip is None or self._tip[0] != (tooltip, pointed, canvas):
            widget, near = tooltip_widget(tooltip), pointed.tile.inflate([canvas.px(24)] * 2)
            own = canvas.apart(size := widget.size(canvas, canvas.px(270)))
            _put(own, widget, own.surface.get_rect())
            room, reach = pointed.room, canvas.px(_TOOLTIP_REACH)
            spot = room.find(size, near, reach, [near, *pointed.shun])
            spot = spot or room.least_crowded(
                size, near, pointed.picked, pointed.shun, farthest=reach
            )
            self._tip = (tooltip, pointed, canvas), own.surface, spot, own.texts
        _, image, spot, texts = self._tip
        canvas.cover(canvas.surface.blit(image, spot))
        for drawn in texts:
            canvas.note(drawn.text, drawn.rect.move(spot.topleft))


def _put(canvas: Canvas, widget: Widget, rect: Rect) -> None:
    widget.place(canvas, rect)
    widget.draw(canvas)
    canvas.cover(rect)

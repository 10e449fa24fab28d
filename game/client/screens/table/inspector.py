"""The part of the side panel that tells what is under the pointer, or else which troop is which."""

from collections.abc import Sequence

from game.client.contract.readouts import Strength, Tooltip
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.screens.table.readout_widgets import tooltip_body
from game.client.widgets.base import Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Panel, Row


class Inspector(Widget):
    """It draws itself afresh as the pointer moves, with no new build of the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.strengths: Sequence[Strength] = ()
        self.tooltip: Tooltip | None = None
        self._drawn: Tooltip | None = None

    def has_room_for(self, canvas: Canvas, tooltip: Tooltip) -> bool:
        return bool(self.rect) and self._fitted(canvas, tooltip) is not None

    def _fitted(self, canvas: Canvas, tooltip: Tooltip) -> Widget | None:
        """In smaller type, if that is what it takes."""
        bodies = (tooltip_body(tooltip, theme.SMALL._replace(size=it)) for it in (15, 13))
        room = self.rect
        return next(
            (it for it in map(_sheet, bodies) if it.size(canvas, room.w)[1] <= room.h), None
        )

    @property
    def is_stale(self) -> bool:
        return self._drawn != self.tooltip

    def draw(self, canvas: Canvas) -> None:
        self._drawn = self.tooltip
        if self.rect:
            sheet = (self.tooltip and self._fitted(canvas, self.tooltip)) or _sheet(
                self._key(canvas)
            )
            with canvas.laying_out():
                sheet.place(canvas, self.rect)
            sheet.draw(canvas)

    def _key(self, canvas: Canvas) -> Widget:
        longest = max((len(it.troops) for it in self.strengths), default=0)
        if not longest:
            return Column(Label("Point at anything to learn of it.", theme.SMALL, "quiet"))
        height = min(34, (self.rect.height / canvas.scale - 13) / longest)
        style = theme.SMALL._replace(size=14)

        def troops(strength: Strength) -> Widget:
            rows = (
                Row(
                    Icon(picture, height),
                    Label(words, style, strength.side).sized(None, height, 1),
                    gap=2,
                )
                for picture, words in strength.troops
            )
            return Column(*rows, gap=0).sized(grow=1)

        return Row(*map(troops, self.strengths), gap=8, stretch=True)


def _sheet(body: Widget) -> Widget:
    return Panel(body, "parchment", (8, 6), framed=True)

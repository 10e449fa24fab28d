"""The part of the side panel that tells what is under the pointer, or else which troop is which."""

from collections.abc import Sequence
from contextlib import nullcontext

from pygame import Rect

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
        self.has_board = True
        """False while there is nothing to point at."""
        self.shortest = self.tallest = 0
        """A long card reaches down over the log's older lines, sooner than lie on the board."""
        self.overhang = Rect()
        """The card as it was last drawn, if it reached over the log."""
        self._drawn: Tooltip | None = None
        self._card: tuple[object, tuple[Widget, Rect] | None] = None, None

    def has_room_for(self, canvas: Canvas, tooltip: Tooltip) -> bool:
        return self._fitted(canvas, tooltip) is not None

    def _fitted(self, canvas: Canvas, tooltip: Tooltip) -> tuple[Widget, Rect] | None:
        if self._card[0] != (wanted := (tooltip, canvas, self.rect.copy(), self.tallest)):
            self._card = wanted, self._fit(canvas, tooltip)
        return self._card[1]

    def _fit(self, canvas: Canvas, tooltip: Tooltip) -> tuple[Widget, Rect] | None:
        """In smaller type, if that is what it takes."""
        room, taller = self.rect, []
        for size in (15, 13) if self.tallest else ():
            sheet = _sheet(tooltip_body(tooltip, theme.SMALL._replace(size=size)))
            if (height := sheet.size(canvas, room.w)[1]) <= room.h:
                return sheet, room
            if height <= self.tallest:
                taller.append((sheet, room.move_to(height=max(height, self.shortest))))
        return next(iter(taller), None)

    @property
    def is_stale(self) -> bool:
        return self._drawn != self.tooltip

    def draw(self, canvas: Canvas) -> None:
        self._drawn, self.overhang = self.tooltip, Rect()
        card = self.tooltip and self._fitted(canvas, self.tooltip)
        if not (card or self.rect):
            return
        sheet, rect = card or (_sheet(self._key(canvas)), self.rect)
        with canvas.laying_out():
            sheet.place(canvas, rect)
        if rect != self.rect:
            self.overhang = rect
        with canvas.afloat() if self.overhang else nullcontext():
            sheet.draw(canvas)

    def _key(self, canvas: Canvas) -> Widget:
        longest = max((len(it.troops) for it in self.strengths), default=0)
        if not longest:
            return Column(Label("Point at anything to learn of it.", theme.SMALL, "quiet"))
        height = min(34, (self.rect.height / canvas.scale - 13) / longest)
        style = theme.TINY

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

"""Losses turn by turn: one side's bars stand on the axis, and the other's hang from it."""

from collections.abc import Mapping, Sequence
from math import ceil

from pygame import Rect

from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Size, Widget
from game.core.colours import deep
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side

_WIDEST_BAR = 44


class LossChart(Widget):
    def __init__(
        self,
        losses: Mapping[Side, Sequence[int]],
        first: int = 1,
        names: Sequence[str] = (),
        colours: Sequence[Sequence[theme.Colour]] = (),
    ) -> None:
        super().__init__()
        self._losses, self._first, self._names = losses, first, names
        self._colours = colours
        self._turns = max(1, *map(len, losses.values()))

    def measure(self, canvas: Canvas, room: int) -> Size:
        return room, canvas.px(150)

    def draw(self, canvas: Canvas) -> None:
        line = lettering.line_height(canvas.font(theme.FINE))
        band = line + canvas.px(4)
        tallest = {side: max(self._losses[side], default=0) for side in SIDES}
        man = (self.rect.height - band - 2 * line) / max(6, sum(tallest.values()))
        spare = self.rect.height - band - 2 * line - round(man * sum(tallest.values()))
        top = self.rect.top + spare // 2 + line + round(man * tallest[ATTACKER])
        axis = Rect(self.rect.left, top, self.rect.width, band)
        canvas.surface.fill(theme.PARCHMENT_SHADE, axis)
        pitch = axis.width / self._turns
        width = max(1, min(canvas.px(_WIDEST_BAR), round(pitch * 0.74)))
        every = ceil(_width(canvas, self._turns) * 1.4 / pitch)
        for index, turn in enumerate(range(self._first, self._first + self._turns)):
            x = axis.left + round((index + 0.5) * pitch)
            if self._names:
                name = self._names[index]
                self._figure(canvas, name, canvas.ink("quiet"), x, axis.centery - line // 2)
            elif turn % every == 0:
                label = turn or ("before" if every == 1 and pitch > canvas.px(44) else 0)
                self._figure(canvas, label, canvas.ink("quiet"), x, axis.centery - line // 2)
        for side in SIDES:
            counted = _width(canvas, tallest[side]) < pitch
            for index, lost in enumerate(self._losses[side]):
                bar = Rect(0, axis.bottom, width, max(1, round(lost * man)))
                bar.centerx = axis.left + round((index + 0.5) * pitch)
                if side != DEFENDER:
                    bar.bottom = axis.top
                paint = self._paint(side, index)
                if lost:
                    canvas.surface.fill(deep(paint), bar)
                if lost and (counted or index == self._losses[side].index(tallest[side])):
                    y = bar.bottom if side == DEFENDER else bar.top - line
                    self._figure(canvas, lost, theme.ink_of(paint), bar.centerx, y)

    def _paint(self, side: Side, index: int) -> theme.Colour:
        return self._colours[index][SIDES.index(side)] if self._colours else theme.SIDE_PAINT[side]

    def _figure(
        self, canvas: Canvas, number: int | str, ink: theme.Colour, x: int, top: int
    ) -> None:
        rect = Rect((0, top), lettering.extent(str(number), canvas.font(theme.FINE)))
        canvas.text(str(number), theme.FINE, ink, rect.move_to(centerx=x).clamp(self.rect))


def _width(canvas: Canvas, number: int) -> int:
    return canvas.font(theme.FINE).size(str(number))[0]

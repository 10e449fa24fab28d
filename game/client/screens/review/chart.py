"""A side's chance through a game, and how much of each swing was orders or dice."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect

from game.ai.review.findings import Account, Review
from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Size, Widget
from game.core.sides import ENEMY, Side
from game.core.words import signed

_MARGIN = 40
_LEAST_DRAWN = 3
"""In percent."""
_ROOM_FOR_A_FIGURE = 25
_COLOURS = theme.GOLD, theme.CREAM, theme.NIGHT
"""For the side's orders, the enemy's and the dice."""


class ChanceChart(Widget):
    """A turn is a column. A click on one picks it."""

    def __init__(
        self, review: Review, side: Side, turn: int, on_pick: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._review, self._turn, self._on_pick = review, turn, on_pick
        self._side, self._plot = side, Rect()

    def measure(self, canvas: Canvas, room: int) -> Size:
        return room, canvas.px(124)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        line, margin = lettering.line_height(canvas.font(theme.FINE)), canvas.px(_MARGIN)
        self.rect = rect
        self._plot = Rect(rect.left + margin, rect.top, rect.width - margin, rect.height - line)

    def column(self, number: int) -> Rect:
        pitch = self._plot.width / len(self._review.swings)
        left = self._plot.left + round(number * pitch)
        return Rect(left, self._plot.top, round(pitch), self._plot.height)

    def on_mouse(self, event: Event) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        for number, swing in enumerate(self._review.swings):
            if self.column(number).left <= event.pos[0] < self.column(number).right:
                self._on_pick(swing.turn)
        return True

    def draw(self, canvas: Canvas) -> None:
        plot, surface, swings = self._plot, canvas.surface, self._review.swings
        accounts = [it.account(self._side) for it in swings]
        chances = [*(it.began for it in accounts), accounts[-1].ended]
        xs = [*(self.column(number).left for number in range(len(swings))), plot.right - 1]
        curve = [(x, self._y(chance)) for x, chance in zip(xs, chances, strict=True)]
        surface.fill(theme.SIDE_FILL[ENEMY[self._side]], plot)
        floor = [(plot.right - 1, plot.bottom - 1), (plot.left, plot.bottom - 1)]
        pygame.draw.polygon(surface, theme.SIDE_FILL[self._side], [*curve, *floor])
        surface.fill(theme.NIGHT, Rect(plot.left, plot.centery, plot.width, 1))
        pygame.draw.lines(surface, theme.CREAM, False, curve, canvas.px(2))
        line = self.rect.bottom - plot.bottom
        for share, top in ((1, plot.top), (0.5, plot.centery - line // 2), (0, plot.bottom - line)):
            within = Rect(self.rect.left, top, canvas.px(_MARGIN - 4), line)
            canvas.text(f"{share:.0%}", theme.FINE, canvas.ink("quiet"), within, "right")
        for number, swing in enumerate(swings):
            column = self.column(number)
            if self._review.knows_orders:
                self._split(canvas, column, accounts[number])
            if swing.turn == self._turn:
                pygame.draw.rect(surface, theme.CREAM, column, canvas.px(2))
            below = Rect(column.left, plot.bottom, column.width, line)
            canvas.text(str(swing.turn), theme.FINE, canvas.ink("plain"), below, "centre")

    def _split(self, canvas: Canvas, column: Rect, account: Account) -> None:
        """Three arrows, each from the end of the last, with its figure where there is room."""
        pitch = min(canvas.px(30), column.width // 3)
        half, chance = max(2, min(canvas.px(7), pitch // 2 - 1)), account.began
        line = self.rect.bottom - self._plot.bottom
        changes = account.own, account.enemy, account.dice
        for step, change, colour in zip((-1, 0, 1), changes, _COLOURS, strict=True):
            ends, chance = (self._y(chance), self._y(chance + change)), chance + change
            if abs(change) < _LEAST_DRAWN:
                continue
            box = Rect(0, 0, 2 * half, max(abs(ends[0] - ends[1]), half + canvas.px(4)))
            box.center = column.centerx + step * pitch, sum(ends) // 2
            box.clamp_ip(self._plot)
            _arrow(canvas, box, change > 0, colour)
            if pitch >= canvas.px(_ROOM_FOR_A_FIGURE):
                top = box.top - line if box.centery > self._plot.centery else box.bottom
                figure = signed(change)
                within = Rect(box.centerx - pitch, top, 2 * pitch, line).clamp(self._plot)
                ground = Rect(
                    0, 0, canvas.font(theme.FINE).size(figure)[0] + 2, line - canvas.px(2)
                )
                ground.center = within.center  # Lest the curve run through the figure.
                canvas.surface.fill(theme.NIGHT, ground)
                canvas.text(figure, theme.FINE, theme.CREAM, within, "centre")

    def _y(self, percent: float) -> int:
        share = min(1, max(0, percent / 100))
        return self._plot.bottom - 1 - round(share * (self._plot.height - 1))


def _arrow(canvas: Canvas, box: Rect, up: bool, colour: theme.Colour) -> None:
    tail, tip = (box.bottom, box.top) if up else (box.top, box.bottom)
    neck = tip + box.width // 2 * (1 if up else -1)
    shape = [(box.left, tail), (box.left, neck), (box.centerx, tip), (box.right, neck)]
    shape.append((box.right, tail))
    pygame.draw.polygon(canvas.surface, colour, shape)
    edge = theme.CREAM if colour == theme.NIGHT else theme.NIGHT
    pygame.draw.polygon(canvas.surface, edge, shape, 1)

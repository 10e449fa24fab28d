"""A side's chance through a game, and how much of each swing was orders or dice."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect

from game.ai.review import Review, Swing
from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Size, Widget
from game.core.sides import ATTACKER, ENEMY, Side

_FIGURES = theme.SMALL._replace(size=13)
_MARGIN = 40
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
        line, margin = lettering.line_height(canvas.font(_FIGURES)), canvas.px(_MARGIN)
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
        chances = [*(it.chance for it in swings), self._review.ending]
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
            canvas.text(f"{share:.0%}", _FIGURES, canvas.ink("quiet"), within, "right")
        for number, swing in enumerate(swings):
            column = self.column(number)
            if self._review.knows_orders:
                self._split(canvas, column, swing)
            if swing.turn == self._turn:
                pygame.draw.rect(surface, theme.CREAM, column, canvas.px(2))
            below = Rect(column.left, plot.bottom, column.width, line)
            canvas.text(str(swing.turn), _FIGURES, canvas.ink("plain"), below, "centre")

    def _split(self, canvas: Canvas, column: Rect, swing: Swing) -> None:
        """Three arrows, each from the end of the last."""
        half, chance = max(2, min(canvas.px(6), column.width // 8)), swing.chance
        changes = swing.orders[self._side], swing.orders[ENEMY[self._side]], swing.dice
        for step, change, colour in zip((-1, 0, 1), changes, _COLOURS, strict=True):
            x = column.centerx + step * (2 * half + 2)
            tail, tip, chance = self._y(chance), self._y(chance + change), chance + change
            if abs(tip - tail) > 1:
                neck = tip + max(-half, min(half, tail - tip))
                shape = [(x - half, tail), (x - half, neck), (x, tip), (x + half, neck)]
                shape.append((x + half, tail))
                pygame.draw.polygon(canvas.surface, colour, shape)
                edge = theme.CREAM if colour == theme.NIGHT else theme.NIGHT
                pygame.draw.polygon(canvas.surface, edge, shape, 1)

    def _y(self, chance: float) -> int:
        chance = chance if self._side == ATTACKER else 1 - chance
        return self._plot.bottom - 1 - round(min(1, max(0, chance)) * (self._plot.height - 1))

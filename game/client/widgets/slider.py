"""A knob on a track."""

from collections.abc import Callable, Mapping

import pygame
from pygame import Event, Rect

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Size, Widget

_KNOB = 14
_TRACK = 28


class Slider(Widget):
    """A whole number from 0 to `most`. `marks` are labels for some of the numbers."""

    focusable = True

    def __init__(
        self,
        value: int,
        most: int,
        on_change: Callable[[int], object],
        marks: Mapping[int, str] | None = None,
    ) -> None:
        super().__init__()
        self._value, self._most, self._on_change = value, most, on_change
        self._marks = marks or {}
        self._margin = 0

    def measure(self, canvas: Canvas, room: int) -> Size:
        return room, canvas.px(_TRACK + 16 * bool(self._marks))

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, self._margin = rect, canvas.px(_KNOB)

    def x_of(self, value: int) -> int:
        length = self.rect.width - 2 * self._margin
        return self.rect.left + self._margin + round(length * value / max(1, self._most))

    def draw(self, canvas: Canvas) -> None:
        middle, left = self.rect.top + canvas.px(_TRACK / 2), self.x_of(0)
        track = Rect(left, 0, self.rect.width - 2 * self._margin, canvas.px(8))
        track.centery = middle
        canvas.plate(track, theme.NIGHT, theme.BRASS, radius=3)
        passed = track.move_to(width=self.x_of(self._value) - left).inflate(0, -2 * canvas.px(1))
        canvas.surface.fill(theme.mix(theme.BRASS, theme.GOLD, 0.6), passed)
        self._draw_marks(canvas, track.bottom)
        knob = Rect(0, 0, canvas.px(_KNOB), canvas.px(22))
        knob.center = self.x_of(self._value), middle
        canvas.plate(knob, theme.CREAM if canvas.hovered is self else theme.GOLD, theme.INK)
        if canvas.focused is self:
            canvas.focus_ring(self.rect)

    def on_mouse(self, event: Event) -> bool:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        dragged = event.type == pygame.MOUSEMOTION and getattr(event, "captured", False)
        if pressed or dragged:
            share = (event.pos[0] - self.x_of(0)) / max(1, self.rect.width - 2 * self._margin)
            self._slide(round(share * self._most))
        return pressed or dragged

    def on_key(self, event: Event) -> bool:
        values = {
            pygame.K_LEFT: self._value - 1,
            pygame.K_RIGHT: self._value + 1,
            pygame.K_HOME: 0,
            pygame.K_END: self._most,
        }
        if event.type != pygame.KEYDOWN or event.key not in values:
            return False
        self._slide(values[event.key])
        return True

    def _slide(self, value: int) -> None:
        value = min(self._most, max(0, value))
        if value != self._value:
            self._value = value
            self._on_change(value)

    def _draw_marks(self, canvas: Canvas, top: int) -> None:
        """Each has its notch, and its label if that keeps clear of the last."""
        style, free_from = theme.FINE, self.rect.left
        for value, label in self._marks.items():
            x = self.x_of(value)
            canvas.surface.fill(canvas.ink("quiet"), (x, top, canvas.px(1), canvas.px(6)))
            words = Rect(0, 0, canvas.font(style).size(label)[0], canvas.px(17))
            words = words.move_to(midbottom=(x, self.rect.bottom - canvas.px(2))).clamp(self.rect)
            if words.left >= free_from:
                canvas.text(label, style, canvas.ink("quiet"), words)
                free_from = words.right + canvas.px(6)

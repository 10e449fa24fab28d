"""A window onto something taller."""

from typing import Self

import pygame
from pygame import Event, Rect

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Size, Widget

GUTTER = 12


def draw_scrollbar(canvas: Canvas, rect: Rect, position: float, share: float) -> None:
    """Down the right of `rect`: `share` of the whole shows, `position` of the way through."""
    track = Rect(rect.right - canvas.px(6), rect.top, canvas.px(6), rect.height)
    groove = (204, 184, 142) if canvas.on_parchment else theme.NIGHT
    pygame.draw.rect(canvas.surface, groove, track, border_radius=track.width)
    thumb = track.copy()
    thumb.height = min(track.height, max(canvas.px(24), round(track.height * share)))
    thumb.top += round((track.height - thumb.height) * position)
    pygame.draw.rect(canvas.surface, theme.BRASS, thumb, border_radius=track.width)


class Scroll(Widget):
    """Keep one from build to build, and give it new contents with `holding`, to keep its place."""

    shrinks = True

    def __init__(self, child: Widget | None = None, tallest: float | None = None) -> None:
        super().__init__(child)
        self._tallest = tallest
        self._offset = self._hidden = self._step = 0
        self._dragging = False

    def holding(self, child: Widget, tallest: float | None = None) -> Self:
        self.children, self._tallest = [child], tallest or self._tallest
        return self

    def measure(self, canvas: Canvas, room: int) -> Size:
        width, height = super().measure(canvas, room)
        return width, min(height, canvas.px(self._tallest)) if self._tallest else height

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, self._step = rect, canvas.px(48)
        child, width = self.children[0], rect.width
        if child.size(canvas, width)[1] > rect.height:
            width -= canvas.px(GUTTER)
        height = child.size(canvas, width)[1]
        self._hidden = max(0, height - rect.height)
        self._offset = min(self._offset, self._hidden)
        self.focusable = bool(self._hidden) and not any(w.focusable for w in child.walk())
        child.place(canvas, Rect(rect.left, rect.top - self._offset, width, height))

    def draw(self, canvas: Canvas) -> None:
        if not self._hidden:
            super().draw(canvas)
            return
        with canvas.clipped(self.rect):
            super().draw(canvas)
        share = self.rect.height / (self.rect.height + self._hidden)
        draw_scrollbar(canvas, self.rect, self._offset / self._hidden, share)
        if canvas.focused is self:
            canvas.focus_ring(self.rect.inflate(canvas.px(8), canvas.px(8)))

    def on_mouse(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(round(-event.up * self._step))
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._dragging = event.pos[0] > self.children[0].rect.right
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        if self._dragging:
            share = (event.pos[1] - self.rect.top) / self.rect.height
            self._scroll(
                round(share * (self._hidden + self.rect.h) - self.rect.h / 2) - self._offset
            )
        return self._dragging

    def on_press_lost(self) -> None:
        self._dragging = False

    def on_key(self, event: Event) -> bool:
        steps = {
            pygame.K_UP: -self._step,
            pygame.K_DOWN: self._step,
            pygame.K_PAGEUP: -self.rect.height,
            pygame.K_PAGEDOWN: self.rect.height,
        }
        if event.type != pygame.KEYDOWN or event.key not in steps:
            return False
        self._scroll(steps[event.key])
        return True

    def reveal(self, widget: Widget) -> None:
        super().reveal(widget)
        if widget is not self and widget in self.walk():
            self._scroll(max(0, widget.rect.bottom - self.rect.bottom))
            self._scroll(min(0, widget.rect.top - self.rect.top))

    def _scroll(self, by: int) -> None:
        by = min(self._hidden, max(0, self._offset + by)) - self._offset
        self._offset += by
        for widget in self.children[0].walk():
            widget.rect = widget.rect.move(0, -by)

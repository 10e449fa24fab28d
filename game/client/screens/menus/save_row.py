"""One entry of the list of saves."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.client.contract.shapes import Tone
from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Style
from game.client.widgets.base import Size
from game.client.widgets.buttons import Pressable
from game.library.saved_games import ListedSave

_PICTURE = (132, 90)
_PAD = 6


class SaveRow(Pressable):
    """Of one height, and drawn only while in view, so that a long list costs little."""

    def __init__(
        self,
        save: ListedSave,
        picture: Surface | None,
        chosen: bool,
        on_press: Callable[[], object],
    ) -> None:
        super().__init__(save.name, on_press)
        self.save, self.key = save, save.path
        self._picture, self._chosen = picture, chosen

    def measure(self, canvas: Canvas, room: int) -> Size:
        return room, canvas.px(_PICTURE[1] + 2 * _PAD)

    def draw(self, canvas: Canvas) -> None:
        if not self.rect.colliderect(canvas.surface.get_clip()):
            return
        if self._chosen or canvas.hovered is self:
            pygame.draw.rect(canvas.surface, theme.CREAM, self.rect, border_radius=canvas.px(4))
        if self._chosen:
            pygame.draw.rect(canvas.surface, theme.BRASS, self.rect, canvas.px(2), canvas.px(4))
        frame = Rect(self.rect.topleft, picture_size(canvas)).move(canvas.px(_PAD), canvas.px(_PAD))
        if self._picture:
            frame_of_picture = self._picture.get_rect(center=frame.center)
            canvas.surface.blit(self._picture, frame_of_picture)
            pygame.draw.rect(canvas.surface, theme.INK, frame_of_picture, canvas.px(1))
        else:
            pygame.draw.rect(canvas.surface, theme.PARCHMENT_SHADE, frame, 0, canvas.px(3))
        left = frame.right + canvas.px(14)
        line = Rect(left, frame.top + canvas.px(9), self.rect.right - left, canvas.px(24))
        line.width -= canvas.px(10)
        for text, style, tone in _lines(self.save):
            shown = lettering.elided(text, canvas.font(style), line.width)
            canvas.text(shown, style, canvas.ink(tone), line)
            line = line.move(0, line.height)
        if canvas.focused is self:
            canvas.focus_ring(self.rect)


def picture_size(canvas: Canvas) -> Size:
    return canvas.px(_PICTURE[0]), canvas.px(_PICTURE[1])


def _lines(save: ListedSave) -> list[tuple[str, Style, Tone]]:
    date = f"{save.date.day} {save.date:%B %Y, %H:%M}"
    if save.problem:
        return [
            (save.name, theme.BOLD, "plain"),
            (save.problem, theme.SMALL, "bad"),
            (date, theme.SMALL, "quiet"),
        ]
    name, other = (save.title, save.name) if save.autosave else (save.name, save.title)
    return [
        (name or save.name, theme.BOLD, "plain"),
        (_dotted(save.reached, " against ".join(save.players)), theme.SMALL, "plain"),
        (_dotted(date, other), theme.SMALL, "quiet"),
    ]


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))

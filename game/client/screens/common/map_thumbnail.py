"""A small picture of a whole map."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.map_picture import MapPainter
from game.client.widgets.base import Widget
from game.core.errors import BadFile
from game.library.map_files import written_times
from game.library.maps import as_it_opens

PAINTED_PX = 1100
"""The longer side of the one painting from which every size is made."""


class Thumbnail(Widget):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._map = path, written_times([path])

    def draw(self, canvas: Canvas) -> None:
        image = _fitted(*self._map, self.rect.size)
        if image is None:
            canvas.plate(self.rect, None, theme.BRASS)
            words = "This map cannot be read."
            canvas.text(words, theme.ITALIC, canvas.ink("bad"), self.rect, "centre")
        else:
            canvas.surface.blit(image, rect := image.get_rect(center=self.rect.center))
            pygame.draw.rect(canvas.surface, theme.INK, rect, canvas.px(1))


@lru_cache(maxsize=4)
def _fitted(path: Path, written: object, size: tuple[int, int]) -> Surface | None:
    whole = _painted(path, written)
    return whole and pygame.transform.smoothscale(
        whole, whole.get_rect().fit(Rect((0, 0), size)).size
    )


@lru_cache(maxsize=16)
def _painted(path: Path, _written: object) -> Surface | None:
    try:
        board = as_it_opens(path)
    except BadFile:
        return None
    tile_px = PAINTED_PX // max(board.width, board.height)
    surface = Surface((board.width * tile_px, board.height * tile_px), depth=32)
    MapPainter(board.picture).paint(surface, (0, 0), tile_px)
    return surface

"""The table on which the board lies."""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.client.draw import theme
from game.client.draw.canvas import Canvas

TABLE = (27, 21, 17)


def draw_table(canvas: Canvas, board: Rect, within: Rect) -> None:
    if board.contains(within):
        return
    for bare in (
        Rect(within.left, within.top, within.width, board.top - within.top),
        Rect(within.left, board.bottom, within.width, within.bottom - board.bottom),
        Rect(within.left, board.top, board.left - within.left, board.height),
        Rect(board.right, board.top, within.right - board.right, board.height),
    ):
        if bare.width > 0 and bare.height > 0:
            _lay_table(canvas.surface, bare.clip(within))
    rim = canvas.px(2)
    pygame.draw.rect(canvas.surface, theme.BRASS, board.inflate(2 * rim, 2 * rim), rim)


def _lay_table(surface: Surface, rect: Rect) -> None:
    """By copying, for SDL fills past the processor's cache, which takes several times as long."""
    cloth = _cloth()
    for top in range(rect.top, rect.bottom, cloth.height):
        for left in range(rect.left, rect.right, cloth.width):
            surface.blit(cloth, (left, top), (0, 0, rect.right - left, rect.bottom - top))


@cache
def _cloth() -> Surface:
    cloth = Surface((511, 128), depth=32)
    cloth.fill(TABLE)
    return cloth

"""The coach's pointer: a ring round a button, a part of the screen or a tile, and an arrow."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.board.model import Tile
from game.client import theme
from game.client.canvas import Canvas
from game.client.teaching.lesson import LookAt, Pointer, Press
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Pressable

if TYPE_CHECKING:
    from game.client.play.scene import PlayScene

_CHALK = (120, 240, 230)
"""Like nothing else on the screen."""


def tile_of(pointer: Pointer | None) -> Tile | None:
    if isinstance(pointer, LookAt):
        return None if isinstance(pointer.what, str) else pointer.what
    return None if pointer is None or isinstance(pointer, Press) else pointer.tile


def widget_of(scene: PlayScene, pointer: Pointer | None) -> Widget | None:
    if isinstance(pointer, Press) and pointer.label:
        buttons = (it for it in scene.widgets if isinstance(it, Pressable))
        return next((it for it in buttons if it.label == pointer.label), None)
    if isinstance(pointer, Press | LookAt):
        key = pointer.what if isinstance(pointer, LookAt) else "main"
        return next((it for it in scene.widgets if it.key == key), None)
    return None


def draw_pointer(canvas: Canvas, scene: PlayScene, pointer: Pointer | None) -> None:
    if tile := tile_of(pointer):
        if scene.board in scene.widgets:
            with canvas.clipped(scene.board.rect):
                ring = scene.board.rect_of(tile).inflate(canvas.px(20), canvas.px(20))
                _ring(canvas, ring, ring.width // 2)
                _arrow(canvas, ring, scene.board.rect)
    elif widget := widget_of(scene, pointer):
        ring = widget.rect.inflate(canvas.px(12), canvas.px(12))
        _ring(canvas, ring, canvas.px(8))
        _arrow(canvas, ring, canvas.surface.get_rect())


def _ring(canvas: Canvas, ring: Rect, radius: int) -> None:
    edge = canvas.px(1)
    outer = ring.inflate(2 * edge, 2 * edge)
    pygame.draw.rect(canvas.surface, theme.NIGHT, outer, canvas.px(3) + 2 * edge, radius + edge)
    pygame.draw.rect(canvas.surface, _CHALK, ring, canvas.px(3), radius)


def _arrow(canvas: Canvas, ring: Rect, within: Rect) -> None:
    """From the left for what is in the side panel; otherwise from above, if there is room."""
    unit = canvas.px(7)
    if ring.left > within.width * 0.7 and within.top < ring.top - 6 * unit < within.h * 0.7:
        tip, back = pygame.Vector2(ring.midleft), pygame.Vector2(-unit, 0)
    elif ring.top - 6 * unit > within.top:
        tip, back = pygame.Vector2(ring.midtop), pygame.Vector2(0, -unit)
    else:
        tip, back = pygame.Vector2(ring.midbottom), pygame.Vector2(0, unit)
    side = back.rotate(90)
    half = ((2.8, 2), (2.8, 0.8), (5, 0.8))
    outline = ((0.4, 0), *half, *((along, -across) for along, across in reversed(half)))
    corners = [tip + back * along + side * across for along, across in outline]
    pygame.draw.polygon(canvas.surface, _CHALK, corners)
    pygame.draw.polygon(canvas.surface, theme.NIGHT, corners, canvas.px(2))

"""The coach's pointer: a ring round a button, a part of the screen or a tile, and an arrow."""

import pygame
from pygame import Rect, Vector2

from game.board.model import Tile
from game.client.board.view import BoardView
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.lesson import LookAt, Pointer, Press
from game.client.screens.play.scene import PlayScene
from game.client.screens.table.scene import PANEL
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Pressable

_CHALK = (120, 240, 230)
"""Like nothing else on the screen."""
_UNIT = 7
_WAYS = [Vector2(0, -1).rotate(it) for it in (0, -90, 90, 180, -45, 45, -135, 135)]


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
                ring = scene.board.rect_of(tile).inflate(canvas.px(14), canvas.px(14))
                _ring(canvas, ring, ring.width // 2)
                way = _clearest_way(canvas, scene.board, ring)
                _arrow(canvas, ring.center + way * ring.width / 2, way)
    elif widget := widget_of(scene, pointer):
        ring = widget.rect.inflate(canvas.px(12), canvas.px(12))
        _ring(canvas, ring, canvas.px(8))
        # Anywhere but at the panel's left edge, an arrow would lie on some other button.
        panel = next((it.rect for it in scene.widgets if it.key == PANEL), Rect())
        if panel.contains(widget.rect) and widget.rect.left - panel.left < canvas.px(30):
            _arrow(canvas, Vector2(ring.midleft), Vector2(-1, 0))


def _clearest_way(canvas: Canvas, board: BoardView, ring: Rect) -> Vector2:
    """For the arrow's tail, so that it hides no label and, if it can, nobody."""
    labels = [rect for _, rect in board.labels.shown]
    taken = board.labels.room.taken if board.labels.room else []

    def hindrance(way: Vector2) -> tuple[bool, int, int]:
        xs, ys = zip(*_corners(canvas, ring.center + way * ring.width / 2, way), strict=True)
        box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(4, 4)
        hidden = len(box.collidelistall(labels)), len(box.collidelistall(taken))
        return not board.rect.contains(box), *hidden

    return min(_WAYS, key=hindrance)


def _ring(canvas: Canvas, ring: Rect, radius: int) -> None:
    edge = canvas.px(1)
    canvas.cover(outer := ring.inflate(2 * edge, 2 * edge))
    pygame.draw.rect(canvas.surface, theme.NIGHT, outer, canvas.px(4) + 2 * edge, radius + edge)
    pygame.draw.rect(canvas.surface, _CHALK, ring, canvas.px(4), radius)


def _corners(canvas: Canvas, tip: Vector2, towards_tail: Vector2) -> list[Vector2]:
    back = towards_tail * canvas.px(_UNIT)
    side = back.rotate(90)
    half = ((2.8, 2), (2.8, 0.8), (5, 0.8))
    outline = ((0.4, 0), *half, *((along, -across) for along, across in reversed(half)))
    return [tip + back * along + side * across for along, across in outline]


def _arrow(canvas: Canvas, tip: Vector2, towards_tail: Vector2) -> None:
    corners = _corners(canvas, tip, towards_tail)
    pygame.draw.polygon(canvas.surface, _CHALK, corners)
    canvas.cover(pygame.draw.polygon(canvas.surface, theme.NIGHT, corners, canvas.px(2)))

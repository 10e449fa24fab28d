"""The board under the mouse and the keys: pan, zoom, clicks, boxes and the keyboard cursor."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import dist, inf
from typing import Any, Protocol

import pygame
from pygame import Event, Rect

from game.board.model import Tile
from game.client.board import signs
from game.client.board.camera import CAMERA_KEYS, Camera
from game.client.board.label_layout import room_of
from game.client.board.view import BoardView
from game.client.contract.shapes import Point, centre, tile_at
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.mode import Box, Click, Mode
from game.client.widgets.focus import nearest_towards
from game.client.widgets.keys import ARROWS, CTRL
from game.core.state import State

_ZOOM_SECONDS = 0.2
_KEYS = "[Space]: click here  ·  Tab: next  ·  [F6]: buttons"


class Listener(Protocol):
    """The scene that the board is in."""

    @property
    def takes_orders(self) -> bool: ...
    @property
    def pointer(self) -> tuple[int, int]: ...
    @property
    def shift(self) -> bool: ...
    def said(self, text: str) -> str: ...
    def targets(self) -> Sequence[Tile]: ...
    def hovered(self) -> None: ...
    def grabs(self, click: Click) -> bool: ...
    def picked(self, pick: Click | Box) -> None: ...


@dataclass
class _Press:
    button: int
    start: Point
    position: tuple[int, int]
    dragging: bool = False
    boxing: bool = False
    carrying: bool = False


class BoardInput(BoardView):
    focusable = True

    def __init__(
        self, mode: Mode[Any], state: State, play_sound: Callable[[str], None], listener: Listener
    ) -> None:
        super().__init__(mode, state, play_sound)
        self._listener = listener
        self.hover: Tile | None = None
        self._hovered_piece: Hashable = None
        self._hovered_in: object = None
        self.has_cursor = False
        """Whether the keys, and not the mouse, put `hover` where it is."""
        self._corner: Tile | None = None
        self._press: _Press | None = None

    @property
    def dragged(self) -> bool:
        return bool(self._press and self._press.dragging and not self._press.boxing)

    def bring_into_view(self, tile: Tile) -> None:
        self.camera.advance(inf)
        self.camera.bring_into_view(centre(tile))

    def fly(self, seconds: float) -> None:
        """It waits while a button is down, so that a click lands on what was under it."""
        if self._press:
            return
        super().fly(seconds)
        view = self.camera.tile_px, self.camera.origin
        if view != self._hovered_in and not self.camera.flying:
            self._hovered_in = view
            if self.hover and not self.has_cursor:  # Other ground is under the pointer now.
                self._move_to(self._tile_under(self._listener.pointer))

    def pointed(self) -> Click | None:
        """The click that would be made now."""
        if self.hover is None:
            return None
        point = centre(self.hover)
        if not self.has_cursor:
            point = self.camera.to_board(self._listener.pointer)
        return Click(self.hover, point, self.stage.piece_at(point))

    def everything(self) -> Box:
        return Box(frozenset(self.board.tiles()), tuple(it.key for it in self.stage.pickable()))

    def on_leave(self) -> None:
        if not self.has_cursor:
            self._move_to(None)

    def on_press_lost(self) -> None:
        self._press = None

    def drop_cursor(self) -> bool:
        """True if there was one."""
        had, self._corner = self.has_cursor, None
        if had:
            self._move_to(None)
        return had

    def on_mouse(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._steer(lambda camera: camera.scroll(event, self._listener.pointer))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press = _Press(event.button, self.camera.to_board(event.pos), event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(event.pos)
        elif self._press:
            self._drag(self._press, event.pos)
        else:
            self._move_to(self._tile_under(event.pos))
        return True

    def on_key(self, event: Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.key in ARROWS:
            self._arrow(ARROWS[event.key], shift)
        elif event.key == pygame.K_TAB:
            return self._tab(-1 if shift else 1)
        elif event.key in CAMERA_KEYS:
            about = (self.rect_of(self.hover) if self.hover else self.rect).center
            self._steer(lambda camera: camera.on_key(event.key, about))
        elif event.key == pygame.K_END:
            self.give_camera_back()
        elif not (self.has_cursor and self.hover):
            return False
        elif event.key == CTRL | pygame.K_b:
            self._corner = self.hover
        elif event.key == pygame.K_SPACE and self._corner:
            corner, self._corner = self._corner, None
            self._box(centre(corner), centre(self.hover), shift, margin=0.5)
        elif event.key in (pygame.K_SPACE, pygame.K_BACKSPACE):
            self._click(centre(self.hover), event.key == pygame.K_BACKSPACE, shift)
        else:
            return False
        self.stale = True
        return True

    def draw_signs(self, canvas: Canvas) -> None:
        super().draw_signs(canvas)
        if self._press and self._press.boxing:
            start = Rect(self.camera.to_window(self._press.start), (1, 1))
            self._draw_box(canvas, start.union(self._press.position, (1, 1)))
        if self.hover and self.has_cursor:
            if self._corner:
                self._draw_box(canvas, self.rect_of(self._corner).union(self.rect_of(self.hover)))
            cursor = self.rect_of(self.hover).inflate(canvas.px(6), canvas.px(6))
            signs.draw_brackets(canvas, cursor, theme.WHITE)
            keys = self._listener.said(_KEYS)
            reminder = signs.placard(keys, (), "quiet", canvas.font(theme.TINY), canvas.px(3))
            corner = self.rect.x + canvas.px(6), self.rect.y + canvas.px(6)
            canvas.cover(canvas.surface.blit(reminder, corner))

    def rect_of(self, tile: Tile) -> Rect:
        return Rect(self.camera.to_window(tile), (self.camera.tile_px, self.camera.tile_px))

    def picked_rects(self) -> list[Rect]:
        marks = self._overlay.marks
        picked = (it for it in self.stage.pickable() if marks.get(it.key) == "selected")
        return [room_of(it, self.camera) for it in picked]

    def order_leads_to(self) -> list[Rect]:
        """The lit place under the pointer, and both ends of each arrow."""
        lit = [it.tiles for it in self._overlay.regions if self.hover in it.tiles]
        ends = [tile_at(at) for it in self._overlay.arrows for at in (it.start, it.end)]
        return [self.rect_of(tile) for tile in (*min(lit, key=len, default=()), *ends)]

    def _steer(self, move: Callable[[Camera], object]) -> None:
        """A zoom is flown, and goes on from the end of the last. A pan is made at once."""
        end = self.camera.bound_for.copy()
        move(end)
        self.take_camera().fly_to(end, _ZOOM_SECONDS)
        if self.camera.zooming is None:
            self.camera.advance(inf)

    def _draw_box(self, canvas: Canvas, rect: Rect) -> None:
        canvas.cover(rect.inflate(canvas.px(12), canvas.px(12)))
        canvas.surface.fill((26, 24, 14), rect.clip(self.rect), pygame.BLEND_RGB_ADD)
        pygame.draw.rect(canvas.surface, theme.NIGHT, rect.inflate(2, 2), canvas.px(2) + 2)
        pygame.draw.rect(canvas.surface, theme.CREAM, rect, canvas.px(2))

    def _tile_under(self, position: tuple[int, int]) -> Tile | None:
        on_board = self.camera.board_rect.clip(self.rect).collidepoint(position)
        return tile_at(self.camera.to_board(position)) if on_board else None

    def _move_to(self, tile: Tile | None, by_keys: bool = False) -> None:
        under = self.camera.to_board(self._listener.pointer)
        piece = self.stage.piece_at(under) if tile and not by_keys else None
        if (tile, by_keys, piece) != (self.hover, self.has_cursor, self._hovered_piece):
            self._hovered_piece = piece
            self.hover, self.has_cursor, self.stale = tile, by_keys, True
            if tile and by_keys:
                self.bring_into_view(tile)
            self._listener.hovered()

    def _drag(self, press: _Press, position: tuple[int, int]) -> None:
        if not press.dragging and not press.carrying:
            if dist(position, press.position) < self.camera.slip:
                return
            start = Click(tile_at(press.start), press.start, self.stage.piece_at(press.start))
            press.carrying = press.button == pygame.BUTTON_LEFT and self._listener.grabs(start)
        if press.carrying:
            self._move_to(self._tile_under(position) or self.hover)
            return
        if not press.dragging:
            press.dragging = True
            press.boxing = press.button == pygame.BUTTON_LEFT and self._listener.takes_orders
            self._move_to(None)
        if not press.boxing:
            self.take_camera().pan(position[0] - press.position[0], position[1] - press.position[1])
        press.position, self.stale = position, True

    def _release(self, position: tuple[int, int]) -> None:
        press, self._press, self.stale = self._press, None, True
        if press is None:
            return
        if press.carrying and self.hover:  # Let go off the board, it lands where it was last seen.
            self._click(centre(self._tile_under(position) or self.hover), False, False)
            return
        end = self.camera.to_board(position)
        self._move_to(self._tile_under(position))
        panned = (press.dragging and not press.boxing) or press.button == pygame.BUTTON_MIDDLE
        # A slip of the hand within half a tile is still a click.
        if press.boxing and dist(press.start, end) > 0.5:
            self._box(press.start, end, self._listener.shift, margin=0.25)
        elif panned or (press.button == pygame.BUTTON_LEFT and self.look_beyond(position)):
            return
        elif self.hover:
            self._click(end, press.button == pygame.BUTTON_RIGHT, self._listener.shift)

    def _click(self, point: Point, right: bool, shift: bool) -> None:
        self._listener.picked(
            Click(tile_at(point), point, self.stage.piece_at(point), right, shift)
        )

    def _box(self, start: Point, end: Point, shift: bool, margin: float) -> None:
        (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))

        def holds(point: Point) -> bool:
            across = left - margin <= point[0] <= right + margin
            return across and top - margin <= point[1] <= bottom + margin

        tiles = frozenset(tile for tile in self.board.tiles() if holds(centre(tile)))
        pieces = tuple(piece.key for piece in self.stage.pickable() if holds(piece.at))
        self._listener.picked(Box(tiles, pieces, shift))

    def _tab(self, step: int) -> bool:
        targets = list(dict.fromkeys(self._listener.targets()))
        if not targets:
            return False
        if self.has_cursor and self.hover in targets:
            index = targets.index(self.hover) + step
        else:
            index = min(0, step)
        self._move_to(targets[index % len(targets)], by_keys=True)
        return True

    def _arrow(self, way: tuple[int, int], one_tile: bool) -> None:
        targets = self._listener.targets()
        x, y = here = self.hover or tile_at(self.camera.to_board(self.rect.center))
        if one_tile or self._corner or not targets:
            x = min(self.board.width - 1, max(0, x + way[0]))
            tile = x, min(self.board.height - 1, max(0, y + way[1]))
        else:
            nearest = min(targets, key=lambda target: dist(target, here))
            tile = nearest_towards(here, way, targets, lambda target: target) or nearest
        self._move_to(tile, by_keys=True)

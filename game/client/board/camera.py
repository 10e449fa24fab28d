"""Which part of the board shows, and how large."""

import pygame
from pygame import Event, Rect

from game.client.contract.shapes import Point
from game.client.widgets.keys import PANS

ZOOM_STEP = 1.25
FEWEST_TILES_SHOWN = 9
"""Down the view, at the closest zoom."""


class Camera:
    def __init__(self, columns: int, rows: int) -> None:
        self._columns, self._rows = columns, rows
        self.view = Rect(0, 0, 1, 1)
        self.tile_px = 1
        self.origin = (0, 0)
        """Where the board's top left corner lies in the window."""
        self._part_step = 0.0
        """Of a zoom, too small so far to change the size of a tile."""

    @property
    def slip(self) -> float:
        """Pixels that a press may wander and still be a click."""
        return max(7, self.view.height / 90)

    @property
    def fitted_px(self) -> int:
        return max(1, min(self.view.width // self._columns, self.view.height // self._rows))

    @property
    def closest_px(self) -> int:
        return max(self.fitted_px, self.view.height // FEWEST_TILES_SHOWN)

    @property
    def tiles_in_view(self) -> Rect:
        seen = self.view.clip(self.board_rect).move(-self.origin[0], -self.origin[1])
        left, top = seen.left // self.tile_px, seen.top // self.tile_px
        right, bottom = -(-seen.right // self.tile_px), -(-seen.bottom // self.tile_px)
        return Rect(left, top, right - left, bottom - top) if seen else Rect()

    @property
    def board_rect(self) -> Rect:
        return Rect(self.origin, (self._columns * self.tile_px, self._rows * self.tile_px))

    def look_through(self, view: Rect) -> None:
        """Keep the zoom and the middle of the view as the window changes."""
        if view != self.view:
            zoom, middle = self.tile_px / self.fitted_px, self.to_board(self.view.center)
            self.view = view.copy()
            self.tile_px = max(1, round(self.fitted_px * zoom))
            self.centre_on(middle)

    def to_window(self, point: Point) -> tuple[int, int]:
        x, y = self.origin
        return x + round(point[0] * self.tile_px), y + round(point[1] * self.tile_px)

    def to_board(self, position: tuple[int, int]) -> Point:
        x, y = self.origin
        return (position[0] - x) / self.tile_px, (position[1] - y) / self.tile_px

    def fit(self) -> None:
        self.tile_px = self.fitted_px
        self.pan(0, 0)

    def scroll(self, wheel: Event, pointer: tuple[int, int]) -> None:
        self.stride((wheel.right, -wheel.up if wheel.pans else 0))
        if not wheel.pans and abs(wheel.up) > abs(wheel.right):
            self.zoom(max(-3, min(3, wheel.up)), pointer)

    def on_key(self, key: int, about: tuple[int, int]) -> bool:
        if key in PANS:
            self.stride(PANS[key])
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.zoom(1 if key == pygame.K_PAGEUP else -1, about)
        elif key == pygame.K_HOME:
            self.fit()
        else:
            return False
        return True

    def stride(self, way: Point) -> None:
        length = self.view.height / 12
        self.pan(round(-way[0] * length), round(-way[1] * length))

    def zoom(self, steps: float, about: tuple[int, int]) -> None:
        held, steps = self.to_board(about), steps + self._part_step
        wanted = round(self.tile_px * ZOOM_STEP**steps)
        if wanted == self.tile_px:
            wanted += int(steps)
        self._part_step = steps if wanted == self.tile_px else 0
        if steps <= -1 and wanted < self.fitted_px * 1.1:
            wanted = self.fitted_px
        self.tile_px = max(self.fitted_px, min(wanted, self.closest_px))
        self._hold(held, about)

    def centre_on(self, point: Point) -> None:
        self._hold(point, self.view.center)

    def bring_into_view(self, point: Point) -> None:
        x, y = self.to_window(point)
        safe = self.view.inflate(-3 * self.tile_px, -3 * self.tile_px)
        self.pan(min(max(x, safe.left), safe.right) - x, min(max(y, safe.top), safe.bottom) - y)

    def pan(self, right: int, down: int) -> None:
        view, board = self.view, self.board_rect
        self.origin = (
            _kept(board.left + right, board.width, view.left, view.width),
            _kept(board.top + down, board.height, view.top, view.height),
        )

    def _hold(self, point: Point, position: tuple[int, int]) -> None:
        x, y = self.to_window(point)
        self.pan(position[0] - x, position[1] - y)


def _kept(start: int, length: int, view_start: int, view_length: int) -> int:
    """Centred if it all fits, and otherwise leaving no gap."""
    if length <= view_length:
        return view_start + (view_length - length) // 2
    return min(view_start, max(view_start + view_length - length, start))

"""Which part of the board shows, and how large; and its flights from one view to another."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from math import dist, inf

import pygame
from pygame import Event, FRect, Rect, Vector2
from pygame.math import lerp

from game.client.contract.shapes import Focus, Point
from game.client.widgets.keys import PANS

CAMERA_KEYS = (*PANS, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_HOME)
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
        self._flight: _Flight | None = None

    @property
    def bound_for(self) -> "Camera":
        """Where it will come to rest."""
        return self._flight.end if self._flight else self

    @property
    def flying(self) -> bool:
        return self._flight is not None

    @property
    def zooming(self) -> float | None:
        """How much of a flight to another zoom is done, if it is on one."""
        flight = self._flight
        return flight.share if flight and flight.start.tile_px != flight.end.tile_px else None

    def copy(self) -> "Camera":
        """At rest, where this one is now."""
        other = copy(self)
        other._flight = None
        return other

    def fits(self, other: "Camera") -> bool:
        """Whether the two look through the same part of the window at boards of one size."""
        return (self.view, self._columns, self._rows) == (other.view, other._columns, other._rows)

    def fly_to(self, end: "Camera", seconds: float) -> None:
        self._part_step = end._part_step
        there = (end.tile_px, end.origin) == (self.tile_px, self.origin)
        self._flight = None if there else _Flight(self.copy(), end, seconds)

    def halt(self) -> None:
        self._flight = None

    def advance(self, seconds: float) -> None:
        if not (flight := self._flight):
            return
        start, end = flight.start, flight.end
        flight.share += seconds / flight.seconds
        if flight.share >= 1:
            self.tile_px, self.origin, self._flight = end.tile_px, end.origin, None
            return
        # It sets off at speed, or a wheel that is kept turning would begin it again and again.
        eased = 1 - (1 - flight.share) ** 2
        px = lerp(start.tile_px, end.tile_px, eased)
        x, y = (self.view.center - Vector2(start.origin).lerp(end.origin, eased)) / px
        self.tile_px = round(px)
        self.centre_on((x, y))

    def framing(self, focus: Focus, fewest_rows: float) -> "Camera":
        """A camera that shows this, and no closer than so many tiles down the view."""
        framed = self.bound_for.copy()
        if not focus.points:
            framed.fit()
            return framed
        if focus.stays and framed.tile_px > self.fitted_px and all(map(framed.sees, focus.points)):
            return framed
        box = _box_round(focus.points, focus.margin)
        readable = min(self._px_for(box), self.view.height / focus.readable_rows)
        for point in sorted(focus.extra, key=partial(dist, box.center)):
            if self._px_for(wider := box.union(_box_round([point], focus.margin))) >= readable:
                box = wider
        wanted = min(self._px_for(box), self.view.height / fewest_rows)
        wanted = max(self.fitted_px, min(int(wanted), self.closest_px))
        # It stays as it is if that is nearly right, since every move is a distraction.
        if not max(0.9 * wanted, min(wanted, readable)) <= framed.tile_px <= wanted:
            framed.tile_px = wanted
        elif framed.shows(box):
            return framed
        middle = Vector2(box.center)
        if focus.towards:
            slack = Vector2(self.view.size) / framed.tile_px - box.size
            free = FRect((0, 0), [max(0, it) for it in slack]).move_to(center=middle)
            middle = Vector2(FRect(focus.towards, (0, 0)).clamp(free).topleft)
        framed.centre_on((middle.x, middle.y))
        return framed

    @property
    def rows(self) -> float:
        """Tiles down the view."""
        return self.view.height / self.tile_px

    def sees(self, point: Point) -> bool:
        return self.view.collidepoint(self.to_window(point))

    def shows(self, box: FRect) -> bool:
        """All of it that is on the board."""
        seen = FRect(self.to_board(self.view.topleft), Vector2(self.view.size) / self.tile_px)
        return seen.inflate(0.1, 0.1).contains(box.clip(0, 0, self._columns, self._rows))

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
            self.advance(inf)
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

    def on_key(self, key: int, about: tuple[int, int]) -> None:
        if key in PANS:
            self.stride(PANS[key])
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.zoom(1 if key == pygame.K_PAGEUP else -1, about)
        elif key == pygame.K_HOME:
            self.fit()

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

    def _px_for(self, box: FRect) -> float:
        box = box.clip(0, 0, self._columns, self._rows)
        return min(self.view.width / max(1, box.width), self.view.height / max(1, box.height))

    def _hold(self, point: Point, position: tuple[int, int]) -> None:
        x, y = self.to_window(point)
        self.pan(position[0] - x, position[1] - y)


@dataclass
class _Flight:
    start: Camera
    end: Camera
    seconds: float
    share: float = 0.0


def _box_round(points: Sequence[Point], margin: float) -> FRect:
    boxes = [FRect(x - margin, y - margin, 2 * margin, 2 * margin) for x, y in points]
    return boxes[0].unionall(boxes)


def _kept(start: int, length: int, view_start: int, view_length: int) -> int:
    """Centred if it all fits, and otherwise leaving no gap."""
    if length <= view_length:
        return view_start + (view_length - length) // 2
    return min(view_start, max(view_start + view_length - length, start))

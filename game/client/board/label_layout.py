"""Finds room for labels, so that none covers a man or another label."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import cos, dist, radians, sin

from pygame import FRect, Rect, Vector2

from game.client.board.camera import Camera
from game.client.contract.shapes import Piece

_WAYS = (
    *((0, -1), (0, 1), (1, 0), (-1, 0)),
    *((x / 2, y) for y in (-1, 1) for x in (1, -1)),
    *((x, y / 2) for y in (-1, 1) for x in (1, -1)),
    *((x, y) for y in (-1, 1) for x in (1, -1)),
)
"""Round the edge of a square, the straightest first."""


def room_of(piece: Piece, camera: Camera) -> Rect:
    """What a piece covers in the window."""
    (x, y), size = camera.to_window(piece.at), piece.size * camera.tile_px
    if piece.is_man:
        return Rect(x - 0.4 * size, y - 0.62 * size, 0.8 * size, 0.98 * size)
    across, down = abs(sin(radians(piece.angle))), abs(cos(radians(piece.angle)))
    # What is long and cannot be picked is a ladder or a ram.
    length, breadth = 0.85 * size, (0.25 if piece.size > 2.5 and not piece.pickable else 0.7) * size
    extent = length * across + breadth * down, length * down + breadth * across
    return Rect((0, 0), extent).move_to(center=(x, y))


class Room:
    """The room in a view. Each label that is placed takes some of it."""

    def __init__(self, camera: Camera, pieces: Iterable[Piece]) -> None:
        self._view, self._step = camera.view.inflate(-4, -4), max(6, camera.tile_px // 3)
        # What casts no shadow lies flat, and is as good as ground.
        seen = FRect(camera.tiles_in_view).inflate(4, 4).collidepoint
        rooms = (room_of(it, camera) for it in pieces if seen(it.at) and (it.shadow or it.is_man))
        self.taken = [it for it in rooms if it.colliderect(camera.view)]

    def keep_clear(self, start: tuple[int, int], end: tuple[int, int], width: int) -> None:
        """Of a line."""
        steps = max(1, round(dist(start, end) / width))
        along = (Vector2(start).lerp(end, it / steps) for it in range(steps + 1))
        self.taken += [Rect(0, 0, width, width).move_to(center=at) for at in along]

    def find(
        self, size: tuple[int, int], near: Rect, farthest: int = 1 << 20, shun: Iterable[Rect] = ()
    ) -> Rect | None:
        """The nearest clear spot, no more than `farthest` pixels from `near`."""
        taken = [*shun, *self.taken]
        return next(
            (it for it in self._spots(size, near, farthest) if it.collidelist(taken) < 0), None
        )

    def take(self, size: tuple[int, int], near: Rect, farthest: int = 1 << 20) -> Rect | None:
        if spot := self.find(size, near, farthest):
            self.taken.append(spot.inflate(4, 4))
        return spot

    def anywhere(self, size: tuple[int, int], near: Rect) -> Rect | None:
        """A slower search than `find`, of the whole view."""
        view, step = self._view, self._step
        across = range(view.left, view.right - size[0], step)
        spots = (
            Rect(at, size) for at in product(across, range(view.top, view.bottom - size[1], step))
        )
        clear = (it for it in spots if it.collidelist(self.taken) < 0)
        return min(clear, key=lambda it: dist(it.center, near.center), default=None)

    def least_crowded(
        self, size: tuple[int, int], near: Rect, *shun: Sequence[Rect], farthest: int = 1 << 20
    ) -> Rect:
        """Beside `near`, though there is no clear spot. What is shunned first is spared first."""

        def crowding(spot: Rect) -> list[int]:
            return [len(spot.collidelistall(it)) for it in (*shun, self.taken)]

        spots = (it for it in self._spots(size, near, farthest) if not it.colliderect(near))
        return min(spots, key=crowding, default=Rect(near.bottomright, size).clamp(self._view))

    def _spots(self, size: tuple[int, int], near: Rect, farthest: int) -> Iterator[Rect]:
        rect = Rect((0, 0), size).move_to(center=near.center)
        if not near:
            yield rect.clamp(self._view)
        across, down = (size[0] + near.width) / 2 + 1, (size[1] + near.height) / 2 + 1
        for gap in range(0, min(farthest, max(self._view.size)), self._step):
            for x, y in _WAYS:
                yield rect.move(x * (across + gap), y * (down + gap)).clamp(self._view)

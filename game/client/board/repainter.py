"""Keeps the board's picture in the window from frame to frame, and repaints only what changes.

A pan scrolls what is there. The ground and the images are then drawn again where it uncovers
something, where an image has come or gone, and where a label or a notice lay in the last frame.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from game.client.board.camera import Camera

_NEAR = 24
"""Pixels between two changes that are quicker repainted as one."""


class Placed:
    """An image with premultiplied alpha, in pixels from the board's corner. Never change one."""

    __slots__ = ("image", "rect", "x", "y")

    def __init__(self, image: Surface, x: int, y: int) -> None:
        self.image, self.x, self.y, self.rect = image, x, y, Rect((x, y), image.size)


def draw_placed(surface: Surface, images: Iterable[Placed], origin: tuple[int, int]) -> None:
    left, top = origin
    surface.fblits([(it.image, (left + it.x, top + it.y)) for it in images], BLEND_PREMULTIPLIED)


class _Shown(NamedTuple):
    surface: Surface
    view: Rect
    tile_px: int
    origin: tuple[int, int]
    images: Sequence[Placed]


class Repainter:
    def __init__(self) -> None:
        self._shown: _Shown | None = None
        self._rects: list[Rect] = []
        self.drawn = 0
        """How many images the last frame drew."""

    def forget(self) -> None:
        """The window no longer holds the last frame."""
        self._shown = None

    def draw(
        self,
        surface: Surface,
        camera: Camera,
        draw_ground: Callable[[Rect], None],
        images: Sequence[Placed],
        covered: Iterable[Rect],
        new_ground: Iterable[Rect],
    ) -> None:
        """`covered` is where the window was drawn over, and `new_ground` is in the board's pixels.

        The list of `images` must be a new one if it differs from the last.
        """
        view, origin, before = surface.get_clip(), camera.origin, self._shown
        self._shown = now = _Shown(surface, view, camera.tile_px, origin, images)
        if before is None or before.images is not images:
            self._rects = [it.rect for it in images]
        dirty = [view]
        if before and before[:3] == now[:3]:
            by = origin[0] - before.origin[0], origin[1] - before.origin[1]
            changed = () if before.images is images else {*before.images} ^ {*images}
            left, top = before.origin
            spots = [it.rect for it in changed] + [it.move(-left, -top) for it in covered]
            # Strips of ground are long and thin, so a box round two would be mostly waste.
            boxes = (it.move(origin).clip(view) for it in (*_boxes_round(spots), *new_ground))
            dirty = [*_scrolled(surface, view, by), *filter(None, boxes)]
        self.drawn = 0
        for rect in dirty:
            surface.set_clip(rect)
            draw_ground(rect)
            if under := rect.move(-origin[0], -origin[1]).collidelistall(self._rects):
                self.drawn += len(under)
                draw_placed(surface, map(images.__getitem__, under), origin)
        surface.set_clip(view)


def _scrolled(surface: Surface, view: Rect, by: tuple[int, int]) -> list[Rect]:
    """Gives what is uncovered."""
    if not (kept := view.move(by).clip(view)):
        return [view]
    if by[1] and 0 < (by[1] * surface.get_pitch() + 4 * by[0]) % 4096 < 32:
        # Some processors copy fifteen times as slowly to just past a multiple of 4 KiB.
        row = 1 if by[1] > 0 else -1
        surface.scroll(by[0], by[1] - row)
        surface.scroll(0, row)
    elif kept != view:
        surface.scroll(*by)
    left, top = view.left if by[0] > 0 else kept.right, view.top if by[1] > 0 else kept.bottom
    strips = Rect(left, kept.top, abs(by[0]), kept.h), Rect(view.left, top, view.w, abs(by[1]))
    return [it for it in strips if it]


def _boxes_round(rects: list[Rect]) -> Iterator[Rect]:
    """One for each lot that lie together. It empties the list."""
    while rects:
        box = rects.pop()
        while near := box.inflate(_NEAR, _NEAR).collidelistall(rects):
            box = box.unionall([rects.pop(it) for it in reversed(near)])
        yield box

"""The ground in view. Only what is new or has changed is painted.

It is kept on a sheet a little larger than the view, which wraps round at its edges. A pan paints
the tiles that it uncovers over those that it leaves behind, and moves nothing. It paints a few in
each frame, ahead of need. While the zoom changes, the view is stretched coarsely from one small
picture of the whole map, and it grows sharp in the frames that follow.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from math import inf

import pygame
from pygame import Rect, Surface, Vector2

from game.board.model import Board
from game.client.board.camera import Camera
from game.client.board.ground import FAR_PX, Ground, grouped

_AHEAD = 3
"""Tiles."""
_TILE_WORK = 1400
"""What a tile costs to paint beyond its pixels, as so many pixels more."""
_IN_A_PAN, _IN_A_ZOOM, _AFTER_A_ZOOM = 45_000, 40_000, 250_000
"""The pixels' worth that a frame paints of what is owed."""

_Scale = Callable[[Surface, tuple[int, int], Surface], Surface]


class MapInView:
    def __init__(self, board: Board, heights: Mapping[str, int]) -> None:
        self.ground, self._tiles = Ground(board, heights), Rect(0, 0, board.width, board.height)
        self._sheet = Surface((0, 0), depth=32)
        self._tile_px = self._columns = self._rows = 0
        self._made_for: object = None
        self._painted = Rect()
        """The tiles that are on the sheet."""
        self._owed: list[Rect] = []
        """Strips of them that are yet to be painted."""
        self._blank: list[Rect] = []
        """Those that a zoom has not even roughed in."""
        self.is_coarse = False
        self._origin, self._way = (0, 0), (0, 0)

    def take_over(self, earlier: "MapInView") -> None:
        """Its sheet, and the sprites that the two maps have in common."""
        if earlier.ground.map.shares_images_with(self.ground.map):
            self.ground.map.open()
            self._sheet = earlier._sheet
        earlier.let_go()

    def let_go(self) -> None:
        """Of its large pictures, which are painted again if they are needed."""
        self._sheet, self._made_for = Surface((0, 0), depth=32), None
        self.ground.let_go()

    def draw(self, surface: Surface, camera: Camera, has_time: bool = True) -> None:
        if camera.zooming is None:
            self.prepare(camera)
            self.copy_to(surface, camera, camera.view)
            return
        self._stretch(surface, camera)
        self._fit_sheet(camera.bound_for)
        strips = self._make_room(camera.bound_for.tiles_in_view)
        self._owed, self._blank = self._owed + strips, self._blank + strips
        self.is_coarse, few = bool(self._owed), 1 + self._rows // 7
        if self._blank:
            for strip in self._blank[:few]:
                self._paint_sheet(strip, pygame.transform.scale)
            del self._blank[:few]
        elif has_time:
            self._pay(_IN_A_ZOOM)

    def is_roughed_in(self, camera: Camera) -> bool:
        """For where the camera is bound."""
        return self._tile_px == camera.bound_for.tile_px and not self._blank

    def prepare(self, camera: Camera, sharpens: float = inf) -> list[Rect]:
        """Paints the sheet for a camera that is not zooming. Gives the board's pixels painted.

        What a zoom has left coarse is done at the rate `sharpens`, of which 1 is a frame's worth.
        """
        px, seen = camera.tile_px, camera.tiles_in_view
        moved = (was - now for was, now in zip(self._origin, camera.origin, strict=True))
        x, y = ((by > 0) - (by < 0) or way for by, way in zip(moved, self._way, strict=True))
        self._origin, self._way = camera.origin, (x, y)
        self._fit_sheet(camera)
        far = min(_AHEAD * (not self.is_coarse), self._columns - seen.w, self._rows - seen.h)
        fresh = self._make_room(self._to_hold(seen, seen.move(x * far, y * far)))
        for strip in self._blank:
            self._paint_sheet(strip, pygame.transform.scale)
        self._blank = []
        if not self.is_coarse:
            fresh, self._owed = self._owed + fresh, []
        strips = [it for it in fresh if it.colliderect(seen)]
        self._owed += [it for it in fresh if not it.colliderect(seen)]
        for strip in strips:
            self._paint_sheet(strip)
        if self.is_coarse and sharpens:
            strips += self._pay(sharpens * _AFTER_A_ZOOM)
            self.is_coarse = bool(self._owed)
        return [Rect(it.x * px, it.y * px, it.w * px, it.h * px) for it in strips]

    def paint_ahead(self, share: float) -> None:
        """Of a pan: this share of a frame's worth."""
        if self._owed and not self.is_coarse:
            self._pay(share * _IN_A_PAN)

    def copy_to(self, surface: Surface, camera: Camera, rect: Rect) -> None:
        """A part of the view, from a sheet that has been prepared."""
        (left, top), px = camera.origin, self._tile_px
        x, y, width, height = rect.clip(left, top, self._tiles.w * px, self._tiles.h * px)
        across, down = self._columns * px, self._rows * px
        for row, tall in _cut(y - top, height, down):
            for column, wide in _cut(x - left, width, across):
                part = column % across, row % down, wide, tall
                surface.blit(self._sheet, (left + column, top + row), part)

    def _to_hold(self, seen: Rect, next_seen: Rect) -> Rect:
        """These tiles, and as many of those already painted as the sheet has room for."""
        needed = seen.union(next_seen).clip(self._tiles)
        if self._painted.contains(needed):
            return self._painted
        if not self._painted.colliderect(needed):
            return needed
        both, room = needed.union(self._painted), (self._columns, self._rows)
        bounds = needed.inflate(2 * (room[0] - needed.w), 2 * (room[1] - needed.h))
        return both.clip(Rect(both.topleft, room).clamp(bounds))

    def _make_room(self, wanted: Rect) -> list[Rect]:
        """The sheet is now for these tiles. Gives those that it lacks."""
        if wanted == self._painted and not self.ground.changed:
            return []
        strips, held = list(self._unpainted(wanted)), wanted.clip(self._painted)
        self._owed, self._blank = (
            [part for it in some if (part := it.clip(held))] for some in (self._owed, self._blank)
        )
        self._painted, self.ground.changed = wanted, set()
        return strips

    def _pay(self, pixels: float) -> list[Rect]:
        paid, tiles = [], max(1, pixels / (self._tile_px**2 + _TILE_WORK))
        while self._owed and tiles >= 1:
            strip = self._owed.pop(0)
            if strip.w * strip.h > tiles:
                whole, most = strip, int(tiles)
                strip = whole.clip(whole.topleft, (most, most))
                rest = whole.move((most, 0) if whole.w > 1 else (0, most))
                self._owed.insert(0, rest.clip(whole))
            self._paint_sheet(strip)
            paid.append(strip)
            tiles -= strip.w * strip.h
        return paid

    def _paint_sheet(self, strip: Rect, from_whole: _Scale | None = None) -> None:
        px, small = self._tile_px, self.ground.overview_px
        if px <= min(FAR_PX, small):
            from_whole = from_whole or pygame.transform.smoothscale
        for tiles, part in self._on_sheet(strip):
            if from_whole:
                same = self.ground.whole().subsurface([it * small for it in tiles])
                from_whole(same, part.size, part)
            else:
                self.ground.paint(part, tiles, px)
            self.ground.light_up(part, tiles, px, (0, 0))

    def _stretch(self, surface: Surface, camera: Camera) -> None:
        px, whole = self.ground.overview_px, self.ground.whole()
        shown = camera.board_rect.clip(camera.view).clip(surface.get_rect())
        by = px / camera.tile_px
        part = Rect([round(it * by) for it in shown.move(-Vector2(camera.origin))])
        part = part.clip(whole.get_rect())
        pygame.transform.scale(whole.subsurface(part), shown.size, surface.subsurface(shown))
        if self.ground.dim:  # Thin outlines alone are not missed.
            seen = camera.tiles_in_view
            self.ground.light_up(surface, seen, camera.tile_px, camera.to_window(seen.topleft))

    def _fit_sheet(self, camera: Camera) -> None:
        px, (width, height) = camera.tile_px, camera.view.size
        if (made_for := (px, camera.view.size, self.ground.dim)) == self._made_for:
            return
        self._tile_px, self._made_for, self._painted = px, made_for, Rect()
        # Room at every zoom for the tiles in view and one more. The width is odd because SDL copies
        # rows that align to 16 bytes past the cache, which takes twice as long.
        spare = 3 * max(px, camera.closest_px)
        if self._sheet.width < width + spare or self._sheet.height < height + spare:
            self._sheet = Surface((0, 0))  # The old goes first, or both would count at once.
            self._sheet = Surface(((width + spare) | 1, height + spare), depth=32)
        self._columns, self._rows = self._sheet.width // px, self._sheet.height // px

    def _unpainted(self, seen: Rect) -> Iterator[Rect]:
        """Strips one tile thick, which stay in the processor's cache while they are worked on."""
        held = seen.clip(self._painted)
        changed = grouped((y, x) for x, y in self.ground.changed if held.collidepoint(x, y))
        for row in range(seen.top, seen.bottom):
            if not (held and held.top <= row < held.bottom):
                yield Rect(seen.left, row, seen.width, 1)
            elif columns := changed.get(row):
                yield from (Rect(first, row, length, 1) for first, length in _runs(columns))
        if held:
            for column in (*range(seen.left, held.left), *range(held.right, seen.right)):
                yield Rect(column, held.top, 1, held.height)

    def _on_sheet(self, tiles: Rect) -> Iterator[tuple[Rect, Surface]]:
        """These tiles, cut where the sheet wraps round, each lot with its part of the sheet."""
        px = self._tile_px
        for top, height in _cut(tiles.top, tiles.height, self._rows):
            for left, width in _cut(tiles.left, tiles.width, self._columns):
                corner = left % self._columns * px, top % self._rows * px
                part = self._sheet.subsurface(corner, (width * px, height * px))
                yield Rect(left, top, width, height), part


def _runs(numbers: list[int]) -> Iterator[tuple[int, int]]:
    """The first of each lot that follow one another, and how many they are."""
    for _, run in groupby(enumerate(sorted(numbers)), lambda it: it[1] - it[0]):
        (_, first), *rest = run
        yield first, 1 + len(rest)


def _cut(start: int, length: int, period: int) -> list[tuple[int, int]]:
    first = min(length, period - start % period)
    return [run for run in ((start, first), (start + first, length - first)) if run[1]]

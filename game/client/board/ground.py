"""The map with its shadows and lit regions, painted in patches that are kept while they show."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import prod

import pygame
from pygame import Rect, Surface

from game.board.model import Board
from game.client.board.camera import Camera
from game.client.board.regions import Lit, lit_tiles, stamp
from game.client.board.shadows import Shadows
from game.client.map_picture import MapPainter
from game.client.shapes import Region, Wash

PATCH_PX = 192
SCREENS_KEPT = 2
WHOLE_UP_TO = 4
"""A board of no more screens than this is kept whole, so that panning paints nothing."""
PREPARED_AT_ONCE = 6
FRAMES_AHEAD = 12
OVERVIEW_PX = 900
DIMMED = (212, 210, 216)

_Key = tuple[int, int]


def _blank(width: int, height: int) -> Surface:
    """SDL copies rows that align to 16 bytes past the cache, which is slow for short ones."""
    return Surface((width | 1, height), depth=32).subsurface(0, 0, width, height)


def _fits_whole(camera: Camera) -> bool:
    return prod(camera.board_rect.size) <= WHOLE_UP_TO * prod(camera.view.size)


class _Patch:
    def __init__(self, plain: Surface, tiles: Rect) -> None:
        self._plain = self._shown = plain
        self._tiles = tiles
        self._dim = False
        self._lit: list[Lit] = []

    def lit(self, dim: bool, lit: list[Lit]) -> Surface:
        if not (dim or lit):
            self._shown = self._plain
        elif dim != self._dim or (lit is not self._lit and lit != self._lit):
            plain, (left, top, columns, _) = self._plain, self._tiles
            size, shown = plain.width // columns, _blank(*plain.size)
            cells = [Rect((x - left) * size, (y - top) * size, size, size) for (x, y), _, _ in lit]
            if dim:
                shown.fill(DIMMED)  # A blit multiplies much faster than a fill does.
                shown.blit(plain, special_flags=pygame.BLEND_RGB_MULT)
                shown.blits([(plain, cell, cell) for cell in cells])
            else:
                shown.blit(plain)
            for cell, (_, style, outside) in zip(cells, lit, strict=True):
                shown.blit(stamp(style, outside, size), cell)
            self._shown = shown
        self._dim, self._lit = dim, lit
        return self._shown


class Ground:
    def __init__(self, board: Board, heights: Mapping[str, int]) -> None:
        self._tiles = Rect(0, 0, board.width, board.height)
        self._painter = MapPainter(board.picture)
        self._shadows = Shadows(board, heights)
        self._tile_px = 0
        self._patches: dict[_Key, _Patch] = {}
        self._washes: Sequence[Wash] = ()
        self._lit_tiles: list[Lit] = []
        self._dim = False
        self._lit: dict[_Key, list[Lit]] | None = None
        self._overview: _Patch | None = None

    def wash(self, washes: Sequence[Wash]) -> None:
        if washes != self._washes:
            self._washes, self._overview = washes, None
            self._patches.clear()

    def light(self, regions: Sequence[Region], dim: bool) -> None:
        self._lit_tiles, self._lit = list(lit_tiles(regions)), None
        self._dim = dim and any(region.style != "hovered" for region in regions)

    def work_for(self, camera: Camera) -> list[Callable[[], object]]:
        """What drawing through this camera would have to paint first."""
        self._scale_to(camera)
        return [partial(self._patch, key) for key in self._within(camera, camera.view)]

    def draw(self, surface: Surface, camera: Camera) -> None:
        self._scale_to(camera)
        step, (x, y) = self._span * self._tile_px, camera.origin
        keys = self._within(camera, camera.view)
        surface.fblits([(self._patch(key), (x + key[0] * step, y + key[1] * step)) for key in keys])
        if len(self._patches) > (SCREENS_KEPT + 0.5) * len(keys) and not _fits_whole(camera):
            self._keep_nearest(camera)

    def prepare(self, camera: Camera) -> bool:
        """Paint a little of what a pan or a zoom would soon need. False if nothing is left."""
        self._whole()
        if camera.tile_px != self._tile_px:
            return False
        whole = _fits_whole(camera)
        wanted = self._within(camera, camera.board_rect) if whole else self._keep_nearest(camera)
        missing = [key for key in wanted if key not in self._patches]
        for key in missing[:PREPARED_AT_ONCE]:
            self._patch(key)
        return bool(missing)

    def paint_ahead(self, camera: Camera, right: int, down: int) -> None:
        """One patch of those that this pan is about to show, so that no frame gets a whole row."""
        if camera.tile_px == self._tile_px:
            ahead = camera.view.move(-right * FRAMES_AHEAD, -down * FRAMES_AHEAD)
            coming = self._within(camera, ahead.clamp(camera.view.scale_by(1.6)))
            if key := next((key for key in coming if key not in self._patches), None):
                self._patch(key)

    def draw_rough(self, surface: Surface, camera: Camera) -> None:
        """At once and at any zoom, from one small picture: for while the wheel turns."""
        whole, seen = self._whole(), camera.view.clip(camera.board_rect)
        by = whole.width / camera.board_rect.width
        part = Rect([round(n * by) for n in seen.move(-camera.origin[0], -camera.origin[1])])
        part = part.clip(whole.get_rect())
        if not part:
            return
        # Stretching it across and then copying rows is much quicker than stretching both ways.
        wide = pygame.transform.scale(whole.subsurface(part), (seen.width, part.height))
        left, top, width, height = seen
        rows = part.height
        surface.blits(
            [(wide, (left, top + y), (0, y * rows // height, width, 1)) for y in range(height)],
            False,
        )

    @property
    def _span(self) -> int:
        return max(1, round(PATCH_PX / self._tile_px))

    def _keep_nearest(self, camera: Camera) -> list[_Key]:
        """Forget the patches far from the view. Gives those worth having, the nearest first."""
        x, y = (n / self._span - 0.5 for n in camera.to_board(camera.view.center))
        width, height = camera.view.size
        near = self._within(camera, camera.view.scale_by(2))
        near.sort(key=lambda key: max(abs(key[0] - x) / width, abs(key[1] - y) / height))
        wanted = near[: SCREENS_KEPT * len(self._within(camera, camera.view))]
        self._patches = {key: self._patches[key] for key in wanted if key in self._patches}
        return wanted

    def _scale_to(self, camera: Camera) -> None:
        if camera.tile_px != self._tile_px:
            self._tile_px, self._lit = camera.tile_px, None
            self._patches.clear()

    def _whole(self) -> Surface:
        size = max(1, OVERVIEW_PX // max(self._tiles.size))
        self._overview = self._overview or _Patch(self._painted(self._tiles, size), self._tiles)
        return self._overview.lit(self._dim, self._lit_tiles)

    def _within(self, camera: Camera, window: Rect) -> list[_Key]:
        step = self._span * self._tile_px
        seen = window.clip(camera.board_rect).move(-camera.origin[0], -camera.origin[1])
        return [
            (column, row)
            for row in range(seen.top // step, (seen.bottom - 1) // step + 1)
            for column in range(seen.left // step, (seen.right - 1) // step + 1)
            if seen
        ]

    def _patch(self, key: _Key) -> Surface:
        if self._lit is None:
            self._lit, span = defaultdict(list), self._span
            for lit in self._lit_tiles:
                self._lit[lit[0][0] // span, lit[0][1] // span].append(lit)
        if key not in self._patches:
            span = self._span
            tiles = Rect(key[0] * span, key[1] * span, span, span).clip(self._tiles)
            self._patches[key] = _Patch(self._painted(tiles, self._tile_px), tiles)
        return self._patches[key].lit(self._dim, self._lit[key])

    def _painted(self, tiles: Rect, size: int) -> Surface:
        surface = _blank(tiles.w * size, tiles.h * size)
        self._painter.paint(surface, (-tiles.x * size, -tiles.y * size), size)
        for wash in self._washes:
            film = Surface((size, size), pygame.SRCALPHA)
            film.fill(wash.colour)
            here = filter(tiles.collidepoint, wash.tiles)
            surface.fblits([(film, ((x - tiles.x) * size, (y - tiles.y) * size)) for x, y in here])
        self._shadows.cast(surface, tiles, size)
        return surface

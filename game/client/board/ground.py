"""The map with its shadows and lit regions, painted in patches that are kept while they show."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.board.model import Board
from game.client.board.camera import Camera
from game.client.board.regions import Lit, lit_tiles, stamp
from game.client.board.shadows import Shadows
from game.client.map_picture import MapPainter
from game.client.shapes import Region, Wash

PATCH_PX = 192
SCREENS_KEPT = 3
OVERVIEW_PX = 1100
DIMMED = (212, 210, 216)

_Key = tuple[int, int]


@dataclass
class _Patch:
    plain: Surface
    shown: Surface
    lighting: tuple[bool, list[Lit]]


class Ground:
    def __init__(self, board: Board, heights: Mapping[str, int]) -> None:
        self._tiles = Rect(0, 0, board.width, board.height)
        self._painter = MapPainter(board.picture)
        self._shadows = Shadows(board, heights)
        self._tile_px = 0
        self._patches: dict[_Key, _Patch] = {}
        self._washes: Sequence[Wash] = ()
        self._regions: Sequence[Region] = ()
        self._dim = False
        self._lit: dict[_Key, list[Lit]] | None = None
        self._overview: Surface | None = None

    def wash(self, washes: Sequence[Wash]) -> None:
        if washes != self._washes:
            self._washes, self._overview = washes, None
            self._patches.clear()

    def light(self, regions: Sequence[Region], dim: bool) -> None:
        self._regions, self._lit = regions, None
        self._dim = dim and any(region.style != "hovered" for region in regions)

    def draw(self, surface: Surface, camera: Camera) -> None:
        if camera.tile_px != self._tile_px:
            self._tile_px, self._lit = camera.tile_px, None
            self._patches.clear()
        step, (x, y) = self._span * self._tile_px, camera.origin
        surface.fblits(
            [
                (self._patch(key), (x + key[0] * step, y + key[1] * step))
                for key in self._seen(camera)
            ]
        )
        while len(self._patches) * step**2 > SCREENS_KEPT * (camera.view.w + step) * (
            camera.view.h + step
        ):
            del self._patches[next(iter(self._patches))]

    def prepare(self, camera: Camera) -> bool:
        """Paint one thing that a pan or a zoom would soon need. False if there is none."""
        if self._overview is None:
            self._whole()
            return True
        if camera.tile_px == self._tile_px:
            for key in self._seen(camera, margin=self._span * self._tile_px):
                if key not in self._patches:
                    self._patch(key)
                    return True
        return False

    def draw_rough(self, surface: Surface, camera: Camera) -> None:
        """At once and at any zoom, from one small picture: for while the wheel turns."""
        whole, size = self._whole(), camera.tile_px
        seen = camera.view.clip(camera.board_rect).move(-camera.origin[0], -camera.origin[1])
        left, top = seen.left // size, seen.top // size
        tiles = Rect(left, top, -(-seen.right // size) - left, -(-seen.bottom // size) - top)
        grain = whole.width // self._tiles.width
        part = whole.subsurface([length * grain for length in tiles])
        if self._dim:
            part = part.copy()
            part.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        image = pygame.transform.scale(part, (tiles.w * size, tiles.h * size))
        surface.blit(image, camera.to_window(tiles.topleft))

    @property
    def _span(self) -> int:
        return max(1, PATCH_PX // self._tile_px)

    def _whole(self) -> Surface:
        if self._overview is None:
            self._overview = self._painted(
                self._tiles, max(1, OVERVIEW_PX // max(self._tiles.size))
            )
        return self._overview

    def _seen(self, camera: Camera, margin: int = 0) -> Iterator[_Key]:
        step = self._span * self._tile_px
        seen = camera.view.inflate(2 * margin, 2 * margin).clip(camera.board_rect)
        seen.move_ip(-camera.origin[0], -camera.origin[1])
        for row in range(seen.top // step, (seen.bottom - 1) // step + 1):
            for column in range(seen.left // step, (seen.right - 1) // step + 1):
                yield column, row

    def _patch(self, key: _Key) -> Surface:
        span = self._span
        if self._lit is None:
            self._lit = defaultdict(list)
            for lit in lit_tiles(self._regions):
                self._lit[lit[0][0] // span, lit[0][1] // span].append(lit)
        patch = self._patches.pop(key, None)
        if patch is None:
            tiles = Rect(key[0] * span, key[1] * span, span, span).clip(self._tiles)
            plain = self._painted(tiles, self._tile_px)
            patch = _Patch(plain, plain, (False, []))
        self._patches[key] = patch
        lighting = self._dim, self._lit[key]
        if lighting != patch.lighting:
            patch.shown = self._lighted(patch.plain, lighting[1])
        patch.lighting = lighting
        return patch.shown

    def _painted(self, tiles: Rect, size: int) -> Surface:
        surface = Surface((tiles.w * size, tiles.h * size), depth=32)
        self._painter.paint(surface, (-tiles.x * size, -tiles.y * size), size)
        for wash in self._washes:
            film = Surface((size, size), pygame.SRCALPHA)
            film.fill(wash.colour)
            here = filter(tiles.collidepoint, wash.tiles)
            surface.fblits([(film, ((x - tiles.x) * size, (y - tiles.y) * size)) for x, y in here])
        self._shadows.cast(surface, tiles, size)
        return surface

    def _lighted(self, plain: Surface, lit: list[Lit]) -> Surface:
        size, span, shown = self._tile_px, self._span, plain.copy()
        cells = [Rect(x % span * size, y % span * size, size, size) for (x, y), _, _ in lit]
        if self._dim:
            shown.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            shown.blits([(plain, cell, cell) for cell in cells])
        for cell, (_, style, outside) in zip(cells, lit, strict=True):
            shown.blit(stamp(style, outside, size), cell)
        return shown

"""A map's layers and shadows as one picture, from which any part is scaled to any zoom."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from math import isqrt

import pygame
from pygame import Rect, Surface

from game.board.model import Board
from game.board.picture import Picture
from game.client.board.shadows import Shadows, Terrain
from game.client.map_picture import MapPainter

MOST_PIXELS = 9_000_000
"""A larger map is flattened at a smaller scale, and painted from its layers when seen closer."""
LEAST_TILE_PX = 16
"""Shadows need this much, however small the map's own tiles are."""

_Heights = frozenset[tuple[str, int]]


def flat_map(board: Board, heights: Mapping[str, int]) -> "FlatMap":
    """The last is kept, so that a game, its replay and its rematch share one."""
    return _flat_map(board.picture, board.terrain, frozenset(heights.items()))


@lru_cache(maxsize=1)
def _flat_map(picture: Picture, terrain: Terrain, heights: _Heights) -> "FlatMap":
    return FlatMap(picture, terrain, dict(heights))


class FlatMap:
    def __init__(self, picture: Picture, terrain: Terrain, heights: Mapping[str, int]) -> None:
        self._picture, self._terrain, self._heights = picture, terrain, heights
        self._columns, self._rows = len(terrain[0]), len(terrain)
        own_px = max(LEAST_TILE_PX, *picture.tile_size)
        self._px = min(own_px, isqrt(MOST_PIXELS // (self._columns * self._rows)))
        self._reduced = self._px < own_px

    def paint(self, surface: Surface, tiles: Rect, tile_px: int) -> None:
        """Fill a surface that shows just these tiles."""
        px = self._px
        if tile_px > px and self._reduced:
            self._paint_layers(self._painter, surface, tiles, tile_px)
            return
        # Scaling up stretches from the first pixel to the last, so one more is taken.
        more = tile_px > px
        part = tiles.x * px, tiles.y * px, tiles.w * px + more, tiles.h * px + more
        pygame.transform.smoothscale(self._whole.subsurface(part), surface.size, surface)

    @cached_property
    def _painter(self) -> MapPainter:
        return MapPainter(self._picture)

    @cached_property
    def _shadows(self) -> Shadows:
        return Shadows(self._terrain, self._heights)

    @cached_property
    def _whole(self) -> Surface:
        px, painter = self._px, self._painter
        if not self._reduced:
            del self._painter  # Its sprites take a third as much room as the picture.
        width, height = self._columns * px, self._rows * px
        whole = Surface((width + 1, height + 1), depth=32)
        for row in range(self._rows):
            strip = whole.subsurface(0, row * px, width, px)
            self._paint_layers(painter, strip, Rect(0, row, self._columns, 1), px)
        whole.blit(whole.subsurface(width - 1, 0, 1, height).copy(), (width, 0))
        whole.blit(whole.subsurface(0, height - 1, width + 1, 1).copy(), (0, height))
        return whole

    def _paint_layers(self, painter: MapPainter, surface: Surface, tiles: Rect, px: int) -> None:
        surface.fill("black")
        painter.paint(surface, (-tiles.x * px, -tiles.y * px), px)
        self._shadows.cast(surface, tiles, px)

"""A map's layers and shadows, of which any tiles are painted at any zoom."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

import pygame
from pygame import Rect, Surface

from game.board.model import Board, Shape
from game.board.picture import Picture
from game.client.board.shadows import Shadows, Terrain
from game.client.draw.map_picture import MapPainter

_Heights = frozenset[tuple[str, int]]


def shaded_map(board: Board, heights: Mapping[str, int]) -> "ShadedMap":
    """The last is kept, so that a game, its replay and its rematch share one."""
    return _shaded_map(board.picture, board.terrain, frozenset(heights.items()), board.shapes)


@lru_cache(maxsize=1)
def _shaded_map(
    picture: Picture, terrain: Terrain, heights: _Heights, shapes: tuple[Shape, ...]
) -> "ShadedMap":
    return ShadedMap(picture, terrain, dict(heights), shapes)


class ShadedMap:
    def __init__(
        self,
        picture: Picture,
        terrain: Terrain,
        heights: Mapping[str, int],
        shapes: tuple[Shape, ...] = (),
    ) -> None:
        self._picture, self._terrain, self._heights = picture, terrain, heights
        self._shapes = shapes
        self._painter: MapPainter | None = None

    def paint(self, surface: Surface, tiles: Rect, tile_px: int) -> None:
        """Fill a surface that shows just these tiles."""
        own_px = max(self._picture.tile_size)
        if tile_px > own_px:
            # Scaling up stretches from the first pixel to the last, so one more is taken.
            own = Surface((tiles.w * own_px + 1, tiles.h * own_px + 1), depth=32)
            self.open().paint(own, (-tiles.x * own_px, -tiles.y * own_px), own_px)
            pygame.transform.smoothscale(own, surface.size, surface)
        else:
            offset = -tiles.x * tile_px, -tiles.y * tile_px
            self.open().paint(surface, offset, tile_px, on_black=True)
        self._shadows.cast(surface, tiles, tile_px)

    def open(self) -> MapPainter:
        """Best done before other pictures are made, for its tileset briefly takes much room."""
        if self._painter is None:
            self._painter = MapPainter(self._picture, more_to_come=True)
        return self._painter

    def shares_images_with(self, other: "ShadedMap") -> bool:
        return self._painter is not None and self._picture.images == other._picture.images

    @cached_property
    def _shadows(self) -> Shadows:
        return Shadows(self._terrain, self._heights, self._shapes)

"""A map's layers and shadows as one picture, from which any part is scaled to any zoom."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from math import isqrt

import pygame
from pygame import Rect, Surface

from game.board.model import Board, Shape, Tile
from game.board.palette import is_plainly_painted
from game.board.picture import Picture, TileImage
from game.client.board.shadows import LONGEST, Shadows, Terrain
from game.client.draw.map_picture import Cuttings, MapPainter

MOST_PIXELS = 9_000_000
"""A larger map is flattened at a smaller scale, and painted from its layers when seen closer."""
LEAST_TILE_PX = 16
"""Shadows need this much, however small the map's own tiles are."""

_Heights = frozenset[tuple[str, int]]


def flat_map(board: Board, heights: Mapping[str, int]) -> "FlatMap":
    """The last is kept, so that a game, its replay and its rematch share one."""
    return _flat_map(board.picture, board.terrain, frozenset(heights.items()), board.shapes)


@lru_cache(maxsize=1)
def _flat_map(
    picture: Picture, terrain: Terrain, heights: _Heights, shapes: tuple[Shape, ...]
) -> "FlatMap":
    return FlatMap(picture, terrain, dict(heights), shapes)


class FlatMap:
    def __init__(
        self,
        picture: Picture,
        terrain: Terrain,
        heights: Mapping[str, int],
        shapes: tuple[Shape, ...] = (),
    ) -> None:
        self._picture, self._terrain, self._heights = picture, terrain, heights
        self._shapes = shapes
        self._columns, self._rows = len(terrain[0]), len(terrain)
        own_px = max(LEAST_TILE_PX, *picture.tile_size)
        self._px = min(own_px, isqrt(MOST_PIXELS // (self._columns * self._rows)))
        self._reduced = self._px < own_px
        self._cuttings: Cuttings | None = None
        """Kept only while a map is being changed."""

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

    def take_over(self, earlier: "FlatMap", changed: Rect) -> None:
        """Start from the picture of a map that differs only in these tiles, as a builder's does."""
        if self._reduced or "_whole" in vars(self) or "_whole" not in vars(earlier):
            return
        self._whole = vars(earlier).pop("_whole")
        inside = Rect(0, 0, self._columns, self._rows)
        if tiles := changed and changed.inflate(2 * LONGEST, 2 * LONGEST).clip(inside):
            self._cuttings = earlier._cuttings or Cuttings(self._picture.images)
            painter = MapPainter(_cropped(self._picture, tiles), self._cuttings)
            self._flatten(self._whole, painter, tiles)

    @cached_property
    def _painter(self) -> MapPainter:
        return MapPainter(self._picture)

    @cached_property
    def _shadows(self) -> Shadows:
        return Shadows(self._terrain, self._heights, self._shapes)

    @cached_property
    def _whole(self) -> Surface:
        px, painter = self._px, self._painter
        if not self._reduced:
            del self._painter  # Its sprites take a third as much room as the picture.
        whole = Surface((self._columns * px + 1, self._rows * px + 1), depth=32)
        self._flatten(whole, painter, Rect(0, 0, self._columns, self._rows))
        return whole

    def _flatten(self, whole: Surface, painter: MapPainter, tiles: Rect) -> None:
        px, width, height = self._px, whole.width - 1, whole.height - 1
        for row in range(tiles.top, tiles.bottom):
            strip = whole.subsurface(tiles.x * px, row * px, tiles.w * px, px)
            self._paint_layers(painter, strip, Rect(tiles.x, row, tiles.w, 1), px)
        whole.blit(whole.subsurface(width - 1, 0, 1, height).copy(), (width, 0))
        whole.blit(whole.subsurface(0, height - 1, width + 1, 1).copy(), (0, height))

    def _paint_layers(self, painter: MapPainter, surface: Surface, tiles: Rect, px: int) -> None:
        surface.fill("black")
        painter.paint(surface, (-tiles.x * px, -tiles.y * px), px)
        self._shadows.cast(surface, tiles, px)


def tiles_changed(before: Board, after: Board) -> Rect | None:
    """The box round all that differs, or None if the two cannot be compared tile by tile."""
    alike = (before.width, before.height, before.picture.images) == (
        after.width,
        after.height,
        after.picture.images,
    )
    if not (alike and is_plainly_painted(before) and is_plainly_painted(after)):
        return None
    was, now = _piles(before.picture), _piles(after.picture)
    changed = [
        Rect(x, y, 1, 1)
        for y in range(after.height)
        for x in range(after.width)
        if was.get((x, y)) != now.get((x, y)) or before.terrain[y][x] != after.terrain[y][x]
    ]
    return changed[0].unionall(changed) if changed else Rect()


def _piles(picture: Picture) -> dict[Tile, list[tuple[TileImage, float]]]:
    piles: dict[Tile, list[tuple[TileImage, float]]] = {}
    width, height = picture.tile_size
    for layer in picture.layers:
        for number, x, y in layer.stamps:
            pile = piles.setdefault((x // width, y // height), [])
            pile.append((picture.sprites[number], layer.opacity))
    return piles


def _cropped(picture: Picture, tiles: Rect) -> Picture:
    width, height = picture.tile_size
    within = Rect(tiles.x * width, tiles.y * height, tiles.w * width, tiles.h * height).collidepoint
    layers = (
        replace(layer, stamps=tuple(it for it in layer.stamps if within(it[1:])))
        for layer in picture.layers
    )
    return replace(picture, layers=tuple(layers))

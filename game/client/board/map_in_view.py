"""The map in view, with its washes and lit regions. Only what is new or has changed is painted.

It is kept on a sheet a little larger than the view, which wraps round at its edges. A pan paints
the tiles that it uncovers over those that it leaves behind, and moves nothing.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.board.model import Board, Tile
from game.client.board.camera import Camera
from game.client.board.flat_map import flat_map
from game.client.board.regions import Lit, lit_tiles, stamp
from game.client.contract.shapes import Region, Wash

DIMMED = (212, 210, 216, 255)

_Colour = tuple[int, int, int, int]
K = TypeVar("K")
T = TypeVar("T")


class MapInView:
    def __init__(self, board: Board, heights: Mapping[str, int]) -> None:
        self._map = flat_map(board, heights)
        self._washes: Sequence[Wash] = ()
        self._washed: dict[Tile, list[_Colour]] = {}
        self._lit: dict[Tile, list[Lit]] = {}
        self._dim = False
        self._sheet = Surface((0, 0), depth=32)
        self._tile_px = self._columns = self._rows = 0
        self._painted = Rect()
        """The tiles that are on the sheet."""
        self._changed: set[Tile] = set()

    def take_over(self, earlier: "MapInView", changed: Rect) -> None:
        self._map.take_over(earlier._map, changed)

    def wash(self, washes: Sequence[Wash]) -> None:
        if washes != self._washes:
            washed = _grouped((tile, wash.colour) for wash in washes for tile in wash.tiles)
            self._changed.update(_differing(self._washed, washed))
            self._washes, self._washed = washes, washed

    def light(self, regions: Sequence[Region], dim: bool) -> None:
        lit = _grouped(lit_tiles(regions))
        dim = dim and any(region.style != "hovered" for region in regions)
        if dim != self._dim:
            self._painted = Rect()
        self._changed.update(_differing(self._lit, lit))
        self._lit, self._dim = lit, dim

    def draw(self, surface: Surface, camera: Camera) -> None:
        self._fit_sheet(camera)
        seen, px, (left, top) = camera.tiles_in_view, camera.tile_px, camera.origin
        for strip in self._unpainted(seen):
            for tiles, part in self._on_sheet(strip):
                self._paint(part, tiles)
        self._painted, self._changed = seen, set()
        surface.fblits(
            [(part, (left + it.x * px, top + it.y * px)) for it, part in self._on_sheet(seen)]
        )

    def _fit_sheet(self, camera: Camera) -> None:
        px, (width, height) = camera.tile_px, camera.view.size
        shape = px, -(-width // px) + 1, -(-height // px) + 1
        if shape == (self._tile_px, self._columns, self._rows):
            return
        (self._tile_px, self._columns, self._rows), self._painted = shape, Rect()
        if self._sheet.width < self._columns * px or self._sheet.height < self._rows * px:
            # Room for every zoom. The width is odd because SDL copies rows that align to 16 bytes
            # past the cache, which takes twice as long.
            spare = 2 * max(px, camera.closest_px)
            self._sheet = Surface(((width + spare) | 1, height + spare), depth=32)

    def _unpainted(self, seen: Rect) -> Iterator[Rect]:
        """Strips one tile thick, which stay in the processor's cache while they are worked on."""
        kept = seen.clip(self._painted)
        changed = _grouped((y, x) for x, y in self._changed if kept.collidepoint(x, y))
        for row in range(seen.top, seen.bottom):
            if not (kept and kept.top <= row < kept.bottom):
                yield Rect(seen.left, row, seen.width, 1)
            elif columns := changed.get(row):
                yield Rect(min(columns), row, max(columns) - min(columns) + 1, 1)
        if kept:
            for column in (*range(seen.left, kept.left), *range(kept.right, seen.right)):
                yield Rect(column, kept.top, 1, kept.height)

    def _on_sheet(self, tiles: Rect) -> Iterator[tuple[Rect, Surface]]:
        """These tiles, cut where the sheet wraps round, each lot with its part of the sheet."""
        px = self._tile_px
        for top, height in _cut(tiles.top, tiles.height, self._rows):
            for left, width in _cut(tiles.left, tiles.width, self._columns):
                corner = left % self._columns * px, top % self._rows * px
                part = self._sheet.subsurface(corner, (width * px, height * px))
                yield Rect(left, top, width, height), part

    def _paint(self, part: Surface, tiles: Rect) -> None:
        px, washed, lit = self._tile_px, self._washed, self._lit
        self._map.paint(part, tiles, px)
        cells = [
            ((tiles.x + x, tiles.y + y), (x * px, y * px))
            for y in range(tiles.height)
            for x in range(tiles.width)
        ]
        part.fblits([(_film(it, px), at) for tile, at in cells for it in washed.get(tile, ())])
        if self._dim:
            film = _film(DIMMED, px)
            unlit = [(film, at) for tile, at in cells if tile not in lit]
            part.fblits(unlit, pygame.BLEND_RGB_MULT)
        part.fblits([(stamp(*it, px), at) for tile, at in cells for it in lit.get(tile, ())])


def _grouped(pairs: Iterable[tuple[K, T]]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def _differing(before: Mapping[Tile, T], after: Mapping[Tile, T]) -> Iterator[Tile]:
    return (tile for tile in before.keys() | after.keys() if before.get(tile) != after.get(tile))


def _cut(start: int, length: int, period: int) -> list[tuple[int, int]]:
    first = min(length, period - start % period)
    return [run for run in ((start, first), (start + first, length - first)) if run[1]]


@lru_cache(maxsize=16)
def _film(colour: _Colour, size: int) -> Surface:
    film = Surface((size, size), pygame.SRCALPHA)
    film.fill(colour)
    return film

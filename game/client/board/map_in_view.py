"""The map in view, with its washes and lit regions. Only what is new or has changed is painted.

It is kept on a sheet a little larger than the view, which wraps round at its edges. A pan paints
the tiles that it uncovers over those that it leaves behind, and moves nothing.
While the zoom changes, the view is stretched coarsely from one small picture of the whole map,
and the sheet is got ready.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, floor, isqrt
from typing import TypeVar

import pygame
from pygame import Rect, Surface, Vector2

from game.board.model import Board, Tile
from game.client.board.camera import Camera
from game.client.board.flat_map import flat_map
from game.client.board.regions import Lit, lit_tiles, stamp
from game.client.board.sprites import Look, Sprite, drawn_at, look_of
from game.client.contract.shapes import Piece, Region, Wash
from game.client.draw import theme

OVERVIEW_PIXELS = 850_000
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
        self._litter: dict[Tile, list[Piece]] = {}
        self._tiles = Rect(0, 0, board.width, board.height)
        self._overview: Surface | None = None
        self._overview_px = max(1, min(32, isqrt(OVERVIEW_PIXELS // (board.width * board.height))))
        self._overview_lacks: set[Tile] = set()

    def take_over(self, earlier: "MapInView", changed: Rect) -> None:
        self._map.take_over(earlier._map, changed)

    def let_go(self) -> None:
        """Of its large pictures, which are painted again if they are needed."""
        self._sheet, self._overview, self._tile_px = Surface((0, 0), depth=32), None, 0

    def wash(self, washes: Sequence[Wash]) -> None:
        if washes != self._washes:
            washed = _grouped((tile, wash.colour) for wash in washes for tile in wash.tiles)
            self._spoil(set(_differing(self._washed, washed)))
            self._washes, self._washed = washes, washed

    def litter(self, pieces: Iterable[Piece]) -> None:
        """They are painted with the ground, and so cost nothing from frame to frame."""
        litter = _grouped((tile, piece) for piece in pieces for tile in _tiles_under(piece))
        self._spoil(set(_differing(self._litter, litter)))
        self._litter = litter

    def light(self, regions: Sequence[Region], dim: bool) -> None:
        lit = _grouped(lit_tiles(regions))
        dim = dim and any(region.style != "hovered" for region in regions)
        if dim != self._dim:
            self._painted = Rect()
        self._changed.update(_differing(self._lit, lit))
        self._lit, self._dim = lit, dim

    def draw(self, surface: Surface, camera: Camera) -> None:
        if (share := camera.zooming) is not None:
            self._stretch(surface, camera)
            ahead = camera.bound_for.tiles_in_view
            self._prepare(camera.bound_for, ahead.move_to(height=ceil(ahead.height * share)))
            return
        seen, px, (left, top) = camera.tiles_in_view, camera.tile_px, camera.origin
        self._prepare(camera, seen)
        surface.fblits(
            [(part, (left + it.x * px, top + it.y * px)) for it, part in self._on_sheet(seen)]
        )

    def _spoil(self, tiles: set[Tile]) -> None:
        self._changed |= tiles
        self._overview_lacks |= tiles

    def _prepare(self, camera: Camera, wanted: Rect) -> None:
        self._fit_sheet(camera)
        for strip in self._unpainted(wanted):
            for tiles, part in self._on_sheet(strip):
                self._paint(part, tiles, self._tile_px)
                self._light(part, tiles, self._tile_px, (0, 0))
        self._painted, self._changed = wanted, set()

    def _stretch(self, surface: Surface, camera: Camera) -> None:
        px, lacking = self._overview_px, self._overview_lacks
        if self._overview is None:
            self._overview = Surface((self._tiles.w * px, self._tiles.h * px), depth=32)
            lacking |= {(x, y) for x in (0, self._tiles.w - 1) for y in range(self._tiles.h)}
        rows = _grouped((y, x) for x, y in lacking if self._tiles.collidepoint(x, y))
        for row, columns in rows.items():
            strip = Rect(min(columns), row, max(columns) - min(columns) + 1, 1)
            self._paint(self._overview.subsurface([it * px for it in strip]), strip, px)
        lacking.clear()
        shown = camera.board_rect.clip(camera.view).clip(surface.get_rect())
        by = px / camera.tile_px
        part = Rect([round(it * by) for it in shown.move(-Vector2(camera.origin))])
        part = part.clip(self._overview.get_rect())
        pygame.transform.scale(
            self._overview.subsurface(part), shown.size, surface.subsurface(shown)
        )
        if self._dim:  # Thin outlines alone are not missed for a moment.
            seen = camera.tiles_in_view
            self._light(surface, seen, camera.tile_px, camera.to_window(seen.topleft))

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

    def _paint(self, part: Surface, tiles: Rect, px: int) -> None:
        self._map.paint(part, tiles, px)
        part.fblits([(_film(it, px), at) for it, at in _each(self._washed, tiles, px, (0, 0))])
        lying = dict.fromkeys(it for it, _ in _each(self._litter, tiles, px, (0, 0)))
        for piece in sorted(lying, key=lambda it: (it.layer, it.at)):
            image, left, top = _lying(look_of(piece, round(piece.angle) % 360, shadow=False), px)
            x, y = round(piece.at[0] * px) - tiles.x * px, round(piece.at[1] * px) - tiles.y * px
            part.blit(image, (x + left, y + top))

    def _light(self, surface: Surface, tiles: Rect, px: int, corner: tuple[int, int]) -> None:
        if self._dim:
            film, (left, top) = _film(DIMMED, px), corner
            unlit = [
                (film, (left + x * px, top + y * px))
                for y in range(tiles.height)
                for x in range(tiles.width)
                if (tiles.x + x, tiles.y + y) not in self._lit
            ]
            surface.fblits(unlit, pygame.BLEND_RGB_MULT)
        surface.fblits([(stamp(*it, px), at) for it, at in _each(self._lit, tiles, px, corner)])


def _each(
    things: Mapping[Tile, list[T]], tiles: Rect, px: int, corner: tuple[int, int]
) -> Iterator[tuple[T, tuple[int, int]]]:
    """What lies on these tiles, each with its place on a surface that has them at `corner`."""
    left, top = corner[0] - tiles.x * px, corner[1] - tiles.y * px
    if len(things) < tiles.w * tiles.h:
        among: Iterable[Tile] = filter(tiles.collidepoint, things)
    else:
        among = product(range(tiles.left, tiles.right), range(tiles.top, tiles.bottom))
    return ((it, (left + x * px, top + y * px)) for x, y in among for it in things.get((x, y), ()))


@lru_cache(maxsize=1024)
def _tiles_under(piece: Piece) -> list[Tile]:
    reach = 0.65 * piece.size
    across, down = (range(floor(it - reach), floor(it + reach) + 1) for it in piece.at)
    return list(product(across, down))


@theme.in_side_colours
@lru_cache(maxsize=96)
def _lying(look: Look, px: int) -> Sprite:
    """Dark and faint, so that it is never taken for a piece in play."""
    image, left, top = drawn_at(px, look)
    image.fill((225, 215, 208, 205), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, left, top)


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

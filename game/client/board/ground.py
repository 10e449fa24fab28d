"""What is painted on the ground: the map, its washes, the litter and the lit places."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import floor, isqrt
from typing import NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from game.board.model import Board, Tile
from game.client.board.regions import Lit, lit_tiles, stamp
from game.client.board.shaded_map import shaded_map
from game.client.board.sprites import Look, Sprite, drawn_at, look_of
from game.client.contract.shapes import Piece, Region, Wash
from game.client.draw import theme
from game.client.draw.kept import kept

OVERVIEW_PX = 22
"""Of a tile in the small picture, at most."""
OVERVIEW_PIXELS = 850_000, 4_000_000
"""What that picture has, and what it may have sooner than be coarser than `FAR_PX`."""
FAR_PX = 13
"""At this zoom or less, the tiles in view are too many to paint one by one."""
DIMMED = (212, 210, 216, 255)

_Colour = tuple[int, int, int, int]
K = TypeVar("K")
T = TypeVar("T")


class _Film(NamedTuple):
    colour: _Colour
    shores: tuple[bool, ...] = (False,) * 4
    """Whether a pool ends to the north, south, west and east."""


class Ground:
    def __init__(self, board: Board, heights: Mapping[str, int]) -> None:
        self.map, self._tiles = shaded_map(board, heights), Rect(0, 0, board.width, board.height)
        self.changed: set[Tile] = set()
        """Whoever keeps a picture of it paints these again, and clears this."""
        self.dim = False
        self._washes: Sequence[Wash] = ()
        self._washed: dict[Tile, list[_Film]] = {}
        self._lit: dict[Tile, list[Lit]] = {}
        self._litter: dict[Tile, list[Piece]] = {}
        self._overview: Surface | None = None
        usual, most = (isqrt(it // (board.width * board.height)) for it in OVERVIEW_PIXELS)
        self.overview_px = max(1, min(OVERVIEW_PX, usual), min(FAR_PX, most))
        self._overview_lacks: set[Tile] = set()

    def let_go(self) -> None:
        self._overview = None

    def wash(self, washes: Sequence[Wash]) -> None:
        if washes != self._washes:
            washed = grouped((tile, _film_at(wash, tile)) for wash in washes for tile in wash.tiles)
            self._spoil(set(_differing(self._washed, washed)))
            self._washes, self._washed = washes, washed

    def litter(self, pieces: Sequence[Piece]) -> None:
        """They are painted with the ground, and so cost nothing from frame to frame."""
        litter = grouped((tile, piece) for piece in pieces for tile in _tiles_under(piece))
        self._spoil(set(_differing(self._litter, litter)))
        self._litter = litter

    def light(self, regions: Sequence[Region], dim: bool) -> None:
        lit = grouped(lit_tiles(regions))
        dim = dim and any(region.style != "hovered" for region in regions)
        self.changed.update(_differing(self._lit, lit))
        self._lit, self.dim = lit, dim

    def whole(self) -> Surface:
        """The small picture, up to date."""
        px, lacking = self.overview_px, self._overview_lacks
        if self._overview is None:
            self._overview = Surface((self._tiles.w * px, self._tiles.h * px), depth=32)
            lacking |= {(x, y) for x in (0, self._tiles.w - 1) for y in range(self._tiles.h)}
        rows = grouped((y, x) for x, y in lacking if self._tiles.collidepoint(x, y))
        for row, columns in rows.items():
            strip = Rect(min(columns), row, max(columns) - min(columns) + 1, 1)
            self.paint(self._overview.subsurface([it * px for it in strip]), strip, px)
        lacking.clear()
        return self._overview

    def paint(self, part: Surface, tiles: Rect, px: int) -> None:
        self.map.paint(part, tiles, px)
        part.fblits([(_film(it, px), at) for it, at in _each(self._washed, tiles, px, (0, 0))])
        lying = dict.fromkeys(it for it, _ in _each(self._litter, tiles, px, (0, 0)))
        for piece in sorted(lying, key=lambda it: (it.layer, it.at)):
            image, left, top = _lying(lying_look(piece), px)
            x, y = round(piece.at[0] * px) - tiles.x * px, round(piece.at[1] * px) - tiles.y * px
            part.blit(image, (x + left, y + top), special_flags=pygame.BLEND_PREMULTIPLIED)

    def light_up(self, surface: Surface, tiles: Rect, px: int, corner: tuple[int, int]) -> None:
        if self.dim:
            film, (left, top) = _film(_Film(DIMMED), px), corner
            unlit = [
                (film, (left + x * px, top + y * px))
                for y in range(tiles.height)
                for x in range(tiles.width)
                if (tiles.x + x, tiles.y + y) not in self._lit
            ]
            surface.fblits(unlit, pygame.BLEND_RGB_MULT)
        surface.fblits([(stamp(*it, px), at) for it, at in _each(self._lit, tiles, px, corner)])

    def _spoil(self, tiles: set[Tile]) -> None:
        self.changed |= tiles
        self._overview_lacks |= tiles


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


def lying_look(piece: Piece) -> Look:
    return look_of(piece, round(piece.angle) % 360, shadow=False)


@theme.in_side_colours
@kept(mib=1)
def _lying(look: Look, px: int) -> Sprite:
    """Dark and faint, so that it is never taken for a piece in play."""
    image, left, top = drawn_at(px, look)
    image.fill((181, 173, 167, 205), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, left, top)


def grouped(pairs: Iterable[tuple[K, T]]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def _differing(before: Mapping[Tile, T], after: Mapping[Tile, T]) -> Iterator[Tile]:
    return (tile for tile in before.keys() | after.keys() if before.get(tile) != after.get(tile))


def _film_at(wash: Wash, tile: Tile) -> _Film:
    if not wash.pools:
        return _Film(wash.colour)
    x, y = tile
    beside = (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)
    return _Film(wash.colour, tuple(it not in wash.tiles for it in beside))


@lru_cache(maxsize=32)
def _film(film: _Film, size: int) -> Surface:
    image, bank = Surface((size, size), pygame.SRCALPHA), size // 6
    north, south, west, east = film.shores
    wet = Rect(0, bank * north, size, size - bank * (north + south))
    corners = (size // 2 * (end and side) for end in (north, south) for side in (west, east))
    pygame.draw.rect(image, film.colour, wet, 0, 0, *corners)
    return image

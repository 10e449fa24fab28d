"""Draws a map's picture at any zoom, touching only what is in view."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import product
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame
from pygame import Rect

from game.board.picture import UNTINTED, Picture, TileImage

MOST_TILES_FILED = 16
"""A stamp is filed under each tile that it lies on, to find those in view, unless it has more."""
_BAND, _SHEETS = 64, 4
LARGEST_KEPT = 1024
"""A sprite that comes out longer than this is scaled afresh, and only where it shows."""


class _Art:
    """A sprite ready to draw at the map's own scale."""

    def __init__(self, surface: pygame.Surface) -> None:
        width, height = self.size = surface.get_size()
        self.opaque = pygame.mask.from_surface(surface, 254).count() == width * height
        if self.opaque and min(self.size) > LARGEST_KEPT:
            self.surface = surface
            surface.set_alpha(None)
        elif self.opaque:
            self.surface = pygame.Surface(self.size, depth=32)
            self.surface.blit(surface, (0, 0))
        else:
            # Premultiplied, or scaling would bleed the colour of clear pixels into the edges.
            self.surface = surface.premul_alpha()
        self.blend = 0 if self.opaque else pygame.BLEND_PREMULTIPLIED


class _Sheet:
    """One of a picture's images, and the sprites in use that were cut from it."""

    def __init__(self, content: bytes) -> None:
        self._content, self._width = content, 0
        self._image: pygame.Surface | None = None
        self._bands: list[bytes] = []
        self._arts = WeakValueDictionary[tuple[TileImage, float], _Art]()

    def art(self, sprite: TileImage, opacity: float) -> _Art:
        if (art := self._arts.get((sprite, opacity))) is None:
            art = self._arts[sprite, opacity] = _Art(_styled(self._cut(sprite), sprite, opacity))
        return art

    def close(self, for_later: bool) -> None:
        """A tileset takes several times the room of one map's sprites, and is slow to decode. So
        it may be kept `for_later` in compressed bands.
        """
        image, self._image = self._image, None
        if image and for_later and len(self._arts) > 1:
            rects = (Rect(0, y, image.width, _BAND) for y in range(0, image.height, _BAND))
            self._bands = [zlib.compress(_part_of(image, it).get_buffer().raw, 1) for it in rects]
            self._width = image.width

    def _cut(self, sprite: TileImage) -> pygame.Surface:
        rect = Rect(sprite.rect)
        if self._bands:
            first, last = rect.top // _BAND, (rect.bottom - 1) // _BAND
            pixels = b"".join(map(_unpacked, self._bands[first : last + 1]))
            size = self._width, len(pixels) // 4 // self._width
            return _part_of(
                pygame.image.frombuffer(pixels, size, "BGRA"), rect.move(0, -first * _BAND)
            )
        image = self._image or pygame.image.load(BytesIO(self._content))
        if (
            image.get_rect() == rect
            and image.get_bitsize() == 32
            and image.get_masks()[3]
            and image is not self._image
        ):
            return image  # A painting of a whole map is too large to copy.
        self._image = None if image.get_rect() == rect else image
        return _part_of(image, rect)


_sheet_of = lru_cache(maxsize=_SHEETS)(_Sheet)
_unpacked = lru_cache(maxsize=2)(zlib.decompress)


def _part_of(image: pygame.Surface, rect: Rect) -> pygame.Surface:
    part = pygame.Surface(rect.size, pygame.SRCALPHA)
    part.blit(image, (0, 0), rect)
    return part


class _PlacedTile(NamedTuple):
    art: _Art
    left: int
    top: int
    right: int
    bottom: int


_Scaled = dict[tuple[_Art, int, int], pygame.Surface]


class MapPainter:
    def __init__(self, picture: Picture, more_to_come: bool = False) -> None:
        """With `more_to_come`, another map of the same tileset will be quick to open."""
        self._tile_size = width, height = picture.tile_size
        # A picture of many images would push the tilesets of other maps out of the cache.
        sheets = list(map(_sheet_of if len(picture.images) <= _SHEETS else _Sheet, picture.images))
        self._stamps = _uncovered(_stamps(picture, sheets), picture.tile_size)
        for sheet in sheets:
            sheet.close(for_later=more_to_come)
        self._scaled: dict[int, _Scaled] = {}
        self._on_tile: dict[tuple[int, int], tuple[int, ...]] = {}
        self._sprawling: list[int] = []
        self._opaque: set[tuple[int, int]] = set()
        """The tiles that one stamp wholly hides."""
        for number, (art, left, top, right, bottom) in enumerate(self._stamps):
            columns = range(left // width, (right - 1) // width + 1)
            rows = range(top // height, (bottom - 1) // height + 1)
            if len(columns) * len(rows) > MOST_TILES_FILED:
                self._sprawling.append(number)
                continue
            for tile in product(columns, rows):
                self._on_tile[tile] = (*self._on_tile.get(tile, ()), number)
            if art.opaque and art.size == picture.tile_size and len(columns) * len(rows) == 1:
                self._opaque.add((columns[0], rows[0]))

    def paint(
        self, surface: pygame.Surface, offset: tuple[int, int], tile_px: int, on_black: bool = False
    ) -> None:
        """Draws within the surface's clip, with the map's top left corner at `offset`."""
        (tile_width, tile_height), (across, down) = self._tile_size, offset
        scaled, view = self._scaled_for(tile_px), surface.get_clip().move(-across, -down)
        columns = range(view.left // tile_px, (view.right - 1) // tile_px + 1)
        tiles = list(product(columns, range(view.top // tile_px, (view.bottom - 1) // tile_px + 1)))
        if on_black and not self._opaque.issuperset(tiles):
            surface.fill("black")
        numbers = set(self._sprawling).union(*filter(None, map(self._on_tile.get, tiles)))
        for art, left, top, right, bottom in map(self._stamps.__getitem__, sorted(numbers)):
            # Both edges are rounded alike, so neighbours meet without a seam.
            x, y = left * tile_px // tile_width, top * tile_px // tile_height
            width, height = right * tile_px // tile_width - x, bottom * tile_px // tile_height - y
            if (image := scaled.get((art, width, height))) is None:
                if not view.colliderect(x, y, width, height):
                    continue
                if width > LARGEST_KEPT or height > LARGEST_KEPT:
                    image, x, y = _part_in_view(art, x, y, width, height, view)
                else:
                    image = scaled[art, width, height] = _resized(art.surface, (width, height))
            surface.blit(image, (x + across, y + down), None, art.blend)

    def _scaled_for(self, tile_px: int) -> _Scaled:
        """Two zooms are kept: the view's, and that of its small picture of the whole map."""
        scaled = self._scaled[tile_px] = self._scaled.pop(tile_px, {})
        if len(self._scaled) > 2:
            del self._scaled[next(iter(self._scaled))]
        return scaled


def _stamps(picture: Picture, sheets: list[_Sheet]) -> Iterator[_PlacedTile]:
    for layer in picture.layers:
        arts: dict[int, _Art] = {}
        for number, x, y in layer.stamps:
            if (art := arts.get(number)) is None:
                sprite = picture.sprites[number]
                art = arts[number] = sheets[sprite.image].art(sprite, layer.opacity)
            yield _PlacedTile(art, x, y, x + art.size[0], y + art.size[1])


def _uncovered(stamps: Iterator[_PlacedTile], tile_size: tuple[int, int]) -> list[_PlacedTile]:
    """Without those that a later opaque tile in the same place would paint over."""
    covered: set[tuple[int, int]] = set()
    kept = []
    for stamp in reversed(list(stamps)):
        if stamp.art.size == tile_size:
            if (stamp.left, stamp.top) in covered:
                continue
            if stamp.art.opaque:
                covered.add((stamp.left, stamp.top))
        kept.append(stamp)
    return kept[::-1]


def _styled(surface: pygame.Surface, sprite: TileImage, opacity: float) -> pygame.Surface:
    if sprite.transparent:
        keyed = pygame.mask.from_threshold(surface, sprite.transparent, (1, 1, 1, 255))
        keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
    if sprite.flip_diagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    if sprite.flip_x or sprite.flip_y:
        surface = pygame.transform.flip(surface, sprite.flip_x, sprite.flip_y)
    if sprite.size:
        surface = pygame.transform.scale(surface, sprite.size)
    if sprite.rotation:
        surface = pygame.transform.rotate(surface, -sprite.rotation)
    tint = (*sprite.tint[:3], round(sprite.tint[3] * opacity))
    if tint != UNTINTED:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _resized(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return surface if size == surface.get_size() else pygame.transform.smoothscale(surface, size)


def _part_in_view(
    art: _Art, x: int, y: int, width: int, height: int, view: pygame.Rect
) -> tuple[pygame.Surface, int, int]:
    """The pixels of a large sprite that fall in view, scaled, and where they go."""

    def stretch(start: int, length: int, own: int, low: int, high: int) -> tuple[int, ...]:
        first = max(0, (low - start) * own // max(1, length))
        end = min(own, (high - start) * own // max(1, length) + 1)
        near, far = first * length // own, end * length // own
        return first, end - first, start + near, far - near

    left, columns, x, width = stretch(x, width, art.size[0], view.left, view.right)
    top, rows, y, height = stretch(y, height, art.size[1], view.top, view.bottom)
    return _resized(art.surface.subsurface(left, top, columns, rows), (width, height)), x, y

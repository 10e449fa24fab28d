"""Draws a map's picture at any zoom, touching only what is in view."""

from collections.abc import Iterator
from io import BytesIO
from itertools import product
from typing import NamedTuple

import pygame

from game.board.picture import UNTINTED, Picture, TileImage

MOST_TILES_FILED = 16
"""A stamp is filed under each tile that it lies on, to find those in view, unless it has more."""
LARGEST_KEPT = 1024
"""A sprite that comes out longer than this is scaled afresh, and only where it shows."""


class _Art:
    """A sprite ready to draw at the map's own scale."""

    def __init__(self, surface: pygame.Surface) -> None:
        width, height = self.size = surface.get_size()
        self.opaque = pygame.mask.from_surface(surface, 254).count() == width * height
        if self.opaque:
            self.surface = pygame.Surface(self.size, depth=32)
            self.surface.blit(surface, (0, 0))
        else:
            # Premultiplied, or scaling would bleed the colour of clear pixels into the edges.
            self.surface = surface.premul_alpha()
        self.blend = 0 if self.opaque else pygame.BLEND_PREMULTIPLIED


class Cuttings:
    """The sprites cut from some images, which pictures that have the same images may share."""

    def __init__(self, images: tuple[bytes, ...]) -> None:
        self._files, self._images = images, dict[int, pygame.Surface]()
        self._arts: dict[tuple[TileImage, float], _Art] = {}

    def art(self, sprite: TileImage, opacity: float) -> _Art:
        if (sprite, opacity) not in self._arts:
            if sprite.image not in self._images:
                self._images[sprite.image] = pygame.image.load(BytesIO(self._files[sprite.image]))
            cut = _cut_out(self._images[sprite.image], sprite, opacity)
            self._arts[sprite, opacity] = _Art(cut)
        return self._arts[sprite, opacity]

    def close_images(self) -> None:
        """A tileset takes several times the room of the sprites that one map cuts from it."""
        self._images.clear()


class _PlacedTile(NamedTuple):
    art: _Art
    left: int
    top: int
    right: int
    bottom: int


_Scaled = dict[tuple[_Art, int, int], pygame.Surface]


class MapPainter:
    def __init__(self, picture: Picture, cuttings: Cuttings | None = None) -> None:
        self._tile_size = width, height = picture.tile_size
        stamps = _stamps(picture, cuttings or Cuttings(picture.images))
        self._stamps = _uncovered(stamps, picture.tile_size)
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


def _stamps(picture: Picture, cuttings: Cuttings) -> Iterator[_PlacedTile]:
    for layer in picture.layers:
        arts: dict[int, _Art] = {}
        for number, x, y in layer.stamps:
            if (art := arts.get(number)) is None:
                art = arts[number] = cuttings.art(picture.sprites[number], layer.opacity)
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


def _cut_out(image: pygame.Surface, sprite: TileImage, opacity: float) -> pygame.Surface:
    surface = pygame.Surface(sprite.rect[2:], pygame.SRCALPHA)
    surface.blit(image, (0, 0), sprite.rect)
    if sprite.transparent:
        keyed = pygame.mask.from_threshold(surface, sprite.transparent, (1, 1, 1, 255))
        keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
    if sprite.flip_diagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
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

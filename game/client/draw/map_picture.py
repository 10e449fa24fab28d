"""Draws a map's picture at any zoom, touching only what is in view."""

from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

import pygame

from game.board.picture import UNTINTED, Picture, TileImage

BLOCK_TILES = 4
"""Stamps are filed by square blocks of this many tiles a side, to find those in view."""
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
        self._images = [pygame.image.load(BytesIO(content)) for content in images]
        self._arts: dict[tuple[TileImage, float], _Art] = {}

    def art(self, sprite: TileImage, opacity: float) -> _Art:
        if (sprite, opacity) not in self._arts:
            cut = _cut_out(self._images[sprite.image], sprite, opacity)
            self._arts[sprite, opacity] = _Art(cut)
        return self._arts[sprite, opacity]


class _PlacedTile(NamedTuple):
    art: _Art
    left: int
    top: int
    right: int
    bottom: int


_Scaled = dict[tuple[_Art, int, int], pygame.Surface]


class MapPainter:
    def __init__(self, picture: Picture, cuttings: Cuttings | None = None) -> None:
        self._tile_size = picture.tile_size
        stamps = _stamps(picture, cuttings or Cuttings(picture.images))
        self._stamps = _uncovered(stamps, picture.tile_size)
        self._scaled: tuple[int, _Scaled] = 0, {}
        self._by_block: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        self._sprawling: list[int] = []
        for number, stamp in enumerate(self._stamps):
            columns, rows = self._blocks(*stamp[1:])
            if len(columns) * len(rows) > 4:
                self._sprawling.append(number)
                continue
            for row in rows:
                for column in columns:
                    self._by_block[column, row].append(number)

    def paint(self, surface: pygame.Surface, offset: tuple[int, int], tile_px: int) -> None:
        """Draws within the surface's clip, with the map's top left corner at `offset`."""
        tile_width, tile_height = self._tile_size
        scaled = self._scaled_for(tile_px)
        view = surface.get_clip().move(-offset[0], -offset[1])
        for art, left, top, right, bottom in self._in_view(view, tile_px):
            # Both edges are rounded alike, so neighbours meet without a seam.
            x, y = left * tile_px // tile_width, top * tile_px // tile_height
            width, height = right * tile_px // tile_width - x, bottom * tile_px // tile_height - y
            if x >= view.right or y >= view.bottom:
                continue
            if x + width <= view.left or y + height <= view.top:
                continue
            if width > LARGEST_KEPT or height > LARGEST_KEPT:
                image, x, y = _part_in_view(art, x, y, width, height, view)
            elif (kept := scaled.get((art, width, height))) is not None:
                image = kept
            else:
                image = scaled[art, width, height] = _resized(art.surface, (width, height))
            surface.blit(image, (x + offset[0], y + offset[1]), None, art.blend)

    def _scaled_for(self, tile_px: int) -> _Scaled:
        if self._scaled[0] != tile_px:
            self._scaled = tile_px, {}
        return self._scaled[1]

    def _in_view(self, view: pygame.Rect, tile_px: int) -> list[_PlacedTile]:
        block_px = BLOCK_TILES * tile_px
        numbers = set(self._sprawling)
        for row in range(view.top // block_px, view.bottom // block_px + 1):
            for column in range(view.left // block_px, view.right // block_px + 1):
                numbers.update(self._by_block.get((column, row), ()))
        return [self._stamps[number] for number in sorted(numbers)]

    def _blocks(self, left: int, top: int, right: int, bottom: int) -> tuple[range, range]:
        width, height = BLOCK_TILES * self._tile_size[0], BLOCK_TILES * self._tile_size[1]
        return (
            range(left // width, (right - 1) // width + 1),
            range(top // height, (bottom - 1) // height + 1),
        )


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

"""Lit regions, a tile at a time. Each style has its own pattern as well as its own colour."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.board.grid import SLANTING, STRAIGHT
from game.board.model import Tile
from game.client.contract.shapes import Region, RegionStyle

Lit = tuple[RegionStyle, int]
"""The number has a bit for each of the eight neighbours that is outside the region."""

_AROUND = STRAIGHT + SLANTING
_LOOKS: dict[RegionStyle, tuple[tuple[int, int, int], int]] = {
    "pickable": ((255, 232, 160), 16),
    "selected": ((255, 214, 84), 52),
    "destination": ((176, 255, 214), 44),
    "target": ((255, 104, 80), 44),
    "hovered": ((255, 255, 255), 34),
}


def lit_tiles(regions: Iterable[Region]) -> Iterator[tuple[Tile, Lit]]:
    for region in regions:
        yield from _outlined(frozenset(region.tiles), region.style)


@lru_cache(maxsize=256)
def _outlined(tiles: frozenset[Tile], style: RegionStyle) -> list[tuple[Tile, Lit]]:
    def outside(x: int, y: int) -> int:
        return sum(((x + dx, y + dy) not in tiles) << bit for bit, (dx, dy) in enumerate(_AROUND))

    return [(tile, (style, outside(*tile))) for tile in tiles]


@lru_cache(maxsize=96)
def stamp(style: RegionStyle, outside: int, size: int) -> Surface:
    colour, opacity = _LOOKS[style]
    tile = Surface((size, size), pygame.SRCALPHA)
    tile.fill((*colour, opacity))
    line = max(1, round(size**0.5 / 3))
    if style == "destination":
        pygame.draw.circle(tile, (*colour, 170), (size / 2, size / 2), max(1.5, size / 13))
    elif style == "target":
        for shift in range(-size, size + 1, size):
            ends = (shift - size, 2 * size), (shift + 2 * size, -size)
            pygame.draw.line(tile, (*colour, 130), *ends, line + 1)
    if style in ("selected", "hovered"):
        line += 1
    edges = [side for side in range(8) if outside >> side & 1 and (side < 4 or style != "pickable")]
    for width, ink in ((line + 1, (20, 15, 12, 110)), (line, (*colour, 240))):
        for side in edges:
            tile.fill(ink, _edge(side, size, width, dashed=style == "pickable"))
    return tile


def _edge(side: int, size: int, width: int, dashed: bool) -> Rect:
    gap, far = size // 5 if dashed else 0, size - width
    across, down = _AROUND[side]
    left, length = (gap, size - 2 * gap) if across == 0 else (far * (across > 0), width)
    top, height = (gap, size - 2 * gap) if down == 0 else (far * (down > 0), width)
    return Rect(left, top, length, height)

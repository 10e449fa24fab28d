"""The shadows that high ground casts, with the light at the top left."""

from collections.abc import Mapping

import pygame
from pygame import Rect, Surface

Terrain = tuple[tuple[str, ...], ...]

REACH = 0.24
"""Tiles of shadow, across and down, for each level of height."""
LONGEST = 3
"""No shadow falls more tiles than this from what casts it."""
DEPTH = (96, 92, 74)
"""What full shade takes from white. Less of the blue, as skylight fills it."""


class Shadows:
    def __init__(self, terrain: Terrain, heights: Mapping[str, int]) -> None:
        columns, rows = len(terrain[0]), len(terrain)
        self._grain = grain = max(3, min(12, 700 // max(columns, rows)))
        levels = {
            (x, y): heights.get(name, 0)
            for y, row in enumerate(terrain)
            for x, name in enumerate(row)
        }
        # A tile of margin lets a part be scaled together with what lies round it.
        size = (columns + 2) * grain, (rows + 2) * grain
        self._light = Surface(size, depth=32)
        self._light.fill("white")
        cells = {
            level: [
                Rect((x + 1) * grain, (y + 1) * grain, grain, grain)
                for (x, y), its in levels.items()
                if its == level
            ]
            for level in set(levels.values())
        }
        for level in sorted(cells)[:-1]:
            shade = Surface(size, depth=32)
            for higher in (higher for higher in cells if higher > level):
                reach = round(min(4, higher - level) * REACH * grain * (2.5 if level < 0 else 1))
                for cell in cells[higher]:
                    far = cell.move(reach, reach)
                    swept = cell.topleft, cell.topright, far.topright, far.bottomright
                    pygame.draw.polygon(shade, DEPTH, (*swept, far.bottomleft, cell.bottomleft))
            shade = pygame.transform.box_blur(shade, max(1, grain // 6))
            if level < 0:
                _fade_at_banks(shade, cells[level], grain)
            self._light.blits([(shade, cell, cell, pygame.BLEND_RGB_SUB) for cell in cells[level]])

    def cast(self, surface: Surface, tiles: Rect, tile_px: int) -> None:
        """Darken a surface that shows just these tiles."""
        grain = self._grain
        # Scaling up stretches from the first pixel to the last, so one more is taken.
        part = self._light.subsurface(
            (tiles.x + 1) * grain, (tiles.y + 1) * grain, tiles.w * grain + 1, tiles.h * grain + 1
        )
        if pygame.transform.average_color(part)[:3] != (255, 255, 255):
            light = pygame.transform.smoothscale(part, (tiles.w * tile_px, tiles.h * tile_px))
            surface.blit(light, special_flags=pygame.BLEND_RGB_MULT)


def _fade_at_banks(shade: Surface, cells: list[Rect], grain: int) -> None:
    """A ditch has sloping banks, so its shade must not show the corners of its tiles."""
    depth = Surface(shade.size, depth=32)
    for cell in cells:
        depth.fill("white", cell)
    depth = pygame.transform.box_blur(depth, max(1, grain // 2))
    for _ in range(3):
        shade.blit(depth, special_flags=pygame.BLEND_RGB_MULT)

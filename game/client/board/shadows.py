"""The shadows that high ground casts, with the light at the top left."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import pygame
from pygame import Rect, Surface

from game.board.model import Shape

Terrain = tuple[tuple[str, ...], ...]

REACH = 0.24
"""Tiles of shadow, across and down, for each level of height."""
LONGEST = 3
"""No shadow falls more tiles than this from what casts it."""
DEPTH = (96, 92, 74)
"""What full shade takes from white. Less of the blue, as skylight fills it."""


class Shadows:
    def __init__(
        self, terrain: Terrain, heights: Mapping[str, int], shapes: Iterable[Shape] = ()
    ) -> None:
        columns, rows = len(terrain[0]), len(terrain)
        self._grain = grain = max(3, min(12, 700 // max(columns, rows)))
        # A tile of margin lets a part be scaled together with what lies round it.
        size = (columns + 2) * grain, (rows + 2) * grain
        self._light = Surface(size, depth=32)
        self._light.fill("white")
        levels = _levels(size, grain, terrain, heights, shapes)
        for level in sorted(levels)[:-1]:
            shade = Surface(size, depth=32)
            for higher in (higher for higher in levels if higher > level):
                reach = round(min(4, higher - level) * REACH * grain * (2.5 if level < 0 else 1))
                for step in range(reach + 1):
                    shade.blit(levels[higher], (step, step), special_flags=pygame.BLEND_RGB_MAX)
            shade.blit(_filled(size, DEPTH), special_flags=pygame.BLEND_RGB_MULT)
            shade = pygame.transform.box_blur(shade, max(1, grain // 6))
            if level < 0:
                _fade_at_banks(shade, levels[level], grain)
            shade.blit(levels[level], special_flags=pygame.BLEND_RGB_MULT)
            self._light.blit(shade, special_flags=pygame.BLEND_RGB_SUB)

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


def _levels(
    size: tuple[int, int],
    grain: int,
    terrain: Terrain,
    heights: Mapping[str, int],
    shapes: Iterable[Shape],
) -> dict[int, Surface]:
    """For each height, a picture that is white where the ground has it."""
    levels: dict[int, Surface] = defaultdict(lambda: Surface(size, depth=32))
    for y, row in enumerate(terrain, 1):
        for x, name in enumerate(row, 1):
            levels[heights.get(name, 0)].fill("white", (x * grain, y * grain, grain, grain))
    for shape in shapes:
        left, top = ((it + 1) * grain for it in shape.tile)
        points = [(left + x * (grain - 1), top + y * (grain - 1)) for x, y in shape.outline]
        own = levels[heights.get(shape.terrain, 0)]
        for level in levels.values():
            pygame.draw.polygon(level, "white" if level is own else "black", points)
    return dict(levels)


def _filled(size: tuple[int, int], colour: tuple[int, int, int]) -> Surface:
    surface = Surface(size, depth=32)
    surface.fill(colour)
    return surface


def _fade_at_banks(shade: Surface, ditch: Surface, grain: int) -> None:
    """A ditch has sloping banks, so its shade must not show the corners of its tiles."""
    depth = pygame.transform.box_blur(ditch, max(1, grain // 2))
    for _ in range(3):
        shade.blit(depth, special_flags=pygame.BLEND_RGB_MULT)

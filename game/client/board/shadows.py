"""The shadows that high ground casts, with the light at the top left."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, product

import pygame
from pygame import Rect, Surface

from game.board.model import Shape

Terrain = tuple[tuple[str, ...], ...]

REACH = 0.24
"""Tiles of shadow, across and down, for each level of height."""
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

        lit = pygame.mask.from_threshold(self._light, "white", (1, 1, 1, 255))
        square = pygame.Mask((grain + 1, grain + 1), fill=True)
        self._shaded = {
            (x, y)
            for x, y in product(range(columns), range(rows))
            if lit.overlap_area(square, ((x + 1) * grain, (y + 1) * grain)) < (grain + 1) ** 2
        }

    def cast(self, surface: Surface, tiles: Rect, tile_px: int) -> None:
        """Darken a surface that shows just these tiles."""
        grain = self._grain
        for run in self._runs(tiles):
            # Scaling up stretches from the first pixel to the last, so one more is taken.
            part = (run.x + 1) * grain, (run.y + 1) * grain, run.w * grain + 1, grain + 1
            size = run.w * tile_px, tile_px
            light = pygame.transform.smoothscale(self._light.subsurface(part), size)
            at = (run.x - tiles.x) * tile_px, (run.y - tiles.y) * tile_px
            surface.blit(light, at, special_flags=pygame.BLEND_RGB_MULT)

    def _runs(self, tiles: Rect) -> Iterator[Rect]:
        """Of the shaded tiles among these, along each row."""
        for y in range(tiles.top, tiles.bottom):
            row = [(x, y) for x in range(tiles.left, tiles.right)]
            for shaded, run in groupby(row, self._shaded.__contains__):
                if shaded:
                    first, *rest = run
                    yield Rect(first, (1 + len(rest), 1))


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

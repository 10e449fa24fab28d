"""Gives a patch of ground its ragged outline, and lights its banks from the top left."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from PIL import Image

from tools.tileset.blob import Joins, depth, open_ways
from tools.tileset.palette import LIGHT, SHADE
from tools.tileset.svg import TILE

# Turns depth inside the outline into an opacity or a height.
Profile = Callable[[float], float]

SPAN = TILE + 2
BULGES = ((0.0, 0.0), (-5.0, 2.0), (3.0, -2.5), (-2.5, -4.0))
RIPPLES = ((2, 1, 0.45, 0.3), (-1, 3, 0.4, 2.0), (5, 2, 0.35, 4.1), (-3, 7, 0.3, 1.2))


def ramp(start: float, end: float, height: float = 1) -> Profile:
    """Rises smoothly from nothing at one depth to the full height at another."""

    def profile(inside: float) -> float:
        share = min(1, max(0, (inside - start) / (end - start)))
        return height * share * share * (3 - 2 * share)

    return profile


@dataclass(frozen=True)
class Relief:
    """Depths inside the outline, a pixel at a time, with a border of one for taking slopes."""

    depths: Sequence[float]

    def at(self, x: float, y: float) -> float:
        return self.depths[(int(y) + 1) * SPAN + int(x) + 1]

    def mask(self, opacity: Profile) -> Image.Image:
        return _grey([opacity(self.depths[pixel]) for pixel in _PIXELS])

    def wash(self, colour: str, opacity: Profile) -> Image.Image:
        return _coat(colour, self.mask(opacity))

    def lighting(self, height: Profile) -> Image.Image:
        heights = [height(inside) for inside in self.depths]
        lights = []
        for pixel in _PIXELS:
            east = (heights[pixel + 1] - heights[pixel - 1]) / 2
            south = (heights[pixel + SPAN] - heights[pixel - SPAN]) / 2
            # Any slope sees less sky, which keeps one that lies along the light from vanishing.
            lights.append(0.6 * (east + south) - 0.2 * math.hypot(east, south))
        shade = _coat(SHADE, _grey([-light for light in lights]))
        return Image.alpha_composite(shade, _coat(LIGHT, _grey(lights)))


@cache
def relief(joins: Joins, variant: int, roughness: float) -> Relief:
    return Relief(
        [
            inside + roughness * ripple * min(1, (TILE - inside) / 24)
            for inside, ripple in zip(_outline(joins, variant), _RIPPLE, strict=True)
        ]
    )


@cache
def _outline(joins: Joins, variant: int) -> list[float]:
    """Variants of a straight edge wander in the middle and meet at the ends."""
    gaps = open_ways(joins)
    swell, skew = BULGES[variant % len(BULGES)]
    depths = []
    for y, x in _POINTS:
        inside = depth(gaps, x, y)
        along = math.pi * (x if gaps in (["n"], ["s"]) else y) / TILE
        bulge = math.sin(along) ** 2 * (swell + 2 * skew * math.cos(along))
        depths.append(inside + bulge * math.sin(math.pi * max(0, inside) / TILE) ** 0.5)
    return depths


def _grey(values: list[float]) -> Image.Image:
    # Few steps of opacity look the same as many, and compress far better.
    levels = bytes(min(255, max(0, round(value * 51) * 5)) for value in values)
    return Image.frombytes("L", (TILE, TILE), levels)


def _coat(colour: str, opacity: Image.Image) -> Image.Image:
    coat = Image.new("RGBA", opacity.size, colour)
    coat.putalpha(opacity)
    return coat


_POINTS = list(product([step - 0.5 for step in range(SPAN)], repeat=2))
_PIXELS = [(y + 1) * SPAN + x + 1 for y, x in product(range(TILE), repeat=2)]
_RIPPLE = [
    sum(size * math.sin(math.tau * (a * x + b * y) / TILE + phase) for a, b, size, phase in RIPPLES)
    for y, x in _POINTS
]

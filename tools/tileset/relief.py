"""Gives a patch of ground its ragged outline, and lights its banks from the top left."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random

from PIL import Image

from tools.tileset.blob import Joins, depth, open_ways
from tools.tileset.palette import LIGHT, SHADE
from tools.tileset.svg import TILE

# Turns depth inside the outline into an opacity or a steepness.
Profile = Callable[[float], float]

SPAN = TILE + 2
BULGES = ((0.0, 0.0), (-4.0, 1.5), (2.5, -2.0), (-2.0, -3.0))
# Few steps of opacity look much the same as many, and compress far better.
GLAZE_STEPS = 36
EDGE_STEPS = 3


def ramp(start: float, end: float, height: float = 1) -> Profile:
    """Rises smoothly from nothing at one depth to the full height at another."""

    def profile(inside: float) -> float:
        share = min(1, max(0, (inside - start) / (end - start)))
        return height * share * share * (3 - 2 * share)

    return profile


def band(rise: tuple[float, float], fall: tuple[float, float], height: float) -> Profile:
    up, down = ramp(*rise, height), ramp(*reversed(fall))
    return lambda inside: up(inside) * down(inside)


@dataclass(frozen=True)
class Relief:
    """One tile's depths inside an outline, with a border of one pixel for taking slopes."""

    smooth: Sequence[float]
    rough: Sequence[float]

    @classmethod
    def of(cls, inside: Callable[[float, float], float], roughness: float) -> "Relief":
        smooth = [inside(x, y) for y, x in product(_CENTRES, repeat=2)]
        return cls(smooth, [d + roughness * r for d, r in zip(smooth, _ripples(), strict=True)])

    def at(self, x: float, y: float) -> float:
        return self.rough[(int(y) + 1) * SPAN + int(x) + 1]

    def mask(self, opacity: Profile, steps: int = EDGE_STEPS) -> Image.Image:
        return _grey([opacity(self.rough[pixel]) for pixel in _PIXELS], steps)

    def wash(self, colour: str, opacity: Profile) -> Image.Image:
        return _coat(colour, self.mask(opacity, GLAZE_STEPS))

    def lighting(self, steepness: Profile, lift: Profile) -> Image.Image:
        """Steepness is positive where the ground rises inwards; lift brightens what is high."""
        lights = []
        for pixel in _PIXELS:
            east = self.smooth[pixel + 1] - self.smooth[pixel - 1]
            south = self.smooth[pixel + SPAN] - self.smooth[pixel - SPAN]
            # A little more from above than from the left, so that no diagonal bank vanishes.
            sunward = (0.85 * east + 1.1 * south) / max(1, math.hypot(east, south))
            slope = steepness(self.rough[pixel])
            lights.append(slope * sunward - 0.3 * abs(slope) + lift(self.rough[pixel]))
        shade = _coat(SHADE, _grey([-light for light in lights], GLAZE_STEPS))
        return Image.alpha_composite(shade, _coat(LIGHT, _grey(lights, GLAZE_STEPS)))


def blob_relief(joins: Joins, variant: int, roughness: float) -> Relief:
    """Variants of a straight edge wander in the middle and meet at the ends."""
    gaps = open_ways(joins)
    swell, skew = BULGES[variant % len(BULGES)]

    def inside(x: float, y: float) -> float:
        plain = depth(gaps, x, y)
        along = math.pi * (x if gaps in (["n"], ["s"]) else y) / TILE
        bulge = math.sin(along) ** 2 * (swell + 2 * skew * math.cos(along))
        return plain + bulge * math.sqrt(math.sin(math.pi * max(0, plain) / TILE))

    return Relief.of(inside, roughness)


@cache
def _ripples() -> list[float]:
    """Noise of about one unit that repeats every tile."""
    dice = Random("ripples")
    waves = [
        (a, b, dice.uniform(0.05, 0.2), dice.uniform(0, math.tau))
        for a, b in product(range(-9, 10), range(10))
        if 2 < math.hypot(a, b) < 9.5 and dice.random() < 0.4
    ]
    return [
        sum(size * math.sin(math.tau * (a * x + b * y) / TILE + at) for a, b, size, at in waves)
        for y, x in product(_CENTRES, repeat=2)
    ]


def _grey(values: list[float], steps: int) -> Image.Image:
    levels = bytes(min(steps, max(0, round(value * steps))) * 255 // steps for value in values)
    return Image.frombytes("L", (TILE, TILE), levels)


def _coat(colour: str, opacity: Image.Image) -> Image.Image:
    coat = Image.new("RGBA", opacity.size, colour)
    coat.putalpha(opacity)
    return coat


_CENTRES = [step - 0.5 for step in range(SPAN)]
_PIXELS = [(y + 1) * SPAN + x + 1 for y, x in product(range(TILE), repeat=2)]

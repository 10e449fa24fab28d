"""Cuts the sheet down to a palette, since every save carries a copy of it.

Pillow's own quantiser for images with alpha leaves bands in the translucent slopes of the hill.
"""

import struct
from collections import Counter
from dataclasses import dataclass

from PIL import Image

COLOURS = 256
# In so muted a palette, a wrong hue shows sooner than a wrong brightness.
HUE_WEIGHT = 1.8


@dataclass(frozen=True)
class _Swatch:
    pixel: tuple[int, ...]
    position: tuple[float, ...]
    weight: float


class _Cluster:
    def __init__(self, swatches: list[_Swatch]) -> None:
        self.swatches = swatches
        self.halves: list[_Cluster] = []
        weight = sum(swatch.weight for swatch in swatches)
        self.mean = [
            sum(each.position[band] * each.weight for each in swatches) / weight
            for band in range(4)
        ]
        self.spread = [
            sum((each.position[band] - mean) ** 2 * each.weight for each in swatches)
            for band, mean in enumerate(self.mean)
        ]

    def split(self) -> list["_Cluster"]:
        band = self.spread.index(max(self.spread))
        low = [each for each in self.swatches if each.position[band] <= self.mean[band]]
        high = [each for each in self.swatches if each.position[band] > self.mean[band]]
        self.halves = [_Cluster(low), _Cluster(high)]
        return self.halves

    def holding(self, position: tuple[float, ...]) -> "_Cluster":
        if not self.halves:
            return self
        band = self.spread.index(max(self.spread))
        return self.halves[position[band] > self.mean[band]].holding(position)

    def colour(self) -> list[int]:
        green, redness, blueness, alpha = self.mean
        bands = (green + redness / HUE_WEIGHT, green, green + blueness / HUE_WEIGHT)
        opacity = 255 if alpha > 245 else round(alpha)
        return [*(round(band * 255 / alpha) for band in bands), opacity]


def _position(pixel: tuple[int, ...]) -> tuple[float, ...]:
    red, green, blue = (band * pixel[3] / 255 for band in pixel[:3])
    return green, (red - green) * HUE_WEIGHT, (blue - green) * HUE_WEIGHT, pixel[3]


def quantise(image: Image.Image, colours: int = COLOURS, rows: int | None = None) -> Image.Image:
    """Index 0 is clear; the rest come from splitting the loosest cluster of colours in turn.

    Only so many rows of pixels choose them, so that tiles added below change none above.
    """
    pixels = image.tobytes()
    voters = pixels[: 4 * image.width * (rows or image.height)]
    swatches = [
        # The power keeps a few flowers from being outvoted by acres of grass.
        _Swatch(pixel, _position(pixel), count**0.65)
        for pixel, count in Counter(struct.iter_unpack("4B", voters)).items()
        if pixel[3] > 2
    ]
    clusters = [whole := _Cluster(swatches)]
    while len(clusters) < colours - 1:
        loosest = max(clusters, key=lambda cluster: sum(cluster.spread))
        if sum(loosest.spread) < 1:
            break
        clusters.remove(loosest)
        clusters += loosest.split()
    numbers = {cluster: number for number, cluster in enumerate(clusters, start=1)}
    index = {
        pixel: numbers[whole.holding(_position(pixel))]
        for pixel in set(struct.iter_unpack("4B", pixels))
        if pixel[3] > 2
    }
    indices = bytes(index.get(pixel, 0) for pixel in struct.iter_unpack("4B", pixels))
    result = Image.frombytes("P", image.size, indices)
    result.putpalette([0] * 4 + [band for each in clusters for band in each.colour()], "RGBA")
    return result

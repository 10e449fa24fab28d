"""A side's colour as players write it, and the shades of it that can be read."""

import re
import unicodedata
from colorsys import hls_to_rgb, rgb_to_hls
from math import dist

Colour = tuple[int, int, int]

NAMED: dict[str, Colour] = {
    "red": (192, 48, 33),
    "orange": (232, 122, 26),
    "yellow": (240, 204, 44),
    "gold": (222, 170, 40),
    "green": (36, 140, 66),
    "teal": (22, 148, 148),
    "blue": (42, 102, 196),
    "purple": (136, 62, 178),
    "pink": (232, 112, 170),
    "brown": (124, 78, 42),
    "black": (44, 42, 50),
    "grey": (136, 140, 148),
    "gray": (136, 140, 148),
    "white": (240, 238, 230),
}
WHITE: Colour = (255, 255, 255)


def colour_of(written: str) -> Colour | None:
    """By its name, or as `#c03021`, `c03021` or `#c32`."""
    text = unicodedata.normalize("NFKC", written).strip().lower()
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text):
        red, green, blue = bytes.fromhex(found[1] or "".join(digit * 2 for digit in found[2]))
        return red, green, blue
    return NAMED.get(text)


def luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in colour)
    red, green, blue = (
        it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def against(colour: Colour, ground: Colour, ratio: float) -> Colour:
    """The same hue, made just light or dark enough to have this contrast with the ground."""
    hue, lightness, saturation = rgb_to_hls(*(channel / 255 for channel in colour))
    step = -0.01 if luminance(ground) > 0.18 else 0.01
    while contrast(colour, ground) < ratio and 0 <= (lightness := lightness + step) <= 1:
        red, green, blue = (round(255 * it) for it in hls_to_rgb(hue, lightness, saturation))
        colour = red, green, blue
    return colour


def deep(colour: Colour) -> Colour:
    """To write on in white."""
    return against(colour, WHITE, 8.8)


def are_alike(one: Colour, other: Colour) -> bool:
    """Either as they are, or in the deep shades that dice and banners have."""
    return dist(one, other) < 80 or dist(deep(one), deep(other)) < 22

"""The few SVG shapes that the tiles are drawn with, and their rendering."""

import math
from collections.abc import Iterable
from io import BytesIO

import resvg_py
from PIL import Image

from tools.tileset.palette import SHADE, tone

TILE = 64

Point = tuple[float, float]
Box = tuple[float, float, float, float]


def render(body: str, columns: int = 1, rows: int = 1) -> Image.Image:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns * TILE}" height="{rows * TILE}">'
        '<filter id="soft" filterUnits="userSpaceOnUse" x="-400" y="-400" width="800" height="800">'
        f'<feGaussianBlur stdDeviation="1.6"/></filter>{body}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")


def rect(box: Box, fill: str, opacity: float = 1, radius: float = 0) -> str:
    x, y, width, height = box
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" '
        f'fill="{fill}" fill-opacity="{opacity}"/>'
    )


def oval(x: float, y: float, rx: float, ry: float, fill: str, opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}" fill-opacity="{opacity}"/>'
    )


def disc(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return oval(x, y, radius, radius, fill, opacity)


def shape(path: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{fill}" fill-opacity="{opacity}"/>'


def stroke(path: str, colour: str, width: float = 1, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def through(points: Iterable[Point]) -> str:
    """The closed path through some points."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def polar(x: float, y: float, radius: float, turns: float) -> Point:
    return x + radius * math.cos(turns * math.tau), y + radius * math.sin(turns * math.tau)


def facing(turns: float) -> float:
    """How squarely a face that looks this way meets the light: 1 to the top left, -1 opposite."""
    return math.cos((turns - 5 / 8) * math.tau)


def moved(body: str, x: float, y: float, degrees: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({degrees})">{body}</g>'


def contact_shadow(body: str, drop: float = 2) -> str:
    """The soft dark edge that seats a thing on the table."""
    return f'<g filter="url(#soft)" opacity="0.5">{moved(body, drop, drop)}</g>'


def raised(boxes: Iterable[Box], colour: str, bevel: float = 2, drop: float = 2) -> str:
    """Boxes as one solid, lit on its top and left edges."""
    coats = (
        (-1, drop + 1, SHADE, 0.35),
        (0, 0, tone(colour, -0.45), 1),
        (0, -bevel / 2 - 0.5, tone(colour, 0.5), 1),
        (bevel / 2 + 0.5, -bevel / 2 - 0.5, colour, 1),
    )
    solid = list(boxes)
    return "".join(
        shape(
            "".join(
                f"M{x + near} {y + near}H{x + w + far}V{y + h + far}H{x + near}Z"
                for x, y, w, h in solid
            ),
            fill,
            opacity,
        )
        for near, far, fill, opacity in coats
    )


def turned(box: Box, side: str) -> Box:
    """A box laid out against a tile's north side, carried round to another side."""
    x, y, width, height = box
    for _ in range("nesw".index(side)):
        x, y, width, height = TILE - y - height, x, height, width
    return x, y, width, height

"""A length of wall that does not run along the grid: on the slant, or round a curve."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from tools.tileset.battlements import COPING, PARAPET, Build
from tools.tileset.palette import SHADE, STONE, TIMBER, tone
from tools.tileset.svg import TILE, Point, disc, moved, polar, shape, through

STAKE_GAP = TILE / 6


@dataclass(frozen=True)
class Course:
    point: Callable[[float, float], Point]
    """From the share of the way along, and the depth behind the outer face: a tile's is `TILE`."""
    length: float
    bays: int
    """Each has an embrasure, and half a merlon at either end."""
    overrun: float = 0
    """How far past its ends it is drawn, where a tile's edge cuts it aslant."""

    def strip(self, near: float, far: float, start: float = 0, end: float = 1) -> list[Point]:
        if (start, end) == (0, 1):
            start, end = -self.overrun, 1 + self.overrun
        steps = max(3, round((end - start) * self.length / 10))
        shares = [start + (end - start) * step / steps for step in range(steps + 1)]
        return [self.point(it, near) for it in shares] + [
            self.point(it, far) for it in reversed(shares)
        ]

    def band(self, near: float, far: float, colour: str, opacity: float = 1) -> str:
        return shape(through(self.strip(near, far)), colour, opacity)


def arc(centre: Point, radius: float, start: float, sweep: float, inwards: bool = True) -> Course:
    """`start` and `sweep` are in turns, clockwise from east."""

    def point(along: float, depth: float) -> Point:
        return polar(*centre, radius + (-depth if inwards else depth), start + along * sweep)

    length = max(radius, PARAPET) * math.tau * sweep
    return Course(point, length, max(1, round(length / 56)))


def clipped(outline: list[Point], texture: str, columns: int = 1, rows: int = 1) -> str:
    """A tile's texture, repeated, inside an outline."""
    name = f"clip{len(outline)}x{round(sum(x for x, _ in outline))}y{round(outline[0][1])}"
    tiles = "".join(
        f'<use href="#{name}t" x="{x * TILE}" y="{y * TILE}"/>'
        for x in range(columns)
        for y in range(rows)
    )
    return (
        f'<defs><svg id="{name}t" width="{TILE}" height="{TILE}">{texture}</svg></defs>'
        f'<clipPath id="{name}"><path d="{through(outline)}"/></clipPath>'
        f'<g clip-path="url(#{name})">{tiles}</g>'
    )


def wall(build: Build, course: Course, size: int = 1) -> str:
    return (
        clipped(course.strip(0, TILE), build.walk(0), size, size)
        + course.band(TILE - 5, TILE, tone(build.colour, 0.15))
        + course.band(TILE - 2, TILE, tone(build.colour, -0.6))
        + (_stakes(course) if build.colour == TIMBER else crenels(course))
    )


def crenels(course: Course) -> str:
    half = 0.29 / course.bays
    merlons = "".join(
        through(course.strip(0, PARAPET + 1, bay / course.bays - half, bay / course.bays + half))
        for bay in range(course.bays + 1)
    )
    edge = f'stroke="{tone(COPING, -0.45)}" stroke-width="1.5"'
    return (
        course.band(0, PARAPET + 7, SHADE, 0.11)
        + course.band(0, PARAPET - 2, tone(STONE, -0.68))
        + course.band(2, PARAPET - 3, tone(STONE, -0.4))
        + moved(shape(merlons, SHADE, 0.35), 1.5, 1.5)
        + f'<path d="{merlons}" fill="{COPING}" {edge}/>'
        + course.band(0, 2, tone(STONE, -0.62))
    )


def _stakes(course: Course) -> str:
    body = course.band(0, 15, tone(TIMBER, -0.6)) + course.band(0, 18, SHADE, 0.25)
    each = max(2, round(course.length / course.bays / STAKE_GAP))
    count = each * course.bays
    for step in range(-2, count + 2) if course.overrun else range(count):
        low = abs((step % each + 0.5) / each - 0.5) < 0.17
        radius, light = (4.5, -0.2) if low else (6, 0.22)
        x, y = course.point((step + 0.5) / count, 7.5)
        body += (
            disc(x, y, radius, tone(TIMBER, light - 0.6))
            + disc(x - 0.4, y - 0.4, radius - 1.3, tone(TIMBER, light))
            + disc(x - 0.6, y - 0.6, radius / 3, tone(TIMBER, light + 0.3))
        )
    return body

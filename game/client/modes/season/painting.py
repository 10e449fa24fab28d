"""Paints a coast as one drawing: sea, sand, rivers, fields, hills and woods."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import pairwise, product
from math import cos, dist, sin, tau
from random import Random

import pygame

from game.board.model import GROUND, Board
from game.board.picture import Picture, PictureLayer, TileImage
from game.client.contract.shapes import Point
from game.client.modes.season.chart import HEIGHT, MARGIN, WIDTH, Chart

TILE_PX = 32
_PATCH, _BAND = 4, 12
"""In tiles."""
_INK, _SAND, _GRASS, _RIVER = "#22301a", "#dccb94", "#7d9850", "#5598ae"
_SEA = (("#2f6484", 0), ("#346d8c", 11), ("#3b7895", 7), ("#4586a1", 4.4), ("#5598ae", 2.6))
"""From the deep to the shallows, each with its width about the shore."""
_CROPS = ("#c9b25c", "#b79c4c", "#94a94f", "#a3854e", "#d6c274")
_LEAVES = (("#3f6b2f", "#5c8c3d"), ("#35602f", "#4f7f3c"), ("#557a2e", "#7aa042"))

Line = Sequence[Point]


@lru_cache(maxsize=2)
def board_of(chart: Chart) -> Board:
    """It is kept as JPEG, for it is slow to render, and the coast comes back after every raid."""
    shapes = "".join(_Painter(chart).shapes())
    patches = [it for top in range(0, HEIGHT, _BAND) for it in _patches(shapes, top)]
    side = _PATCH * TILE_PX
    sprites = tuple(TileImage(number, (0, 0, side, side)) for number in range(len(patches)))
    layer = PictureLayer(tuple((number, x, y) for number, (x, y, _) in enumerate(patches)))
    picture = Picture((TILE_PX, TILE_PX), tuple(it for *_, it in patches), sprites, (layer,))
    return Board("coast", ((GROUND,) * WIDTH,) * HEIGHT, (), {}, picture)


def _patches(shapes: str, top: int) -> Iterator[tuple[int, int, bytes]]:
    """Of one band, each with its corner. The whole coast at once would take 12 MiB twice over."""
    rows, side = min(_BAND, HEIGHT - top), _PATCH * TILE_PX
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH * TILE_PX}" '
        f'height="{rows * TILE_PX}" viewBox="0 {top} {WIDTH} {rows}">'
        f'<g stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>'
    )
    band = pygame.image.load(BytesIO(drawing.encode()))
    for x, y in product(range(0, band.width, side), range(0, band.height, side)):
        pygame.image.save(band.subsurface(x, y, side, side), patch := BytesIO(), "jpg")
        yield x, top * TILE_PX + y, patch.getvalue()


def _path(
    line: Line, fill: str = "none", stroke: str = "none", width: float = 0, more: str = ""
) -> str:
    points = "L".join(f"{x:.2f} {y:.2f}" for x, y in line) + "Z" * (fill != "none")
    return f'<path d="M{points}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" {more}/>'


def _oval(at: Point, across: float, down: float, fill: str, more: str = "") -> str:
    place = f'cx="{at[0]:.2f}" cy="{at[1]:.2f}" rx="{across:.2f}" ry="{down:.2f}"'
    return f'<ellipse {place} fill="{fill}" {more}/>'


def _faint(opacity: float) -> str:
    return f'opacity="{opacity}"'


class _Painter:
    def __init__(self, chart: Chart) -> None:
        self._chart, self._lots = chart, Random(f"painting {chart.number}")
        self._shore = [(x / 5, chart.shore(x / 5)) for x in range(-30, WIDTH * 5 + 31)]
        by_lane = list(zip(chart.lanes, chart.sites, chart.berths, strict=True))
        self._islands = [
            self._blob((x, y + 0.9), 3, 1.75) for it, (x, y), _ in by_lane if it == "island"
        ]
        self._inland = [site for lane, site, _ in by_lane if lane != "island"]
        upstream = [berth for lane, _, berth in by_lane if lane == "river"]
        self._rivers = [self._river(*it) for it in zip(chart.mouths, upstream, strict=False)]
        self._taken = [(it, 2.9) for it in self._inland]
        self._taken += [(it, 0.9) for river in self._rivers for it in river[::2]]

    def shapes(self) -> Iterator[str]:
        yield from self._sea()
        yield from self._land()
        yield from self._fields()
        yield from self._roads()
        yield from self._waters()
        standing = [*self._hills(), *self._trees()]
        yield from (shape for _, shape in sorted(standing, key=lambda it: it[0]))

    def _blob(self, at: Point, across: float, down: float) -> Line:
        ripples = [(0.2 / it, it, self._lots.uniform(0, tau)) for it in (2, 3, 5, 8)]
        line = []
        for turn in (tau * it / 48 for it in range(49)):
            reach = 1 + sum(high * sin(pace * turn + phase) for high, pace, phase in ripples)
            line.append((at[0] + across * reach * cos(turn), at[1] + down * reach * sin(turn)))
        return line

    def _river(self, mouth: float, berth: Point) -> Line:
        """From the sea, past the berth, to a spring in the hills."""
        foot, lots = self._chart.shore(mouth) + 0.9, self._lots
        berth, drift, phase = (
            (berth[0], berth[1] + 0.6),
            lots.uniform(-0.3, 0.3),
            lots.uniform(0, tau),
        )
        line, y, spring = [], foot, lots.uniform(2.5, 7)
        while y > spring:
            along = (foot - y) / max(1, foot - berth[1])
            x = mouth + (berth[0] - mouth) * min(1, along) + drift * max(0, berth[1] - y)
            bend = (
                0.45 * sin(tau * along) if along < 1 else min(1, along - 1) * sin(y * 0.9 + phase)
            )
            line.append((x + bend, y))
            y -= 0.25
        return line

    def _sea(self) -> Iterator[str]:
        lots, coasts = self._lots, (self._shore, *self._islands)
        yield _path(((0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)), _SEA[0][0])
        for colour, width in _SEA[1:]:
            yield _path(self._shore[::3], stroke=colour, width=width)
            yield from (_path(it[::2], stroke=colour, width=width * 0.62) for it in self._islands)
        for _ in range(110):
            x, y = lots.uniform(0, WIDTH), lots.uniform(23, HEIGHT)
            crest = [(x + it * 0.18, y - 0.13 * abs(sin(it * tau / 8))) for it in range(9)]
            yield _path(crest, stroke="#d8eef5", width=0.07, more=_faint(0.3))
        yield from (_path(it, stroke="#e6f3f2", width=1.35, more=_faint(0.45)) for it in coasts)
        yield from self._compass((WIDTH - MARGIN - 5, HEIGHT - 8))

    def _compass(self, at: Point) -> Iterator[str]:
        yield _oval(at, 1.7, 1.7, "none", 'stroke="#e9dbba" stroke-width="0.09" opacity="0.7"')
        for point in (1, 3, 5, 7, 0, 2, 4, 6):
            turn, reach = tau * point / 8, 1.5 if point % 2 else 2.6
            tip = at[0] + reach * sin(turn), at[1] - reach * cos(turn)
            for lean, colour in ((-1, "#e9dbba"), (1, "#b08d4c")):
                side = turn + lean * tau / 8
                yield _path((at, tip, (at[0] + 0.5 * sin(side), at[1] - 0.5 * cos(side))), colour)

    def _land(self) -> Iterator[str]:
        lots, mainland = self._lots, [*self._shore, (WIDTH + 6, -2), (-6, -2)]
        for land in (mainland, *self._islands):
            yield _path(land, _SAND, "#b9a672", 0.86)
            yield _path(land, _SAND, _SAND, 0.72)
            yield _path(land, _GRASS, "#6c8845", 0.1)
        for _ in range(70):
            x, across = lots.uniform(0, WIDTH), lots.uniform(2, 5)
            lowest = min(self._chart.shore(x + it / 2) for it in range(-12, 13)) - across * 0.6
            colour = lots.choice(("#93ab5a", "#688544", "#9aa85c"))
            patch = self._blob((x, lots.uniform(0, lowest)), across, across * 0.45)
            yield _path(patch, colour, more=_faint(0.3))

    def _is_free(self, at: Point, reach: float) -> bool:
        dry = at[1] + reach < min(self._chart.shore(at[0] + it) for it in (-reach, 0, reach)) - 0.3
        return dry and all(dist(at, other) > reach + its for other, its in self._taken)

    def _fields(self) -> Iterator[str]:
        lots = self._lots
        for x, y in self._inland * 7:
            turn, lean = lots.uniform(0, tau), lots.uniform(-0.25, 0.25)
            at = x + 4.1 * cos(turn), y + 3.9 * sin(turn)
            if self._is_free(at, 0.85):
                self._taken.append((at, 0.9))
                for strip in range(4):
                    left, top = at[0] - 0.9 + strip * 0.45, at[1] - 0.55 + lean * strip * 0.45
                    corners = (0, 0), (0.42, lean * 0.42), (0.17, 1.1 + lean * 0.42), (-0.25, 1.1)
                    plot = [(left + a, top + b) for a, b in corners]
                    yield _path(plot, lots.choice(_CROPS), "#66793c", 0.05)

    def _roads(self) -> Iterator[str]:
        for (x, y), (to_x, to_y) in pairwise(self._inland):
            bend, road = self._lots.uniform(-0.7, 0.7), []
            for share in (it / 24 for it in range(25)):
                across = x + (to_x - x) * share
                down = y + 1 + (to_y - y) * share + bend * sin(tau * share)
                road.append((across, min(down, self._chart.shore(across) - 0.7)))
            self._taken += [(it, 0.3) for it in road[::2]]
            yield _path(road, stroke="#6b7a40", width=0.36)
            yield _path(road, stroke="#c8b47c", width=0.24)

    def _waters(self) -> Iterator[str]:
        for river in self._rivers:
            for colour, bank in (("#5d7a40", 0.2), (_RIVER, 0)):
                for number, reach in enumerate(pairwise(river)):
                    width = 0.1 + 0.95 * (1 - number / len(river)) ** 1.6
                    if not bank or number > 4:
                        yield _path(reach, stroke=colour, width=round(width + bank, 2))

    def _hills(self) -> Iterator[tuple[float, str]]:
        lots = self._lots
        for _ in range(150):
            at, across = (lots.uniform(0, WIDTH), lots.triangular(1, 13, 2)), lots.uniform(1.3, 2.6)
            if self._is_free(at, across * 0.62):
                self._taken.append((at, across * 0.5))
                high, steps = across * (1.15 - at[1] / 22), [it / 8 for it in range(-8, 9)]
                back = [
                    (at[0] + it * across, at[1] + 0.5 - high * (0.5 + cos(it * tau / 2) / 2) ** 0.8)
                    for it in steps
                ]
                shaded = [*back[8:], (at[0] + across * 0.25, at[1] + 0.6)]
                hill = _path(back, "#9aa566") + _path(shaded, "#6f7d4c")
                yield at[1], hill + _path(back[1:-1], stroke="#46532e", width=0.08)

    def _trees(self) -> Iterator[tuple[float, str]]:
        lots = self._lots
        woods = [(lots.uniform(0, WIDTH), lots.uniform(2, 19)) for _ in range(34)]
        spots = [(lots.gauss(x, 1.6), lots.gauss(y, 0.9)) for x, y in woods for _ in range(26)]
        spots += [(lots.uniform(0, WIDTH), lots.uniform(0, 22)) for _ in range(120)]
        for x, y in (it for it in spots if self._is_free(it, 0.25)):
            (dark, light), size = lots.choice(_LEAVES), lots.uniform(0.34, 0.5)
            edge = f'stroke="{_INK}" stroke-width="0.05"'
            tree = _oval((x + 0.18, y + 0.05), size, size * 0.4, "#000", _faint(0.2))
            tree += _path(((x, y), (x, y - size)), stroke="#4a2f1a", width=0.13)
            if y < 9 + 3 * sin(x / 5):
                cone = (x - size * 0.8, y - 0.2), (x, y - 3 * size), (x + size * 0.8, y - 0.2)
                tree += _path(cone, "#2f5634", _INK, 0.05)
            else:
                tree += _oval((x, y - 1.4 * size), size, size, dark, edge)
                tree += _oval((x - size / 4, y - 1.65 * size), size * 0.55, size * 0.5, light)
            yield y, tree

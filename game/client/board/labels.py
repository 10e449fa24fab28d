"""All that is written on the board: tags, the odds of fights, the callout, and who is out of view.

They are laid out together, and then keep to their points while the camera moves.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple

import pygame
from pygame import Font, Rect, Surface

from game.client.board.callout import ShownCallout
from game.client.board.camera import Camera
from game.client.board.label_layout import Room
from game.client.board.signs import placard
from game.client.contract.readouts import percent
from game.client.contract.shapes import Link, Piece, Point, Tag, Tone, central
from game.client.draw import lettering, materials, theme
from game.client.draw.canvas import Canvas
from game.core.sides import ENEMY, SIDES, Side
from game.core.words import counted

_TAG, _MINOR = theme.TINY_BOLD, theme.SMALL_BOLD._replace(size=12)
_LOST = (120, 30, 24)
_ODDS_TRIES = (("kill ", 1.3), ("", 1.3), ("", 2.2), ("", 4))
"""With what word, and within how many tiles. Further off, they would fit any fight."""
_MINOR_REACH = 1.5
"""Tiles."""


class Odds(NamedTuple):
    link: Link
    at: Point
    spans: Sequence[tuple[Point, Point]]
    """The long bars of its tray."""
    side: Side
    """Whose chance is given first."""


class _Placed(NamedTuple):
    text: str
    image: Surface
    at: Point
    offset: tuple[int, int]
    """Of its top left corner, from its point."""
    tone: Tone
    line: int
    """The width of the line that leads from it to its point, if one does."""


class Labels:
    def __init__(self) -> None:
        self.room: Room | None = None
        """What the pieces and the labels have left."""
        self.shown: list[tuple[str, Rect]] = []
        """Each label, as it was last drawn."""
        self._placed: list[_Placed] = []
        self._beyond: list[tuple[str, Surface, Rect]] = []
        self._callout = Rect()
        """From its point."""

    def lay_out(
        self,
        canvas: Canvas,
        camera: Camera,
        pieces: Sequence[Piece],
        tags: Sequence[Tag],
        odds: Sequence[Odds],
        callout: ShownCallout | None,
        points_beyond: bool,
        marked: Sequence[Point] = (),
    ) -> None:
        """The most pressing get the best places. A minor tag with no room close by is left out."""
        # A callout is soon gone, so it may hide gear sooner than stray from its own wall.
        self.room = room = Room(camera, (it for it in pieces if it.is_man or not callout))
        self._placed, self._beyond = [], []
        for spot in map(camera.to_window, marked):
            room.keep_clear(spot, spot, camera.tile_px)

        def place(
            text: str, image: Surface, at: Point, tone: Tone, reach: float = 99, line: int = 1
        ) -> bool:
            x, y = point = camera.to_window(at)
            near, farthest = Rect(point, (0, 0)), round(reach * camera.tile_px)
            if spot := camera.view.collidepoint(point) and room.take(image.size, near, farthest):
                leads = dist(near.clamp(spot).topleft, point) > 0.3 * camera.tile_px
                offset = spot.x - x, spot.y - y
                self._placed.append(_Placed(text, image, at, offset, tone, line * leads))
            return bool(spot)

        for tag in tags:
            if tag.gauge:
                place("", _gauge(*tag.gauge, canvas.scale), tag.at, "quiet")
        for start, end in (span for it in odds for span in it.spans):
            room.keep_clear(camera.to_window(start), camera.to_window(end), camera.tile_px // 2 + 1)
        for word, reach in _ODDS_TRIES:
            plates = ((it, *_plate_of(it, word, canvas.font(_MINOR))) for it in odds)
            odds = [
                it for it, text, image in plates if not place(text, image, it.at, "plain", reach, 2)
            ]
        for tag in sorted((it for it in tags if not it.gauge), key=lambda it: it.minor):
            font = canvas.font(_MINOR if tag.minor else _TAG)
            image = placard(tag.text, (), tag.tone, font, canvas.px(2))
            place(tag.text, image, tag.at, tag.tone, _MINOR_REACH if tag.minor else 99)
        if callout:
            near = Rect(camera.to_window(callout.at), (0, 0)).inflate([camera.tile_px] * 2)
            self._callout = _room_for(callout.image(canvas).size, near, room).move(
                -near.centerx, -near.centery
            )
        if points_beyond:
            self._point_beyond(canvas, camera, room, pieces)

    def _point_beyond(
        self, canvas: Canvas, camera: Camera, room: Room, pieces: Sequence[Piece]
    ) -> None:
        for text, side, edge in _out_of_view(camera, pieces):
            image = placard(text, (), side, canvas.font(_MINOR), canvas.px(2))
            if found := room.take(image.size, Rect(edge, (0, 0))):
                self._beyond.append((text, image, found))

    def points_beyond_at(self, position: tuple[int, int]) -> bool:
        """Whether a count of men out of view is showing here."""
        tags = ((text, rect) for text, _, rect in self._beyond if rect.collidepoint(position))
        return any(it in self.shown for it in tags)

    def draw(
        self, canvas: Canvas, camera: Camera, callout: ShownCallout | None, at_rest: bool
    ) -> None:
        surface, shown = canvas.surface, []
        for text, image, at, offset, tone, line in self._placed:
            point = camera.to_window(at)
            shown.append((text, image, rect := image.get_rect(topleft=point).move(offset)))
            if line:
                _lead(canvas, rect, point, tone, camera.tile_px * 0.2, line)
        if callout:
            image, point = callout.image(canvas), camera.to_window(callout.at)
            if (rect := self._callout.move(point)).size != image.size:
                image = pygame.transform.smoothscale(image, rect.size)
            _tail(canvas, rect, point, callout.tone, camera.tile_px * 0.5)
            shown.append((callout.text, image, rect))
        shown += self._beyond if at_rest else ()
        self.shown = [(text, rect) for text, _, rect in shown]
        for text, image, rect in shown:
            canvas.cover(surface.blit(image, rect))
            canvas.note(text, rect)


def _room_for(card: tuple[int, int], near: Rect, room: Room) -> Rect:
    """In a crowd a callout is shown smaller, sooner than cover a man."""
    for by in (1, 0.85, 0.7):
        size = round(by * card[0]), round(by * card[1])
        if spot := room.take(size, near) or room.anywhere(size, near):
            return spot
    return room.least_crowded(size, near)


def _lead(
    canvas: Canvas, label: Rect, point: tuple[int, int], tone: Tone, short: float, width: int
) -> None:
    start = Rect(point, (0, 0)).clamp(label.inflate(-6, -6)).topleft
    end = pygame.Vector2(point).move_towards(start, short)
    canvas.cover(pygame.draw.line(canvas.surface, theme.NIGHT, start, end, canvas.px(width) + 2))
    pygame.draw.line(canvas.surface, theme.ON_WOOD[tone], start, end, canvas.px(width))


def _tail(canvas: Canvas, card: Rect, point: tuple[int, int], tone: Tone, short: float) -> None:
    """As a speech balloon has."""
    half = canvas.px(8)
    root = pygame.Vector2(Rect(point, (0, 0)).clamp(card.inflate(-3 * half, -3 * half)).topleft)
    if (reach := root.move_towards(point, max(0, dist(root, point) - short)) - root).length() > 1:
        across = reach.normalize().rotate(90) * half
        corners = root + across, root + reach, root - across
        canvas.cover(pygame.draw.polygon(canvas.surface, theme.ON_WOOD[tone], corners))
        canvas.cover(pygame.draw.aalines(canvas.surface, theme.NIGHT, False, corners))


def _out_of_view(
    camera: Camera, pieces: Sequence[Piece]
) -> Iterator[tuple[str, Side, tuple[int, int]]]:
    """The men of a side who lie beyond each edge or are cut by it, and a point of it near them."""
    view, men = camera.view.inflate(-camera.tile_px, -camera.tile_px), defaultdict(list)
    for piece in {it.key: it for it in pieces}.values():
        x, y = at = camera.to_window(piece.at)
        if piece.pickable and piece.side and not view.collidepoint(at) and piece.is_man:
            board = camera.board_rect
            beyond = {
                "←": (view.left - x) * (board.left < camera.view.left),
                "→": (x - view.right) * (board.right > camera.view.right),
                "↑": (view.top - y) * (board.top < camera.view.top),
                "↓": (y - view.bottom) * (board.bottom > camera.view.bottom),
            }
            if beyond[arrow := max(beyond, key=beyond.__getitem__)] > 0:
                men[piece.side, arrow].append(piece.at)
    for (side, arrow), some in men.items():
        edge = Rect(camera.to_window(central(some)), (0, 0)).clamp(camera.view).topleft
        yield f"{arrow} {counted(len(some))} out of view: click", side, edge


def _plate_of(odds: Odds, word: str, font: Font) -> tuple[str, Surface]:
    kills = dict(zip(SIDES, odds.link.kills, strict=True))
    halves = word + percent(kills[odds.side]), percent(kills[ENEMY[odds.side]])
    return " against ".join(halves), _plate(halves, odds.side, font)


@theme.in_side_colours
@lru_cache(maxsize=64)
def _plate(halves: tuple[str, str], first: Side, font: Font) -> Surface:
    """Each side's chance to kill, on its own colour."""
    pad = font.point_size // 4
    words = [lettering.lettered(it, font, theme.WHITE, lettering.UNBOUNDED) for it in halves]
    size = sum(it.width + 2 * pad for it in words), words[0].height + 2
    image, left = Surface(size, pygame.SRCALPHA), 0
    for side, text in zip((first, ENEMY[first]), words, strict=True):
        part = Rect(left, 0, text.width + 2 * pad, size[1])
        image.blit(materials.plate(size, theme.SIDE_FILL[side], theme.GOLD, pad), part, part)
        image.blit(text, text.get_rect(center=part.center))
        left = part.right
    return image


@lru_cache(maxsize=32)
def _gauge(left: int, whole: int, scale: float) -> Surface:
    line = max(1, round(scale))
    step = max(line + 1, round(min(12, 50 / whole) * scale))
    image = Surface((step * whole + line, round(7 * scale)), depth=32)
    image.fill(theme.NIGHT)
    for wound in range(whole):
        cell = line + wound * step, line, step - line, image.height - 2 * line
        image.fill(theme.ON_WOOD["good"] if wound < left else _LOST, cell)
    return image

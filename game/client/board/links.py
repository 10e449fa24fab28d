"""The ground of a fight: one gold-rimmed tray under the men who are in it."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import product
from math import dist

import pygame
from pygame import Rect, Surface, Vector2

from game.client.board.stage import Stage
from game.client.contract.shapes import Link, Point
from game.client.draw import theme
from game.client.draw.pictures import picture

_GROUND, _EDGE = (34, 20, 16), (255, 216, 72)
_CLOSE, _FAR = 1.6, 2.6
"""Tiles between two men who share a tray, and between two who have masonry between them."""

_Pixel = tuple[int, int]


def spans(link: Link, stage: Stage) -> list[tuple[Point, Point]]:
    """Each two enemies in it who stand far apart, as across a tower or a gate."""
    ours, theirs = (
        [stage.pieces[it].at for it in keys] for keys in (link.attackers, link.defenders)
    )
    return [pair for pair in product(ours, theirs) if dist(*pair) > _FAR]


def middle_of(link: Link, stage: Stage) -> Point:
    first = (stage.pieces[keys[0]].at for keys in (link.attackers, link.defenders))
    (x, y), (i, j) = next(iter(spans(link, stage)), first)
    return (x + i) / 2, (y + j) / 2


def trays(
    links: Sequence[Link], stage: Stage, px: int
) -> dict[Hashable, list[tuple[Surface, int, int]]]:
    """By the key of the man who is drawn first of all who fight, so that none hides another."""
    images = []
    for link in links:
        ours, theirs = (
            [(round(at[0] * px), round(at[1] * px)) for at in map(stage.standing, keys) if at]
            for keys in (link.attackers, link.defenders)
        )
        if ours and theirs:
            x, y = ours[0]
            sides = (tuple((i - x, j - y) for i, j in it) for it in (ours, theirs))
            image, left, top = _tray(*sides, px)
            images.append((image, x + left, y + top))
    men = [
        stage.pieces[key]
        for it in links
        for key in it.attackers + it.defenders
        if key in stage.pieces
    ]
    return {min(men, key=lambda it: (it.layer, it.at[1], it.at[0])).key: images} if men else {}


@lru_cache(maxsize=24)
def _tray(
    ours: tuple[_Pixel, ...], theirs: tuple[_Pixel, ...], px: int
) -> tuple[Surface, int, int]:
    """A disc under each man, and a bar to each enemy. A long bar is slim, with swords on it."""
    line = max(2, px // 11)
    discs = [Rect(0, 0, 0.98 * px, 0.98 * px).move_to(center=at) for at in ours + theirs]
    whole = discs[0].unionall(discs).inflate(4 * line, 4 * line)
    image, corner = Surface(whole.size, pygame.SRCALPHA), -Vector2(whole.topleft)
    bars = [(corner + start, Vector2(end) - start) for start, end in product(ours, theirs)]
    # The dark rim parts it from the next fight's.
    for colour, more in ((theme.NIGHT, 1.7 * line), (_EDGE, line), (_GROUND, 0)):
        for it in discs:
            pygame.draw.ellipse(image, colour, it.inflate(2 * more, 2 * more).move(corner))
        for start, reach in bars:
            half = px * (0.48 if reach.length() < _CLOSE * px else 0.04)
            side = reach.rotate(90) * (half + more) / max(1, reach.length())
            corners = side, reach + side, reach - side, -side
            pygame.draw.polygon(image, colour, [start + it for it in corners])
    for start, reach in [it for it in bars if it[1].length() > _FAR * px][:1]:
        swords = picture("props/clash", round(1.2 * px))
        image.blit(swords, swords.get_rect(center=start + reach / 2))
    return image, whole.left, whole.top

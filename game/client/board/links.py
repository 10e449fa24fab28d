"""The ground of a fight: one gold-rimmed tray under the men who are in it."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface, Vector2

from game.client.board.stage import Stage
from game.client.contract.shapes import Link, Point

_GROUND, _EDGE = (34, 20, 16), (255, 216, 72)


def ends_of(link: Link, stage: Stage) -> list[tuple[Point, Point]]:
    """Each two enemies in it who stand ready."""
    ours, theirs = (
        filter(None, map(stage.standing, keys)) for keys in (link.attackers, link.defenders)
    )
    return list(product(ours, theirs))


def middle_of(link: Link, stage: Stage) -> Point:
    (x, y), (i, j) = (stage.pieces[keys[0]].at for keys in (link.attackers, link.defenders))
    return (x + i) / 2, (y + j) / 2


def trays(
    links: Sequence[Link], stage: Stage, px: int
) -> dict[Hashable, list[tuple[Surface, int, int]]]:
    """By the key of the man who is drawn first of all who fight, so that none hides another."""
    images = []
    for link in links:
        for (x, y), (i, j) in ends_of(link, stage):
            image, left, top = _band(round((i - x) * px), round((j - y) * px), px)
            images.append((image, round(x * px) + left, round(y * px) + top))
    men = [
        stage.pieces[key]
        for it in links
        for key in it.attackers + it.defenders
        if key in stage.pieces
    ]
    return {min(men, key=lambda it: (it.layer, it.at[1], it.at[0])).key: images} if men else {}


@lru_cache(maxsize=24)
def _band(across: int, down: int, px: int) -> tuple[Surface, int, int]:
    """A disc under each man, and a bar between them that is slim if it is long."""
    reach, line = Vector2(across, down), max(2, px // 11)
    disc, half = (
        Rect(0, 0, 1.06 * px, 1.06 * px),
        px * (0.52 if reach.length() < 1.6 * px else 0.04),
    )
    discs = [disc.move_to(center=at) for at in ((0, 0), (across, down))]
    whole = discs[0].union(discs[1]).inflate(2 * line, 2 * line)
    image, corner = Surface(whole.size, pygame.SRCALPHA), -Vector2(whole.topleft)
    for colour, more in ((_EDGE, line), (_GROUND, 0)):
        for it in discs:
            pygame.draw.ellipse(image, colour, it.inflate(2 * more, 2 * more).move(corner))
        side = reach.rotate(90) * (half + more) / max(1, reach.length())
        pygame.draw.polygon(
            image, colour, [corner + it for it in (side, reach + side, reach - side, -side)]
        )
    return image, whole.left, whole.top

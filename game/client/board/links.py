"""The ground of a fight: one gold-rimmed tray under the men who are in it."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from math import ceil, dist

import pygame
from pygame import Rect, Surface, Vector2

from game.client.board.repainter import Placed
from game.client.board.sprites import Look, Sprite, sprite
from game.client.board.stage import Stage
from game.client.contract.shapes import Link, Point
from game.client.draw import theme
from game.client.draw.kept import kept

_GROUND, _EDGE = (34, 20, 16), (255, 216, 72)
_CLOSE, _FAR = 1.6, 2.6
"""Tiles between two men who share a tray, and between two who have masonry between them."""

SWORDS = Look("props/clash", 1.2, shadow=False)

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


class Trays:
    """Those of a stage's fights, kept until a man in one comes or goes."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._made_for: object = None
        self._made: tuple[Hashable, list[Placed]] | None = None
        self._placed: dict[object, list[Placed]] = {}

    def of(self, links: Sequence[Link], px: int) -> tuple[Hashable, list[Placed]] | None:
        """With the key of the man who is drawn first of all who fight, so that none is hidden."""
        stage = self._stage
        if (wanted := (links, px, stage.moment)) == self._made_for:
            return self._made
        before, self._placed = self._placed, {}
        for link in links:
            ours, theirs = (
                tuple(
                    (round(at[0] * px), round(at[1] * px)) for at in map(stage.standing, keys) if at
                )
                for keys in (link.attackers, link.defenders)
            )
            if ours and theirs:
                key = ours, theirs, px
                self._placed[key] = before.get(key) or list(_tray(ours, theirs, px))
        keys = (key for it in links for key in it.attackers + it.defenders)
        men = [stage.pieces[it] for it in keys if it in stage.pieces]
        first = min(men, key=lambda it: (it.layer, it.at[1], it.at[0]), default=None)
        images = [it for tray in self._placed.values() for it in tray]
        self._made_for, self._made = wanted, (first.key, images) if first else None
        return self._made


def _tray(ours: tuple[_Pixel, ...], theirs: tuple[_Pixel, ...], px: int) -> Iterator[Placed]:
    """Men who stand together share one. Others have a slim bar between them, with swords on it."""
    pairs = list(product(ours, theirs))
    close = [it for it in pairs if dist(*it) < _CLOSE * px]
    far = [it for it in pairs if it not in close]
    for (x, y), (i, j) in far:
        yield from (Placed(it, x + dx, y + dy) for it, dx, dy in _bar((i - x, j - y), px))
    together = {at for pair in close for at in pair}
    lone = (([at], close[:0]) for at in ours + theirs if at not in together)
    for men, bars in filter(lambda it: it[0], ((sorted(together), close), *lone)):
        x, y = men[0]
        discs = tuple((i - x, j - y) for i, j in men)
        joins = tuple((men.index(one), men.index(other)) for one, other in bars)
        image, left, top = _discs(discs, joins, px)
        yield Placed(image, x + left, y + top)
    for (x, y), (i, j) in [it for it in far if dist(*it) > _FAR * px][:1]:
        swords, left, top = sprite(SWORDS, px)
        yield Placed(swords, (x + i) // 2 + left, (y + j) // 2 + top)


def _coats(px: int) -> tuple[tuple[theme.Colour, float], ...]:
    """Each colour, and how far out it goes. The dark rim parts a tray from the next fight's."""
    line = max(2, px // 11)
    return (theme.NIGHT, 1.7 * line), (_EDGE, line), (_GROUND, 0)


@kept(mib=1)
def _discs(men: tuple[_Pixel, ...], joins: tuple[tuple[int, int], ...], px: int) -> Sprite:
    discs = [Rect(0, 0, 0.98 * px, 0.98 * px).move_to(center=at) for at in men]
    whole = discs[0].unionall(discs).inflate([2 * _coats(px)[0][1] + 2] * 2)
    image, corner = Surface(whole.size, pygame.SRCALPHA), -Vector2(whole.topleft)
    for colour, more in _coats(px):
        for it in discs:
            pygame.draw.ellipse(image, colour, it.inflate(2 * more, 2 * more).move(corner))
        for one, other in joins:
            _band(image, colour, corner + men[one], corner + men[other], 0.48 * px + more)
    return Sprite(image, whole.left, whole.top)


@kept(mib=1)
def _bar(reach: _Pixel, px: int) -> list[Sprite]:
    """In lengths of a tile or so, since one image round it all would be mostly empty."""
    count, rim, lengths = ceil(max(map(abs, reach)) / px) or 1, px // 2 + 6, []
    for number in range(count):
        start, end = (Vector2(reach) * it / count for it in (number, number + 1))
        part = Rect(start, (1, 1)).union(end, (1, 1)).inflate(rim, rim)
        image, corner = Surface(part.size, pygame.SRCALPHA), -Vector2(part.topleft)
        for colour, more in _coats(px):
            _band(image, colour, corner, corner + reach, 0.04 * px + more)
        lengths.append(Sprite(image, part.left, part.top))
    return lengths


def _band(image: Surface, colour: theme.Colour, start: Vector2, end: Vector2, half: float) -> None:
    side = (end - start).rotate(90) * half / max(1, start.distance_to(end))
    pygame.draw.polygon(image, colour, [start + side, end + side, end - side, start - side])

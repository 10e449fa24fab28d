"""The odds of a fight as a plate, and of a press of fights as a table."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Font, Rect, Surface

from game.client.contract.readouts import percent
from game.client.contract.shapes import Link
from game.client.draw import lettering, materials, theme
from game.core.sides import SIDES

_INWARDS: tuple[lettering.Align, ...] = "right", "left"


def table_of(links: Sequence[Link], font: Font) -> tuple[str, Surface]:
    """A line for each kind of fight in a press."""
    rows = []
    for (names, kills), count in Counter((it.names, it.kills) for it in links).items():
        ours, theirs = (it.replace("\n", " ") for it in names)
        times = f"{count} fights: " * (count > 1)
        rows.append((f"{times}{ours} {percent(kills[0])}", f"{percent(kills[1])} {theirs}"))
    heading = f"Chance to kill, in {len(links)} fights"
    return "; ".join([heading, *map(" against ".join, rows)]), _table(heading, tuple(rows), font)


@theme.in_side_colours
@lru_cache(maxsize=6)
def _table(heading: str, rows: tuple[tuple[str, str], ...], font: Font) -> Surface:
    pad, widest = font.point_size // 3, lettering.UNBOUNDED
    title = lettering.lettered(heading, font, theme.GOLD, widest)
    ours, theirs = (
        lettering.lettered("\n".join(column), font, theme.WHITE, widest, (), align)
        for column, align in zip(zip(*rows, strict=True), _INWARDS, strict=True)
    )
    width = max(title.width + 2 * pad, ours.width + theirs.width + 4 * pad)
    size, middle = (width, title.height + ours.height + 4), (width + ours.width - theirs.width) // 2
    image = materials.plate(size, (32, 24, 19), theme.GOLD, pad).copy()
    image.blit(title, title.get_rect(midtop=(width // 2, 1)))
    for side, left, right in zip(SIDES, (0, middle), (middle, width), strict=True):
        part = Rect(left, title.height + 2, right - left, size[1])
        image.blit(materials.plate(size, theme.SIDE_FILL[side], theme.GOLD, pad), part, part)
    image.blit(ours, ours.get_rect(topright=(middle - pad, title.height + 2)))
    image.blit(theirs, (middle + pad, title.height + 2))
    return image


def plate_of(link: Link, named: bool, font: Font) -> tuple[str, Surface]:
    sides = zip(link.names, link.kills, strict=True)
    halves = tuple(f"{name}\nkill " * named + percent(it) for name, it in sides)
    return " against ".join(halves), _odds(halves, font)


@theme.in_side_colours
@lru_cache(maxsize=64)
def _odds(halves: tuple[str, ...], font: Font) -> Surface:
    """Each side's men and their chance to kill, on its own colour, the attacker's first."""
    pad, widest = font.point_size // 4, font.point_size * 9
    words = [lettering.lettered(it, font, theme.WHITE, widest, (), "centre") for it in halves]
    size = sum(it.width + 2 * pad for it in words), max(it.height for it in words) + 2
    image, left = Surface(size, pygame.SRCALPHA), 0
    for side, text in zip(SIDES, words, strict=True):
        part = Rect(left, 0, text.width + 2 * pad, size[1])
        image.blit(materials.plate(size, theme.SIDE_FILL[side], theme.GOLD, pad), part, part)
        image.blit(text, text.get_rect(midbottom=part.midbottom).move(0, -1))
        left = part.right
    return image

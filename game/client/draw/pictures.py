"""Drawings from `assets/`, and the faces of dice, at any size."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.client.contract.narration import Die
from game.client.draw import figures, theme
from game.client.draw.kept import kept
from game.core.folders import ASSETS
from game.core.sides import SIDES, Side

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Which cells of a three by three grid."""


@theme.in_side_colours
@kept(mib=0.8)
def picture(name: str, size: int) -> Surface:
    """Its longer side is `size`. One that is named for a side, or `worn_by` it, has its colour."""
    name, side = whose(name)
    folder, _, figure = name.partition("/")
    if folder == "figures" and figures.exists(figure):
        man = figures.miniature(figure, side, "stand", size * 3)
        man = man.subsurface(man.get_bounding_rect())
        # A small man is not blown up to the size of a horseman.
        return pygame.transform.smoothscale_by(man, size / max(*man.size, size * 1.8))
    path = ASSETS / f"{name}.svg"
    if path.is_file():
        return figures.in_colours(path.read_text("utf-8"), side, size)
    counter = Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(counter, theme.INK, (size / 2, size / 2), size * 0.32)
    pygame.draw.aacircle(counter, theme.PARCHMENT, (size / 2, size / 2), size * 0.27)
    return counter


def whose(name: str) -> tuple[str, Side | None]:
    """The picture's plain name, and its side."""
    side = next((it for it in SIDES if name.endswith(it)), None)
    return name.partition("@")[0], side


@theme.in_side_colours
@lru_cache(maxsize=128)
def die_face(die: Die, size: int) -> Surface:
    if die.picture:
        return picture(die.picture, size)
    body, pip = (
        (theme.SIDE_FILL[die.side], theme.WHITE) if die.side else ((255, 251, 238), theme.INK)
    )
    span = size * 4
    face = Surface((span, span), pygame.SRCALPHA)
    edge = theme.mix(body, theme.CREAM, 0.45) if die.side else theme.INK
    pygame.draw.rect(face, body, face.get_rect(), border_radius=span // 5)
    pygame.draw.rect(face, edge, face.get_rect(), max(4, span // 18), border_radius=span // 5)
    for cell in _PIPS.get(die.face, ""):
        row, column = divmod(int(cell), 3)
        at = span * (0.26 + 0.24 * column), span * (0.26 + 0.24 * row)
        pygame.draw.circle(face, pip, at, span * 0.108)
    face = pygame.transform.smoothscale(face, (size, size))
    if die.spent:
        face.fill((255, 255, 255, 125), special_flags=pygame.BLEND_RGBA_MULT)
    return face

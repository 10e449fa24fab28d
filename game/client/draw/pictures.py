"""Drawings from `assets/`, and the faces of dice, at any size."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.client.contract.narration import Die
from game.client.draw import theme
from game.core.folders import ASSETS

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Which cells of a three by three grid."""


@lru_cache(maxsize=128)
def picture(name: str, size: int) -> Surface:
    """Its longer side is `size`. A troop of someone's own, with no drawing, gets a counter."""
    path = ASSETS / f"{name}.svg"
    if path.is_file():
        return pygame.image.load_sized_svg(path, (size, size)).convert_alpha()
    counter = Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(counter, theme.INK, (size / 2, size / 2), size * 0.32)
    pygame.draw.aacircle(counter, theme.PARCHMENT, (size / 2, size / 2), size * 0.27)
    return counter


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

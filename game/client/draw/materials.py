"""Wood, parchment and rounded plates, made to size."""

import random
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.client.draw import theme
from game.client.draw.kept import kept
from game.client.draw.theme import Colour, mix

Size = tuple[int, int]
_PLANK = 256
"""Pixels, at the tallest."""


def _noise(cells: Size, size: Size, dark: Colour, light: Colour) -> Surface:
    width, height = max(2, cells[0]), max(2, cells[1])
    specks = pygame.image.frombytes(
        random.Random(1066).randbytes(width * height), (width, height), "P"
    )
    specks.set_palette(_shades(dark, light))
    coloured = Surface((width, height), depth=32)
    coloured.blit(specks)
    return pygame.transform.smoothscale(coloured, size)


@lru_cache(maxsize=16)
def _shades(dark: Colour, light: Colour) -> list[Colour]:
    return [mix(dark, light, shade / 255) for shade in range(256)]


def lay_timber(surface: Surface, rect: Rect, colour: Colour, scale: float) -> None:
    """Bare or painted. It is cut from planks of a few sizes, which many panels share."""
    width, height = -(-rect.w // 128) * 128, min(_PLANK, -(-rect.h // 16) * 16)
    for top in range(rect.top, rect.bottom, _PLANK) if rect.w > 0 else ():
        plank = grain((width, height), colour, scale)
        surface.blit(plank, (rect.left, top), (0, 0, rect.w, rect.bottom - top))


@kept(mib=3)
def grain(size: Size, colour: Colour, scale: float) -> Surface:
    cells = int(size[0] / scale / 150), int(size[1] / scale / 1.6)
    return _noise(cells, size, mix(colour, (0, 0, 0), 0.16), mix(colour, theme.BRASS, 0.07))


@kept(mib=2)
def parchment(size: Size, scale: float) -> Surface:
    cells = int(size[0] / scale / 26), int(size[1] / scale / 26)
    sheet = _noise(cells, size, mix(theme.PARCHMENT, theme.PARCHMENT_SHADE, 0.3), theme.PARCHMENT)
    depth = round(7 * scale)
    for inset in range(depth):
        aged = mix((198, 174, 128), theme.PARCHMENT, (inset / depth) ** 0.6)
        pygame.draw.rect(sheet, aged, sheet.get_rect().inflate(-2 * inset, -2 * inset), 1)
    return sheet


@kept(mib=1)
def plate(size: Size, fill: Colour | None, edge: Colour, radius: int, line: int = 1) -> Surface:
    """A smooth rounded rectangle, lit from above."""
    end = max(radius, line) + 2
    if size[0] > 2 * end + 1:  # Only its ends need drawing. All between is one column, repeated.
        short, height = plate((2 * end + 1, size[1]), fill, edge, radius, line), size[1]
        image = Surface(size, pygame.SRCALPHA)
        middle = image.subsurface(end, 0, size[0] - 2 * end, height)
        pygame.transform.scale(short.subsurface(end, 0, 1, height), middle.size, middle)
        image.blit(short, (0, 0), (0, 0, end, height))
        image.blit(short, (size[0] - end, 0), (end + 1, 0, end, height))
        return image
    large = Surface((size[0] * 2, size[1] * 2), pygame.SRCALPHA)
    large.fill((*edge, 0))
    whole = large.get_rect()
    if fill:
        pygame.draw.rect(large, fill, whole, border_radius=radius * 2)
        light = Surface((1, 2), pygame.SRCALPHA)
        light.set_at((0, 0), theme.WHITE)
        light.set_at((0, 1), (212, 212, 212))
        light = pygame.transform.smoothscale(light, whole.size)
        large.blit(light, special_flags=pygame.BLEND_RGB_MULT)
    pygame.draw.rect(large, edge, whole, line * 2, border_radius=radius * 2)
    return pygame.transform.smoothscale(large, size)

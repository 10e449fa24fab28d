"""A piece as one image: its shadow, its mark, its picture and its badges."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.client import theme
from game.client.pictures import picture
from game.client.shapes import Badge, Mark

_FINE_BELOW = 72
"""Smaller pictures are turned at twice their size, to stay crisp."""


class Look(NamedTuple):
    picture: str
    size: float
    angle: int = 0
    badges: tuple[Badge, ...] = ()
    shadow: bool = True
    mark: Mark | None = None


class Sprite(NamedTuple):
    image: Surface
    left: int
    top: int
    """Of the image, from the middle of the piece."""


@lru_cache(maxsize=700)
def sprite(look: Look, tile_px: int) -> Sprite:
    size = max(2, round(look.size * tile_px))
    figure = _turned(look.picture, look.badges, size, look.angle)
    drop, reach = max(1, round(tile_px * 0.085)), min(size, round(tile_px * 1.3))
    span = max(*figure.size, round(reach * 1.2)) // 2 * 2 + 6 * drop
    image = Surface((span, span), pygame.SRCALPHA)
    middle = image.get_rect().center
    if look.shadow:
        shadow = _shadow(look.picture, size, look.angle, drop)
        image.blit(shadow, shadow.get_rect(center=middle).move(drop, drop))
    image.blit(figure, figure.get_rect(center=middle))
    if look.mark == "selected":
        image.fill((46, 40, 12), special_flags=pygame.BLEND_RGB_ADD)
        _ring(image, middle, reach * 0.41)
    elif look.mark == "ready":
        _pip(image, (middle[0] + reach * 0.25, middle[1] + reach * 0.25), max(1.5, reach * 0.07))
    elif look.mark == "dimmed":
        image.fill((178, 174, 174, 205), special_flags=pygame.BLEND_RGBA_MULT)
    used = image.get_bounding_rect(6)
    return Sprite(image.subsurface(used).copy(), used.left - middle[0], used.top - middle[1])


@lru_cache(maxsize=300)
def _turned(name: str, badges: tuple[Badge, ...], size: int, angle: int) -> Surface:
    fine = 2 if size < _FINE_BELOW else 1
    size *= fine
    image = picture(name, size)
    if badges:
        reach = max(0.5, *(max(map(abs, badge.offset)) + badge.size / 2 for badge in badges))
        figure, image = image, Surface([round(size * reach) * 2] * 2, pygame.SRCALPHA)
        middle = image.get_rect().center
        image.blit(figure, figure.get_rect(center=middle))
        for badge in badges:
            small = picture(badge.picture, max(2, round(size * badge.size)))
            shift = badge.offset[0] * size, badge.offset[1] * size
            image.blit(small, small.get_rect(center=middle).move(shift))
    if angle % 90:
        image = pygame.transform.rotozoom(image, -angle, 1)
    else:
        image = pygame.transform.rotate(image, -angle)
    return pygame.transform.smoothscale(image, [max(1, n // fine) for n in image.size])


@lru_cache(maxsize=300)
def _shadow(name: str, size: int, angle: int, blur: int) -> Surface:
    figure = _turned(name, (), size, angle)
    shadow = Surface((figure.width + 2 * blur, figure.height + 2 * blur), pygame.SRCALPHA)
    shadow.blit(figure, (blur, blur))
    shadow.fill((0, 0, 0, 125), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.box_blur(shadow, max(1, blur // 2))


def _ring(image: Surface, middle: tuple[int, int], radius: float) -> None:
    line = max(2, round(radius / 7))
    pygame.draw.aacircle(image, theme.NIGHT, middle, radius + 1, line + 2)
    pygame.draw.aacircle(image, (255, 232, 60), middle, radius, line)


def _pip(image: Surface, at: tuple[float, float], radius: float) -> None:
    pygame.draw.aacircle(image, theme.NIGHT, at, radius + 1)
    pygame.draw.aacircle(image, (150, 255, 130), at, radius)

"""A piece as one image: its shadow, its mark, its picture and its badges."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.client.contract.shapes import Badge, Mark
from game.client.draw import theme
from game.client.draw.pictures import picture

_MASTER_TILE_PX = 108
"""A piece is put together at this scale, or a multiple of it, and every zoom is shrunk from that.
It is enough for the closest zoom in a window 1080 high."""
_SHADOW_TILE_PX = 24
"""Shadows are soft, so they are made once, at this scale, and stretched."""
_TINTS = {
    "selected": ((46, 40, 12, 255), pygame.BLEND_RGB_ADD),
    "dimmed": ((178, 174, 174, 205), pygame.BLEND_RGBA_MULT),
}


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


def sprite(look: Look, tile_px: int) -> Sprite:
    return _sprites(tile_px)(look)


def faded(image: Surface, opacity: float) -> Surface:
    if opacity < 1:
        image = image.copy()
        image.set_alpha(round(255 * opacity))
    return image


@lru_cache(maxsize=1)
def _sprites(tile_px: int) -> Callable[[Look], Sprite]:
    """Those of one zoom."""
    return lru_cache(_room(tile_px))(partial(_made, tile_px))


@lru_cache(maxsize=2)
def _masters(tile_px: int) -> Callable[[Look], Sprite]:
    return lru_cache(_room(tile_px))(partial(_master, tile_px))


def _room(tile_px: int) -> int:
    return min(400, max(128, 1_000_000 // tile_px**2))


def _made(tile_px: int, look: Look) -> Sprite:
    master_px = ceil(tile_px / _MASTER_TILE_PX) * _MASTER_TILE_PX
    master, by = _masters(master_px)(look._replace(mark=None)), tile_px / master_px
    size = [max(1, round(length * by)) for length in master.image.size]
    image = pygame.transform.smoothscale(master.image, size)
    plain = Sprite(image, round(master.left * by), round(master.top * by))
    return _marked(plain, look.mark, round(min(look.size, 1.3) * tile_px)) if look.mark else plain


def _master(tile_px: int, look: Look) -> Sprite:
    figure = _turned(look.picture, look.badges, max(2, round(look.size * tile_px)), look.angle)
    drop = round(tile_px * 0.085)
    image = Surface([length // 2 * 2 + 6 * drop for length in figure.size], pygame.SRCALPHA)
    middle = image.get_rect().center
    if look.shadow:
        shadow = _shadow(look.picture, look.size, look.angle)
        shadow = pygame.transform.smoothscale_by(shadow, tile_px / _SHADOW_TILE_PX)
        image.blit(shadow, shadow.get_rect(center=middle).move(drop, drop))
    image.blit(figure, figure.get_rect(center=middle))
    used = image.get_bounding_rect(6)
    return Sprite(image.subsurface(used).copy(), used.left - middle[0], used.top - middle[1])


def _marked(plain: Sprite, mark: Mark, reach: int) -> Sprite:
    """Marks go on after the shrinking, so that their outlines stay a pixel wide."""
    image, left, top = plain
    if mark in _TINTS:
        colour, blend = _TINTS[mark]
        tint = Surface(image.size, pygame.SRCALPHA)
        tint.fill(colour)
        image.blit(tint, special_flags=blend)  # A blit blends much faster than a fill does.
    if mark == "dimmed":
        return plain
    room = Rect().inflate([reach * (0.82 if mark == "selected" else 0.64) + 6] * 2)
    room.union_ip((left, top), image.size)
    marked, (x, y) = Surface(room.size, pygame.SRCALPHA), (-room.left, -room.top)
    marked.blit(image, (x + left, y + top))
    if mark == "selected":
        _ring(marked, (x, y), reach * 0.41)
    else:
        _pip(marked, (x + reach * 0.25, y + reach * 0.25), max(1.5, reach * 0.07))
    return Sprite(marked, room.left, room.top)


def _turned(name: str, badges: tuple[Badge, ...], size: int, angle: int) -> Surface:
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
        return pygame.transform.rotozoom(image, -angle, 1)
    return pygame.transform.rotate(image, -angle)


@lru_cache(maxsize=600)
def _shadow(name: str, tiles: float, angle: int) -> Surface:
    figure = _turned(name, (), max(2, round(tiles * _SHADOW_TILE_PX)), angle)
    shadow = Surface((figure.width + 4, figure.height + 4), pygame.SRCALPHA)
    shadow.blit(figure, (2, 2))
    shadow.fill((0, 0, 0, 125), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.box_blur(shadow, 1)


def _ring(image: Surface, middle: tuple[int, int], radius: float) -> None:
    line = max(2, round(radius / 7))
    pygame.draw.aacircle(image, theme.NIGHT, middle, radius + 1, line + 2)
    pygame.draw.aacircle(image, (255, 232, 60), middle, radius, line)


def _pip(image: Surface, at: tuple[float, float], radius: float) -> None:
    pygame.draw.aacircle(image, theme.NIGHT, at, radius + 1)
    pygame.draw.aacircle(image, (150, 255, 130), at, radius)

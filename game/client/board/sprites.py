"""A piece as one image: its shadow, its mark, its picture and its badges."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.client.contract.shapes import Badge, Mark, Piece, Pose, worn_by
from game.client.draw import figures, lettering, materials, theme
from game.client.draw.kept import Kept
from game.client.draw.pictures import picture, whose
from game.core.sides import Side

_MASTER_TILE_PX = 108
"""A piece is put together at this scale, or a multiple of it, and every zoom is shrunk from that.
It is enough for the closest zoom in a window 1080 high."""
_SHADOW_TILE_PX = 24
"""Shadows are soft, so they are made once, at this scale, and stretched."""
_LEFT = 270
_UNITS = 70
"""How many of a figure's own units make its piece's size."""
_FEET = 0.17
"""How far below the middle of his piece a man stands, as a share of its size."""
_TINTS = {
    "selected": ((26, 22, 6, 255), pygame.BLEND_RGB_ADD),
    "dimmed": ((178, 174, 174, 205), pygame.BLEND_RGBA_MULT),
}


class Look(NamedTuple):
    picture: str
    size: float
    angle: int = 0
    badges: tuple[Badge, ...] = ()
    shadow: bool = True
    mark: Mark | None = None
    pose: Pose | None = None
    """Only a man has one."""
    factor: int | None = None
    on_base: bool = True


def look_of(piece: Piece, angle: int, mark: Mark | None = None, shadow: bool = True) -> Look:
    name, shadow = worn_by(piece.picture, piece.side), shadow and piece.shadow
    if not piece.is_man:
        return Look(name, piece.size, angle, piece.badges, shadow, mark)
    # Of those who face straight up or down, the two sides look towards each other.
    left = piece.side == "defender" if (angle + 5) % 180 <= 10 else angle > 180
    man = piece.pose, piece.factor, piece.on_base
    return Look(name, piece.size, _LEFT * left, piece.badges, shadow, mark, *man)


class Sprite(NamedTuple):
    image: Surface
    left: int
    top: int
    """Of the image, from the middle of the piece."""


def sprite(look: Look, tile_px: int) -> Sprite:
    """Its alpha is premultiplied, which blends in half the time."""
    return _sprites(tile_px)(look)


def forget_sprites() -> None:
    _sprites.cache_clear()
    _masters.cache_clear()


def is_made(look: Look, tile_px: int) -> bool:
    return _sprites(tile_px).has(look)


def faded(image: Surface, opacity: float) -> Surface:
    if opacity < 1:
        film = Surface(image.size, pygame.SRCALPHA)
        film.fill([round(255 * opacity)] * 4)
        film.blit(image, special_flags=pygame.BLEND_RGBA_MULT)  # Much quicker than a fill's blend.
        return film
    return image


@theme.in_side_colours
@lru_cache(maxsize=1)
def _sprites(tile_px: int) -> Kept[[Look], Sprite]:
    """Those of one zoom."""
    return Kept(lambda look: drawn_at(tile_px, look), 3)


@theme.in_side_colours
@lru_cache(maxsize=2)
def _masters(tile_px: int) -> Kept[[Look], Sprite]:
    return Kept(lambda look: _master(tile_px, look), 10)


def master_of(look: Look, tile_px: int) -> tuple[Sprite, float]:
    """And by how much it must shrink. A new one takes milliseconds, and the rest very little."""
    master_px = ceil(tile_px / _MASTER_TILE_PX) * _MASTER_TILE_PX
    mirrored = look.pose and look.angle == _LEFT
    plain = look._replace(mark=None, factor=None, angle=0 if mirrored else look.angle)
    image, left, top = master = _masters(master_px)(plain)
    if mirrored:
        master = Sprite(pygame.transform.flip(image, True, False), -left - image.width, top)
    return master, tile_px / master_px


def drawn_at(tile_px: int, look: Look) -> Sprite:
    master, by = master_of(look, tile_px)
    size = [max(1, round(length * by)) for length in master.image.size]
    image = pygame.transform.smoothscale(master.image, size)
    plain = Sprite(image, round(master.left * by), round(master.top * by))
    reach = round(min(look.size, 1.3) * tile_px)
    if look.mark:
        plain = _marked(plain, look, reach)
    if look.factor is not None and look.pose not in ("fall", "dead"):
        plate = _factor_plate(look.factor, whose(look.picture)[1], reach)
        behind = 0.33 if look.angle == _LEFT else -0.33
        plain = _joined(plain, plate, (behind * look.size * tile_px, 0.19 * look.size * tile_px))
    return Sprite(plain.image.premul_alpha(), plain.left, plain.top)


def _man(name: str, pose: Pose, look: Look, size: float) -> Sprite:
    unit, side = size / _UNITS, whose(look.picture)[1]
    span = 2 * round(unit * figures.FRAME / 2)
    man = figures.miniature(name, side, pose, span, look.on_base)
    x, y = span // 2, round(figures.FEET[1] * unit - _FEET * size)
    for badge in look.badges:
        small = picture(worn_by(badge.picture, side), max(2, round(size * badge.size)))
        at = x + badge.offset[0] * size, y + badge.offset[1] * size
        man.blit(small, small.get_rect(center=at))
    if look.shadow and pose not in figures.OFF_BASE:
        shadow = Surface(man.size, pygame.SRCALPHA)
        under = Rect(0, 0, 46 * unit, 25 * unit)
        under.center = x, round((figures.FEET[1] + 3.5) * unit)
        pygame.draw.ellipse(shadow, (0, 0, 0, 70), under)
        shadow.blit(man)
        man = shadow
    used = man.get_bounding_rect(6)
    return Sprite(man.subsurface(used).copy(), used.left - x, used.top - y)


def _master(tile_px: int, look: Look) -> Sprite:
    name = whose(look.picture)[0].removeprefix("figures/")
    if look.pose and figures.exists(name):
        return _man(name, look.pose, look, look.size * tile_px)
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


def _marked(plain: Sprite, look: Look, reach: int) -> Sprite:
    """Marks go on after the shrinking, so that their outlines stay a pixel wide."""
    if look.mark in _TINTS:
        colour, blend = _TINTS[look.mark]
        tint = Surface(plain.image.size, pygame.SRCALPHA)
        tint.fill(colour)
        plain.image.blit(tint, special_flags=blend)  # A blit blends much faster than a fill does.
    if look.mark == "selected":
        return _haloed(plain, max(2, round(reach / 26)))
    if look.mark == "ready":
        return _joined(
            plain,
            _pip(max(1.5, reach * 0.07)),
            (reach * (-0.27 if look.angle == _LEFT else 0.27), reach * 0.22),
        )
    return plain


def _joined(under: Sprite, over: Surface, middle: tuple[float, float]) -> Sprite:
    at = over.get_rect(center=(round(middle[0]), round(middle[1])))
    room = at.union((under.left, under.top), under.image.size)
    image = Surface(room.size, pygame.SRCALPHA)
    image.blit(under.image, (under.left - room.left, under.top - room.top))
    image.blit(over, at.move(-room.left, -room.top))
    return Sprite(image, room.left, room.top)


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


def _haloed(plain: Sprite, line: int) -> Sprite:
    """A bright line round the whole outline, which hides nothing of the piece."""
    solid = pygame.mask.from_surface(plain.image, 140)
    glow = solid.to_surface(setcolor=(255, 232, 60), unsetcolor=(0, 0, 0, 0))
    image = Surface([length + 2 * line for length in glow.size], pygame.SRCALPHA)
    rays = (Vector2(line, 0).rotate(turn) for turn in range(0, 360, 45))
    image.fblits([(glow, (line + round(x), line + round(y))) for x, y in rays])
    image.blit(plain.image, (line, line))
    return Sprite(image, plain.left - line, plain.top - line)


def _pip(radius: float) -> Surface:
    image = Surface([2 * ceil(radius) + 5] * 2, pygame.SRCALPHA)
    pygame.draw.aacircle(image, theme.NIGHT, image.get_rect().center, radius + 1)
    pygame.draw.aacircle(image, (150, 255, 130), image.get_rect().center, radius)
    return image


@lru_cache(maxsize=32)
def _factor_plate(factor: int, side: Side | None, reach: int) -> Surface:
    """Round or square, as his base is."""
    height = max(11, round(reach * 0.2) + 4)
    text = str(factor).replace("-", "\N{MINUS SIGN}")
    digits = lettering.font("text-bold", height).render(text, True, theme.INK)
    digits = digits.subsurface(digits.get_bounding_rect())
    size = max(height, digits.width + 5), height + 1
    plate = materials.plate(size, theme.CREAM, theme.INK, 1 if side == "defender" else height // 2)
    plate = plate.copy()
    plate.blit(digits, digits.get_rect(center=plate.get_rect().center))
    return plate

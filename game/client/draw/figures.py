"""A man as a miniature: in a pose, in his side's colour, on his side's base."""

import re
from io import BytesIO

import pygame
from pygame import Surface

from game.client.contract.shapes import Pose
from game.client.draw import theme
from game.client.draw.kept import kept
from game.core.colours import contrast
from game.core.folders import ASSETS
from game.core.own_pictures import png_named
from game.core.sides import Side

FRAME = 112
"""The side of a figure's drawing, in its own units."""
FEET = 56, 80
OFF_BASE: tuple[Pose, ...] = ("climb", "fall", "dead")

_KEYS = re.compile("#c03021|#801f11|#e86a51|#fff6e1")
"""In a drawing these stand for a side's colour, its shade, its light, and a device upon it."""
_NO_SIDE = (150, 112, 62)
_OWN_ROOM = 54, 58
_OWN_POSES: dict[Pose, tuple[float, float]] = {
    "strike": (-16, 1),
    "shoot": (7, 1),
    "climb": (-6, 1),
    "crouch": (0, 0.72),
    "fall": (42, 1),
    "dead": (90, 0.9),
}
"""How a picture with no poses of its own is tilted, and how much of its height it keeps."""


def in_colours(svg: str, side: Side | None, size: int) -> Surface:
    """A drawing, with its longer side of this size."""
    body = theme.SIDE_PAINT[side] if side else _NO_SIDE
    device = theme.CREAM if contrast(body, theme.CREAM) > 1.9 else theme.INK
    paints = body, theme.mix(body, theme.NIGHT, 0.38), theme.mix(body, theme.WHITE, 0.3), device
    codes = {
        key: f"#{bytes(it).hex()}" for key, it in zip(_KEYS.pattern.split("|"), paints, strict=True)
    }
    painted = _KEYS.sub(lambda key: codes[key[0]], svg)
    return pygame.image.load_sized_svg(BytesIO(painted.encode()), (size, size)).convert_alpha()


def exists(name: str) -> bool:
    return bool(png_named(name)) or (ASSETS / "figures" / f"{name}.svg").is_file()


def miniature(name: str, side: Side | None, pose: Pose, size: int, on_base: bool = True) -> Surface:
    """The whole frame, this many pixels each way. He looks to the right."""
    png = png_named(name)
    man = _own(png, pose, size) if png else _drawn(name, side, pose, size)
    if pose == "dead":
        return _muted(man)
    if side is None or not on_base or pose in OFF_BASE:
        return man
    base = _base(side, size).copy()
    base.blit(man)
    return base


@theme.in_side_colours
@kept(mib=0.6)
def _base(side: Side, size: int) -> Surface:
    return in_colours((ASSETS / "props" / f"base_{side}.svg").read_text("utf-8"), side, size)


def _drawn(name: str, side: Side | None, pose: Pose, size: int) -> Surface:
    """His file has a line for each pose. Drawn first with a thick edge, he stands out anywhere."""
    head, *lines = (ASSETS / "figures" / f"{name}.svg").read_text("utf-8").splitlines()
    shapes = next(it for it in lines if it.startswith(f'<g id="{pose}"')).partition(">")[2]
    edge = "" if pose == "dead" else f'<g stroke-width="3.4">{shapes}'
    return in_colours(f"{head}{edge}<g>{shapes}</svg>", side, size)


def _own(png: bytes, pose: Pose, size: int) -> Surface:
    unit, frame = size / FRAME, Surface((size, size), pygame.SRCALPHA)
    try:
        image = pygame.image.load(BytesIO(png), "own.png").convert_alpha()
    except pygame.error:  # A save that was tampered with still has the man's base to show.
        return frame
    tilt, tall = _OWN_POSES.get(pose, (0, 1))
    by = unit * min(room / length for room, length in zip(_OWN_ROOM, image.size, strict=True))
    fitted = max(1, round(image.width * by)), max(1, round(image.height * by * tall))
    image = pygame.transform.smoothscale(image, fitted)
    if tilt:
        image = pygame.transform.rotozoom(image, tilt, 1)
    image = image.subsurface(image.get_bounding_rect())
    frame.blit(image, image.get_rect(midbottom=(FEET[0] * unit, (FEET[1] + 3) * unit)))
    return frame


def _muted(man: Surface) -> Surface:
    """The dead stay on the board, so they must not be taken for the living."""
    dust = Surface(man.size, pygame.SRCALPHA)
    dust.fill((140, 135, 130, 190))
    man.blit(dust, special_flags=pygame.BLEND_RGBA_MULT)
    dust.fill((40, 34, 26, 0))
    man.blit(dust, special_flags=pygame.BLEND_RGBA_ADD)
    return man

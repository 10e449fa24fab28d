"""The window's icon, as files for a desktop."""

from pathlib import Path

import pygame
from PIL import Image

from game.core.folders import ASSETS

WINDOWS_SIZES = (256, 64, 48, 32, 24, 16)


def icon(size: int) -> Image.Image:
    drawn = pygame.image.load_sized_svg(ASSETS / "props" / "icon.svg", (size, size))
    return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))


def write_ico(path: Path) -> None:
    largest, *rest = images = [icon(size) for size in WINDOWS_SIZES]
    largest.save(path, sizes=[it.size for it in images], append_images=rest)

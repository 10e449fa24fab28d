"""Image files: measured before they are decoded, and decoded so that drawing cannot fail."""

import struct
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO, StringIO
from pathlib import Path

from game.board.picture_notes import without_notes
from game.board.tiled import limits
from game.board.tiled.nodes import Node, quoted
from game.board.tiled.reading import Reading
from game.core.errors import BadFile

with redirect_stdout(StringIO()):  # pygame prints a banner
    import pygame

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


@dataclass(frozen=True)
class Image:
    content: bytes
    width: int
    height: int
    transparent: tuple[int, int, int] | None


class Images:
    """Reads each file once, however many tilesets and layers show it."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._loaded: dict[Path, tuple[bytes, int, int] | BadFile] = {}

    def of(self, node: Node) -> Image:
        if not node.get("source"):
            raise node.bad("names no file. Choose a PNG file for it in Tiled.")
        path = self._reading.locate(node)
        if path not in self._loaded:
            try:
                self._loaded[path] = self._load(node)
            except BadFile as error:
                self._loaded[path] = error
        loaded = self._loaded[path]
        if isinstance(loaded, BadFile):
            raise loaded.with_traceback(None)
        key = node.colour("trans")
        return Image(*loaded, key[:3] if key else None)

    def _load(self, node: Node) -> tuple[bytes, int, int]:
        content = self._reading.content(node)
        name = quoted(node.get("source"))
        size = _stated_size(content)
        if size is None:
            raise node.bad(f"{name} is not a PNG, JPEG, GIF or BMP file. Save it as a PNG.")
        if max(size) > limits.IMAGE_SIDE:
            raise node.bad(
                f"{name} is {size[0]}x{size[1]} pixels, and the limit is {limits.IMAGE_SIDE} "
                "a side. Scale it down or split it."
            )
        self._reading.spend(limits.IMAGE_PIXELS, size[0] * size[1], node)
        # Every save carries the image, and saves are sent to others.
        if not (sound := _if_sound(without_notes(name, content), size)):
            raise node.bad(f"{name} is damaged. Save it again as a PNG.")
        return sound, *size


@lru_cache(maxsize=4)
def _if_sound(content: bytes, size: tuple[int, int]) -> bytes | None:
    """Maps of one tileset then share a single copy of its image, which is decoded once."""
    with suppress(pygame.error):
        if pygame.image.load(BytesIO(content)).get_size() == size and min(size) > 0:
            return content
    return None


def _stated_size(content: bytes) -> tuple[int, int] | None:
    """From the header, since pygame tells a size only after it has decoded every pixel."""
    try:
        if content.startswith(b"\x89PNG"):
            width, height = struct.unpack_from(">II", content, 16)
        elif content.startswith(b"GIF8"):
            width, height = struct.unpack_from("<HH", content, 6)
        elif content.startswith(b"BM"):
            width, height = struct.unpack_from("<ii", content, 18)
        elif content.startswith(b"\xff\xd8"):
            at = 2
            while content[at + 1] not in _JPEG_FRAMES:
                at += 2 + struct.unpack_from(">H", content, at + 2)[0]
            height, width = struct.unpack_from(">HH", content, at + 5)
        else:
            return None
    except (struct.error, IndexError):
        return None
    return abs(width), abs(height)

"""Takes out of a picture what programs and cameras note there: where it was saved or taken."""

import re
import struct

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_NOTES = (b"tEXt", b"zTXt", b"iTXt", b"eXIf")
_JPEG, _JPEG_PIXELS = b"\xff\xd8", 0xDA
_JPEG_NOTES = (0xE1, 0xED, 0xFE)
"""Exif and XMP, Photoshop's, and comments."""
_SVG_NOTES = re.compile(
    rb"""\s(inkscape:export-filename|sodipodi:(docbase|docname|absref))\s*=\s*("[^"]*"|'[^']*')"""
)


def without_notes(name: str, content: bytes) -> bytes:
    """Any other file is left as it is."""
    if name.lower().endswith(".svg"):
        return _SVG_NOTES.sub(b"", content)
    if content.startswith(_PNG):
        return _plain_png(content)
    return _plain_jpeg(content) if content.startswith(_JPEG) else content


def _plain_png(content: bytes) -> bytes:
    kept, at = [_PNG], len(_PNG)
    while at + 8 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, at)
        kept += [] if kind in _PNG_NOTES else [content[at : at + length + 12]]
        at += length + 12
    return b"".join(kept)


def _plain_jpeg(content: bytes) -> bytes:
    kept, at = [_JPEG], len(_JPEG)
    while at + 4 <= len(content) and content[at] == 0xFF and content[at + 1] != _JPEG_PIXELS:
        kind, length = struct.unpack_from(">BH", content, at + 1)
        kept += [] if kind in _JPEG_NOTES else [content[at : at + length + 2]]
        at += length + 2
    return b"".join((*kept, content[at:]))

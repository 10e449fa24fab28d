"""A player's own picture of a troop, as the rules and their saves carry it."""

import hashlib
import struct
from base64 import b64decode, b64encode
from urllib.parse import quote, unquote
from weakref import WeakValueDictionary

KEPT_PIXELS = 192
"""Its longer side, at most. A man is seldom drawn taller."""

_HEAD, _BODY = "data:image/png;name=", ";base64,"
_in_use: WeakValueDictionary[str, "OwnPicture"] = WeakValueDictionary()


class OwnPicture(str):
    """As text it is a short name, made from its content, that serves as any figure's does."""

    png: bytes
    file_name: str

    def as_uri(self) -> str:
        return uri_of(self.png, self.file_name)


def uri_of(png: bytes, file_name: str) -> str:
    return f"{_HEAD}{quote(file_name, errors='replace')}{_BODY}{b64encode(png).decode()}"


def from_uri(uri: str) -> OwnPicture | None:
    """None for any other text. Raises ValueError for one that we did not make."""
    if not uri.startswith(_HEAD):
        return None
    file_name, _, encoded = uri.removeprefix(_HEAD).partition(_BODY)
    png = b64decode(encoded)
    if (
        png[12:16] != b"IHDR"
        or len(png) < 24
        or max(struct.unpack(">II", png[16:24])) > KEPT_PIXELS
    ):
        raise ValueError("Give the name of a picture's file.")
    picture = OwnPicture(name := f"own-{hashlib.sha256(uri.encode()).hexdigest()[:16]}")
    picture.png, picture.file_name = png, unquote(file_name)
    return _in_use.setdefault(name, picture)


def png_named(name: str) -> bytes | None:
    """For as long as some rules hold it."""
    picture = _in_use.get(name)
    return picture.png if picture else None

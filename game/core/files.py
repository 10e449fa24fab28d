"""Reading and writing whole files, with failures put in a player's words."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from game.core.errors import BadFile, Problem

KIB = 1024
MIB = 1024 * KIB


def is_file(path: Path) -> bool:
    """False too for a name that is too long or a folder that is locked, where pathlib raises."""
    return os.path.isfile(path)  # noqa: PTH113


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadFile(Problem(str(path), f"It cannot be read: {error.strerror}.")) from error
    if len(content) > limit:
        size = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // KIB} KiB"
        raise BadFile(Problem(str(path), f"It is larger than the limit of {size}."))
    return content


def write_bytes(path: Path, content: bytes) -> None:
    """Replace a file in one stroke: a kill or a full disk leaves the old one whole."""
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadFile(Problem(str(path), f"It cannot be written: {error.strerror}.")) from error

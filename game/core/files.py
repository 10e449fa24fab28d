"""Reading and writing whole files, with failures put in a player's words."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.core.errors import BadFile, Problem

T = TypeVar("T")

KIB = 1024
MIB = 1024 * KIB

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7)
"""Seconds between tries at a file that is held."""
_read: ContextVar[list[Path] | None] = ContextVar("read", default=None)


def is_file(path: Path) -> bool:
    """False too for a name that is too long or a folder that is locked, where pathlib raises."""
    return os.path.isfile(path)  # noqa: PTH113


@contextmanager
def noting_reads() -> Iterator[list[Path]]:
    """Gives a list, which gains every file that `read_bytes` reads meanwhile."""
    paths: list[Path] = []
    token = _read.set(paths)
    try:
        yield paths
    finally:
        _read.reset(token)


def read_bytes(path: Path, limit: int) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(limit + 1)

    try:
        content = _patiently(read) if is_file(path) and os.access(path, os.R_OK) else read()
    except (OSError, ValueError) as error:
        raise cannot_be("read", path, error) from error
    if (paths := _read.get()) is not None:
        paths.append(path)
    if len(content) > limit:
        size = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // KIB} KiB"
        raise BadFile(Problem(str(path), f"It is larger than the limit of {size}."))
    return content


def holds(path: Path, content: bytes) -> bool:
    with suppress(BadFile):
        return is_file(path) and read_bytes(path, len(content)) == content
    return False


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """The first of `stem-1`, `stem-2` and so on that nothing has."""
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(it for it in paths if not os.path.lexists(it))


def namesakes(name: str) -> Iterator[str]:
    """The name, then `name-2` and so on."""
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def write_bytes(path: Path, content: bytes) -> None:
    """Replace a file in one stroke: a kill or a full disk leaves the old one whole."""
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        if path.is_char_device() or path.is_fifo():  # To replace one would destroy it.
            path.write_bytes(content)
            return
        target = Path(os.path.realpath(path))  # A link stays one.
        draft = target.with_name(draft.name)
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: draft.replace(target))
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            draft.unlink()
        raise cannot_be("written", path, error) from error


def cannot_be(done: str, file: Path | str, error: OSError | ValueError) -> BadFile:
    """Python raises ValueError for a name that no file can have, such as one with a NUL."""
    reason = error.strerror if isinstance(error, OSError) else "No file can have this name"
    return BadFile(Problem(str(file), f"It cannot be {done}: {str(reason).rstrip('.')}."))


def _patiently(work: Callable[[], T]) -> T:
    """Windows refuses while another program holds the file, as a virus scanner does briefly."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return work()
        time.sleep(pause)
    return work()

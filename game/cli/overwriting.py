"""Keeps a command from writing over what it reads, or writing two things to one file."""

import os
import stat
import sys
from collections.abc import Hashable, Iterable
from contextlib import suppress
from pathlib import Path

from game.cli.arguments import WrongCall
from game.core.folders import ASSETS, MAPS, RULES_DATA


def refuse_overwriting(inputs: Iterable[Path], outputs: Iterable[tuple[str, Path | None]]) -> None:
    """Each output comes with its flag. Raises WrongCall, and so must come before any writing."""
    taken = {_identity(path): f"it would replace {path}, which is read" for path in inputs}
    with suppress(OSError, ValueError, AttributeError):  # It may be closed, or not a file at all.
        taken.setdefault(_of_status(os.fstat(sys.stdout.fileno())), "standard output goes there")
    for flag, path in outputs:
        if path is None or (identity := _identity(path)) is None:
            continue
        objection = taken.get(identity) or _as_game_data(path)
        if objection:
            raise WrongCall(f"argument {flag}: {path} cannot be used: {objection}")
        taken[identity] = f"{flag} is written there"


def _identity(path: Path) -> Hashable:
    """The same for every link to a file and every spelling of it, even before it is made."""
    real = os.path.realpath(path)
    for spelling in (path, real):  # The second finds `unmade/../file`.
        with suppress(OSError):
            return _of_status(Path(spelling).stat())
    return real.casefold() if sys.platform in ("win32", "darwin") else real


def _of_status(status: os.stat_result) -> Hashable:
    """None for a terminal, a pipe or the null device, where nothing is replaced."""
    kept = stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode)
    return (status.st_dev, status.st_ino) if kept else None


def _as_game_data(path: Path) -> str | None:
    """Fonts and pictures are read late, and by pygame."""
    real = Path(os.path.realpath(path))
    shipped = any(map(real.is_relative_to, (ASSETS, MAPS, RULES_DATA))) and real.is_file()
    return "it is one of the game's own files" if shipped else None

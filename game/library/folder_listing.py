"""What is in one of the player's folders, which may be missing or locked."""

import re
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from game.core.errors import Problem
from game.core.files import cannot_be
from game.core.sides import SIDES

YAML_SUFFIXES = (".yaml", ".yml")
_TOP_KEY = re.compile(rb"^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?(\w+) *:", re.M)


def seems_a_scenario(yaml: bytes) -> bool:
    """And not house rules or a script. It is not parsed, so that a broken one is found too."""
    keys = {key.decode().lower() for key in _TOP_KEY.findall(yaml.replace(b"\0", b""))}
    return "ruleset" in keys and not are_of_a_script(keys)


def are_of_a_script(keys: Set[str]) -> bool:
    return "ruleset" in keys and "map" not in keys and not keys.isdisjoint(SIDES)


def entries_in(folder: Path, pattern: str = "*") -> list[Path]:
    """In order of name, and none that is hidden."""
    with suppress(OSError):
        return sorted(path for path in folder.glob(pattern) if not path.name.startswith("."))
    return []


def files_in(folder: Path, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> list[Path]:
    return [path for path in entries_in(folder) if path.suffix.lower() in suffixes]


def problems_with(folder: Path) -> tuple[Problem, ...]:
    """Why its entries cannot be listed. It is no problem that it has yet to be made."""
    try:
        next(folder.iterdir(), None)
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        return cannot_be("read", folder, error).problems
    return ()

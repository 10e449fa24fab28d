"""What is in one of the player's folders, which may be missing or locked."""

import re
from contextlib import suppress
from pathlib import Path

from game.core.errors import Problem
from game.core.files import cannot_be

YAML_SUFFIXES = (".yaml", ".yml")
_RULESET_KEY = re.compile(rb"^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?ruleset *:", re.I | re.M)


def seems_a_scenario(yaml: bytes) -> bool:
    """And not house rules. It is not parsed, so that a broken one is found and reported."""
    return bool(_RULESET_KEY.search(yaml.replace(b"\0", b"")))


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

"""A save's envelope: one JSON document, with a version and a checksum."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.errors import BadFile, Problem
from game.core.files import MIB, read_bytes, write_bytes

FORMAT = 1
SIZE_LIMIT = 64 * MIB
_HEADING_BYTES = 4096


def write_body(path: Path, body: dict[str, Any]) -> None:
    document = {"escalade_save": FORMAT, "checksum": _checksum(body), "game": body}
    write_bytes(path, json.dumps(document, separators=(",", ":")).encode())


def read_body(path: Path) -> dict[str, Any]:
    """A save's checked JSON. Its `notes`, `turn` and `result` are enough to list it."""
    content = read_bytes(path, SIZE_LIMIT)
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        if b'"escalade_save"' in content[:100] or not content:
            raise refusal(path, "This save is cut off or damaged.") from error
        document = None
    version = document.get("escalade_save") if isinstance(document, dict) else None
    if not isinstance(version, int):
        raise refusal(path, "This is not an Escalade save.")
    if version > FORMAT:
        raise refusal(path, f"This save is from a newer Escalade (format {version}). Update it.")
    body = document.get("game")
    if not isinstance(body, dict) or document.get("checksum") != _checksum(body):
        raise refusal(path, "This save is damaged: its contents do not match its checksum.")
    return body


def _checksum(body: dict[str, Any]) -> str:
    """Of the values, so that a save survives new line ends or indentation."""
    return hashlib.sha256(json.dumps(body).encode()).hexdigest()


def read_heading(path: Path) -> dict[str, Any]:
    """The `notes`, `turn` and `result`, unchecked, from the start of a save if they fit there."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        with path.open("rb") as file:
            opening = file.read(_HEADING_BYTES).partition(b',"dice":')[0]
        heading: dict[str, Any] = json.loads(opening + b"}}")["game"]
        return heading
    return read_body(path)


def refusal(path: Path, message: str) -> BadFile:
    return BadFile(Problem(str(path), f"{message} The file is left as it is."))

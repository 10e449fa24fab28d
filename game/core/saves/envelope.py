"""A save's envelope: one JSON document, with a version and a checksum."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadFile, Problem
from game.core.files import MIB, read_bytes, write_bytes
from game.core.saves.plain import PlainSave, unpacked, unpacked_setup
from game.core.saves.portable import Json, canonical, digest, respelt, restored

FORMAT = 2
SIZE_LIMIT = 64 * MIB
_HEADING_BYTES = 4096


class OldFormat(NamedTuple):
    read: Callable[[Path, Json], PlainSave]
    """From the whole document. Raises BadFile if it fails its checksum."""
    upgraded: Callable[[PlainSave], PlainSave]
    """To the next format."""


def write_body(path: Path, body: Json) -> None:
    """The body must be portable."""
    document = {"escalade_save": FORMAT, "checksum": digest(canonical(body)), "game": body}
    write_bytes(path, json.dumps(document, separators=(",", ":")).encode())


def read_plain(path: Path, older: Mapping[int, OldFormat]) -> PlainSave:
    """Checked, and in today's format. Raises BadFile."""
    document = _read_document(path)
    version = int(document["escalade_save"])
    save = (older[version].read if version < FORMAT else read_portable)(path, document)
    for number in range(version, FORMAT):
        save = older[number].upgraded(save)
    return save


def read_portable(path: Path, document: Json) -> PlainSave:
    text, checksum = canonical(document["game"]), document.get("checksum")
    if digest(text) != checksum and digest(text := respelt(text)) != checksum:
        raise refusal(path, "This save is damaged: its contents do not match its checksum.")
    body = restored(text)
    return unpacked(body, {key: unpacked_setup(key, body["parts"]) for key in body["setups"]})


def read_heading(path: Path) -> tuple[int, Json]:
    """The format, and unchecked, at least the fields that come before the dice. Raises BadFile."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        with path.open("rb") as file:
            opening = file.read(_HEADING_BYTES).partition(b',"dice":')[0]
        document = restored(opening + b"}}")
        if document["escalade_save"] in range(1, FORMAT + 1) and "turn" in document["game"]:
            return int(document["escalade_save"]), document["game"]
    document = _read_document(path)
    body = document["game"]
    with suppress(ValueError, LookupError, TypeError):
        body["notes"] = restored(json.dumps(body["notes"]))
    return int(document["escalade_save"]), body


def refusal(path: Path, message: str) -> BadFile:
    return BadFile(Problem(str(path), f"{message} The file is left as it is."))


def _read_document(path: Path) -> Json:
    content = read_bytes(path, SIZE_LIMIT)
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        if b'"escalade_save"' in content[:200] or b'{"escalade_save"'.startswith(content):
            raise refusal(path, "This save is cut off or damaged.") from error
        document = None
    match document:
        case {"escalade_save": int(version)} if version > FORMAT:
            message = f"This save is from a newer Escalade (format {version}). Update it."
        case {"escalade_save": version, "game": dict()} if version in range(1, FORMAT + 1):
            return document
        case {"escalade_save": _}:
            message = "This save is damaged."
        case _:
            message = "This is not an Escalade save."
    raise refusal(path, message)

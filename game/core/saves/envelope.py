"""A save's envelope: one JSON document, with a version and a checksum."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadFile, Problem
from game.core.files import MIB, read_bytes, write_bytes
from game.core.saves.plain import PlainSave, unpacked, unpacked_setup
from game.core.saves.portable import Json, assembled, digest, respelt, restored

FORMAT = 2
SIZE_LIMIT = 64 * MIB
_HEADING_BYTES = 4096


class OldFormat(NamedTuple):
    read: Callable[[Path, Json], PlainSave]
    """From the whole document. Raises BadFile if it fails its checksum."""
    upgraded: Callable[[PlainSave], PlainSave]
    """To the next format."""


def write_body(path: Path, body: Json) -> None:
    """The body must be portable. Its heading, `about`, comes first, and then its `dice`."""
    content = _enveloped(assembled(body).encode())
    if len(content) > SIZE_LIMIT:  # It would replace a save that opens with one that does not.
        limit = f"the limit of {SIZE_LIMIT // MIB} MiB"
        raise BadFile(Problem(str(path), f"It cannot be written: the game is larger than {limit}."))
    write_bytes(path, content)


def read_plain(path: Path, older: Mapping[int, OldFormat]) -> PlainSave:
    """Checked, and in today's format. Raises BadFile."""
    content = read_bytes(path, SIZE_LIMIT)
    if content == _enveloped(text := content.partition(b'"game":')[2][:-1]):
        return _unpacked(text)  # It is just as we wrote it.
    version, document = _parsed(path, content)
    save = (older[version].read if version < FORMAT else read_portable)(path, document)
    for number in range(version, FORMAT):
        save = older[number].upgraded(save)
    return save


def read_portable(path: Path, document: Json) -> PlainSave:
    text = respelt(json.dumps(document["game"])).encode()
    if digest(text) != document.get("checksum"):
        raise refusal(path, "This save is damaged: its contents do not match its checksum.")
    return _unpacked(text)


def read_heading(path: Path) -> tuple[int, Json]:
    """The format, and unchecked, what menus show. Raises BadFile."""
    with suppress(OSError, BadFile, ValueError, LookupError, TypeError, RecursionError):
        with path.open("rb") as file:
            opening = file.read(_HEADING_BYTES).partition(b',"dice":')[0]
        return _heading_of(*_parsed(path, opening + b"}}"))
    version, document = _parsed(path, read_bytes(path, SIZE_LIMIT))  # It is long, or was moved.
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        return _heading_of(version, document)
    raise refusal(path, "This save is damaged.")


def refusal(path: Path, message: str) -> BadFile:
    return BadFile(Problem(str(path), f"{message} The file is left as it is."))


def _heading_of(version: int, document: Json) -> tuple[int, Json]:
    if version == 1:  # Its heading was the first fields of the game.
        return version, {
            key: document["game"][key] for key in ("ruleset", "notes", "turn", "result")
        }
    return version, restored(respelt(json.dumps(document["game"]["about"])))


def _enveloped(text: bytes) -> bytes:
    return b'{"escalade_save":%d,"checksum":"%s","game":%s}' % (FORMAT, digest(text).encode(), text)


def _unpacked(text: bytes) -> PlainSave:
    body = restored(text)
    setups = {key: unpacked_setup(key, body["parts"]) for key in body["setups"]}
    return unpacked(body | body["about"], setups)


def _parsed(path: Path, content: bytes) -> tuple[int, Json]:
    """The format and the whole document."""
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
            return int(version), document
        case {"escalade_save": _}:
            message = "This save is damaged."
        case _:
            message = "This is not an Escalade save."
    raise refusal(path, message)

"""JSON that means the same after any tool has read and rewritten it.

Tools reorder an object's keys, write 1 for 1.0, round integers past 2**53 and replace text that
is not Unicode. So an object whose keys are out of alphabetical order gives their ranks under "~",
whole numbers are integers, and a value at risk is kept as its own JSON text, alone under "~".
"""

import hashlib
import json
import re
from typing import Any

Json = Any

_MARK = "~"
_LARGEST = 2**53
_NOT_UNICODE = re.compile("[\ud800-\udfff]")


def portable(value: Json) -> Json:
    if value is None or (type(value) is str and value.isascii()):
        return value
    if isinstance(value, list | tuple):
        return [it if type(it) is int and abs(it) < _LARGEST else portable(it) for it in value]
    if isinstance(value, dict):
        return _object({str(key): it for key, it in value.items()})
    if isinstance(value, float):
        value = plain_number(value)
    at_risk = _NOT_UNICODE.search(value) if isinstance(value, str) else abs(value) >= _LARGEST
    return {_MARK: json.dumps(value)} if at_risk else value


def restored(text: str | bytes) -> Json:
    """The value whose portable form a canonical text holds."""
    return json.loads(text, object_hook=_restored_object)


def canonical(value: Json) -> str:
    """The one text of a portable value."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


class Written(str):
    """The canonical text of a value that never changes, kept so that it is worked out once."""


def assembled(body: dict[str, Json]) -> str:
    """The canonical text of an object whose lists and objects may hold what is `Written`."""

    def text(value: Json, deeper: bool = True) -> str:
        if isinstance(value, Written):
            return value
        if deeper and isinstance(value, list):
            return f"[{','.join([text(it, False) for it in value])}]"
        return entries(value, False) if deeper and isinstance(value, dict) else canonical(value)

    def entries(value: dict[str, Json], deeper: bool) -> str:
        pairs = [f"{canonical(key)}:{text(value[key], deeper)}" for key in sorted(value)]
        return f"{{{','.join(pairs)}}}"

    return entries(body, True)


def respelt(text: str) -> str:
    """The canonical text, whatever a tool has made of it."""
    return canonical(json.loads(text, parse_float=plain_number))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def plain_number(written: str | float) -> int | float:
    """1 for 1.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _object(entries: dict[str, Json]) -> Json:
    if _MARK in entries or _NOT_UNICODE.search("".join(entries)):
        return {_MARK: json.dumps(entries)}
    written = {key: portable(it) for key, it in entries.items()}
    if (keys := sorted(entries)) != list(entries):
        ranks = {key: rank for rank, key in enumerate(keys)}
        written[_MARK] = [ranks[key] for key in entries]
    return written


def _restored_object(written: dict[str, Json]) -> Json:
    if (mark := written.pop(_MARK, None)) is None:
        return written
    if isinstance(mark, str):
        return json.loads(mark)
    return dict(map(list(written.items()).__getitem__, mark))

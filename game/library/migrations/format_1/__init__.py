"""Format 1 had one set-up, which its states name as null, and no actions in its history."""

import json
from functools import partial
from pathlib import Path

from game.core.saves.envelope import OldFormat, refusal
from game.core.saves.plain import PlainSave, unpacked
from game.core.saves.portable import Json, digest, plain_number
from game.library.migrations.format_1.sides import add_sides
from game.library.migrations.migration import migrated

_FLOATS = {"rotation", "opacity", "expected", "price", "stands_off", "slits", "sallies_at"}
_JUDGEMENT = {"runner", "inch", "rallied", "aware", "flight", "fight", "hero"}
"""The keys under which it wrote 1.0, where many tools write 1."""


def _read(path: Path, document: Json) -> PlainSave:
    """Its checksum is of the text, and the order of its keys may decide play."""
    body, checksum = document["game"], document.get("checksum")
    text = json.dumps(body)
    if digest(text.encode()) != checksum:
        body = json.loads(text, parse_float=plain_number, object_hook=_with_floats)
        if digest(json.dumps(body).encode()) != checksum:
            cause = "its contents do not match its checksum, or a tool has reordered them"
            raise refusal(path, f"This save is damaged: {cause}.")
    add_sides(body["setup"]["rules"])
    return unpacked(body, {None: body["setup"]})


def _with_floats(entries: Json) -> Json:
    for key in entries.keys() & (_JUDGEMENT if "inch" in entries else _FLOATS):
        if type(entries[key]) is int and abs(entries[key]) < 2**53:
            entries[key] = float(entries[key])
    return entries


FORMAT = OldFormat(_read, partial(migrated, __name__))

"""A save as plain JSON, unpacked: what a migration changes, and what a game is built from."""

import marshal
from collections.abc import Iterator
from typing import TypedDict
from weakref import WeakValueDictionary

from game.core.saves.delta import Where, changed
from game.core.saves.portable import Json, Written, canonical, digest, portable
from game.core.sides import Side

_LARGE = 4096
"""A part of a set-up with about this many bytes is stored once, however many set-ups have it."""
_FEW = 64
_in_use: WeakValueDictionary[str, Written] = WeakValueDictionary()
"""Written parts, by a digest of their values. A new set-up has most of an earlier one's."""


class PlainStep(TypedDict):
    """As `history.Step`. A frame of the stack is `[phase, stage, subgame]`."""

    state: Json
    stack: list[Json]
    events: list[Json]
    ordered_by: Side | None
    sealed: bool
    action: Json
    """Its fields, and its class's name as `action`."""
    joined: bool


class PlainSave(TypedDict):
    """A state names its set-up by a key of `setups`. States share what they have in common."""

    ruleset: str
    notes: Json
    dice: Json
    stack: list[Json]
    state: Json
    history: list[PlainStep]
    setups: dict[str | None, Json]


def unpacked(body: Json, setups: dict[str | None, Json]) -> PlainSave:
    history: list[PlainStep] = []
    state = None
    for step in body["history"]:
        for where, new in step.pop("changes"):
            state = changed(state, where, new)
        history.append({"action": None, "joined": False} | step | {"state": state})
    return PlainSave(
        ruleset=body["ruleset"],
        notes=body["notes"],
        dice=body["dice"],
        stack=body["stack"],
        state=body["state"],
        history=history,
        setups=setups,
    )


def packed_setup(setup: Json) -> tuple[str, dict[str, Json]]:
    """A key that equal set-ups share, and the written parts by theirs. One is the set-up's own."""
    parts: dict[str, Json] = {}

    def stored(value: Json) -> str:
        if (written := _in_use.get(alike := digest(marshal.dumps(value, 2)))) is None:
            written = _in_use[alike] = Written(canonical(portable(value)))
        parts[key := digest(written.encode())[:16]] = written
        return key

    places = []
    for where, part in _large_parts(setup, []):
        places.append([where, stored(part)])
        setup = changed(setup, where, None)
    return stored({"outline": setup, "parts": places}), parts


def unpacked_setup(key: str, parts: dict[str, Json]) -> Json:
    setup = parts[key]["outline"]
    for where, part in parts[key]["parts"]:
        setup = changed(setup, where, parts[part])
    return setup


def _large_parts(value: Json, where: Where) -> Iterator[tuple[Where, Json]]:
    """The smallest that are large, such as an image or a layer of the map."""
    if len(marshal.dumps(value, 2)) >= _LARGE:  # Many times quicker than measuring its JSON.
        within = isinstance(value, dict | list) and len(value) <= _FEW
        keys = (value if isinstance(value, dict) else range(len(value))) if within else ()
        inner = [found for key in keys for found in _large_parts(value[key], [*where, key])]
        yield from inner or [(where, value)]

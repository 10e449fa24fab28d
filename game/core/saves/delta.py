"""The difference between two JSON values, so that a save holds every step and stays small."""

import marshal
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import cast

from game.core.saves.portable import Json

Where = list[str | int]
"""A path of keys and indexes."""


def changes(old: Json, new: Json, path: tuple[str | int, ...] = ()) -> Iterator[tuple[Where, Json]]:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key, value in new.items():
            if _differ(old[key], value):
                yield from changes(old[key], value, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        indexes = [index for index, value in enumerate(new) if _differ(old[index], value)]
        if len(indexes) > len(new) // 4:
            yield list(path), new
        else:
            for index in indexes:
                yield from changes(old[index], new[index], (*path, index))
    elif _differ(old, new):
        yield list(path), new


def changed(value: Json, path: Where, new: Json) -> Json:
    """The value with one change made. The value given is left as it was."""
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = changed(value[path[0]], path[1:], new)
    return copy


def share(new: object, old: object, written: Json, was_written: Json) -> object:
    """`new`, with the parts of `old` in place of its own wherever the two were written alike.

    A long game's states then take little more room than their differences.
    """
    if new is old or type(new) is not type(old):
        return new
    # Both tests are needed: `==` ignores the order of keys, and reading may work a field out.
    if (written is was_written or not _differ(was_written, written)) and new == old:
        return old
    if is_dataclass(new) and isinstance(written, dict) and isinstance(was_written, dict):
        for name in {it.name for it in fields(new)} & written.keys() & was_written.keys():
            part = share(getattr(new, name), getattr(old, name), written[name], was_written[name])
            object.__setattr__(new, name, part)
    elif type(new) in (list, tuple) and isinstance(written, list) and isinstance(was_written, list):
        items, earlier = cast(list[object], new), cast(list[object], old)
        if (len(items), len(earlier)) == (len(written), len(was_written)):
            shared = list(map(share, items, earlier, written, was_written))
            return type(items)(shared + list(items[len(shared) :]))
    return new


def _differ(old: Json, new: Json) -> bool:
    """In the order of their keys too, which `==` ignores. Version 2 writes values alone."""
    return bool(old != new or marshal.dumps(old, 2) != marshal.dumps(new, 2))

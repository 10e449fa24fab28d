"""The difference between two JSON values, so that a save holds every step and stays small."""

import marshal
from collections.abc import Iterator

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


def _differ(old: Json, new: Json) -> bool:
    """In the order of their keys too, which `==` ignores. Version 2 writes values alone."""
    return bool(old != new or marshal.dumps(old, 2) != marshal.dumps(new, 2))

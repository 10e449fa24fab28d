"""The difference between two JSON values, so that a save holds every step and stays small."""

from collections.abc import Iterator
from typing import Any

Change = tuple[list[str | int], Any]
"""A path of keys and indexes, and the new value there."""


def changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key, value in new.items():
            yield from changes(old[key], value, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and _mostly_alike(old, new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before != after:
                yield from changes(before, after, (*path, index))
    else:
        yield list(path), new


def changed(value: Any, path: list[str | int], new: Any) -> Any:
    """The value with one change made. The value given is left as it was."""
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = changed(value[path[0]], path[1:], new)
    return copy


def _mostly_alike(old: list[Any], new: list[Any]) -> bool:
    if len(old) != len(new):
        return False
    return sum(before != after for before, after in zip(old, new, strict=True)) <= len(new) // 4

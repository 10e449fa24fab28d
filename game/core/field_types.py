"""Checks that an action's fields hold what their annotations say, so that no rule has to."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from game.core.errors import IllegalAction

Fits = Callable[[Any], bool]

# Matched exactly, since True would pass for 1.
_SCALARS = (int, bool, str, type(None))


def check_fields(action: Any) -> None:
    for name, fits in _field_tests(action.__class__):
        if not fits(getattr(action, name)):
            kind = type(action).__name__
            raise IllegalAction(f"The {kind} order has the wrong kind of value for '{name}'.")


@cache
def _field_tests(kind: Any) -> tuple[tuple[str, Fits], ...]:
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    return tuple((name, _test_for(hints[name])) for name in names)


def _test_for(hint: Any) -> Fits:
    hint = getattr(hint, "__supertype__", hint)
    origin, parts = get_origin(hint), get_args(hint)
    if hint in _SCALARS:
        return lambda value: type(value) is hint
    if hint in (Any, object):
        return lambda value: True
    if hint is float:
        return lambda value: type(value) in (int, float)
    if origin is Literal:
        kinds = {type(part) for part in parts}
        return lambda value: type(value) in kinds and value in parts
    if origin in (Union, UnionType):
        return _any_of(*map(_test_for, parts))
    if origin is tuple and parts[-1] is not ...:
        return _fixed_tuple(parts)
    if origin is not None:
        return _collection(origin, parts)
    if is_dataclass(hint) or hasattr(hint, "_fields"):
        return _record(hint)
    return lambda value: isinstance(value, hint)


def _any_of(first: Fits, *others: Fits) -> Fits:
    if not others:
        return first
    rest = _any_of(*others)
    return lambda value: first(value) or rest(value)


def _fixed_tuple(parts: tuple[Any, ...]) -> Fits:
    tests, size = [_test_for(part) for part in parts], len(parts)
    if size == 2:  # Tiles and pairs are most of what actions hold.
        first, second = tests
        return lambda it: isinstance(it, tuple) and len(it) == 2 and first(it[0]) and second(it[1])
    return lambda value: (
        isinstance(value, tuple)
        and len(value) == size
        and all(fits(item) for fits, item in zip(tests, value, strict=True))
    )


def _collection(origin: Any, parts: tuple[Any, ...]) -> Fits:
    if issubclass(origin, Mapping):
        entry_fits = _fixed_tuple(parts)
        return lambda value: isinstance(value, origin) and all(map(entry_fits, value.items()))
    if parts[0] in _SCALARS:
        only = {parts[0]}.issuperset
        return lambda value: isinstance(value, origin) and only(map(type, value))
    fits = _test_for(parts[0])
    return lambda value: isinstance(value, origin) and all(map(fits, value))


def _record(kind: Any) -> Fits:
    def fits(value: Any) -> bool:
        return isinstance(value, kind) and all(
            test(getattr(value, name)) for name, test in _field_tests(value.__class__)
        )

    return fits

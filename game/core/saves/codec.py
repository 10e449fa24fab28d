"""Typed values to JSON values and back."""

import weakref
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter
from pydantic_core import core_schema

from game.core.saves.plain import packed_setup
from game.core.saves.portable import Json

T = TypeVar("T")

Parts = dict[str, Json]


@dataclass
class Setups:
    """Those that the states of a save refer to, by their keys."""

    parts: dict[str, Parts] = field(default_factory=dict)
    """Gathered in writing."""
    plain: dict[str | None, Json] = field(default_factory=dict)
    built: dict[str | None, Any] = field(default_factory=dict)
    """From `plain`, in reading."""


class Shared:
    """Marks a set-up in a state: `setup: Annotated[Setup, Shared()]`.

    A state may hold any number, and make them in play. Each is frozen, and a save holds it once.
    Declare its own class, and not a base, unless an earlier field holds the same set-up.
    """

    def __get_pydantic_core_schema__(self, kind: Any, _: object) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(
            partial(_setup_named, kind),
            serialization=core_schema.plain_serializer_function_ser_schema(_key_of, info_arg=True),
        )


def encode(kind: Any, value: object, setups: Setups | None = None) -> Json:
    return _adapter(kind).dump_python((value,), mode="json", context=setups)[0]


def decode(kind: type[T], encoded: Json, setups: Setups | None = None) -> T:
    """Raises ValueError if the JSON value does not fit the type."""
    value: T = _adapter(cast(Any, kind)).validate_python((encoded,), context=setups)[0]
    return value


# By the set-up's id, for as long as it lives: packing one takes longer than the rest of a save.
_packed: dict[int, tuple[str, dict[str, Parts]]] = {}


def _key_of(setup: object, info: core_schema.SerializationInfo) -> str:
    if id(setup) not in _packed:
        within = Setups()
        key, parts = packed_setup(encode(type(setup), setup, within))
        _packed[id(setup)] = key, within.parts | {key: parts}
        weakref.finalize(setup, _packed.pop, id(setup), None)
    key, needed = _packed[id(setup)]
    if info.context:
        info.context.parts |= needed
    return key


def _setup_named(kind: Any, key: str | None, info: core_schema.ValidationInfo) -> object:
    setups = cast(Setups, info.context)
    if not isinstance(setups.built.get(key), kind):
        setups.built[key] = decode(kind, setups.plain[key], setups)
    return setups.built[key]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # pydantic takes no config for a dataclass, but passes on that of a tuple around it.
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    return TypeAdapter(tuple[kind], config=config)

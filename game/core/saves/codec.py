"""Typed values to JSON values and back."""

from functools import cache
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter
from pydantic_core import core_schema

T = TypeVar("T")


class Shared:
    """Marks a state's `setup`, which a save holds once: `setup: Annotated[Setup, Shared()]`.

    A sub-game names the attribute of its caller's set-up that is its own.
    """

    def __init__(self, attribute: str | None = None) -> None:
        self._attribute = attribute

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda _, info: getattr(info.context, self._attribute or "", info.context),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda _: None),
        )


def encode(kind: Any, value: object) -> Any:
    return _adapter(kind).dump_python((value,), mode="json")[0]


def decode(kind: type[T], encoded: Any, setup: object = None) -> T:
    """Raises ValueError if the JSON value does not fit the type."""
    value: T = _adapter(cast(Any, kind)).validate_python((encoded,), context=setup)[0]
    return value


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # pydantic takes no config for a dataclass, but passes on that of a tuple around it.
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    return TypeAdapter(tuple[kind], config=config)

"""The stuff that models of rules files are made of."""

import re
from collections.abc import Callable, Collection
from fractions import Fraction
from functools import partial
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    SerializationInfo,
    WithJsonSchema,
)

from game.core.errors import nearest_hint
from game.core.folders import ASSETS
from game.core.names import folded
from game.core.own_pictures import OwnPicture, from_uri

MOST_MEN = 2000
"""The limit on a side's army."""

Face = Annotated[int, Field(ge=1, le=6)]
Men = Annotated[int, Field(ge=0, le=MOST_MEN)]
Modifier = Annotated[int, Field(ge=-9, le=9)]
Tally = Annotated[int, Field(ge=1, le=1000)]
Name = Annotated[str, AfterValidator(folded)]
"""A value that names a key elsewhere in the file, such as a troop: folded as keys are."""


class Mistake(ValueError):
    """Raised by a model's validator: a whole sentence, and the keys from that model to the line."""

    def __init__(self, message: str, *keys: str | int) -> None:
        super().__init__(message)
        self.keys = keys


def must_name(name: str, among: Collection[str], what: str, *keys: str | int) -> None:
    """Raises Mistake unless the name is one of them."""
    if name not in among:
        raise Mistake(f"There is no {what} '{name[:60]}'. {nearest_hint(name, among)}", *keys)


def fraction_that(fits: Callable[[Fraction], bool], advice: str) -> PlainValidator:
    """Reads 2, 0.5 or 1/3. The advice says what to write instead of one that does not fit."""

    def read(written: object) -> Fraction:
        text = str(written).replace(" ", "")
        if re.fullmatch(r"\d{1,3}(/[1-9]\d{0,2}|\.\d{1,6})?", text) and fits(Fraction(text)):
            return Fraction(text)
        raise ValueError(advice)

    return PlainValidator(read)


AS_WRITTEN = PlainSerializer(str)
NUMBER_OR_TEXT = WithJsonSchema({"type": ["string", "number"]})
Share = Annotated[
    Fraction,
    fraction_that(lambda it: it <= 1, "Write a share from 0 to 1, such as 1/3."),
    AS_WRITTEN,
    NUMBER_OR_TEXT,
]


def _drawings(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / folder).glob("*.svg"))


def _one_of(drawings: list[str], name: str) -> str:
    must_name(folded(name), drawings, "figure")
    return folded(name)


def _figure(name: str) -> str:
    return from_uri(name) or _one_of(FIGURES, name)


def _figure_written(figure: str, info: SerializationInfo) -> str:
    if not isinstance(figure, OwnPicture):
        return figure
    return figure.file_name if info.context == FOR_PLAYERS else figure.as_uri()


FOR_PLAYERS = "for players"
"""As the context of a dump: a picture is given by its file's name, and not whole."""
FIGURES, _PROPS = _drawings("figures"), _drawings("props")
Figure = Annotated[
    str, AfterValidator(_figure), PlainSerializer(_figure_written), Field(examples=FIGURES)
]
"""The name of one of the drawings of men, or a player's own picture."""
Prop = Annotated[str, AfterValidator(partial(_one_of, _PROPS)), Field(examples=_PROPS)]
"""The name of one of the drawings of engines and gear."""


class RulesModel(BaseModel):
    """A mapping in a YAML file. A field's docstring describes its key to editors."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )

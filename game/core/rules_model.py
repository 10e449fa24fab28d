"""The stuff that models of rules files are made of."""

from functools import partial
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from game.core.errors import nearest_hint
from game.core.folders import ASSETS
from game.core.names import folded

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


def _drawings(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / folder).glob("*.svg"))


def _one_of(drawings: list[str], name: str) -> str:
    if folded(name) not in drawings:
        raise Mistake(f"There is no figure '{name[:60]}'. {nearest_hint(name, drawings)}")
    return folded(name)


_FIGURES, _PROPS = _drawings("figures"), _drawings("props")
Figure = Annotated[str, AfterValidator(partial(_one_of, _FIGURES)), Field(examples=_FIGURES)]
"""The name of one of the drawings of men."""
Prop = Annotated[str, AfterValidator(partial(_one_of, _PROPS)), Field(examples=_PROPS)]
"""The name of one of the drawings of engines and gear."""


class RulesModel(BaseModel):
    """A mapping in a YAML file. A field's docstring describes its key to editors."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )

"""The stuff that models of rules files are made of."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

MOST_MEN = 2000
"""The limit on a side's army."""

Face = Annotated[int, Field(ge=1, le=6)]
Men = Annotated[int, Field(ge=0, le=MOST_MEN)]
Modifier = Annotated[int, Field(ge=-9, le=9)]
Tally = Annotated[int, Field(ge=1, le=1000)]


class RulesModel(BaseModel):
    """A mapping in a YAML file. A field's docstring describes its key to editors."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

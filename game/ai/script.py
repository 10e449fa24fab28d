"""A script is a computer player written as YAML. A ruleset that has them names its model as
`SCRIPT` in its `players` module."""

from abc import abstractmethod
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.ai.player import Character, Player
from game.core.rules_model import Name, RulesModel
from game.core.sides import SIDES, Side


class Script(RulesModel):
    """A ruleset's model adds the optional fields `attacker` and `defender`."""

    title: Annotated[str, Field(min_length=1, max_length=24)]
    """The name on its button in the menu."""
    description: Annotated[str, Field(max_length=200)] = "A script of your own."
    """A sentence for the menu."""
    ruleset: Name
    """The rule book that it plays by."""

    @abstractmethod
    def player(self, seed: int) -> Player: ...

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(side for side in SIDES if getattr(self, side) is not None)

    def character(self, name: str) -> Character:
        written = self.model_dump(mode="json")
        return Character(name, self.title, self.description, self.player, self.sides, written)

    @model_validator(mode="after")
    def _plays_a_side(self) -> Self:
        if not self.sides:
            raise ValueError("A script needs an 'attacker' or a 'defender' with at least one key.")
        return self

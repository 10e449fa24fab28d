"""What a drill asks. A game carries it in its notes, so its save needs no drill file."""

from typing import Annotated, Any, Self

from pydantic import Field, ValidationError, model_validator

from game.core.game import Game
from game.core.rules_model import Mistake, Name, RulesModel, Tally
from game.core.sides import Side
from game.core.words import counted

NOTE = "drill"

Points = Annotated[int, Field(ge=0, le=10_000)]


class Goal(RulesModel):
    says: Annotated[str, Field(min_length=1, max_length=100)]
    """The goal in words, without its time limit. `{count}` stands for the number below."""
    measure: Name
    """What is counted at the end of each turn."""
    reach: Tally | None = None
    """The drill is won when the count is this or more."""
    keep_below: Tally | None = None
    """The drill is lost when the count is this or more, and won when time is up."""

    @model_validator(mode="after")
    def _has_one_mark(self) -> Self:
        if (self.reach is None) == (self.keep_below is None):
            raise Mistake("Give the goal either 'reach' or 'keep_below'.")
        return self

    @property
    def mark(self) -> int:
        return self.reach or self.keep_below or 0


class Scoring(RulesModel):
    """The points for a drill that is won. One that is lost scores nothing."""

    goal: Points = 500
    turn_to_spare: Points = 100
    man_left: Points = 10
    enemy_slain: Points = 10


class DrillTask(RulesModel):
    briefing: Annotated[str, Field(max_length=400)]
    """How things stand, and a hint."""
    side: Side
    """The player's."""
    turns: Annotated[int, Field(ge=1, le=20)]
    goal: Goal
    score: Scoring = Scoring()

    @property
    def in_words(self) -> str:
        """Such as "Get 14 men over the moat within 3 turns."."""
        what = self.goal.says.replace("{count}", str(self.goal.mark))
        return f"{what} {'within' if self.goal.reach else 'for'} {counted(self.turns, 'turn')}."


class NotedTask(DrillTask):
    name: str
    """The drill's file name, under which its best result is kept."""


def task_of(game: Game[Any]) -> NotedTask | None:
    try:
        return NotedTask.model_validate(game.notes.get(NOTE))
    except ValidationError:
        return None

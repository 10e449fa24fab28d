"""The set positions of the long siege's drills, and what their goals can count."""

from pydantic import Field

from game.client.modes.base.drilling import Drilling, Measure
from game.client.modes.risk import drilling as battle
from game.core.rules_model import Name, must_name
from game.core.sides import DEFENDER, SIDES
from game.rules.campaign import problems
from game.rules.campaign.state import Siege


class Position(battle.Position):
    problems: list[Name] = Field(default_factory=list)
    """The defender's."""
    truce: bool = False
    """Nobody can give battle."""


def arrange(opening: Siege, position: Position) -> Siege:
    state = opening.copy()
    state.field = battle.arrange(opening.field, position)
    for index, name in enumerate(position.problems):
        must_name(name, state.rules.problems, "problem", "problems", index)
    state.problems[DEFENDER] = tuple(dict.fromkeys(position.problems))
    state.unwilling = dict.fromkeys(SIDES, state.rules.days * position.truce)
    problems.stand_down(state, DEFENDER)
    return state


DRILLING: Drilling[Siege, Position] = Drilling(
    Position,
    arrange,
    "dawn",
    {"problems": Measure("Problems", lambda state: len(state.problems[DEFENDER]))},
)

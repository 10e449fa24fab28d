"""The set positions of the field battle's drills, and what their goals can count."""

from dataclasses import replace
from typing import Annotated, Literal, get_args

from pydantic import Field

from game.client.modes.base.drilling import Drilling, Measure
from game.core.rules_model import Mistake, RulesModel, must_name
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rules.risk import scoring
from game.rules.risk.model import Few
from game.rules.risk.setting_up import standing_tile
from game.rules.risk.state import FieldBattle, Unit

Bearing = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]


class Posting(RulesModel):
    at: Annotated[list[int], Field(min_length=2, max_length=2)]
    """Its tile: the column and the row, from 0."""
    facing: Bearing = "n"
    men: Few | None = None


class Position(RulesModel):
    """By company. Those listed are the whole of each army."""

    attacker: Annotated[dict[str, Posting], Field(min_length=1)]
    defender: Annotated[dict[str, Posting], Field(min_length=1)]


def arrange(opening: FieldBattle, position: Position) -> FieldBattle:
    state = replace(opening.copy(), units=[])
    for side in SIDES:
        companies = state.rules.forces.of(side).companies
        for name, posting in getattr(position, side).items():
            must_name(name, companies, "company", side, name)
            it, men = companies[name], posting.men or companies[name].men
            if not (tile := standing_tile(state, (posting.at[0], posting.at[1]))):
                raise Mistake("Nobody can stand there.", side, name, "at")
            facing = get_args(Bearing).index(posting.facing)
            unit = Unit(it.title, side, it.troop, tile, facing, it.stand, it.stand, men, men)
            state.units.append(replace(unit, hero=it.hero, standard=it.standard, braved="flight"))
    if faults := state.faults():
        raise Mistake(f"This position cannot be: {faults[0]}.")
    return state


def _killed(state: FieldBattle) -> int:
    return sum(it.raised - it.alive for it in state.units if it.side == DEFENDER)


DRILLING: Drilling[FieldBattle, Position] = Drilling(
    Position,
    arrange,
    "round",
    {
        "ground": Measure("Ground", lambda state: scoring.points(state, ATTACKER).ground),
        "killed": Measure("Killed", _killed),
    },
)

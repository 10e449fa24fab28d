"""The set positions of the warband drills, and what their goals can count."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from game.client.modes.base.drilling import Drilling, Measure
from game.core.rules_model import Mistake, Name, RulesModel, must_name
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rules.warband import victory
from game.rules.warband.formation import form_up
from game.rules.warband.model import Few, Some
from game.rules.warband.state import Unit, WarbandBattle

At = Annotated[list[int], Field(min_length=2, max_length=2)]
"""A tile: the column and the row, from 0."""


class Posting(RulesModel):
    troop: Name
    men: Some
    at: At
    fatigue: Few = 0


class PostedWarband(RulesModel):
    at: At
    """Its warlord's tile."""
    units: tuple[Posting, ...] = ()


class Position(RulesModel):
    warbands: dict[str, PostedWarband]
    """Every one, by its name. The units listed are the whole of it."""


def arrange(opening: WarbandBattle, position: Position) -> WarbandBattle:
    """A bare field keeps the first of its ready layouts."""
    state = replace(opening.copy(), setup=replace(opening.setup, bare=None), draft=None, units=[])
    rules = state.rules
    for name in position.warbands:
        must_name(name, [it.name for it in rules.warbands], "warband", "warbands", name)
    for index, warband in enumerate(rules.warbands):
        if not (posted := position.warbands.get(warband.name)):
            raise Mistake(f"Say where '{warband.name}' stands.", "warbands")
        keys = "warbands", warband.name
        _post(state, index, Posting(troop=warband.warlord, men=1, at=posted.at), *keys)
        for place, posting in enumerate(posted.units):
            _post(state, index, posting, *keys, "units", place)
    if faults := state.faults():
        raise Mistake(f"This position cannot be: {faults[0]}.")
    return state


def _post(state: WarbandBattle, warband: int, it: Posting, *keys: str | int) -> None:
    must_name(it.troop, state.rules.troops, "troop", *keys, "troop")
    grid, tile = state.grid, (it.at[0], it.at[1])
    room = state.going.passable & ~sum(map(state.held_by, SIDES))
    fits = grid.holds(tile) and room >> grid.spot(tile) & 1
    link = state.rules.bands.very_short
    if not (spots := fits and form_up(grid, (room,) * it.men, (room,), grid.spot(tile), link)):
        raise Mistake("Nobody can stand there.", *keys, "at")
    side, men = state.rules.warbands[warband].side, tuple(range(it.men))
    state.units.append(Unit(side, warband, it.troop, it.men, men, spots, it.fatigue))


def _men_across(state: WarbandBattle) -> int:
    field = state.field
    land = state.grid.patches(state.grid.everywhere & ~(field.water | field.major | field.minor))
    return (state.held_by(ATTACKER) & sum(it for it in land if it & field.hill)).bit_count()


def _lead(state: WarbandBattle) -> int:
    return max(0, victory.points(state, ATTACKER) - victory.points(state, DEFENDER))


DRILLING: Drilling[WarbandBattle, Position] = Drilling(
    Position,
    arrange,
    "tide",
    {"men_across": Measure("Men across", _men_across), "lead": Measure("Their lead", _lead)},
)

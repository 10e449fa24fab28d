"""What hangs on a roll, here and now: men, stands and ground."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.board.model import Tile
from game.core.sides import ENEMY
from game.rules.risk import fighting, marching, scoring
from game.rules.risk.objectives import Objective
from game.rules.risk.rolls import RollOutcome, RollTerms, outcomes
from game.rules.risk.routes import Route
from game.rules.risk.state import FieldBattle, Unit


class Aftermath(NamedTuple):
    kills: int
    breaks_them: bool
    breaks_us: bool
    leads: tuple[int, ...]
    """Our men less theirs, in each objective of the gamble."""


@dataclass(frozen=True)
class Gamble:
    state: FieldBattle
    number: int
    terms: RollTerms
    target: int | None = None
    tiles: tuple[Tile, ...] = ()
    """Where each count of sixes leaves the unit, if it is on the move."""

    @cached_property
    def objectives(self) -> list[Objective]:
        """Those in which the roll may change the count of men."""
        units = self.state.units
        tiles = {*self.tiles, *(units[n].tile for n in (self.number, self.target) if n is not None)}
        return [it for it in scoring.objectives(self.state) if not tiles.isdisjoint(it.tiles)]

    @cached_property
    def contested(self) -> list[int]:
        """Of those, the ones that the dice may give us or lose us."""
        leads = zip(*(self.after(it).leads for it in outcomes(self.terms)), strict=True)
        return [index for index, it in enumerate(leads) if min(it) <= 0 < max(it)]

    @cached_property
    def _others(self) -> list[int]:
        """The lead in each objective, leaving out the two units."""
        state, side = self.state, self.state.units[self.number].side
        sign = {side: 1, ENEMY[side]: -1}
        rest = [it for n, it in enumerate(state.units) if n not in (self.number, self.target)]
        stands = [it for it in rest if state.is_a_stand(it)]
        return [
            sum(sign[it.side] * it.ranks for it in stands if it.tile in objective.tiles)
            for objective in self.objectives
        ]

    def after(self, result: RollOutcome) -> Aftermath:
        state, terms, unit = self.state, self.terms, self.state.units[self.number]
        foe = None if self.target is None else state.units[self.target]
        kills = round(terms.worth[result.sixes]) if foe else 0
        ranks, stand = unit.ranks - result.trouble, state.formation(unit) != "mob"
        if terms.roll == "rally" and result.sixes:
            ranks, stand = ranks + result.sixes - unit.ranks * (not stand), True
        tile = self.tiles[min(result.sixes, len(self.tiles) - 1)] if self.tiles else unit.tile
        least = state.rules.rally.breaks_below
        ours = ranks * (stand and ranks >= least)
        left = foe.ranks - kills if foe and state.is_a_stand(foe) else 0
        theirs = left * (left >= least)
        leads = tuple(
            lead + ours * (tile in it.tiles) - theirs * bool(foe and foe.tile in it.tiles)
            for lead, it in zip(self._others, self.objectives, strict=True)
        )
        breaks_them = foe is not None and self._breaks(foe, kills)
        breaks_us = terms.roll != "hero" and self._breaks(unit, result.trouble, ranks)
        return Aftermath(kills, breaks_them, breaks_us, leads)

    def _breaks(self, unit: Unit, lost: int, left: int | None = None) -> bool:
        left = unit.ranks - lost if left is None else left
        formation = self.state.formation(unit)
        least = 1 if formation == "floor" else self.state.rules.rally.breaks_below
        return lost > 0 and formation != "mob" and left < least


def of_strike(state: FieldBattle, number: int, target: int) -> Gamble:
    return Gamble(state, number, fighting.melee_terms(state, number, target), target)


def of_shot(state: FieldBattle, number: int, target: int) -> Gamble:
    return Gamble(state, number, fighting.shot_terms(state, number, target), target)


def of_march(state: FieldBattle, number: int, ways: list[Route]) -> Gamble:
    terms = marching.move_terms(state, state.units[number], ways)
    return Gamble(state, number, terms, tiles=tuple(way.tile for way in ways))


def of_dare(state: FieldBattle) -> Gamble:
    check, terms = state.check, marching.pending_terms(state)
    assert check
    tiles = (state.units[check.unit].tile,) * terms.wanted + (check.tile,)
    return Gamble(state, check.unit, terms, tiles=tiles)


def charging(state: FieldBattle, number: int, tile: Tile, facing: int) -> FieldBattle:
    """The battle as it would be once a unit had closed."""
    after = state.copy()
    after.change(number, tile=tile, facing=facing)
    after.charged += (number,)
    return after

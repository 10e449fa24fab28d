"""The way to the hill, by the fords that the tide table leaves open."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.warband.bitboards import Mask, spots_in
from game.rules.warband.field import WarbandField
from game.rules.warband.state import WarbandBattle

CUT_OFF = 60
"""The distance of ground from which there is no way."""


class WayToHill(NamedTuple):
    rings: tuple[Mask, ...]
    """The tiles at each distance from the crest: the hill, less its rim."""
    distance: list[int]
    """By spot."""


def route(state: WarbandBattle) -> WayToHill:
    """A ford counts if it is open now, or will be next turn."""
    following = state.setup.goings[state.turn : state.turn + 1]
    passable = state.going.passable | sum(going.passable for going in following)
    return _route(state.field, passable, state.going.marsh)


def turns_to_cross(state: WarbandBattle) -> int | None:
    """How many more turns, after this, some ford stays open. None if they never all shut."""
    fords = state.field.major | state.field.minor
    following = state.setup.goings[state.turn :]
    return next((n for n, it in enumerate(following) if fords and not it.passable & fords), None)


@lru_cache(maxsize=8)
def far_bank(field: WarbandField) -> Mask:
    """The land from which the hill is reached only by a ford."""
    land = field.grid.everywhere & ~(field.water | field.major | field.minor)
    return sum(patch for patch in field.grid.patches(land) if not patch & field.hill)


@lru_cache(maxsize=64)
def _route(field: WarbandField, passable: Mask, marsh: Mask) -> WayToHill:
    grid = field.grid
    crest = field.hill & ~grid.around(grid.everywhere & ~field.hill) or field.hill
    rings, reached, before = [crest], crest, 0
    while len(rings) < CUT_OFF:
        # Corners count at every other step, which is near enough to a true distance; and marsh
        # is entered a step late.
        spread = grid.around if len(rings) % 2 else grid.beside
        ring = (spread(reached) & ~marsh | spread(before)) & passable & ~reached
        rings.append(ring)
        before, reached = reached, reached | ring
    distance = [CUT_OFF] * grid.size
    for steps, ring in enumerate(rings):
        for spot in spots_in(ring):
            distance[spot] = steps
    return WayToHill(tuple(rings), distance)

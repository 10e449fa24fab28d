"""The way to the hill, by the fords that the tide table leaves open."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.warband.bitboards import Mask, spots_in
from game.rules.warband.field import TidalGround, WarbandField
from game.rules.warband.state import WarbandBattle

CUT_OFF = 60
"""The distance of ground from which there is no way."""
_TILES_A_TURN = 8
_LEAST_RISK = (0.85, 0.6, 0.42, 0.25, 0.1)
"""At the very brink of a ford, by the turns for which it will still be passable."""
_HOPELESS = 1.2
"""More than certain, so that a unit whose chance is slim still tries."""
_QUEUE = 0.35
"""The further risk at another warband's ford."""


class WayToHill(NamedTuple):
    rings: tuple[Mask, ...]
    """The tiles at each distance from the crest: the hill, less its rim."""
    distance: list[int]
    """By spot."""


class Crossing(NamedTuple):
    """The race against a tide that will shut every ford."""

    far_bank: Mask
    ways: tuple[WayToHill, ...]
    """One by each ford that has yet to shut for good."""
    risk: list[float]
    """By spot: that a unit which ends this turn there never gets over."""
    distance: list[int]
    """By spot: to the hill, by the surest ford."""


def route(state: WarbandBattle) -> WayToHill:
    """A ford counts if it is open now, or will be next turn."""
    return _route(state.field, _soon_passable(state), state.going.marsh)


def crossing(state: WarbandBattle, warband: int) -> Crossing:
    field, goings = state.field, state.setup.goings[max(0, state.turn - 1) :]
    own_ford = field.major if state.rules.warbands[warband].ford == "major" else field.minor
    return _crossing(field, goings, own_ford, _soon_passable(state))


def _soon_passable(state: WarbandBattle) -> Mask:
    following = state.setup.goings[state.turn : state.turn + 1]
    return state.going.passable | sum(going.passable for going in following)


@lru_cache(maxsize=8)
def throats(field: WarbandField) -> Mask:
    """The fords and their mouths on the hill's side, where a unit that halts holds up the rest."""
    around = field.grid.around
    return around(around(field.major | field.minor)) & ~far_bank(field)


@lru_cache(maxsize=8)
def far_bank(field: WarbandField) -> Mask:
    """The land from which the hill is reached only by a ford."""
    land = field.grid.everywhere & ~(field.water | field.major | field.minor | field.obstacles)
    return sum(patch for patch in field.grid.patches(land) if not patch & field.hill)


@lru_cache(maxsize=16)
def _crossing(
    field: WarbandField, goings: tuple[TidalGround, ...], own_ford: Mask, usual: Mask
) -> Crossing:
    """Men must be in a ford a turn before its last, since one move seldom takes a unit over."""
    fords, risk = field.major | field.minor, [0.0] * field.grid.size
    distance = _route(field, usual, goings[0].marsh).distance
    if not fords or goings[-1].passable & fords:
        return Crossing(0, (), risk, distance)
    far, ways, distance = spots_in(far_bank(field)), [], distance.copy()
    for spot in far:
        risk[spot] = _HOPELESS
    for ford in (field.major, field.minor):
        if open_in := [later for later, it in enumerate(goings) if it.passable & ford]:
            ways.append(way := _route(field, goings[-1].passable | ford, field.marsh))
            brink = max(way.distance[spot] for spot in spots_in(ford))
            least = _LEAST_RISK[min(open_in[-1], len(_LEAST_RISK) - 1)]
            least += _QUEUE * (1 - least) * (ford != own_ford)
            a_tile = (1 - least) / (_TILES_A_TURN * (open_in[-1] + 0.5))
            for spot in far:
                if (by_it := least + a_tile * max(0, way.distance[spot] - brink)) < risk[spot]:
                    risk[spot], distance[spot] = by_it, way.distance[spot]
    return Crossing(far_bank(field), tuple(ways), risk, distance)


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

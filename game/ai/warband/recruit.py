"""The recruit makes for the hill and charges whatever it meets, and leaves all else as proposed."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ai.warband import ground, routes
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ENEMY
from game.rules.warband import activating, fighting, mustering, victory
from game.rules.warband.actions import Charge, March, Muster, Rest
from game.rules.warband.bitboards import mask_of
from game.rules.warband.paths import Paths, deadly_ground
from game.rules.warband.state import WarbandBattle

_MOST_EXERTIONS = 2


@dataclass(frozen=True)
class Recruit:
    seed: int

    def choose(self, view: View[WarbandBattle]) -> Action:
        if view.state.draft:
            return ground.any_ground(view, self.seed)
        order: Action | None = None
        if view.phase.endswith("_musters"):
            order = muster_by_lot(view, self.seed)
        elif view.phase.endswith("_acts"):
            order = next(_drill(view.state), None)
        return order or view.proposal()


def muster_by_lot(view: View[WarbandBattle], seed: int) -> Muster | None:
    """Until each warband has the ready list that its lot fell on."""
    for warband in mustering.mustering(view.state, view.side):
        lists = view.state.rules.warbands[warband].lists
        units = Dice.seeded("muster", seed, warband).lot(lists).units
        if units != mustering.list_of(view.state, warband):
            return Muster(warband, units)
    return None


def _drill(state: WarbandBattle) -> Iterator[Action]:
    yield from activating.ploys(state, state.active)
    distance = routes.route(state).distance
    units = state.fielded(state.active)
    units.sort(key=lambda it: (state.units[it].exertions, distance[state.units[it].spots[0]]))
    for unit in units:
        spent = state.units[unit].fatigue >= state.profile(unit).exhausted_at - 1
        if spent and activating.can_rest(state, unit):
            yield Rest(unit)
        if activating.can_move(state, unit) and state.units[unit].exertions < _MOST_EXERTIONS:
            yield from fighting.shot_options(state, unit)
            yield from _advance(state, unit)
    yield from (Rest(unit) for unit in units if activating.can_rest(state, unit))


def _advance(state: WarbandBattle, unit: int) -> Iterator[Action]:
    it, profile, paths = state.units[unit], state.profile(unit), Paths(state, unit)
    led, deadly = activating.can_be_led(state, unit), deadly_ground(state)
    if not profile.range and not profile.sings:
        for target in state.fielded(ENEMY[it.side]):
            if (spots := paths.charge(target)) and not mask_of(spots) & deadly:
                yield Charge(unit, target, led)
    if victory.on_hill(state, it.spots):
        return
    route, in_danger = routes.route(state), mask_of(it.spots) & deadly
    here = routes.CUT_OFF if in_danger else min(route.distance[spot] for spot in it.spots)
    if best := next(
        filter(None, (ring & paths.destinations & ~deadly for ring in route.rings[:here])), 0
    ):
        to = state.grid.nearest(best, it.spots[0])
        spots = paths.march(to)
        if spots and (in_danger or not mask_of(spots) & deadly):
            yield March(unit, state.grid.tiles[to], led)

"""A feigned flight: horsemen ride off, and the enemy's foot break ranks to follow."""

from typing import NamedTuple

from game.core.play import Play
from game.rules.warband import tide, victory
from game.rules.warband.bitboards import Spots
from game.rules.warband.paths import Paths, shift
from game.rules.warband.state import WarbandBattle

RASH = ("warriors", "levy")


class Feint(NamedTuple):
    riders: int
    riders_to: Spots
    target: int
    target_to: Spots


def feint(state: WarbandBattle, warband: int, box: str, target: int) -> Feint | None:
    """Where both units would end, or None if the target would not be drawn."""
    grid, within = state.grid, state.rules.boxes[box].within
    reach = state.rules.tiles(within) if within else grid.width + grid.height
    horse = [
        unit
        for unit in state.members(warband)
        if state.profile(unit).mounted
        and not (state.profile(unit).mercenary or state.is_exhausted(unit))
        and state.within(unit, target, reach)
    ]
    if not horse or state.profile(target).of_class not in RASH:
        return None
    stood = {it: grid.nearest_spot(*grid.middle(state.units[it].spots)) for it in (*horse, target)}
    riders = min(horse, key=lambda it: grid.gap(stood[it], stood[target]))
    if not (riders_to := Paths(state, riders).retreat(target, quickly=True)):
        return None
    after = state.copy()
    after.units[riders] = after.units[riders]._replace(spots=riders_to)
    target_to = Paths(after, target).march(stood[riders])
    return Feint(riders, riders_to, target, target_to) if target_to else None


def carry_out(play: Play[WarbandBattle], it: Feint) -> None:
    shift(play, it.riders, it.riders_to, "feign")
    shift(play, it.target, it.target_to, "lured")
    tide.wade(play, it.riders)
    tide.wade(play, it.target)
    victory.end_if_leaderless(play)

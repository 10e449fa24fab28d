"""Casualties and fatigue."""

from collections.abc import Collection

from game.core.play import Play
from game.core.sides import ENEMY
from game.rules.warband.bitboards import Spot
from game.rules.warband.events import Cause, FatigueCause, Fell, Tired
from game.rules.warband.state import WarbandBattle


def tire(play: Play[WarbandBattle], unit: int, change: int, cause: FatigueCause) -> None:
    """Fatigue stops at exhaustion."""
    state = play.state
    it = state.units[unit]
    fatigue = max(0, min(state.profile(unit).exhausted_at, it.fatigue + change))
    if it.men and fatigue != it.fatigue:
        state.units[unit] = it._replace(fatigue=fatigue)
        change = fatigue - it.fatigue
        play.emit(Tired(side=it.side, unit=unit, change=change, fatigue=fatigue, cause=cause))


def hindmost(state: WarbandBattle, unit: int, count: int, front: Spot) -> list[Spot]:
    """Those farthest from the front. As men fall, others step up, so the gaps open at the rear."""
    spots = sorted(state.units[unit].spots, key=lambda spot: -state.grid.gap(spot, front))
    return spots[:count]


def slay(
    play: Play[WarbandBattle],
    unit: int,
    spots: Collection[Spot],
    cause: Cause,
    doubled: bool = False,
) -> None:
    """The enemy scores for them, whatever killed them."""
    if not spots:
        return
    state = play.state
    it = state.units[unit]
    left = [index for index, spot in enumerate(it.spots) if spot not in spots]
    state.units[unit] = it._replace(
        men=tuple([it.men[index] for index in left]),
        spots=tuple([it.spots[index] for index in left]),
    )
    state.slaughter[ENEMY[it.side]] += len(spots) * state.profile(unit).worth * (1 + doubled)
    tiles = tuple([state.grid.tiles[spot] for spot in spots])
    play.emit(
        Fell(side=it.side, unit=unit, cause=cause, tiles=tiles, wiped_out=not left, doubled=doubled)
    )

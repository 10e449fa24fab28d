"""The tide, and what marsh does to those who end a move in it."""

from game.core.play import Play
from game.rules.warband import losses, rolls, victory
from game.rules.warband.bitboards import mask_of
from game.rules.warband.events import Bogged, TideTurned
from game.rules.warband.state import WarbandBattle


def turn_the_tide(play: Play[WarbandBattle]) -> None:
    play.begin_turn()
    state = play.state
    tide, passable = state.tide, state.going.passable
    play.emit(TideTurned(major=tide.major, minor=tide.minor, high=tide.high, dark=tide.dark))
    for index, unit in enumerate(state.units):
        losses.slay(play, index, [it for it in unit.spots if not passable >> it & 1], "tide")
    victory.end_if_leaderless(play)


def wade(play: Play[WarbandBattle], unit: int) -> None:
    """After any move."""
    state = play.state
    it, marsh = state.units[unit], state.going.marsh
    if not mask_of(it.spots) & marsh:
        return
    losses.tire(play, unit, 1, "marsh")
    if state.tide.high:
        dice, armour = play.dice.roll(len(it.spots)), state.profile(unit).armour
        killed = sum(rolls.sinks(face, armour) for face in dice)
        play.emit(Bogged(side=it.side, unit=unit, dice=dice, armour=armour, killed=killed))
        deepest = sorted(it.spots, key=lambda spot: not marsh >> spot & 1)
        losses.slay(play, unit, deepest[:killed], "bog")

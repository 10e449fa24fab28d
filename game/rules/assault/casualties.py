"""A man's death, and all that it undoes."""

from game.core.play import Play
from game.rules.assault import ram
from game.rules.assault.actions import Fight
from game.rules.assault.events import Cause, Slain
from game.rules.assault.state import Assault, without


def kill(play: Play[Assault], man: int, cause: Cause) -> None:
    state = play.state
    if state.variant.survives(play, man):
        return
    who, was_crew = state.setup.men[man], man in state.crew
    play.emit(
        Slain(side=who.side, man=man, troop=who.troop, cause=cause, place=state.place_of(man))
    )
    state.put(man, None)
    state.baskets.discard(man)
    if state.fights:
        left = (
            Fight(without(attackers, man), without(defenders, man), foothold)
            for attackers, defenders, foothold in state.fights
        )
        state.fights = tuple(fight for fight in left if fight.attackers and fight.defenders)
    if was_crew and cause == "arrow":
        ram.replace_crewman(state)

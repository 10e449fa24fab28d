"""Step 5: each party at a standing ladder tests its nerve to climb."""

from game.core.odds import throw
from game.core.play import Play
from game.rules.assault import ground, rolls
from game.rules.assault.events import ClimbTested
from game.rules.assault.state import Assault


def climb(play: Play[Assault]) -> None:
    state = play.state
    for men, crenel in state.parties:
        morale = tuple(ground.nerve_to_climb(state, man) for man in men)
        dice, climbs = throw(play.dice_for("climb", crenel), rolls.who_climbs, state.rules, morale)
        walk = state.castle.crenels[crenel].walk
        play.emit(
            ClimbTested(dice=dice, morale=morale, climbs=climbs, who=men, crenel=crenel, place=walk)
        )
        going = [man for man, up in zip(men, climbs, strict=True) if up]
        if going:
            # The order is the attacker's, but a man who passed must lead those who only follow.
            leader = next(man for man in going if ground.nerve_to_climb(state, man) > dice[0])
            going.remove(leader)
            state.ladders[crenel] += (leader, *going)
    state.parties = ()

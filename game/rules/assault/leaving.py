"""The attackers declare their last turn, and the garrison chases them as they go."""

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import rolls, victory
from game.rules.assault.actions import Leave
from game.rules.assault.casualties import kill
from game.rules.assault.events import LeavingDeclared, Pursued
from game.rules.assault.state import Assault


def pursuers(state: Assault) -> int:
    attackers, starts = state.men_at[ATTACKER], state.castle.of_kind("start")
    in_reach = state.strength(ATTACKER) > sum([len(attackers[it.id]) for it in starts])
    return state.strength(DEFENDER) if in_reach and state.rules.victory.pursuit_kills_up_to else 0


def leave(play: Play[Assault]) -> None:
    pursue(play)
    victory.end(play, "sacked")


def pursue(play: Play[Assault]) -> None:
    state = play.state
    if count := pursuers(state):
        throws = [
            throw(play.dice_for("pursuit"), rolls.pursuer_kills, state.rules) for _ in range(count)
        ]
        killed = sum(kills for _, kills in throws)
        play.emit(Pursued(dice=tuple(face for (face,), _ in throws), killed=killed))
        for _ in range(killed):
            if men := _within_reach(state):
                kill(play, play.dice.lot(men), "melee")


def _within_reach(state: Assault) -> list[int]:
    places = state.castle.places
    return [man for man in state.living(ATTACKER) if places[state.place_of(man)].kind != "start"]


def _check(state: Assault, side: Side, order: Leave) -> None:
    if state.leaving:
        raise IllegalAction("You are leaving after this turn already.")


def _declare(play: Play[Assault], side: Side, order: Leave) -> None:
    play.state.leaving = True
    play.emit(LeavingDeclared())


LEAVE = Order(Leave, _check, _declare)

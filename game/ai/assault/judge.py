"""How an assault stands: the chance of winning, from the lead and what is still in reach."""

from math import exp

from game.ai.assault import clock
from game.ai.assault.attack import gate, prizes
from game.ai.assault.marching import attackers_inside
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import plunder, victory
from game.rules.assault.state import Assault


def chance(state: Assault, side: Side) -> float:
    """At the start of a turn."""
    garrison, inside = state.strength(DEFENDER), attackers_inside(state)
    turns = min(clock.turns_left(state) + 1, 1 + 4 * garrison / (garrison + 2 * inside))
    in_time = clock.lasts_until(state, state.turn + turns - 1)
    hoards = plunder.untaken(state).values()
    gain = in_time * sum(it.worth for it in hoards if it.kind in ("wall", "ward"))
    gain *= (inside + 4) / (inside + 4 + garrison / 4)
    if (after := gate.turns_to_bring_in(state)) is not None:
        rooms = (prizes.room_behind(state, it, after) for it in prizes.shut_doors_inside(state))
        gain += max([0, *(it.worth for it in rooms)]) / 2
    lead = victory.lead(state) + gain - turns * (prizes.toll(state) + garrison / 15)
    wins = 1 / (1 + exp(min(50, -4 * lead / len(state.setup.army[DEFENDER]))))
    return wins if side == ATTACKER else 1 - wins

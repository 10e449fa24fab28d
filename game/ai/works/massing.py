"""The attacker does not feed men by twos and threes into a crowded courtyard."""

from game.ai.assault import clock
from game.ai.assault.marching import idle
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import moving
from game.rules.works.state import Works

CROWD = 6
"""Fewer defenders are cleared by whoever comes."""
ENOUGH = 0.7
"""Attackers for each defender. With fewer, most of them fight one against two."""
TURNS_TO_CLEAR = 2


def too_strong(state: Works) -> set[str]:
    """The courtyards that are better left until more can go in at once, while there is time."""
    last = min(state.rules.relief.after_turns, clock.last_turn(state))
    if state.turn + TURNS_TO_CLEAR >= last:
        return set()
    held = {it.id: len(state.men_at[DEFENDER][it.id]) for it in state.castle.of_kind("courtyard")}
    return {
        at for at, men in held.items() if men >= CROWD and _could_be_in(state, at) < ENOUGH * men
    }


def _could_be_in(state: Works, yard: str) -> int:
    near = (idle(state, ATTACKER, at) for at in state.castle.places[yard].links)
    coming = sum(len(moving.able(state, ATTACKER, men, yard).men) for men in near if men)
    return len(state.men_at[ATTACKER][yard]) + coming

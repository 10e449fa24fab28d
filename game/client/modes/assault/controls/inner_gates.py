"""The way on through an inner gate, which Advance all does not take."""

from collections.abc import Iterator

from game.core.sides import ATTACKER
from game.rules.assault import moving, plunder
from game.rules.assault.actions import Move
from game.rules.assault.state import Assault
from game.rules.castle.places import Way


def ways_on(state: Assault) -> Iterator[tuple[Way, Move]]:
    """Each open inner gate, with the move of as many as can go through it now."""
    places = state.castle.places
    for gate in state.castle.doors:
        if gate.barrier != "gate" or places[gate.outer].outside or state.is_shut(gate.id):
            continue
        beyond = next((at for at in places[gate.inner].links if at != gate.outer), gate.inner)
        if (move := moving.able(state, ATTACKER, _spare(state, gate.outer), beyond)).men:
            yield gate, move


def _spare(state: Assault, ward: str) -> list[int]:
    """The ram's crew first, and then the best men. One stays for any plunder that lies there."""
    there, busy = state.men_at[ATTACKER][ward], state.moved | state.locked()
    men = state.setup.best_first(it for it in there if it not in busy)
    men = sorted(men, key=lambda man: man not in state.crew)
    return men[:-1] if ward in plunder.untaken(state) and len(men) == len(there) else men

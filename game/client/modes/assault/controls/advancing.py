"""The ways on that the rules' own advance does not take: a gap for the ram's crew, inner gates."""

from collections.abc import Iterator

from game.core.game import View
from game.core.sides import ATTACKER
from game.rules.assault import moving, plunder
from game.rules.assault.actions import Advance, Move
from game.rules.assault.state import Assault
from game.rules.castle.places import Way


def advance_all(view: View[Assault]) -> tuple[Advance | Move, ...]:
    """The orders that the button gives: none, if nobody can come on.

    The crew go first, since a siege tower's charge throws dice and might bar their way.
    """
    if not (crew := _crew_through_a_gap(view.state)):
        return () if view.refusal(Advance()) else (Advance(),)
    trial = view.sample(0)
    trial.apply(crew)
    return (crew,) if trial.view().refusal(Advance()) else (crew, Advance())


def _crew_through_a_gap(state: Assault) -> Move | None:
    """At a wall, where the ram has nothing to strike and cannot follow them."""
    places = state.castle.places
    if not state.ram or (foot := places[state.ram]).kind != "foot":
        return None
    inside = [at for at in foot.links if not places[at].outside]
    if any(link.ram for at in inside for link in foot.links[at]):
        return None
    inside.sort(key=lambda at: at in state.castle.gaps)
    moves = (moving.able(state, ATTACKER, state.crew, at) for at in inside)
    return next((it for it in moves if it.men), None)


def through_inner_gates(state: Assault) -> Iterator[tuple[Way, Move]]:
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

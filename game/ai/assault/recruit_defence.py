"""The recruit's defence: man the walls that are threatened, meet the gate, fall back at last."""

from collections.abc import Iterator

from game.ai.assault.detachment import Detachment
from game.ai.assault.marching import send, toward
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import ram
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


def orders(state: Assault, own: Detachment) -> Iterator[Action | None]:
    """What to do, the most urgent first; None where a thought came to nothing."""
    castle, defenders = state.castle, state.men_at[DEFENDER]
    threat = _threat_to_sides(state)
    spare = [
        men
        for place in castle.inside
        if defenders[place.id] and (men := _spare_men(state, own, place, threat))
    ]
    for yard in castle.of_kind("courtyard"):
        if len(state.men_at[ATTACKER][yard.id]) > 2 * len(defenders[yard.id]):
            for keep in (room for room in castle.of_kind("room") if room.keep):
                yield send(state, DEFENDER, own.idle(yard.id), keep.id)
    for place, wanted in _wants(state, threat) if spare else ():
        moves = castle.moves_to(place)
        for men in sorted(spare, key=lambda men: moves[state.place_of(men[0])]):
            yield toward(state, DEFENDER, men[:wanted], place)


def _threat_to_sides(state: Assault) -> dict[str, int]:
    threat = dict.fromkeys(state.castle.sides, 0)
    for at, men in state.men_at[ATTACKER].items():
        if men:
            for side in state.castle.places[at].sides:
                threat[side] += len(men)
    return threat


def _spare_men(state: Assault, own: Detachment, place: Place, threat: dict[str, int]) -> list[int]:
    in_contact = state.men_at[ATTACKER][place.id]
    needed = place.keep or place.kind == "passage" or any(threat[side] for side in place.sides)
    return [] if in_contact or needed else own.idle(place.id)


def _wants(state: Assault, threat: dict[str, int]) -> Iterator[tuple[str, int]]:
    """The places that need men, and how many."""
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    for gate in castle.doors:
        giving = 3 * state.battering.get(gate.id, 0) >= ram.needed(state, gate)
        if gate.barrier == "gate" and giving and state.room_in(gate.inner):
            yield gate.inner, state.room_in(gate.inner)
    for yard in castle.of_kind("courtyard"):
        if 0 < len(attackers[yard.id]) <= 2 * len(defenders[yard.id]):
            yield yard.id, state.room_in(yard.id)
    near = []
    for foot, walk in castle.walk_above.items():
        before = (
            [walk.faces] if walk.faces else [it.id for it in castle.ring("edge", walk.sides[0])]
        )
        below = [foot, *before]
        coming = sum(len(attackers[at]) for at in below) + 4 * len(attackers[walk.id])
        if coming and state.room_in(walk.id):
            near.append((coming / (1 + len(defenders[walk.id])), walk.id))
    for _, at in sorted(near, reverse=True):
        yield at, state.room_in(at)

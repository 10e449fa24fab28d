"""The recruit's attack: come on everywhere, get inside, take what lies open, and leave."""

from collections.abc import Iterator

from game.ai.assault.detachment import Detachment
from game.ai.assault.marching import send, toward
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import advance, plunder, ram, victory, walks
from game.rules.assault.actions import Advance, Leave, ManRam
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

SAFE_LEAD = 8


def orders(state: Assault, own: Detachment) -> Iterator[Action | None]:
    """What to do, the most urgent first; None where a thought came to nothing."""
    if victory.lead(state) >= SAFE_LEAD and not state.leaving:
        yield Leave()
    held = [state.castle.places[at] for at, men in state.men_at[ATTACKER].items() if men]
    for place in held:
        if place.crenels:
            yield from _along_the_walk(state, own, place)
        elif not place.outside and not state.men_at[DEFENDER][place.id]:
            yield from _hunt(state, own, place)
    yield from _tend_the_ram(state, own)
    yield from _make_for_the_gate(state, own, held)
    yield Advance() if advance.next_move(state, own.others) else None


def _along_the_walk(state: Assault, own: Detachment, walk: Place) -> Iterator[Action | None]:
    """Close with the defenders on it. Men with nobody to fight go down."""
    free = []
    for man in own.idle(walk.id):
        at = state.crenel[man]
        assert at is not None
        if not walks.enemies_next_to(state, ATTACKER, at):
            free.append(man)
            for crenel in walks.reach(state, ATTACKER, at):
                if state.at_crenel[crenel] is None and walks.enemies_next_to(
                    state, ATTACKER, crenel
                ):
                    yield send(state, ATTACKER, [man], walk.id, crenel)
    if walk.id in plunder.untaken(state) and not state.men_at[DEFENDER][walk.id]:
        free = free[: len(state.men_at[ATTACKER][walk.id]) - 1]
    for where in walk.links if free else ():
        if state.castle.places[where].kind == "courtyard":
            yield send(state, ATTACKER, free, where)


def _hunt(state: Assault, own: Detachment, place: Place) -> Iterator[Action | None]:
    castle = state.castle
    men = [man for man in own.idle(place.id) if man not in state.crew]
    if place.id in plunder.untaken(state):
        men = men[: len(state.men_at[ATTACKER][place.id]) - 1]
    if not men or place.kind == "inner foot":
        return
    for gate in castle.doors:
        if gate.barrier == "gate" and state.is_shut(gate.id):
            if gate.inner == place.id:
                return
            if not state.men_at[ATTACKER][gate.inner]:
                yield toward(state, ATTACKER, men[-1:], gate.inner)
    yield from _to_the_prizes(state, place, men)


def _to_the_prizes(state: Assault, place: Place, men: list[int]) -> Iterator[Action | None]:
    castle, defenders, hoards = state.castle, state.men_at[DEFENDER], plunder.untaken(state)
    moves = castle.moves_to(place.id)
    prizes = [it for it in castle.inside if defenders[it.id] or it.keep or it.id in hoards]
    if place.keep:
        prizes = [it for it in prizes if it.keep and defenders[it.id]]
    for prize in sorted(prizes, key=lambda it: (not it.keep, moves[it.id])):
        there = len(state.men_at[ATTACKER][prize.id])
        if prize.crenels and not defenders[prize.id]:
            yield None if there else toward(state, ATTACKER, men[-1:], prize.id)
        elif not prize.crenels or there < 2:
            yield toward(state, ATTACKER, men[: len(prize.tiles)], prize.id)
    for foot in filter(castle.walk_above.__contains__, place.links):
        if castle.walk_above[foot].faces == place.id:
            yield send(state, ATTACKER, men, foot)


def _tend_the_ram(state: Assault, own: Detachment) -> Iterator[Action | None]:
    if state.ram is None or not own.busy.isdisjoint(state.crew):
        return
    place = state.castle.places[state.ram]
    if advance.ram_is_stranded(state, own.baskets):
        yield ManRam(()) if state.crew else None
    elif len(state.crew) < state.rules.ram.least_crew and (place.gate or not place.outside):
        crew = ram.best_crew(state, own.idle(place.id))
        yield ManRam(crew) if len(crew) >= state.rules.ram.least_crew else None
    elif not place.outside and not ram.doors_in_reach(state):
        for door in state.castle.doors:
            if state.is_shut(door.id) and door.barrier != "tower":
                yield toward(state, ATTACKER, list(state.crew), door.outer)


def _make_for_the_gate(
    state: Assault, own: Detachment, held: list[Place]
) -> Iterator[Action | None]:
    """Once the way to a gate is open, or the gate itself."""
    castle, archers = state.castle, state.setup.archers
    for gate in castle.doors:
        foot = castle.places[gate.outer]
        if not foot.outside:
            continue
        broken = not state.is_shut(gate.id)
        edge = next(it for it in castle.of_kind("edge") if it.gate == foot.gate)
        for place in held if broken or state.ram == foot.id else ():
            if place.outside and not place.gate and (broken or place.sides == foot.sides):
                men = [man for man in own.idle(place.id) if man not in archers]
                if place.kind == "foot" and broken:
                    yield toward(state, ATTACKER, men, foot.id)
                elif place.kind == "edge" and not state.needs_earth(edge.id):
                    yield send(state, ATTACKER, men, edge.id)

"""The recruit's attack: come on everywhere, get inside, and hunt the garrison down."""

from collections.abc import Iterator

from game.ai.assault.marching import idle, send, toward
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import advance, ram, walks
from game.rules.assault.actions import Advance, ManRam
from game.rules.assault.castle import Place
from game.rules.assault.state import Assault


def orders(state: Assault) -> Iterator[Action | None]:
    """What to do, the most urgent first; None where a thought came to nothing."""
    held = [state.castle.places[name] for name, men in state.men_at[ATTACKER].items() if men]
    for place in held:
        if place.crenels:
            yield from _along_the_walk(state, place)
        elif not place.outside and not state.men_at[DEFENDER][place.name]:
            yield from _hunt(state, place)
    yield from _tend_the_ram(state)
    yield from _make_for_the_gate(state, held)
    yield Advance() if advance.next_move(state) else None


def _along_the_walk(state: Assault, walk: Place) -> Iterator[Action | None]:
    """Close with the defenders on it. Men with nobody to fight go down."""
    free = []
    for man in idle(state, ATTACKER, walk.name):
        at = state.crenel[man]
        assert at is not None
        if not walks.enemies_next_to(state, ATTACKER, at):
            free.append(man)
            for crenel in walks.reach(state, ATTACKER, at):
                if state.at_crenel[crenel] is None and walks.enemies_next_to(
                    state, ATTACKER, crenel
                ):
                    yield send(state, ATTACKER, [man], walk.name, crenel)
    for name in walk.links if free else ():
        if state.castle.places[name].kind == "courtyard":
            yield send(state, ATTACKER, free, name)


def _hunt(state: Assault, place: Place) -> Iterator[Action | None]:
    castle, defenders = state.castle, state.men_at[DEFENDER]
    men = [man for man in idle(state, ATTACKER, place.name) if man not in state.crew]
    if not men:
        return
    for gate in castle.doors:
        if gate.barrier == "gate" and state.is_shut(gate.name):
            if gate.inner == place.name:
                return
            if not state.men_at[ATTACKER][gate.inner]:
                yield toward(state, ATTACKER, men[-1:], gate.inner)
    moves = castle.moves_to(place.name)
    prizes = [it for it in castle.inside if defenders[it.name] or it.keep]
    if place.keep:
        prizes = [it for it in prizes if it.keep and defenders[it.name]]
    for prize in sorted(prizes, key=lambda it: (not it.keep, moves[it.name])):
        if not prize.crenels or len(state.men_at[ATTACKER][prize.name]) < 2:
            yield toward(state, ATTACKER, men[: len(prize.tiles)], prize.name)


def _tend_the_ram(state: Assault) -> Iterator[Action | None]:
    if state.ram is None or not state.moved.isdisjoint(state.crew):
        return
    place = state.castle.places[state.ram]
    if advance.ram_is_stranded(state):
        yield ManRam(()) if state.crew else None
    elif len(state.crew) < state.rules.ram.least_crew and (place.gate or not place.outside):
        crew = ram.best_crew(state, idle(state, ATTACKER, place.name))
        yield ManRam(crew) if len(crew) >= state.rules.ram.least_crew else None
    elif not place.outside and not ram.doors_in_reach(state):
        for door in state.castle.doors:
            if state.is_shut(door.name) and door.barrier != "tower":
                yield toward(state, ATTACKER, list(state.crew), door.outer)


def _make_for_the_gate(state: Assault, held: list[Place]) -> Iterator[Action | None]:
    """Once the way to a gate is open, or the gate itself."""
    castle, archers = state.castle, state.setup.archers
    for gate in castle.doors:
        foot = castle.places[gate.outer]
        if not foot.outside:
            continue
        broken = not state.is_shut(gate.name)
        edge = next(it for it in castle.of_kind("edge") if it.gate == foot.gate)
        for place in held if broken or state.ram == foot.name else ():
            if place.outside and not place.gate and (broken or place.sides == foot.sides):
                men = [man for man in idle(state, ATTACKER, place.name) if man not in archers]
                if place.kind == "foot" and broken:
                    yield toward(state, ATTACKER, men, foot.name)
                elif place.kind == "edge" and not state.needs_earth(edge.name):
                    yield send(state, ATTACKER, men, edge.name)

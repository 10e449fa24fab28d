"""Attackers who are over the wall: widen the foothold, open the gate, hunt the garrison down."""

from collections.abc import Iterator

from game.ai.assault.marching import can_reach, carry, idle, ordered, send, toward
from game.ai.assault.reckoning import reckoning
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted
from game.rules.assault import shooting, walks
from game.rules.assault.actions import ManRam
from game.rules.assault.castle import Place
from game.rules.assault.state import Assault

BETTER_THAN_STEEL = 0.9
"""The kills to be expected of a volley, for it to be worth keeping out of a melee."""


def orders(state: Assault) -> Iterator[Advice | None]:
    attackers = state.men_at[ATTACKER]
    held = [place for place in state.castle.inside if attackers[place.name]]
    if not held:
        return
    free = {place.name: men for place in held if (men := _unengaged(state, place))}
    yield from _close_on_the_walks(state, free)
    yield from _ram_the_keep(state)
    for name, men in free.items():
        place = state.castle.places[name]
        yield from _off_the_walk(state, place, men) if place.crenels else _hunt(state, place, men)


def _unengaged(state: Assault, place: Place) -> list[int]:
    men = [man for man in idle(state, ATTACKER, place.name) if man not in state.crew]
    if place.crenels:
        return [
            it for it in men if not walks.enemies_next_to(state, ATTACKER, state.crenel[it] or 0)
        ]
    if enemies := len(state.men_at[DEFENDER][place.name]):
        spare = len(state.men_at[ATTACKER][place.name]) - 2 * enemies
        return men[len(men) - spare :] if 0 < spare <= len(men) else men * (spare > 0)
    return men


def _close_on_the_walks(state: Assault, free: dict[str, list[int]]) -> Iterator[Advice | None]:
    """The best man within a move takes each free crenel beside a defender."""
    castle = state.castle
    for walk in castle.of_kind("walk"):
        if not state.men_at[DEFENDER][walk.name] and not any(
            state.men_at[DEFENDER][name] for name in walk.links
        ):
            continue
        if _is_for_the_archers(state, walk):
            yield from _stand_off(state, walk)
            continue
        near = [man for name in (walk.name, *walk.links) for man in free.get(name, ())[:2]]
        for crenel in walk.crenels if near else ():
            if state.at_crenel[crenel] is None and walks.enemies_next_to(state, ATTACKER, crenel):
                for man in state.setup.best_first(near):
                    if can_reach(state, ATTACKER, man, walk, crenel):
                        move = send(state, ATTACKER, [man], walk.name, crenel)
                        yield ordered(state, move, "from there he fights a defender this turn")


def _is_for_the_archers(state: Assault, walk: Place) -> bool:
    """Arrows from inside meet no cover, but nobody shoots into a melee."""
    defenders = state.men_at[DEFENDER][walk.name]
    if state.crouched.issuperset(defenders) or not state.locked().isdisjoint(defenders):
        return False
    yards = [it for it in state.castle.of_kind("courtyard") if walk.name in it.sees]
    bows = sum(len(shooting.archers_at(state, ATTACKER, yard.name)) for yard in yards)
    return bows * reckoning(state.rules).arrow[False] >= BETTER_THAN_STEEL


def _stand_off(state: Assault, walk: Place) -> Iterator[Advice | None]:
    for man in idle(state, ATTACKER, walk.name):
        if walks.enemies_next_to(state, ATTACKER, state.crenel[man] or 0):
            for to in walk.links:
                if not state.castle.places[to].crenels:
                    why = f"archers can then clear the {walk.name} faster than swords"
                    yield ordered(state, send(state, ATTACKER, [man], to), why)


def _ram_the_keep(state: Assault) -> Iterator[Advice | None]:
    castle = state.castle
    if not state.ram or castle.places[state.ram].outside or not state.moved.isdisjoint(state.crew):
        return
    doors = [it for it in castle.doors if state.is_shut(it.name) and it.barrier != "tower"]
    doors = [it for it in doors if not castle.places[it.outer].outside]
    if all(door.outer != state.ram for door in doors):
        for door in doors:
            move = carry(state, list(state.crew), door.outer)
            yield ordered(state, move, f"the ram can break the {door.name}")
        if state.crew and not doors:
            yield Advice(ManRam(()), "Lay down the ram: no door that matters is still shut.")


def _off_the_walk(state: Assault, walk: Place, men: list[int]) -> Iterator[Advice | None]:
    castle, defenders = state.castle, state.men_at[DEFENDER]
    if walk.overhangs and state.men_at[ATTACKER][walk.overhangs]:
        why = "they make room for those on the ladders"
    else:
        why = "from there they can reach every stair"
    for name in walk.links:
        if castle.places[name].kind == "courtyard":
            strength = len(men) + len(state.men_at[ATTACKER][name])
            if strength >= len(defenders[name]):
                yield ordered(state, send(state, ATTACKER, men, name), why)


def _hunt(state: Assault, place: Place, men: list[int]) -> Iterator[Advice | None]:
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    for gate in castle.doors:
        if gate.barrier == "gate" and state.is_shut(gate.name):
            if gate.inner == place.name:
                return
            if not attackers[gate.inner] and not defenders[gate.inner]:
                why = f"he can open the {gate.name} from inside"
                yield ordered(state, toward(state, ATTACKER, men[-1:], gate.inner), why)
    moves = castle.moves_to(place.name)
    if place.keep and not any(defenders[it.name] for it in castle.inside if it.keep):
        return
    if any(shooting.exposed(state, DEFENDER, name) for name in place.sees):
        men = [man for man in men if man not in state.setup.archers]
    prizes = [it for it in castle.inside if (defenders[it.name] or it.keep) and it is not place]
    prizes = [it for it in prizes if it.name in moves and (it.keep or not place.keep)]
    for prize in sorted(prizes, key=lambda it: (not it.keep, moves[it.name])) if men else ():
        enemies = len(defenders[prize.name])
        if prize.crenels and moves[prize.name] == 1:
            continue  # The stair is fought for from below.
        wanted = max(2 * enemies, 2) - len(attackers[prize.name])
        if prize.kind == "courtyard" or place.kind == "passage":
            wanted = len(men)
        why = f"the {prize.name} has {counted(enemies, 'defender')}"
        yield ordered(state, toward(state, ATTACKER, men[: max(0, wanted)], prize.name), why)
    for yard in castle.of_kind("courtyard") if place.kind != "courtyard" and not place.keep else ():
        why = "men in the courtyard count towards a sack"
        yield ordered(state, toward(state, ATTACKER, men, yard.name), why)

"""Attackers who are over the wall: widen the foothold, open the gate, hunt the garrison down."""

from collections.abc import Iterator

from game.ai.assault.attack import routes
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Attack
from game.ai.assault.estimates import estimates
from game.ai.assault.marching import can_reach, carry, ordered, send
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted
from game.rules.assault import shooting, walks
from game.rules.assault.actions import ManRam
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


def orders(state: Assault, own: Detachment, doctrine: Attack) -> Iterator[Advice | None]:
    attackers = state.men_at[ATTACKER]
    held = [place for place in state.castle.inside if attackers[place.id]]
    if not held:
        return
    free = {place.id: men for place in held if (men := _unengaged(state, own, place))}
    yield from _close_on_the_walks(state, own, free, doctrine.stands_off)
    yield from _ram_the_keep(state, own)
    for at, men in free.items():
        place = state.castle.places[at]
        yield from _off_the_walk(state, place, men) if place.crenels else _hunt(state, place, men)


def _unengaged(state: Assault, own: Detachment, place: Place) -> list[int]:
    men = [man for man in own.idle(place.id) if man not in state.crew]
    if place.crenels:
        return [
            it for it in men if not walks.enemies_next_to(state, ATTACKER, state.crenel[it] or 0)
        ]
    if enemies := len(state.men_at[DEFENDER][place.id]):
        spare = len(state.men_at[ATTACKER][place.id]) - 2 * enemies
        return men[len(men) - spare :] if 0 < spare <= len(men) else men * (spare > 0)
    return men


def _close_on_the_walks(
    state: Assault, own: Detachment, free: dict[str, list[int]], stands_off: float
) -> Iterator[Advice | None]:
    """The best man within a move takes each free crenel beside a defender."""
    castle = state.castle
    for walk in castle.of_kind("walk"):
        if not state.men_at[DEFENDER][walk.id] and not any(
            state.men_at[DEFENDER][at] for at in walk.links
        ):
            continue
        if _volley_on(state, own, walk) > stands_off:
            yield from _stand_off(state, own, walk)
            continue
        near = [man for at in (walk.id, *walk.links) for man in free.get(at, ())[:2]]
        for crenel in walk.crenels if near else ():
            if state.at_crenel[crenel] is None and walks.enemies_next_to(state, ATTACKER, crenel):
                for man in state.setup.best_first(near):
                    if can_reach(state, ATTACKER, man, walk, crenel):
                        move = send(state, ATTACKER, [man], walk.id, crenel)
                        yield ordered(state, move, "from there he fights a defender this turn")


def _volley_on(state: Assault, own: Detachment, walk: Place) -> float:
    """What archers inside would kill: they meet no cover, but cannot shoot into a melee."""
    defenders = state.men_at[DEFENDER][walk.id]
    if state.crouched.issuperset(defenders) or not state.locked().isdisjoint(defenders):
        return 0.0
    yards = [it for it in state.castle.of_kind("courtyard") if walk.id in it.sees]
    bows = sum(
        it not in own.others
        for yard in yards
        for it in shooting.archers_at(state, ATTACKER, yard.id)
    )
    return bows * estimates(state.rules).arrow[False]


def _stand_off(state: Assault, own: Detachment, walk: Place) -> Iterator[Advice | None]:
    for man in own.idle(walk.id):
        if walks.enemies_next_to(state, ATTACKER, state.crenel[man] or 0):
            for to in walk.links:
                if not state.castle.places[to].crenels:
                    why = f"archers can then clear the {walk.name} faster than swords"
                    yield ordered(state, send(state, ATTACKER, [man], to), why)


def _ram_the_keep(state: Assault, own: Detachment) -> Iterator[Advice | None]:
    castle = state.castle
    if not state.ram or castle.places[state.ram].outside or not own.busy.isdisjoint(state.crew):
        return
    doors = [it for it in castle.doors if state.is_shut(it.id) and it.barrier != "tower"]
    doors = [it for it in doors if not castle.places[it.outer].outside]
    if all(door.outer != state.ram for door in doors):
        for door in doors:
            move = carry(state, list(state.crew), door.outer)
            yield ordered(state, move, f"the ram can break the {door.name}")
        if state.crew and not doors:
            yield Advice(ManRam(()), "Lay down the ram: no door that matters is still shut.")


def _off_the_walk(state: Assault, walk: Place, men: list[int]) -> Iterator[Advice | None]:
    """Down the stair, unless the way to the garrison lies along the walls."""
    castle, defenders = state.castle, state.men_at[DEFENDER]
    held = [place.id for place in castle.inside if defenders[place.id]]
    yards = [at for at in walk.links if castle.places[at].kind == "courtyard"]
    far = routes.moves_to(state, held) if len(castle.of_kind("courtyard")) > 1 else {}
    here = far.get(walk.id, 0)
    for at in yards:
        strong = len(men) + len(state.men_at[ATTACKER][at]) >= len(defenders[at])
        if strong and far.get(at, 0) <= max(1, here):
            waiting = walk.overhangs and state.men_at[ATTACKER][walk.overhangs]
            why = "that makes room for those below" if waiting else "every stair is in reach of it"
            yield ordered(state, send(state, ATTACKER, men, at), why)
    for at in walk.links:
        if far.get(at, here) < here:
            why = "the way to the rest of the garrison lies along the walls"
            yield ordered(state, send(state, ATTACKER, men, at), why)


def _hunt(state: Assault, place: Place, men: list[int]) -> Iterator[Advice | None]:
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    if place.keep and not any(defenders[it.id] for it in castle.inside if it.keep):
        return
    moves = routes.moves_to(state, [place.id])
    gates = [it for it in castle.doors if it.barrier == "gate" and state.is_shut(it.id)]
    if any(gate.inner == place.id for gate in gates):
        return  # They open it this turn.
    for gate in gates:
        if moves.get(gate.inner) == 1 and not attackers[gate.inner] + defenders[gate.inner]:
            why = f"he can open the {gate.name} from inside"
            yield ordered(state, send(state, ATTACKER, men[-1:], gate.inner), why)
    if any(defenders[at] and shooting.exposed(state, DEFENDER, at) for at in place.sees):
        men = [man for man in men if man not in state.setup.archers]
    prizes = [castle.places[at] for at in moves if at != place.id]
    prizes = [it for it in prizes if it.keep or (defenders[it.id] and not place.keep)]
    for prize in sorted(prizes, key=lambda it: not it.keep) if men else ():
        if prize.crenels and moves[prize.id] == 1:
            continue  # The stair is fought for from below.
        enemies = len(defenders[prize.id])
        wanted = max(2 * enemies, 2) - len(attackers[prize.id])
        if prize.kind == "courtyard" or place.kind == "passage":
            wanted = len(men)
        why = f"the {prize.name} has {counted(enemies, 'defender')} to be beaten"
        if prize.keep:
            why = "the castle falls when you are in the keep and no defender is"
        yield ordered(state, routes.toward(state, men[: max(0, wanted)], prize.id), why)
    if place.kind != "courtyard" and not place.keep:
        for yard in (at for at in moves if castle.places[at].kind == "courtyard"):
            yield ordered(state, routes.toward(state, men, yard), "men there count towards a sack")

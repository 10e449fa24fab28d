"""Attackers who are over the wall: widen the foothold, open the gates, and take the plunder."""

from collections.abc import Iterator

from game.ai.assault import clock
from game.ai.assault.attack import ladders, prizes, routes
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Attack
from game.ai.assault.estimates import estimates
from game.ai.assault.marching import can_reach, carry, ordered, send
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted
from game.rules.assault import plunder, ram, shooting, walks
from game.rules.assault.actions import ManRam
from game.rules.assault.hoards import Hoard
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

HOLD_THE_WARD = 6
"""Until its stores are taken, so many stay in it whatever else there is to do."""


def orders(state: Assault, own: Detachment, doctrine: Attack) -> Iterator[Advice | None]:
    attackers = state.men_at[ATTACKER]
    held = [place for place in state.castle.inside if attackers[place.id]]
    if not held:
        return
    hoards = plunder.untaken(state)
    free = {place.id: men for place in held if (men := _unengaged(state, own, place, hoards))}
    yield from _bring_on_the_ram(state, own)
    yield from _open_the_gates(state, own)
    yield from _into_the_rooms(state, free, hoards)
    if any(it.id in hoards for it in state.castle.of_kind("courtyard")):
        for walk in (it for it in held if it.crenels):  # The stores come before any fight up here.
            stay = walk.id in hoards and not state.men_at[DEFENDER][walk.id]
            men = own.idle(walk.id)[: len(attackers[walk.id]) - stay]
            yield from _off_the_walk(state, walk, men, hoards) if men else ()
    yield from _strip_the_walls(state, free, hoards)
    yield from _close_on_the_walks(state, own, free, doctrine)
    for at, men in free.items():
        place = state.castle.places[at]
        if place.crenels:
            yield from _off_the_walk(state, place, men, hoards)
        else:
            yield from _press_on(state, place, men, hoards, doctrine)


def _unengaged(
    state: Assault, own: Detachment, place: Place, hoards: dict[str, Hoard]
) -> list[int]:
    """Less those who must stay: to fight, to take the plunder, or to swing the ram."""
    men = [man for man in own.idle(place.id) if man not in state.crew]
    if place.crenels:
        men = [
            it for it in men if not walks.enemies_next_to(state, ATTACKER, state.crenel[it] or 0)
        ]
    enemies = 0 if place.crenels else len(state.men_at[DEFENDER][place.id])
    needed = 2 * enemies
    if place.id in hoards and not (place.crenels and state.men_at[DEFENDER][place.id]):
        needed = max(needed, HOLD_THE_WARD if place.kind == "courtyard" else 1)
    if place.keep:
        needed = max(needed, 1)
    if place.id == state.ram and ram.doors_in_reach(state):
        needed = max(needed, enemies + state.rules.ram.most_crew)
    spare = max(0, len(state.men_at[ATTACKER][place.id]) - needed)
    return men[max(0, len(men) - spare) :] if enemies else men[:spare]


def _bring_on_the_ram(state: Assault, own: Detachment) -> Iterator[Advice | None]:
    castle, least = state.castle, state.rules.ram.least_crew
    if not state.ram or castle.places[state.ram].outside or not own.busy.isdisjoint(state.crew):
        return
    doors = prizes.doors_by_worth(state, prizes.shut_doors_inside(state))
    if any(door.outer == state.ram for door in doors):
        return
    if len(state.crew) < least <= len(crew := ram.best_crew(state, own.idle(state.ram))) and doors:
        yield Advice(ManRam(crew), f"Man the ram: it can break the {doors[0].name}.")
    for door in doors:
        move = carry(state, list(state.crew), door.outer)
        yield ordered(state, move, f"the ram can break the {door.name}")
    if state.crew and not doors and not ram.doors_in_reach(state):
        yield Advice(ManRam(()), "Lay down the ram: no door that matters is still shut.")


def _open_the_gates(state: Assault, own: Detachment) -> Iterator[Advice | None]:
    castle, attackers = state.castle, state.men_at[ATTACKER]
    for gate in castle.doors if clock.turns_left(state) else ():
        if gate.barrier == "gate" and state.is_shut(gate.id) and not attackers[gate.inner]:
            guards = len(state.men_at[DEFENDER][gate.inner])
            for yard in (at for at in castle.places[gate.inner].links if at != gate.outer):
                men = own.idle(yard)
                going = men[: 2 * guards + 1] if guards else men[-1:]
                if len(attackers[yard]) > len(going) + 2 * len(state.men_at[DEFENDER][yard]):
                    why = f"the {gate.name} can be opened from inside"
                    yield ordered(state, send(state, ATTACKER, going, gate.inner), why)


def _into_the_rooms(
    state: Assault, free: dict[str, list[int]], hoards: dict[str, Hoard]
) -> Iterator[Advice | None]:
    """The keep first. The best men go, since few can pass a door."""
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    rooms = [at for at, hoard in hoards.items() if hoard.kind == "tower"]
    guarded = [at for at in castle.keep if defenders[at]]
    rooms = [*(at for at in castle.keep if at in hoards), *(guarded or castle.keep[-1:]), *rooms]
    for room in dict.fromkeys(rooms) if state.open_doors or castle.gaps or castle.lies_open else ():
        moves, place = routes.moves_to(state, [room]), castle.places[room]
        near = sum(len(defenders[at]) for at in (room, *place.links) if at not in free)
        wanted = max(2 * near, 4 if place.keep else 2) - len(attackers[room])
        why = (
            f"{counted(hoards[room].worth, 'point')} of plunder lie there" if room in hoards else ""
        )
        if place.keep:
            why = "the castle falls when you are in the keep and no defender is"
        origins = [
            at for at in free if moves.get(at) and (place.keep or not castle.places[at].keep)
        ]
        for at in sorted(origins, key=moves.__getitem__)[:2] if wanted > 0 else ():
            if moves[at] <= clock.turns_left(state) + 1 and not castle.places[at].crenels:
                yield ordered(state, routes.toward(state, free[at][:wanted], room), why, room)


def _strip_the_walls(
    state: Assault, free: dict[str, list[int]], hoards: dict[str, Hoard]
) -> Iterator[Advice | None]:
    """One man, the least useful, goes to each wall that nobody holds."""
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    for walk in state.castle.of_kind("walk"):
        if walk.id in hoards and not attackers[walk.id] and not defenders[walk.id]:
            why = f"nobody guards its {counted(hoards[walk.id].worth, 'point')} of plunder"
            for at in walk.links:
                if at in free:
                    yield ordered(state, send(state, ATTACKER, free[at][-1:], walk.id), why)


def _close_on_the_walks(
    state: Assault, own: Detachment, free: dict[str, list[int]], doctrine: Attack
) -> Iterator[Advice | None]:
    """The best man within a move takes each free crenel beside a defender, if the odds pay."""
    castle, defenders, men = state.castle, state.men_at[DEFENDER], state.setup.men
    duel, price = estimates(state.rules).duel, ladders.price_now(state, doctrine.price)
    for walk in castle.of_kind("walk"):
        if not defenders[walk.id] and not any(defenders[at] for at in walk.links):
            continue
        if _volley_on(state, own, walk) > doctrine.stands_off:
            yield from _stand_off(state, own, walk)
            continue
        near = [man for at in (walk.id, *walk.links) for man in free.get(at, ())[:2]]
        for crenel in walk.crenels if near else ():
            if state.at_crenel[crenel] is None and (
                foes := walks.enemies_next_to(state, ATTACKER, crenel)
            ):
                factors = tuple(men[foe].melee for foe in foes[:2])
                worth = price + ladders.share_of_plunder(state, state.place_of(foes[0]))
                for man in state.setup.best_first(near):
                    odds = duel((men[man].melee,), factors, False, state.despair)
                    if odds.kills * worth > odds.dies and can_reach(
                        state, ATTACKER, man, walk, crenel
                    ):
                        move = send(state, ATTACKER, [man], walk.id, crenel)
                        why = (
                            f"he kills {odds.kills:.0%} of the time there, and dies {odds.dies:.0%}"
                        )
                        yield ordered(state, move, why)


def _volley_on(state: Assault, own: Detachment, walk: Place) -> float:
    """What archers behind it would kill: they meet no cover, but cannot shoot into a melee."""
    defenders = state.men_at[DEFENDER][walk.id]
    if state.crouched.issuperset(defenders) or not state.locked().isdisjoint(defenders):
        return 0.0
    yards = [it for it in state.castle.of_kind("courtyard") if walk.id in it.sees]
    bows = sum(
        it not in own.others
        for yard in yards
        if yard.is_behind(walk)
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


def _off_the_walk(
    state: Assault, walk: Place, men: list[int], hoards: dict[str, Hoard]
) -> Iterator[Advice | None]:
    """Down the stair to a ward that is not yet plundered, or along the walls towards one."""
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    wards = [it.id for it in castle.of_kind("courtyard")]
    far = routes.moves_to(state, [at for at in wards if at in hoards])
    far = far if walk.id in far else routes.moves_to(state, wards)
    coming = sum(len(attackers[it.id]) for it in castle.of_kind("walk"))
    for at in walk.links if walk.id in far else ():
        if far.get(at, far[walk.id]) < far[walk.id]:
            if at not in wards:
                why = "the way on lies along the walls"
            elif coming + len(attackers[at]) < len(defenders[at]):
                continue
            elif at in hoards:
                why = f"its stores are worth {hoards[at].worth}"
            else:
                why = "that makes room for those below, and every stair is in reach of it"
            yield ordered(state, send(state, ATTACKER, men, at), why)


def _press_on(
    state: Assault, place: Place, men: list[int], hoards: dict[str, Hoard], doctrine: Attack
) -> Iterator[Advice | None]:
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    if place.keep:
        return
    moves = routes.moves_to(state, [place.id])
    if any(it.inner == place.id and state.is_shut(it.id) for it in castle.doors):
        return  # They open it this turn.
    if any(defenders[at] and shooting.exposed(state, DEFENDER, at) for at in place.sees):
        men = [man for man in men if man not in state.setup.archers]
    wards = [it.id for it in castle.of_kind("courtyard")]
    if wanted := [at for at in wards if at in hoards and at != place.id]:
        yield from _to_the_next_ward(state, place, men, wanted, moves, doctrine)
    if place.kind == "courtyard" and not castle.keep and clock.turns_left(state):
        for at in (at for at in moves if defenders[at] and not castle.places[at].crenels):
            going = men[: max(0, 2 * len(defenders[at]) - len(attackers[at]))]
            why = "with no keep, the castle falls with its last defender"
            yield ordered(state, routes.toward(state, going, at), why, at)
    if place.kind != "courtyard" and not (place.kind == "inner foot" and wanted):
        hub = [state.ram] if state.ram in wards and state.ram in moves else []
        for yard in hub or [at for at in moves if at in wards][:1]:
            yield ordered(state, routes.toward(state, men, yard), "every door is in reach of it")


def _to_the_next_ward(
    state: Assault,
    place: Place,
    men: list[int],
    wards: list[str],
    moves: dict[str, int],
    doctrine: Attack,
) -> Iterator[Advice | None]:
    """On foot if there is a short way, or else by ladders against its wall."""
    for ward in wards:
        if moves.get(ward, 99) <= 2:
            why = "its stores are still to be taken"
            yield ordered(state, routes.toward(state, men, ward), why, ward)
    if place.kind == "courtyard" and men:
        size = state.rules.ladders.party
        party = ladders.typical_party(state, men, max(1, len(men) // size))
        price, offers = ladders.price_now(state, doctrine.price), []
        for foot in filter(state.castle.walk_above.__contains__, place.links):
            walk = state.castle.walk_above[foot]
            if walk.faces == place.id:
                best = ladders.prospects(state, walk, party, price, foreseen=True)
                there = -(-len(state.men_at[ATTACKER][foot]) // size)
                offers += [(it.worth, foot) for it in best[there : state.rules.ladders.per_side]]
        for worth, foot in sorted(offers, reverse=True):
            if worth > 0:
                why = f"ladders can be set against the {state.castle.walk_above[foot].name}"
                yield ordered(state, send(state, ATTACKER, men[:size], foot), why)
    for ward in (at for at in wards if at in moves and place.kind != "inner foot"):
        yield ordered(state, routes.toward(state, men, ward), "its stores are still there", ward)

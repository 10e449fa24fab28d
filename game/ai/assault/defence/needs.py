"""How badly each place in the castle needs men."""

from collections.abc import Iterator

from game.ai.assault import clock
from game.ai.assault.defence import citadel, strongrooms
from game.ai.assault.defence.need import (
    AS_POSTED,
    CARRY,
    CITADEL,
    DENY,
    GATE,
    GATEHOUSE,
    HALF_PRESSED,
    LAST_GAP,
    OUTWORK,
    SALLY,
    STANDING_ORDER,
    UNCHOSEN,
    WALL,
    WALL_PLUNDER,
    Need,
    men_in,
)
from game.ai.assault.defence.threats import Threat, chance_of_breach
from game.ai.assault.doctrine import Defence
from game.ai.assault.marching import attackers_inside
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted
from game.rules.assault import carrying, plunder, victory
from game.rules.assault.state import Assault


def needs(state: Assault, doctrine: Defence, threats: dict[str, Threat]) -> dict[str, Need]:
    inside = attackers_inside(state)
    found = dict(_walls(state, doctrine, threats, inside))
    found.update(gates := dict(_gates(state, doctrine, inside)))
    found.update(_gatehouses(state, 0 if gates or inside else men_in(state, doctrine.gatehouse)))
    found.update(_slits(state, doctrine, inside))
    found.update(_courtyards(state, doctrine, inside, giving=bool(gates)))
    found.update(strongrooms.needs(state, doctrine, inside))
    if not clock.turns_left(state):
        return _in_the_last_turn(state, found)
    return found


def _in_the_last_turn(state: Assault, found: dict[str, Need]) -> dict[str, Need]:
    """A move is then worth a lost arrow or rock only if it saves plunder, or the keep."""
    attackers, hoards = state.men_at[ATTACKER], plunder.untaken(state)
    kept = {at: it for at, it in found.items() if at in state.castle.keep}
    for at in (at for at in hoards if attackers[at] and at not in kept):
        why = f"its {hoards[at].worth} of plunder is saved if a defender lives there at the end"
        men = 2 if state.castle.places[at].crenels else len(state.castle.places[at].tiles)
        kept[at] = Need(hoards[at].worth / 2, men, why)
    return kept


def walls_given_up(state: Assault, doctrine: Defence) -> list[str]:
    """Those with the smallest share of their crenels held. The last wall is never given up."""
    if not doctrine.gives_up:
        return []
    walks, defenders = state.castle.of_kind("walk"), state.men_at[DEFENDER]
    worst_first = sorted(
        walks, key=lambda it: (len(defenders[it.id]) / len(it.crenels), len(it.crenels))
    )
    if not state.turn:  # Men still being posted are no guide, so the shortest walls go.
        worst_first = sorted(walks, key=lambda it: len(it.crenels))
    return [walk.id for walk in worst_first[:-1][: doctrine.gives_up]]


def _walls(
    state: Assault, doctrine: Defence, threats: dict[str, Threat], inside: int
) -> Iterator[tuple[str, Need]]:
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    held = citadel.ward(state, inside)
    given_up, hoards = walls_given_up(state, doctrine), plunder.untaken(state)
    for walk in state.castle.of_kind("walk"):
        if walk.id in given_up:
            continue
        threat = threats.get(walk.id, Threat(0, 0, 0))
        up = len(attackers[walk.id])
        weight = threat.weight + up
        worth = WALL * weight / (weight + HALF_PRESSED)
        if up:
            why = f"the {walk.name} has {counted(up, 'attacker')} on it"
        elif threat.now >= 1:
            why = f"about {threat.now:.0f} can be below the {walk.name} with ladders this turn"
        elif threat.next_turn:
            why = f"the enemy can reach the {walk.name} next turn"
        else:
            why = f"the enemy can come at the {walk.name}, and it is thinly held"
        if doctrine.walls == "all":
            yield walk.id, Need(1.5, len(walk.crenels), "every wall keeps its share", fading=0.9)
        elif doctrine.walls == "strongest" and inside:
            lead = len(defenders[walk.id]) - up
            why = f"one unbroken rank on the {walk.name} lasts longest"
            yield walk.id, Need(max(0.1, 1 + lead / 4), len(walk.crenels), why)
        elif weight or (inside and walk.id in hoards and citadel.can_be_reached(state, walk)):
            worth += (
                WALL_PLUNDER * hoards[walk.id].worth / len(walk.crenels) if walk.id in hoards else 0
            )
            if held:
                worth = CITADEL + worth / 2 if citadel.shields(walk, held) else OUTWORK * worth
            fading = -LAST_GAP
            if walk.faces and held and citadel.shields(walk, held) and not (threat.now or up):
                # From the ward before them he can pick any inner wall, so none is left bare.
                worth, fading = UNCHOSEN * worth, 0
            yield walk.id, Need(worth, len(walk.crenels), why, fading=fading)


def _gates(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    castle, attackers = state.castle, state.men_at[ATTACKER]
    held = citadel.ward(state, inside)
    for gate in castle.doors:
        behind = (at for at in castle.places[gate.inner].links if at != gate.outer)
        if gate.barrier != "gate" or any(attackers[at] for at in behind):
            continue
        men = min(men_in(state, doctrine.gate), len(castle.places[gate.inner].tiles))
        if (
            not men
            or not attackers[gate.outer]
            or not citadel.shields(castle.places[gate.inner], held)
        ):
            continue
        if not state.is_shut(gate.id):
            yield gate.inner, Need(GATE, men, f"the {gate.name} is open, and must be blocked")
        elif (chance := chance_of_breach(state, gate, 2)) > 0.3:
            why = f"the ram has a {chance:.0%} chance to break the {gate.name} within two blows"
            yield gate.inner, Need(GATE * chance, men, why)


def _gatehouses(state: Assault, posted: int) -> Iterator[tuple[str, Need]]:
    attackers = state.men_at[ATTACKER]
    for roof in state.castle.of_kind("roof"):
        if roof.overhangs and posted:
            yield roof.id, Need(AS_POSTED, posted, "the gate is always guarded", "worst")
        elif roof.overhangs and state.ram == roof.overhangs and attackers[roof.overhangs]:
            why = f"from the {roof.name} rocks fall on the ram's crew"
            yield roof.id, Need(GATEHOUSE, len(roof.tiles), why, "worst", fading=0.6)


def _slits(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    attackers, places = state.men_at[ATTACKER], state.castle.places
    sides = {side for at, men in attackers.items() if men for side in places[at].sides}
    for room in state.castle.of_kind("room"):
        looks_in = inside and room.building
        if room.slits and (looks_in or not sides.isdisjoint(room.sides)):
            why = f"an archer in the {room.name} has a mark and cannot be hit"
            yield room.id, Need(doctrine.slits, len(room.slits), why, "archers")


def _courtyards(
    state: Assault, doctrine: Defence, inside: int, giving: bool
) -> Iterator[tuple[str, Need]]:
    """Nobody waits or carries while a gate is `giving`."""
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    hoards, held = plunder.untaken(state), citadel.ward(state, inside)
    for yard in state.castle.of_kind("courtyard"):
        if enemies := len(attackers[yard.id]):
            near = sum(len(defenders[at]) for at in (yard.id, *yard.links))
            stores = hoards[yard.id].worth if yard.id in hoards and held in (None, yard.id) else 0
            why = f"its stores, worth {stores}, are not taken while a defender lives in it"
            if stores and near >= doctrine.sallies_at * enemies:
                why = f"two on one can clear the {yard.name} of {counted(enemies, 'attacker')}"
                yield yard.id, Need(SALLY, 2 * enemies, why)
            elif stores and clock.turns_left(state) < 2 and victory.lead(state) + stores > 0:
                men = near // (1 + clock.turns_left(state))
                yield yard.id, Need(2 * STANDING_ORDER, max(1, men), why)
            elif stores and doctrine.denies:
                yield yard.id, Need(DENY, doctrine.denies, why, "worst")
            else:
                why = f"the {yard.name} cannot be held against {counted(enemies, 'attacker')}"
                yield yard.id, Need(-1, len(yard.tiles), why)
        elif giving:
            continue
        elif doctrine.reserve and not inside and not state.ladders:
            why = "the reserve waits until a foothold looms"
            yield yard.id, Need(AS_POSTED, men_in(state, doctrine.reserve), why)
        elif (loads := carrying.loads(state, yard.id)) and carrying.strongrooms(state, yard.id):
            why = "stores that are behind a door need the ram"
            if doctrine.carriers is None:
                each = tuple(CARRY * load for load in loads)
                yield yard.id, Need(each[0], len(each), why, "worst", each=each)
            elif state.turn < 2 and (men := min(len(loads), men_in(state, doctrine.carriers))):
                yield yard.id, Need(AS_POSTED, men, why, "worst")

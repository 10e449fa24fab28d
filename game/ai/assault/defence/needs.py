"""How badly each place in the castle needs men."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from game.ai.assault.defence.threats import Threat, chance_of_breach
from game.ai.assault.doctrine import Defence
from game.ai.assault.marching import attackers_inside
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted
from game.rules.assault import victory
from game.rules.assault.castle import Place
from game.rules.assault.state import Assault

HALF_PRESSED = 6.0
"""The threat at which a wall is worth half of the most that it can be."""
FADING = 0.4
ON_THE_WALK = 2.0
"""An attacker on the wall, against 1 for a man below it."""
STANDING_ORDER = 3.0
"""What a doctrine lays down outweighs any wall."""
GATEHOUSE = 0.45
HOLD_BAILEY = 0.7


class Need(NamedTuple):
    """A hard-pressed wall is worth about 1 a man. A place to get out of is worth less than 0."""

    worth: float
    men: int
    why: str
    who: Literal["best", "worst", "archers"] = "best"
    fading: float = 0.0
    """How much less the last man is worth than the first, as a share."""

    def of_man(self, held: int) -> float:
        """The worth of one more man, where so many are already."""
        return self.worth * (1 - self.fading * held / self.men) if held < self.men else 0.0


def needs(state: Assault, doctrine: Defence, threats: dict[str, Threat]) -> dict[str, Need]:
    inside = attackers_inside(state)
    found = dict(_walls(state, doctrine, threats, inside))
    found.update(_gates(state, doctrine, inside))
    found.update(_slits(state, doctrine))
    found.update(_courtyards(state, doctrine, inside))
    found.update(_keep(state, doctrine, inside))
    return found


def men_in(state: Assault, share: Fraction) -> int:
    whole = len(state.setup.army[DEFENDER])
    return (2 * share.numerator * whole + share.denominator) // (2 * share.denominator)


def _walls(
    state: Assault, doctrine: Defence, threats: dict[str, Threat], inside: int
) -> Iterator[tuple[str, Need]]:
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    sack_looms = inside and _sack_looms(state, inside)
    for walk in state.castle.of_kind("walk"):
        threat = threats.get(walk.name, Threat(0, 0, 0))
        up = len(attackers[walk.name])
        weight = threat.weight + ON_THE_WALK * up
        worth = 1.25 * weight / (weight + HALF_PRESSED)
        if up:
            why = f"the {walk.name} has {counted(up, 'attacker')} on it"
        elif threat.now >= 1:
            why = f"about {threat.now:.0f} can be below the {walk.name} with ladders this turn"
        elif threat.next_turn:
            why = f"the enemy can reach the {walk.name} next turn"
        else:
            why = f"the enemy can come at the {walk.name}, and it is thinly held"
        if doctrine.walls == "all":
            yield walk.name, Need(1.5, len(walk.crenels), "every wall keeps its share", fading=0.9)
        elif sack_looms and worth < HOLD_BAILEY and len(defenders[walk.name]) >= up:
            why = "men on the walls are all that stops a sack"
            yield walk.name, Need(HOLD_BAILEY, len(walk.crenels), why)
        elif weight:
            yield walk.name, Need(worth, len(walk.crenels), why, fading=FADING)


def _sack_looms(state: Assault, inside: int) -> bool:
    rules = state.rules.victory
    thin = victory.in_the_bailey(state, DEFENDER) <= rules.sack_defenders + inside
    return thin and 2 * inside >= rules.sack_attackers


def _gates(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    castle, attackers = state.castle, state.men_at[ATTACKER]
    in_the_yard = any(attackers[yard.name] for yard in castle.of_kind("courtyard"))
    for gate in castle.doors:
        if gate.barrier != "gate" or in_the_yard:
            continue
        men = min(men_in(state, doctrine.gate), len(castle.places[gate.inner].tiles))
        if not men or not attackers[gate.outer]:
            continue
        if not state.is_shut(gate.name):
            yield gate.inner, Need(1.5, men, f"the {gate.name} is open, and must be blocked")
        elif (chance := chance_of_breach(state, gate, 2)) > 0.3:
            why = f"the ram has a {chance:.0%} chance to break the {gate.name} within two blows"
            yield gate.inner, Need(1.5 * chance, men, why)
    for roof in castle.of_kind("roof"):
        if roof.overhangs and (posted := men_in(state, doctrine.gatehouse)) and not inside:
            yield roof.name, Need(STANDING_ORDER, posted, "the gate is always guarded", "worst")
        elif roof.overhangs and state.ram == roof.overhangs and attackers[roof.overhangs]:
            why = f"from the {roof.name} rocks fall on the ram's crew"
            yield roof.name, Need(GATEHOUSE, len(roof.tiles), why, "worst", fading=0.6)


def _slits(state: Assault, doctrine: Defence) -> Iterator[tuple[str, Need]]:
    attackers, places = state.men_at[ATTACKER], state.castle.places
    sides = {side for name, men in attackers.items() if men for side in places[name].sides}
    for room in state.castle.of_kind("room"):
        if room.slits and not sides.isdisjoint(room.sides):
            why = f"an archer in the {room.name} has a mark and cannot be hit"
            yield room.name, Need(doctrine.slits, len(room.slits), why, "archers")


def _courtyards(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    for yard in state.castle.of_kind("courtyard"):
        if enemies := len(attackers[yard.name]):
            near = sum(len(defenders[name]) for name in (yard.name, *yard.links))
            if near >= doctrine.sallies_at * inside:
                why = f"two on one can clear the {yard.name} of {counted(enemies, 'attacker')}"
                yield yard.name, Need(1.1, 2 * enemies, why)
            else:
                why = f"the {yard.name} cannot be held against {counted(enemies, 'attacker')}"
                yield yard.name, Need(-1, len(yard.tiles), why)
        elif doctrine.reserve and not inside and not state.ladders:
            why = "the reserve waits until a foothold looms"
            yield yard.name, Need(STANDING_ORDER, men_in(state, doctrine.reserve), why)


def _keep(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    for place in state.castle.inside:
        if place.keep:
            need = _need_of_keep(state, doctrine, inside, place)
            if need.men:
                yield place.name, need


def _need_of_keep(state: Assault, doctrine: Defence, inside: int, keep: Place) -> Need:
    room = len(keep.tiles)
    if doctrine.falls_back_at is not None and inside >= doctrine.falls_back_at:
        worth = 2 * STANDING_ORDER if keep.kind == "room" else STANDING_ORDER
        return Need(worth, room, "the walls are given up, and the last stand is in the keep")
    if keep.kind != "room":
        return Need(0, 0, "")
    if inside:
        for door in (it for it in state.castle.ways.values() if it.inner == keep.name):
            if state.castle.places[door.outer].keep:
                continue
            if (chance := chance_of_breach(state, door, 3)) > 0.25:
                why = f"the {door.name} will not keep them out, and an empty keep is taken"
                return Need(2 * chance, min(room, door.width + 1), why, fading=0.8)
    if posted := men_in(state, doctrine.keep):
        return Need(STANDING_ORDER, posted, "the keep always has its guard", "worst")
    return Need(0.01, room, "the keep is the last refuge") if inside else Need(0, 0, "")

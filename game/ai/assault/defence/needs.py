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
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

# The worth of a man, on the scale of `Need`. They were tuned by playing thousands of games.
STANDING_ORDER = 3.0
KEEP = 2.0
GATE = 1.5
WALL = 1.25
SALLY = 0.7
HOLD_BAILEY = 0.5
GATEHOUSE = 0.45
REFUGE = 0.01

HALF_PRESSED = 3.0
"""The threat at which a wall is worth half of the most that it can be."""
LAST_GAP = 1.0
"""How much more the man who completes a wall is worth than its first: a gap is a free foothold."""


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


def falls_back(doctrine: Defence, inside: int) -> bool:
    return doctrine.falls_back_at is not None and inside >= doctrine.falls_back_at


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


def men_in(state: Assault, share: Fraction) -> int:
    whole = len(state.setup.army[DEFENDER])
    return (2 * share.numerator * whole + share.denominator) // (2 * share.denominator)


def _walls(
    state: Assault, doctrine: Defence, threats: dict[str, Threat], inside: int
) -> Iterator[tuple[str, Need]]:
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    sack_looms = inside and _sack_looms(state, inside)
    given_up = walls_given_up(state, doctrine)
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
        elif sack_looms and worth < HOLD_BAILEY and len(defenders[walk.id]) >= up:
            why = "men on the walls are all that stops a sack"
            yield walk.id, Need(HOLD_BAILEY, len(walk.crenels), why)
        elif weight:
            yield walk.id, Need(worth, len(walk.crenels), why, fading=-LAST_GAP)


def _sack_looms(state: Assault, inside: int) -> bool:
    rules = state.rules.victory
    thin = victory.in_the_bailey(state, DEFENDER) <= rules.sack_defenders + inside
    return thin and 2 * inside >= rules.sack_attackers


def _gates(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    castle, attackers = state.castle, state.men_at[ATTACKER]
    in_the_yard = any(attackers[yard.id] for yard in castle.of_kind("courtyard"))
    for gate in castle.doors:
        if gate.barrier != "gate" or in_the_yard:
            continue
        men = min(men_in(state, doctrine.gate), len(castle.places[gate.inner].tiles))
        if not men or not attackers[gate.outer]:
            continue
        if not state.is_shut(gate.id):
            yield gate.inner, Need(GATE, men, f"the {gate.name} is open, and must be blocked")
        elif (chance := chance_of_breach(state, gate, 2)) > 0.3:
            why = f"the ram has a {chance:.0%} chance to break the {gate.name} within two blows"
            yield gate.inner, Need(GATE * chance, men, why)
    for roof in castle.of_kind("roof"):
        if roof.overhangs and (posted := men_in(state, doctrine.gatehouse)) and not inside:
            yield roof.id, Need(STANDING_ORDER, posted, "the gate is always guarded", "worst")
        elif roof.overhangs and state.ram == roof.overhangs and attackers[roof.overhangs]:
            why = f"from the {roof.name} rocks fall on the ram's crew"
            yield roof.id, Need(GATEHOUSE, len(roof.tiles), why, "worst", fading=0.6)


def _slits(state: Assault, doctrine: Defence) -> Iterator[tuple[str, Need]]:
    attackers, places = state.men_at[ATTACKER], state.castle.places
    sides = {side for at, men in attackers.items() if men for side in places[at].sides}
    for room in state.castle.of_kind("room"):
        if room.slits and not sides.isdisjoint(room.sides):
            why = f"an archer in the {room.name} has a mark and cannot be hit"
            yield room.id, Need(doctrine.slits, len(room.slits), why, "archers")


def _courtyards(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    for yard in state.castle.of_kind("courtyard"):
        if enemies := len(attackers[yard.id]):
            near = sum(len(defenders[at]) for at in (yard.id, *yard.links))
            if near >= doctrine.sallies_at * inside:
                why = f"two on one can clear the {yard.name} of {counted(enemies, 'attacker')}"
                yield yard.id, Need(SALLY, 2 * enemies, why)
            else:
                why = f"the {yard.name} cannot be held against {counted(enemies, 'attacker')}"
                yield yard.id, Need(-1, len(yard.tiles), why)
        elif doctrine.reserve and not inside and not state.ladders:
            why = "the reserve waits until a foothold looms"
            yield yard.id, Need(STANDING_ORDER, men_in(state, doctrine.reserve), why)


def _keep(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    attackers = state.men_at[ATTACKER]
    keep = [place for place in state.castle.inside if place.keep]
    entered = any(attackers[place.id] for place in keep)
    for place in keep:
        room, is_hall = (
            len(place.tiles),
            not all(state.castle.places[it].keep for it in place.links),
        )
        if falls_back(doctrine, inside):
            why = "the walls are given up, and the last stand is in the keep"
            yield place.id, Need((1 + is_hall) * STANDING_ORDER, room, why)
        elif entered and not attackers[place.id]:
            why = "the keep is not taken while one defender lives in it"
            yield place.id, Need(2 * STANDING_ORDER, room, why)
        elif is_hall and not entered and (need := _guard_of_keep(state, doctrine, inside, place)):
            yield place.id, need


def _guard_of_keep(state: Assault, doctrine: Defence, inside: int, hall: Place) -> Need | None:
    posted = men_in(state, doctrine.keep)
    doors = [it for it in state.castle.doors if it.inner == hall.id and state.is_shut(it.id)]
    if not doors and (inside or state.ladders):
        why = "no door bars the keep, and an empty keep is taken"
    elif doors and _ram_looms(state, inside):
        why = f"the ram will come on to the {doors[0].name}, and an empty keep is taken"
    elif posted:
        return Need(STANDING_ORDER, posted, "the keep always has its guard", "worst")
    else:
        return Need(REFUGE, len(hall.tiles), "the keep is the last refuge") if inside else None
    return Need(KEEP, max(posted, men_in(state, doctrine.keep_in_danger)), why)


def _ram_looms(state: Assault, inside: int) -> bool:
    """It can get in, and the way to the keep may soon be cut."""
    if state.ram is None:
        return False
    if not state.castle.places[state.ram].outside:
        return True
    if len(state.crew) < state.rules.ram.least_crew:
        return False
    gates = (it for it in state.castle.doors if it.barrier == "gate")
    return inside > 0 or any(chance_of_breach(state, it, 2) > 0.5 for it in gates)

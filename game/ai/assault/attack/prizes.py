"""What is still worth going for inside the castle, and what each would take."""

from typing import NamedTuple

from game.ai.assault import clock
from game.ai.assault.estimates import estimates
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import plunder, ram, victory
from game.rules.assault.state import Assault
from game.rules.castle.places import Way

OUTRIGHT = 40
"""What taking the keep is worth beyond its hoard."""
SAFE_LEAD = 10
SURPLUS = 0.15
DEATHS_PER_GUARD = 0.35
"""At a melee factor of 0. Each point of it adds as much again."""


class Prize(NamedTuple):
    worth: float
    """In points, after the deaths that it will cost and the chance of being too late."""
    turns: float


def of_use(state: Assault, worth: float) -> float:
    """Points beyond a safe lead only make a victory greater."""
    in_hand = sum(plunder.worth_of(state, at) for at in plunder.in_hand(state))
    needed = max(0, SAFE_LEAD - victory.lead(state) - in_hand)
    return min(worth, needed) + SURPLUS * max(0.0, worth - needed)


def room_behind(state: Assault, door: Way, after: float = 0) -> Prize:
    """For a ram that is at the door in so many turns."""
    castle, defenders = state.castle, state.men_at[DEFENDER]
    blows = 0.0
    if state.is_shut(door.id):
        short = ram.needed(state, door) - state.battering.get(door.id, 0)
        blows = estimates(state.rules).blows(short, state.rules.ram.most_crew)
    room, guards = castle.places[door.inner], defenders[door.inner]
    hoards = plunder.untaken(state)
    if door.barrier == "gate":
        yards = [at for at in room.links if at != door.outer]
        beyond = {near for at in yards for near in (at, *castle.places[at].links)}
        worth = sum(hoards[at].worth for at in beyond - {door.outer} if at in hoards) / 2 + 1
    else:
        worth = hoards[room.id].worth if room.id in hoards else 0
    turns = after + blows + _turns_to_clear(len(guards), len(room.tiles))
    prize = of_use(state, worth) * clock.lasts_until(state, state.turn + turns)
    if room.keep:
        aloft = sum(len(defenders[at]) for at in castle.keep if at != room.id)
        more = of_use(state, worth + OUTRIGHT) - of_use(state, worth)
        prize += more * clock.lasts_until(state, state.turn + turns + aloft**0.7)
    men = state.setup.men
    cost = DEATHS_PER_GUARD * sum(1 + max(0, men[man].melee) for man in guards)
    return Prize(prize - cost, max(1.0, turns))


def doors_by_worth(state: Assault, doors: list[Way]) -> list[Way]:
    """The most for each turn spent first. Those that are worth nothing are left out."""
    prizes = {door.id: room_behind(state, door) for door in doors}
    wanted = [door for door in doors if prizes[door.id].worth > 0]
    return sorted(wanted, key=lambda it: -prizes[it.id].worth / prizes[it.id].turns)


def shut_doors_inside(state: Assault) -> list[Way]:
    places = state.castle.places
    return [
        it for it in state.castle.doors if state.is_shut(it.id) and not places[it.outer].outside
    ]


def toll(state: Assault) -> float:
    """The attackers who can expect to die in a turn in which they start no new fight."""
    odds, places, attackers = estimates(state.rules), state.castle.places, state.men_at[ATTACKER]
    deaths = 0.2 * len(state.fights) + 0.2
    for at, men in state.men_at[DEFENDER].items():
        if men:
            place, bows = places[at], len(state.setup.archers.intersection(men))
            deaths += bows * odds.arrow[False]
            if place.overhangs and attackers[place.overhangs]:
                deaths += (len(men) - bows) * odds.ground_rock / 2
    return deaths


def _turns_to_clear(guards: int, tiles: int) -> float:
    """After the turn in which the men go in. A full room must be fought for in its doorway."""
    return 0.0 if not guards else guards**0.7 / 2 + (2 * guards > tiles)

"""A position as numbers that mean the same on any castle and under any house rules.

Men and points are counted in garrisons: the number of defenders that there were at first.
"""

from collections import defaultdict
from math import tanh

from game.ai.assault import clock
from game.ai.assault.attack import gate, prizes
from game.ai.assault.defence.threats import threats
from game.ai.assault.estimates import estimates
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rules.assault import (
    ground,
    leaving,
    melee,
    morale,
    pairing,
    plunder,
    ram,
    relief,
    victory,
    walks,
)
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

Features = dict[str, float]
"""One that is left out is 0."""

LEAD = "lead"
VOLLEYS = {ATTACKER: "attacker_shoots", DEFENDER: "defender_shoots"}
"""As if they were phases: a move's orders are given, and its arrows are in the air."""
_STAGES = {
    "attacker_moves": "attack",
    VOLLEYS[ATTACKER]: "attacker's volley",
    "attacker_engines": "defence",
    "defender_moves": "defence",
    VOLLEYS[DEFENDER]: "defender's volley",
    "defender_engines": "moat",
    "moat": "moat",
    "tar": "ladders",
    "blows": "ladders",
    "ladders": "ladders",
    "rocks": "rocks",
    "attacker_pairs": "melee",
    "defender_pairs": "melee",
    "attacker_slays": "slaying",
    "defender_slays": "slaying",
    "defender_sets_up": "manning",
}
"""What is next to happen, by the phase that waits."""
_ROCKS_SETTLED = ("defender's volley", "moat", "ladders", "rocks")


def unit_of(state: Assault) -> int:
    return max(1, len(state.setup.army[DEFENDER]))


def features(state: Assault, phase: str) -> Features:
    counts: Features = defaultdict(float)
    stage = _STAGES.get(phase, "anything else")
    for count in (_armies, _fights, _plunder, _doors):
        count(state, counts)
    _walls(state, counts, state.moved | state.shot if stage in _ROCKS_SETTLED else set())
    unit = unit_of(state)
    found = {name: count / unit for name, count in counts.items()}
    found[f"before {stage}"] = 1
    found[LEAD] = lead = (victory.lead(state) - 0.5) / unit
    in_hand, wards = found.get("plunder in hand", 0), found.get("ward entered", 0)
    found |= {"lead, if near": tanh(3 * lead), "lead with that in hand": tanh(3 * (lead + in_hand))}
    found["lead with the wards entered"] = tanh(2 * (lead + wards))
    return found | _time(state) | _nerve(state) | _gate(state) | _keep(state) | _rules(state)


def _armies(state: Assault, counts: Features) -> None:
    men, places = state.setup.men, state.castle.places
    for side in SIDES:
        for at, here in state.men_at[side].items():
            if here:
                place = places[at]
                counts[f"{side}s on {'inner walk' if place.faces else place.kind}"] += len(here)
                where = "outside" if place.outside else "inside"
                counts[f"{side} melee {where}"] += sum([men[man].melee for man in here])
                counts[f"{side} bows {where}"] += len(state.setup.archers.intersection(here))
                counts[f"{side}s"] += len(here)
    counts["crouched"] = len(state.crouched)
    counts["ladders up"] = len(state.ladders)
    counts["baskets"] = len(state.baskets)
    counts["pursuit"] = estimates(state.rules).pursuer * leaving.pursuers(state) * state.leaving


def _walls(state: Assault, counts: Features, busy: set[int]) -> None:
    """What comes against each wall, parted between its gaps and its guards."""
    castle, rules = state.castle, state.rules.ladders
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    most = rules.per_side * rules.party
    for at, threat in threats(state).items():
        walk, guards = castle.places[at], len(defenders[at])
        which = "inner" if walk.faces else "outer"
        gaps = len(walk.crenels) - guards - len(attackers[at])
        bare = min(1, gaps / len(walk.crenels))
        counts[f"{which} crenels"] += len(walk.crenels)
        counts[f"{which} gaps to climb to now"] += min(threat.now, most, gaps)
        counts[f"{which} gaps to climb to next"] += min(threat.next_turn, most, gaps)
        counts[f"{which} threat to gaps"] += min(threat.weight, most) * bare
        counts[f"{which} threat to guards"] += min(threat.weight, most) * (1 - bare)
        counts[f"{which} threat to a bare wall"] += min(threat.weight, most) * (not guards)
        ready = sum([it not in busy and it not in state.crouched for it in defenders[at]])
        counts["rocks with a mark"] += ready * min(1, threat.now)
        counts["rocks against ladders"] += min(threat.now, most) * ready / len(walk.crenels)
        counts["rocks with a mark next"] += guards * min(1, threat.next_turn)
        going = ground.at(state, walk.overhangs)
        counts["hard going"] -= min(threat.weight, most) * (going.moat + going.ladder + going.climb)
        counts["low walls"] += min(threat.weight, most) * going.low
    for crenel, climbers in state.ladders.items():
        guard = state.at_crenel[crenel]
        held = guard is not None and guard in state.setup.army[DEFENDER]
        under_a_rock = held and guard not in busy
        counts["climbers under a rock" if under_a_rock else "climbers"] += len(climbers)
        counts["climbers at a gap"] += len(climbers) * (not held)
    for walk in castle.of_kind("walk"):
        if up := len(attackers[walk.id]):
            free = not defenders[walk.id]
            counts["attackers on a wall of their own" if free else "attackers on a held wall"] += up


def _fights(state: Assault, counts: Features) -> None:
    duel = estimates(state.rules).duel
    for attackers, defenders, foothold in pairing.all_fights(state):
        factors = melee.factors(state, attackers), melee.factors(state, defenders)
        kills, dies = duel(*factors, foothold, state.despair)
        counts["melee kills"] += kills
        counts["melee losses"] += dies
    counts["toll"] = prizes.toll(state)
    counts["beaten pairs"] = len(state.beaten)


def _plunder(state: Assault, counts: Features) -> None:
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    for at, (kind, worth) in plunder.untaken(state).items():
        place, guards, here = state.castle.places[at], len(defenders[at]), len(attackers[at])
        near = _within_a_move(state, place)
        counts[f"{kind} plunder"] += worth
        counts["plunder in hand"] += worth * bool(here and not guards)
        counts[f"{kind} entered"] += worth * bool(here)
        counts[f"{kind} held"] += worth * guards / (guards + 2)
        if here or near:
            counts[f"{kind} in reach"] += worth * (here + near) / (here + near + 2 * guards + 1)
            counts[f"{kind} in reach, unguarded"] += worth * (not guards)
        if kind == "ward" and (here or near):
            help_ = sum(len(defenders[it]) for it in place.links)
            counts["ward that can be denied"] += worth * (guards + help_) / (guards + help_ + 6)
            counts["ward's odds"] += worth * here / (here + 2 * guards + 1)


def _within_a_move(state: Assault, place: Place) -> int:
    """Along a walk, only those whom no defender parts from the way down."""
    attackers, places, men = state.men_at[ATTACKER], state.castle.places, 0
    for at in (at for at in place.links if attackers[at]):
        most = 0
        for link in places[at].links.get(place.id, ()):
            if link.way and state.is_shut(link.way):
                continue
            near = len(attackers[at])
            if link.leaves_by is not None:
                reach = walks.reach(state, ATTACKER, link.leaves_by)
                near = sum([state.crenel[man] in reach for man in attackers[at]])
            most = max(most, min(near, state.castle.ways[link.way].width) if link.way else near)
        men += most
    return men


def _doors(state: Assault, counts: Features) -> None:
    if (after := gate.turns_to_bring_in(state)) is None:
        return
    rooms = sorted(prizes.room_behind(state, it, after) for it in prizes.shut_doors_inside(state))
    for name, prize in zip(("best door", "next best door"), reversed(rooms), strict=False):
        counts[name] = max(0, prize.worth)
    behind = sum(it.worth for it in plunder.untaken(state).values() if it.kind == "tower")
    counts["towers in time"] = behind * clock.lasts_until(state, state.turn + after + 3)


def _time(state: Assault) -> Features:
    found = {
        f"lasts {turns} more": clock.lasts_until(state, state.turn + turns)
        for turns in (1, 2, 3, 4, 6, 9)
    }
    found["turn"] = min(state.turn, 12) / 12
    found["setting up"] = not state.turn
    found["leaving"] = state.leaving
    found["relief sighted"] = relief.arrives_after(state) is not None
    return found


def _nerve(state: Assault) -> Features:
    found: Features = {"despair": state.despair}
    for side in SIDES:
        if (spare := morale.deaths_to_spare(state, side)) is not None:
            found[f"{side} test near"] = 1 / (1 + 10 * spare / unit_of(state))
            found[f"{side} test due"] = not spare
        found[f"{side} tests taken"] = state.tests_taken[side]
        found[f"{side} share dead"] = state.dead(side) / max(1, len(state.setup.army[side]))
    return found


def _gate(state: Assault) -> Features:
    castle = state.castle
    found: Features = {"wards": len(castle.wards), "gaps": len(castle.gaps)}
    found["a way lies open"] = castle.lies_open
    gates = [it for it in castle.doors if it.barrier == "gate"]
    found["gates open"] = sum(not state.is_shut(it.id) for it in gates)
    if (after := gate.turns_to_bring_in(state)) is not None:
        found["ram in"] = not after
        found["ram soon in"] = 1 / (1 + after)
        found["ram in in time"] = clock.lasts_until(state, state.turn + after + 1)
        found["ram's hands"] = len(state.men_at[ATTACKER][state.ram or ""]) / unit_of(state)
    return found


def _keep(state: Assault) -> Features:
    castle = state.castle
    if not castle.keep:
        return {}
    guards, within = (
        sum(len(state.men_at[side][at]) for at in castle.keep) for side in (DEFENDER, ATTACKER)
    )
    found: Features = {"keep": 1, "keep empty": not guards, "keep's guards": min(guards, 12) / 6}
    found["attackers in the keep"] = min(within, 6) / 3
    for door in (it for it in castle.doors if it.barrier == "keep"):
        found["at the keep's door"] = min(len(state.men_at[ATTACKER][door.outer]), 10) / 10
        after, blows = 0.0, 0.0
        if state.is_shut(door.id):
            if (until_in := gate.turns_to_bring_in(state)) is None or state.ram is None:
                continue
            after = max(until_in, castle.moves_to(door.outer).get(state.ram, 99) - 1)
            short = ram.needed(state, door) - state.battering.get(door.id, 0)
            blows = estimates(state.rules).blows(short, state.rules.ram.most_crew)
        found["keep open"] = not blows
        found["keep soon open"] = 1 / (1 + after + blows)
        found["keep in time"] = clock.lasts_until(state, state.turn + after + blows + guards**0.7)
    return found


def _rules(state: Assault) -> Features:
    odds, unit = estimates(state.rules), unit_of(state)
    return {
        "arrow": 6 * odds.arrow[state.rules.options.mantlets],
        "rock": 6 * odds.ground_rock,
        "ladders": state.rules.ladders.pool / unit,
        "garrison": min(unit, 90) / 30,
        "moated": bool(state.castle.stretches),
    }

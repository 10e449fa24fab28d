"""What the attackers can do to each wall, this turn and the next few."""

from typing import NamedTuple

from game.ai.assault.estimates import estimates
from game.core.sides import ATTACKER
from game.rules.assault import ram
from game.rules.assault.state import Assault
from game.rules.castle.places import Way

FROM_AFAR = {"edge": 0.6, "hill": 0.4, "start": 0.3}
"""What a man on a wall's own side counts for, against 1 for a man who can climb it this turn."""
ROUND_THE_CORNER = 0.15
A_WALL_AWAY = 0.3
ARCHER = 0.4
"""Archers mostly hang back."""


class Threat(NamedTuple):
    now: float
    """The men expected below the wall when ladders are raised this turn."""
    next_turn: float
    """Those who can be there a turn later."""
    weight: float
    """All who may come, each counted by how soon."""


def threats(state: Assault) -> dict[str, Threat]:
    """By wall."""
    castle, setup = state.castle, state.setup
    crosses = estimates(state.rules).crosses
    sums = {walk.id: [0.0, 0.0, 0.0] for walk in castle.outer_walls}
    laden = state.crew
    for at, men in state.men_at[ATTACKER].items():
        if not men or not (place := castle.places[at]).outside:
            continue
        free = [man for man in men if man not in laden] if laden else men
        count = len(free) - (1 - ARCHER) * len(setup.archers.intersection(free))
        if place.kind == "foot":
            if walk := castle.walk_above.get(at):
                sums[walk.id][0] += len(free)
            for near in place.links:
                if walk := castle.walk_above.get(near):
                    sums[walk.id][2] += ROUND_THE_CORNER * count
            continue
        walks = [it for it in castle.outer_walls if it.sides == place.sides]
        crossing = 0.0
        if place.kind == "edge":
            still = [man for man in free if man not in state.moved and man not in state.shot]
            crossing = sum([crosses(setup.men[man].morale) for man in still])
        for walk in walks:
            moated = any(link.moat for link in place.links.get(walk.overhangs or "", ()))
            its = sums[walk.id]
            its[0] += moated * crossing / len(walks)
            its[1] += (place.kind == "edge") * count / len(walks)
            its[2] += FROM_AFAR[place.kind] * max(0, count - crossing) / len(walks)
    found = {at: Threat(now, then, now + later) for at, (now, then, later) in sums.items()}
    return found | _to_inner_walls(state, sum(it.weight for it in found.values()))


def _to_inner_walls(state: Assault, outside: float) -> dict[str, Threat]:
    """They take three moves to man, so men who are still outside count for something."""
    castle, attackers = state.castle, state.men_at[ATTACKER]
    inner = [walk for walk in castle.walk_above.values() if walk.faces]
    crenels, found = sum(len(walk.crenels) for walk in inner), {}
    for walk in inner:
        share, near = len(walk.crenels) / crenels, 0
        for place in castle.inside:
            if walk.faces in place.wards and place.id not in (walk.id, walk.overhangs):
                near += len(attackers[place.id])
        now = len(attackers[walk.overhangs or ""])
        found[walk.id] = Threat(now, near * share, now + share * (2 * near + A_WALL_AWAY * outside))
    return found


def chance_of_breach(state: Assault, door: Way, turns: int) -> float:
    """That the ram breaks a door within so many turns, this one included."""
    if not state.is_shut(door.id):
        return 1.0
    rules = state.rules.ram
    if state.ram is None or (away := state.castle.moves_to(door.outer).get(state.ram)) is None:
        return 0.0
    crew = min(rules.most_crew, len(state.men_at[ATTACKER][state.ram]))
    if crew < rules.least_crew or away >= turns:
        return 0.0
    short = ram.needed(state, door) - state.battering.get(door.id, 0)
    return estimates(state.rules).breaks(short, crew, turns - away)

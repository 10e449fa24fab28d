"""The score that the attackers must beat."""

from game.rules.assault.hoards import Hoard
from game.rules.assault.model import AssaultRules
from game.rules.castle.model import Castle

# These were fitted to the veterans' median scores on castles of many kinds.
_CARRIED = 0.9
"""Of all that could be."""
_DEAD_PER_DEFENDER, _MOST_DEAD = 1.6, 1.1
"""Attackers killed by each defender: where there is one to a crenel, and at the most."""
_HELD = 0.55
"""Of the last of several wards, where the garrison makes its stand."""
_OF_THE_KEEP = 0.1
_RAM_IS_IN, _TO_FILL_THE_MOAT, _RELIEF_TAKES = 6, 3, 3
_TURNS_A_TOWER = 1.5


def par_for(castle: Castle, hoards: dict[str, Hoard], rules: AssaultRules, garrison: int) -> int:
    """Never so low that the walls' plunder alone beats it."""
    if not hoards:
        return 0
    walls = sum(it.worth for it in hoards.values() if it.kind == "wall")
    if (par := rules.victory.par) is None:
        haul = walls + _stores(castle, hoards, rules) + _behind_doors(castle, hoards, rules)
        par = round(haul - _dead(castle, garrison)) + rules.victory.handicap
    return max(par, walls)


def _stores(castle: Castle, hoards: dict[str, Hoard], rules: AssaultRules) -> float:
    rooms = {at for at, it in hoards.items() if it.kind in ("tower", "keep")}
    left = 1 - _CARRIED * float(rules.plunder.portable)
    stores = [
        it.worth * (1 if rooms.isdisjoint(castle.places[at].links) else left)
        for at, it in hoards.items()
        if it.kind == "ward"
    ]
    return sum(stores) - _HELD * min(stores) if len(stores) > 1 else sum(stores)


def _behind_doors(castle: Castle, hoards: dict[str, Hoard], rules: AssaultRules) -> float:
    """The towers that the ram has time for in a game of the usual length."""
    if not castle.outer_gates:
        return 0
    last = rules.victory.last_turn
    if rules.options.relief:
        last = min(last, rules.relief.after_turns + _RELIEF_TAKES)
    time = max(0, last - _RAM_IS_IN - _TO_FILL_THE_MOAT * castle.gates_are_moated)
    towers = sorted((it.worth for it in hoards.values() if it.kind == "tower"), reverse=True)
    keep = sum(it.worth for it in hoards.values() if it.kind == "keep")
    return sum(towers[: int(time / _TURNS_A_TOWER)]) + _OF_THE_KEEP * keep


def _dead(castle: Castle, garrison: int) -> float:
    crenels = max(1, sum(len(walk.crenels) for walk in castle.outer_walls))
    return garrison * min(_MOST_DEAD, _DEAD_PER_DEFENDER * garrison / crenels)

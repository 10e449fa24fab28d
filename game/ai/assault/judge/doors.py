"""The ram's way: over the moat, through the gate, and on to the towers and the keep."""

from math import log1p

from game.ai.assault.attack import gate
from game.ai.assault.judge.position import Position
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import ram
from game.rules.castle.places import Way


def look(at: Position) -> None:
    state, facts = at.state, at.facts
    castle = state.castle
    after = gate.turns_to_bring_in(state)
    _gates(at)
    _keep(at)
    if after is None or state.ram is None:
        return
    place, hands = castle.places[state.ram], len(state.men_at[ATTACKER][state.ram])
    facts[f"ram at a {place.kind}"] = 1
    facts["ram at a gate"] = bool(place.gate)
    facts["ram soon in"] = 1 / (1 + after)
    facts["ram in in time"] = at.lasts(after + 1)
    facts["ram's crew"] = len(state.crew) / state.rules.ram.most_crew
    facts["ram's hands"] = min(1.5, hands / state.rules.ram.most_crew)
    _blow(at, hands)
    _rooms(at, after)


def _gates(at: Position) -> None:
    state, counts, facts = at.state, at.counts, at.facts
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    for door in castle.doors:
        if door.barrier != "gate":
            continue
        shut, before = state.is_shut(door.id), len(attackers[door.outer])
        guards, within = defenders[door.inner], len(attackers[door.inner])
        if not shut or within > len(guards) or state.ram == door.outer:
            which = "open" if not shut else "unbarred" if within > len(guards) else "battered"
            facts[f"gate {which}"] = 1
            counts[f"before a gate that is {which}"] += min(before, door.width)
            facts[f"guards of a gate that is {which}"] = log1p(len(guards)) / 2
            counts["melee of a gate's guards"] += at.band(guards).melee
            facts["passage full"] = bool(guards) and not state.room_in(door.inner)
    for edge in castle.stretches:
        if state.needs_earth(edge):
            laden = len(state.baskets.intersection(attackers[edge])) * at.odds.basket
            earth, needed = state.earth.get(edge, 0), state.rules.moat.filled_at
            facts["earth at the moat"] = max(
                facts.get("earth at the moat", 0), min(1.2, (earth + laden) / needed)
            )
            facts["earth to hand"] = min(
                1.5, len(state.baskets) * at.odds.basket / (needed - earth)
            )
        else:
            facts["moat filled"] = 1


def _blow(at: Position, hands: int) -> None:
    state, rules = at.state, at.state.rules.ram
    if not (doors := ram.doors_in_reach(state)):
        return
    door, place = doors[0], state.ram or ""
    crew = min(rules.most_crew, hands - len(state.men_at[DEFENDER][place]))
    if crew >= rules.least_crew:
        short = ram.needed(state, door) - state.battering.get(door.id, 0)
        at.facts[f"striking a {door.barrier}"] = crew / rules.most_crew
        at.facts[f"breaking a {door.barrier}"] = breaks = at.odds.breaks(short, crew, 1)
        if at.stage == "ladders":
            at.counts["aimed at"] = (worth := _prize(at, door, 0)[0])
            at.counts["aimed at, and breaking"] = worth * breaks


def _rooms(at: Position, after: float) -> None:
    castle, state = at.state.castle, at.state
    towers = []
    for door in castle.doors:
        if door.barrier != "gate" and state.is_shut(door.id):
            away = castle.moves_to(door.outer).get(state.ram or "", 99) - 1
            worth, turns = _prize(at, door, max(after, away))
            if door.barrier == "keep":
                at.counts["keep's hoard in time"] = worth
                at.facts["keep in time"] = at.lasts(turns)
                at.facts["keep soon"] = 1 / (1 + turns)
            elif worth:
                towers.append((worth, turns))
    towers.sort(reverse=True)
    for rank, (worth, turns) in enumerate(towers[:3]):
        at.counts[f"tower {rank + 1} in time"] = (
            worth * at.lasts(turns + 1.5 * rank) / at.lasts(turns)
        )


def _prize(at: Position, door: Way, after: float) -> tuple[float, float]:
    """What lies behind it, by the chance of being in time; and the turns that it would take."""
    state = at.state
    short = ram.needed(state, door) - state.battering.get(door.id, 0)
    guards = len(state.men_at[DEFENDER][door.inner])
    turns = after + at.odds.blows(short, state.rules.ram.most_crew) + guards**0.7 / 2
    turns += 2 * guards > len(state.castle.places[door.inner].tiles)
    hoard = at.hoards.get(door.inner)
    return hoard.worth * at.lasts(turns) if hoard else 0.0, turns


def _keep(at: Position) -> None:
    state, facts = at.state, at.facts
    if not (keep := state.castle.keep):
        return
    guards = tuple([man for it in keep for man in state.men_at[DEFENDER][it]])
    within = sum([len(state.men_at[ATTACKER][it]) for it in keep])
    facts["a keep"], facts["keep empty"] = 1, not guards
    facts["keep's guards"], facts["keep's attackers"] = log1p(len(guards)) / 2, log1p(within) / 2
    facts[at.tense + "keep taken"] = bool(within) * at.all_die(guards)
    doors = [it for it in state.castle.doors if it.barrier == "keep"]
    facts["keep open"] = is_open = not all(state.is_shut(it.id) for it in doors) or not doors
    before = sum([len(state.men_at[ATTACKER][it.outer]) for it in doors])
    facts["at the keep's door"] = min(before, 10) / 10
    facts["keep open and beset"] = is_open * min(1, before + within) * 0.75 ** len(guards)

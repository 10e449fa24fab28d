"""The way in by the gate: fill the moat, bring up the ram, and pour through."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from game.ai.assault import clock
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Attack
from game.ai.assault.estimates import estimates
from game.ai.assault.marching import carry, ordered, send, some, toward
from game.ai.player import Advice
from game.core.sides import ATTACKER
from game.core.words import counted
from game.rules.assault import ram
from game.rules.assault.actions import DropBaskets, FillBaskets, ManRam
from game.rules.assault.state import Assault
from game.rules.castle.places import Place, Way

WORTH_TRYING = 0.3
"""The least chance of being through the gate before the relief force comes."""
SPARE_BASKETS = 2
ROUND_TRIP = 5
"""From the moat's edge to the start line, a turn to fill a basket, and back."""


class Approach(NamedTuple):
    gate: Way
    edge: Place
    """The moat's edge in front of it."""


def approach(state: Assault) -> Approach | None:
    """The outer gate that is nearest to the ram; of two as near, the weaker."""
    castle = state.castle
    gates = ram.weakest_first(state)
    if not gates or state.ram is None:
        return None
    gate = min(gates, key=lambda it: castle.moves_to(it.outer).get(state.ram or "", 99))
    its = castle.places[gate.outer].gate
    edge = next((it for it in castle.of_kind("edge") if its and it.gate == its), None)
    return Approach(gate, edge) if edge else None


def baskets_short(state: Assault, edge: Place) -> int:
    """How many more it should take to fill the moat there."""
    if not state.needs_earth(edge.id):
        return 0
    earth = state.rules.moat.filled_at - state.earth.get(edge.id, 0)
    return ceil(earth / estimates(state.rules).basket)


def turn_of_entry(state: Assault, way: Approach, baskets: int) -> float:
    """When the first men can expect to go through the gate."""
    gate, edge = way
    travel = state.castle.moves_to(gate.outer).get(state.ram or "", 99)
    if short := baskets_short(state, edge):
        waves = ceil((short + 1) / len(edge.tiles))
        must_fetch = baskets < max(1, short - 1)
        travel = max(travel, waves + 1 + (state.turn < 2)) + ROUND_TRIP * must_fetch
    tally = ram.needed(state, gate) - state.battering.get(gate.id, 0)
    blows = 1.0  # It halts before an open gate too.
    if state.is_shut(gate.id):
        blows = estimates(state.rules).blows(tally, state.rules.ram.most_crew)
    return max(1, state.turn) + max(0, travel - 1) + blows


def turns_to_bring_in(state: Assault) -> float | None:
    """Until the ram can strike a door inside; None if nobody is bringing it."""
    if state.ram and not _is_outside(state):
        return 0
    if not (way := approach(state)) or not (state.crew or state.ram == way.gate.outer):
        return None
    return turn_of_entry(state, way, len(state.baskets)) - state.turn


def is_worth_it(state: Assault, own: Detachment, doctrine: Attack, way: Approach) -> bool:
    if not state.castle.outer_walls:
        return True
    if doctrine.ram != "weigh":
        return doctrine.ram == "always"
    entry = turn_of_entry(state, way, len(own.baskets))
    return clock.lasts_until(state, entry) >= WORTH_TRYING


def set_aside(state: Assault, own: Detachment) -> set[int]:
    """The men whom the gate needs, so that no wall takes them."""
    men = own.baskets.union(state.crew)
    if not (men or state.open_doors) or not (way := approach(state)):
        return men
    if state.ram == way.gate.outer or not state.is_shut(way.gate.id):
        men.update(state.men_at[ATTACKER][way.gate.outer])
    elif baskets_short(state, way.edge) > len(own.baskets):
        men.update(_fetchers(state, own, way))
    return men


def orders(state: Assault, own: Detachment, doctrine: Attack) -> Iterator[Advice | None]:
    way = approach(state)
    worth_it = way and _is_outside(state) and is_worth_it(state, own, doctrine, way)
    if way and worth_it and not state.is_shut(way.gate.id) and state.ram == way.gate.outer:
        yield from _bring_up_the_ram(state, own, way)  # Before others crowd the gate.
    yield from _through_open_gates(state, own)
    if state.ram and not _is_outside(state):
        return
    if not way or not worth_it:
        yield from _give_up(state, own, way)
    elif state.ram == way.gate.outer and state.is_shut(way.gate.id):
        yield from _back_the_ram(state, own, way.gate)
    elif state.crew or own.baskets or state.ram == way.gate.outer:
        yield from _clear_the_way(state, own, way)
        yield from _fill_the_moat(state, own, way)
        yield from _bring_up_the_ram(state, own, way)


def _is_outside(state: Assault) -> bool:
    return state.ram is not None and state.castle.places[state.ram].outside


def _give_up(state: Assault, own: Detachment, way: Approach | None) -> Iterator[Advice]:
    why = "no gate is left to break"
    if way:
        entry = turn_of_entry(state, way, len(own.baskets))
        late = 1 - clock.lasts_until(state, entry)
        why = f"the ram would be in about turn {entry:.0f}, which is {late:.0%} likely too late"
    if own.baskets:
        yield Advice(DropBaskets(tuple(sorted(own.baskets))), f"Drop the baskets: {why}.")
    if state.crew and own.busy.isdisjoint(state.crew):
        yield Advice(ManRam(()), f"Leave the ram and take to the ladders: {why}.")


def _fill_the_moat(state: Assault, own: Detachment, way: Approach) -> Iterator[Advice | None]:
    edge, attackers = way.edge, state.men_at[ATTACKER]
    if not (short := baskets_short(state, edge)):
        return
    room = short + SPARE_BASKETS - len(own.baskets.intersection(attackers[edge.id]))
    why = f"the moat wants about {counted(short, 'basket')} before the ram can cross"
    for at, men in attackers.items():
        if men and at != edge.id:
            laden = [man for man in men if man in own.baskets and man not in own.busy]
            going = laden[: max(0, room)] if at in edge.links else laden
            yield ordered(state, toward(state, ATTACKER, going, edge.id), why)
    if short > len(own.baskets):
        yield from _fetch_earth(state, own, way, why)


def _fetchers(state: Assault, own: Detachment, way: Approach) -> list[int]:
    """Enough men on the gate's side to make up the baskets, those nearest the start line first."""
    castle, found = state.castle, []
    taken = own.baskets.union(state.crew, own.others)
    for kind in ("start", "hill", "edge"):
        for place in castle.ring(kind, way.edge.sides[0]):
            men = state.setup.best_first(state.men_at[ATTACKER][place.id])[::-1]
            found += [man for man in men if man not in taken]
    return found[: baskets_short(state, way.edge) + SPARE_BASKETS - len(own.baskets)]


def _fetch_earth(
    state: Assault, own: Detachment, way: Approach, why: str
) -> Iterator[Advice | None]:
    fetchers = [man for man in _fetchers(state, own, way) if man not in own.busy]
    for start in state.castle.ring("start", way.edge.sides[0]):
        for at in dict.fromkeys(map(state.place_of, fetchers)):
            men = [man for man in fetchers if state.place[man] == at]
            if at == start.id:
                reason = f"Fill baskets with {some(state, men)}: {why}."
                yield Advice(FillBaskets(tuple(men)), reason)
            else:
                yield ordered(state, toward(state, ATTACKER, men, start.id), why)


def _bring_up_the_ram(state: Assault, own: Detachment, way: Approach) -> Iterator[Advice | None]:
    gate, edge = way
    if state.ram is None or not own.busy.isdisjoint(state.crew):
        return
    crew = ram.best_crew(state, own.idle(state.ram))
    if len(crew) >= max(state.rules.ram.least_crew, len(state.crew) + 1):
        yield Advice(ManRam(crew), f"Put {len(crew)} men to the ram: each adds to its blow.")
    beside = state.ram in edge.links and state.ram != gate.outer
    if beside and state.needs_earth(edge.id) and state.room_in(edge.id) < len(state.crew):
        for near in state.castle.ring("edge", edge.sides[0]):
            why = "the ram waits beside the gate for the moat to be filled"
            yield ordered(state, carry(state, list(state.crew), near.id), why)
        return
    if state.ram == gate.outer:
        yards = [at for at in state.castle.places[gate.inner].links if at != gate.outer]
        for at in (*yards, gate.inner):
            yield ordered(state, carry(state, list(state.crew), at), "there are doors to break")
        return
    by_the_edge = state.ram != edge.id and edge.id in state.castle.stretches
    move = carry(state, list(state.crew), edge.id if by_the_edge else gate.outer)
    falls = turn_of_entry(state, way, len(own.baskets)) - 1
    why = f"the ram should break the {gate.name} about turn {falls:.0f}"
    yield ordered(state, move, why if state.is_shut(gate.id) else "the ram is wanted inside")


def _clear_the_way(state: Assault, own: Detachment, way: Approach) -> Iterator[Advice | None]:
    """Men with empty hands leave the gate's moat edge to those who need it."""
    men = [it for it in own.idle(way.edge.id) if it not in own.baskets]
    men = [man for man in men if man not in state.crew]
    if state.needs_earth(way.edge.id):
        why = "they make room for baskets"
    elif state.ram != way.edge.id and state.room_in(way.edge.id) < len(state.crew):
        why = "they make room for the ram"
    else:
        return
    side = way.edge.sides[0]
    for near in (*state.castle.ring("edge", side), *state.castle.ring("hill", side)) if men else ():
        yield ordered(state, send(state, ATTACKER, men, near.id), why)


def _back_the_ram(state: Assault, own: Detachment, gate: Way) -> Iterator[Advice | None]:
    foot = state.castle.places[gate.outer]
    for at in foot.links if state.room_in(foot.id) else ():
        place = state.castle.places[at]
        if place.outside and place.sides == foot.sides and state.men_at[ATTACKER][at]:
            men = [it for it in own.idle(at) if it not in state.setup.archers]
            why = "they keep the ram at full strength, and will be first through the gate"
            yield ordered(state, send(state, ATTACKER, men, foot.id), why)


def _through_open_gates(state: Assault, own: Detachment) -> Iterator[Advice | None]:
    castle = state.castle
    for gate in castle.doors if state.open_doors else ():
        foot = castle.places[gate.outer]
        if not foot.outside or state.is_shut(gate.id):
            continue
        why = f"the {gate.name} is open"
        men = [man for man in own.idle(foot.id) if man not in state.crew]
        inward = sorted(
            (it for it in foot.links if not castle.places[it].outside), key=gate.inner.__eq__
        )
        for at in inward if men else ():
            yield ordered(state, send(state, ATTACKER, men, at), why)
        for at in foot.links:
            if castle.places[at].outside and state.men_at[ATTACKER][at]:
                men = [it for it in own.idle(at) if it not in state.crew and it not in own.baskets]
                kept = len(state.crew) if state.ram in foot.links and _is_outside(state) else 0
                men = men[: max(0, state.room_in(foot.id) - kept)]
                yield ordered(state, send(state, ATTACKER, men, foot.id), why)

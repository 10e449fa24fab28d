"""Bringing men to the walls: over the hill, across the moat, and round to the weakest side."""

from collections.abc import Iterator

from game.ai.assault import clock
from game.ai.assault.attack.ladders import Party, price_now, prospects, typical_party
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Attack
from game.ai.assault.estimates import estimates
from game.ai.assault.marching import ordered, send, toward
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted
from game.rules.assault import ground, moat, shooting
from game.rules.assault.actions import CrossMoat
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

WORTH_A_FEINT = 0.1
"""In attackers' lives, for each party that goes round."""
WALL_TO_SPARE = 0.34
"""How much barer a side must be, as a share of its crenels, for the army to turn to it."""


def orders(
    state: Assault, own: Detachment, doctrine: Attack, set_aside: set[int]
) -> Iterator[Advice | None]:
    """For all outside but those `set_aside` for the gate."""
    castle, attackers = state.castle, state.men_at[ATTACKER]
    for kind in ("foot", "edge", "hill", "start"):
        for place in castle.of_kind(kind):
            if not attackers[place.id]:
                continue
            men = [man for man in own.idle(place.id) if man not in set_aside]
            if men and not clock.turns_left(state):
                yield from _draw_off(state, place, men)
            elif kind == "foot" and men:
                yield from _along_the_foot(state, doctrine, place, men)
            elif men:
                if doctrine.archers == "shoot" and _has_mark(state, place):
                    men = [man for man in men if man not in state.setup.archers]
                yield from _come_on(state, doctrine, place, men) if men else ()


def cross(state: Assault, set_aside: set[int]) -> Advice:
    men = [man for men in moat.waiting(state).values() for man in men if man not in set_aside]
    if not clock.turns_left(state):
        return Advice(CrossMoat(), "Stay on this side of the moat: it is the last turn.")
    order = moat.grouped(state, men)
    if not order.groups:
        why = "there is no room across it" if men else "these men are wanted for the gate"
        return Advice(order, f"Stay on this side of the moat: {why}.")
    crosses = estimates(state.rules).crosses
    trying = [(man, group.to) for group in order.groups for man in group.men]
    across = sum(crosses(ground.nerve_to_cross(state, *it)) for it in trying)
    why = f"about {across:.0f} should get over, in time to raise ladders this turn"
    return Advice(order, f"Try the moat with {counted(len(trying))}: {why}.")


def _draw_off(state: Assault, foot: Place, men: list[int]) -> Iterator[Advice | None]:
    """Out from under the rocks, when there is nothing more to be had on that wall."""
    walk = state.castle.walk_above.get(foot.id)
    if walk and state.men_at[DEFENDER][walk.id]:
        for at in foot.links:
            if state.castle.places[at].kind == "edge":
                why = "under the rocks they would die for nothing"
                yield ordered(state, send(state, ATTACKER, men, at), why)


def _has_mark(state: Assault, place: Place) -> bool:
    """Or will have, when the men crouching there stand up."""
    defenders = state.men_at[DEFENDER]
    return any(defenders[at] and not shooting.has_melee(state, at) for at in place.sees)


def _come_on(
    state: Assault, doctrine: Attack, place: Place, men: list[int]
) -> Iterator[Advice | None]:
    castle = state.castle
    walls = [it for it in castle.outer_walls if it.sides == place.sides]
    if not castle.outer_walls:
        yield _toward_the_gate(state, place, men)
        return
    if place.kind == "hill" and doctrine.swings:
        yield _swing(state, place, men)
    if place.kind == "edge" and moat.feet_across(state, place.id) and walls:
        across = moat.feet_across(state, place.id)
        if any(walk.overhangs in across for walk in walls):
            return  # They stand still, and test the moat.
    attackers = state.men_at[ATTACKER]
    moves = castle.moves_to(place.id)
    feet = [it.overhangs for it in castle.outer_walls if it.overhangs]
    feet = [foot for foot in feet if foot in moves and state.room_in(foot)]
    nearest = min((moves[foot] for foot in feet), default=0)
    feet = [foot for foot in feet if moves[foot] == nearest]
    for foot in sorted(feet, key=lambda it: len(attackers[it])):
        steps = castle.moves_to(foot)
        going = men[: -(-len(men) // 2)] if nearest == 1 and len(feet) > 1 else men
        for step in place.links:
            if steps[step] < steps[place.id] and not castle.places[step].gate:
                why = f"they close on the {castle.walk_above[foot].name}"
                yield ordered(state, send(state, ATTACKER, going, step), why)
    if place.kind == "start" or not walls:
        for foot in feet:
            yield ordered(state, toward(state, ATTACKER, men, foot), "they close on the walls")


def _toward_the_gate(state: Assault, place: Place, men: list[int]) -> Advice | None:
    """They gather beside the way to it, and leave that to the ram."""
    castle = state.castle
    edges = [it for it in castle.of_kind("edge") if it.sides in castle.fronts]
    edges = [it for it in edges if not it.gate] or edges
    if place in edges or not edges:
        return None
    goal = min(edges, key=lambda it: castle.moves_to(it.id).get(place.id, 99))
    why = "no ladder can reach a wall, so the gate is the only way in"
    return ordered(state, toward(state, ATTACKER, men, goal.id), why, goal.id)


def _swing(state: Assault, hill: Place, men: list[int]) -> Advice | None:
    """Those who have drawn the garrison to their side turn along the hill to a barer one."""
    hills = [it for at in hill.links if (it := state.castle.places[at]).kind == "hill"]
    barest = min(hills, key=lambda it: _manned(state, it), default=None)
    if (
        state.turn > 2
        or not barest
        or _manned(state, barest) > _manned(state, hill) - WALL_TO_SPARE
    ):
        return None
    why = f"the defenders have gathered on the {hill.sides[0]} side"
    return ordered(state, send(state, ATTACKER, men, barest.id), why)


def _manned(state: Assault, place: Place) -> float:
    """The share of the crenels on a place's side that have a defender."""
    walks = [it for it in state.castle.outer_walls if it.sides == place.sides]
    held = sum(len(state.men_at[DEFENDER][walk.id]) for walk in walks)
    return held / sum(len(walk.crenels) for walk in walks) if walks else 1.0


def _along_the_foot(
    state: Assault, doctrine: Attack, foot: Place, men: list[int]
) -> Iterator[Advice | None]:
    """Parties go round to a neighbouring wall where they would be worth more."""
    castle, size = state.castle, state.rules.ladders.party
    here = castle.walk_above.get(foot.id)
    if here and not doctrine.feints:
        return
    party = typical_party(state, men, max(1, len(men) // size))
    price = price_now(state, doctrine.price)
    staying = _worths(state, here, party, price) if here else []
    parties_here = -(-len(state.men_at[ATTACKER][foot.id]) // size)
    best: tuple[float, int, Place] | None = None
    for walk in (castle.walk_above[at] for at in foot.links if at in castle.walk_above):
        there = _worths(state, walk, party, price)
        taken = -(-len(state.men_at[ATTACKER][walk.overhangs or ""]) // size)
        gain, parties = 0.0, 0
        for worth in there[taken:][: -(-len(men) // size)]:
            left = parties_here - 1 - parties
            lost = staying[left] if 0 <= left < len(staying) else 0.0
            if worth - lost <= WORTH_A_FEINT * bool(here):
                break
            gain, parties = gain + worth - lost, parties + 1
        if parties and (best is None or gain > best[0]):
            best = gain, parties, walk
    if best:
        _, parties, walk = best
        going = men if parties * size >= len(men) else (men[1::2] + men[::2])[: parties * size]
        held = len(state.men_at[DEFENDER][walk.id])
        why = f"that wall has {counted(held, 'defender')} for {len(walk.crenels)} crenels"
        yield ordered(state, send(state, ATTACKER, going, walk.overhangs or ""), why)
    if price < doctrine.price and not any(staying):
        yield from _draw_off(state, foot, men)


def _worths(state: Assault, walk: Place, party: Party, price: float) -> list[float]:
    """What each further party is worth at a wall, for as many as can have ladders."""
    best = prospects(state, walk, party, price, foreseen=True, most=state.rules.ladders.per_side)
    return [max(0.0, it.worth) for it in best]

"""What must be true of any assault. Tests and damaged saves are held to it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.core.sides import ATTACKER, DEFENDER, SIDES

if TYPE_CHECKING:
    from game.rules.assault.state import Assault


def faults(state: Assault) -> Iterator[str]:
    yield from _men_astray(state)
    yield from _gear_astray(state)
    yield from _fights_astray(state)
    for at, place in state.castle.places.items():
        if state.room_in(at) < 0:
            yield f"the {state.name_of(at)} holds too many men"
        if place.outside and state.men_at[DEFENDER][at]:
            yield "a defender is outside the castle"


def _men_astray(state: Assault) -> Iterator[str]:
    castle = state.castle
    for side in SIDES:
        listed = sorted((man, at) for at, men in state.men_at[side].items() for man in men)
        if listed != [(man, state.place[man]) for man in state.living(side)]:
            yield f"a man of the {side} is lost, or in two places"
    on_walks = {man: crenel for man, crenel in enumerate(state.crenel) if crenel is not None}
    if on_walks != {man: crenel for crenel, man in enumerate(state.at_crenel) if man is not None}:
        yield "two men share a crenel"
    for man, at in enumerate(state.place):
        walk = at if at and castle.places[at].crenels else None
        if walk != (castle.crenels[on_walks[man]].walk if man in on_walks else None):
            yield "a man on a walk is at no crenel of it"
    if any(state.place[man] is None for man in state.locked() | state.baskets | state.crouched):
        yield "a dead man is still in play"


def _gear_astray(state: Assault) -> Iterator[str]:
    castle, rules = state.castle, state.rules
    if len(state.variant.pooled_ladders(state)) > rules.ladders.pool:
        yield "there are too many ladders"
    for crenel, men in state.ladders.items():
        foot = castle.places[castle.crenels[crenel].walk].overhangs
        if len(men) > rules.ladders.party or any(state.place[man] != foot for man in men):
            yield "a ladder holds men that it cannot"
    at_ram = state.men_at[ATTACKER].get(state.ram or "", ())
    if len(state.crew) > rules.ram.most_crew or not set(state.crew).issubset(at_ram):
        yield "the ram's crew are not with it"
    if not state.baskets.isdisjoint(state.crew) or not state.climbers().isdisjoint(state.crew):
        yield "one of the ram's crew has his hands full"


def _fights_astray(state: Assault) -> Iterator[str]:
    sizes = [(len(fight.attackers), len(fight.defenders)) for fight in state.fights]
    if any(min(size) != 1 or max(size) > state.rules.melee.most_on_one for size in sizes):
        yield "a fight has too many men, or a side with none"
    if sum(map(sum, sizes)) != len(state.locked()):
        yield "a man is in two fights"

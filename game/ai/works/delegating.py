"""Hands a decision to a player of the plain assault, less the men who have other work."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from game.ai.player import Advice
from game.core.game import View
from game.rules.assault import shooting
from game.rules.assault.actions import Move, Shoot, Volley
from game.rules.works.state import Works


def without(
    advise: Callable[[View[Any]], Advice],
    view: View[Works],
    reserved: Collection[int],
    shunned: Collection[str] = (),
) -> Advice:
    """To him the reserved men have moved already, as have any whom he sends to a shunned place."""
    state = view.state.copy()
    state.moved.update(reserved)
    state.baskets.difference_update(reserved)
    while True:
        advice = advise(replace(view, state=state))
        if not isinstance(advice.action, Move) or advice.action.to not in shunned:
            break
        state.moved.update(advice.action.men)
    if not isinstance(advice.action, Shoot):
        return advice
    held_back = state.moved - view.state.moved
    volleys = list(advice.action.volleys)
    for archers, at in shooting.proposal(view.state, view.side).volleys if held_back else ():
        in_the_open = view.state.castle.places[view.state.place_of(archers[0])].kind != "room"
        if in_the_open and (theirs := tuple(man for man in archers if man in held_back)):
            volleys.append(Volley(theirs, at))
    return Advice(Shoot(tuple(volleys)), advice.reason)

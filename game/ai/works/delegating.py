"""Hands a decision to a player of the plain assault, less the men who have other work."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from game.ai.assault.detachment import Detachment
from game.ai.player import Advice
from game.core.game import View
from game.core.machine import Action, Done
from game.core.sides import Side
from game.rules.assault import moving, shooting
from game.rules.assault.actions import Deploy, Move, Post, Shoot, Volley
from game.rules.assault.deployments import stands_as
from game.rules.works.state import Works


def set_up(advice: Advice, state: Works) -> Advice:
    """His deployment, with those who cannot go aloft brought down to the courtyard."""
    deploy, places = advice.action, state.castle.places
    if not isinstance(deploy, Deploy):
        return advice
    yard = state.castle.of_kind("courtyard")[0].id
    posts = (
        Post(it.man, yard) if state.variant.bars(state, it.man, places[it.place]) else it
        for it in deploy.posts
    )
    deploy = replace(deploy, posts=tuple(posts))
    if stands_as(state, deploy):
        return Advice(Done(), "Begin: the men stand where they are wanted.")
    return Advice(deploy, advice.reason)


def without(
    command: Callable[[View[Any], Detachment], Advice],
    view: View[Works],
    reserved: Collection[int],
    shunned: Collection[int | str] = (),
) -> Advice:
    """He has neither the reserved men, nor any whom he would send to a shunned crenel or place."""
    state, others = view.state, set(reserved)
    while True:
        advice = command(view, Detachment(state, view.side, others))
        if not isinstance(advice.action, Move) or not ends_on(
            state, view.side, advice.action, shunned
        ):
            break
        others.update(advice.action.men)
    if not isinstance(advice.action, Shoot):
        return advice
    volleys = list(advice.action.volleys)
    for archers, at in shooting.proposal(state, view.side).volleys if others else ():
        in_the_open = state.castle.places[state.place_of(archers[0])].kind != "room"
        if in_the_open and (theirs := tuple(man for man in archers if man in others)):
            volleys.append(Volley(theirs, at))
    return Advice(Shoot(tuple(volleys)), advice.reason)


def ends_on(state: Works, side: Side, order: Action, spots: Collection[int | str]) -> bool:
    if not spots or not isinstance(order, Move):
        return False
    crenels = moving.plan(state, side, order.men, order.to, order.crenel).going.values()
    return any(it in spots for it in (order.to, *crenels))

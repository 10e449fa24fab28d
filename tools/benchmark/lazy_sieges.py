"""Thoughtless players of the long siege and the field battle, who ought to lose."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from typing import Any, cast

from game.ai.player import Player
from game.ai.risk.field_plan import Doctrine
from game.ai.risk.tactics import Tactics
from game.ai.risk.tasks import STAND_FAST, Task, attack_nearest
from game.ai.risk.veteran import Veteran
from game.core.game import View
from game.core.machine import Action, Done
from game.library.players import computer_player
from game.rules.campaign import arguing
from game.rules.campaign.actions import Argue
from game.rules.campaign.turn import CALLS
from game.rules.risk import fighting, heroes, marching, rallying, scoring
from game.rules.risk.actions import Dare, SaveHero, Shoot, Strike
from game.rules.risk.rolls import RollTerms, ready_throws
from game.rules.risk.state import FieldBattle
from game.rules.risk.turn import fresh_units

RUNNER = 0.6


@dataclass(frozen=True)
class Lazy:
    choose: Callable[[View[Any]], Action]


def _battle(view: View[Any]) -> FieldBattle | None:
    state = view.moment.state
    return state if isinstance(state, FieldBattle) else None


def _sit(view: View[Any]) -> Action:
    """Rallies, shoots and strikes as well as a veteran, but never marches and never argues."""
    if state := _battle(view):
        return Tactics(state, lambda number: STAND_FAST, RUNNER).advise(view.phase).action
    return view.proposal()


def _terms(state: FieldBattle, order: Action) -> RollTerms | None:
    if isinstance(order, Strike):
        return fighting.melee_terms(state, order.unit, order.target)
    if isinstance(order, Shoot):
        return fighting.shot_terms(state, order.unit, order.target)
    if isinstance(order, Dare):
        return marching.pending_terms(state)
    return heroes.save_terms(state) if isinstance(order, SaveHero) else None


def _tempered(view: View[Any], order: Action, bold: bool) -> Action:
    state = _battle(view)
    terms = state and _terms(state, order)
    return replace(cast(Any, order), dice=ready_throws(terms)[bold]) if terms else order


def _enter(view: View[Any]) -> Action:
    """What the screen offers: a rally, a volley, the careful throw, and otherwise nothing."""
    state, order = _battle(view), view.proposal()
    for number in fresh_units(state) if state and view.phase == "orders" else ():
        assert state
        mob = state.units[number].stand == "mob"
        offers = [
            *fighting.shot_options(state, number),
            *(rallying.options(state, number) if mob else ()),
        ]
        order = offers[0] if offers else order
    return _tempered(view, order, bold=False)


def _heap(view: View[Any]) -> Action:
    """Everyone makes for the richest ground, and stays there."""
    state = _battle(view)
    assert state
    post = max(scoring.objectives(state), key=lambda it: scoring.worth_to(state, it, view.side))

    def task(number: int) -> Task:
        return STAND_FAST if state.units[number].tile in post.tiles else Task(post.middle, "flight")

    return Tactics(state, task, RUNNER).advise(view.phase).action


def _bold_charge(view: View[Any]) -> Action:
    """Every stand goes for the nearest enemy, with bold dice."""
    state = _battle(view)
    assert state
    tactics = Tactics(state, lambda number: attack_nearest(state, state.units[number]), RUNNER)
    return _tempered(view, tactics.advise(view.phase).action, bold=True)


def _harping(name: str, others: Callable[[View[Any]], Action]) -> Player:
    def choose(view: View[Any]) -> Action:
        if view.phase != "argue":
            return others(view)
        refused = arguing.refusal(view.state, view.side, name)
        return Done() if refused else arguing.built(view.state, view.side, name)

    return Lazy(choose)


def _greedy(veteran: Player) -> Player:
    """Every day the problem that has most reasons, with all of them, and every answer."""

    def choose(view: View[Any]) -> Action:
        if view.phase == "counter":
            return view.options()[-1]
        if view.phase != "argue":
            return veteran.choose(view)
        arguments = view.state.rules.arguments
        orders = (it for it in view.options() if isinstance(it, Argue) and it.argument)
        harms = [it for it in orders if arguments[it.argument].result == "inflict"]
        return max(harms, key=lambda it: len(it.reasons), default=None) or Done()

    return Lazy(choose)


def _storming(veteran: Player) -> Player:
    def choose(view: View[Any]) -> Action:
        return view.options()[-1] if view.phase == CALLS[0] else veteran.choose(view)

    return Lazy(choose)


def player_named(who: str, seed: int) -> Player:
    """`only=ARGUMENT` repeats it and does nothing else; `harp=ARGUMENT` is otherwise a veteran."""
    veteran = computer_player("veteran", seed)
    kind, _, argument = who.partition("=")
    lazy: dict[str, Callable[[], Player]] = {
        "sit": lambda: Lazy(_sit),
        "enter": lambda: Lazy(_enter),
        "heap": lambda: Lazy(_heap),
        "bold-charge": lambda: Lazy(_bold_charge),
        "careful-charge": lambda: Lazy(
            lambda view: _tempered(view, _bold_charge(view), bold=False)
        ),
        "careful": lambda: Lazy(lambda view: _tempered(view, veteran.choose(view), bold=False)),
        "bold": lambda: Lazy(lambda view: _tempered(view, veteran.choose(view), bold=True)),
        "no-charge": lambda: Veteran(seed, Doctrine(odds_to_charge=inf, odds_for_ground=inf)),
        "only": lambda: _harping(argument, _sit),
        "harp": lambda: _harping(argument, veteran.choose),
        "greedy": lambda: _greedy(veteran),
        "storm-daily": lambda: _storming(veteran),
    }
    return lazy[kind]() if kind in lazy else computer_player(who, seed)

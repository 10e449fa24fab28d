"""Small set positions on the field battle's map, whose rows 14 and 15 are a clear road."""

from dataclasses import replace
from functools import cache

from game.core.game import Game
from game.core.yaml.layers import dotted_layer
from game.library.games import load_opening, stock_rules
from game.rules.risk.state import Unit
from tests.set_dice import SetDice

NORTH, NORTH_EAST, EAST, WEST = 0, 1, 2, 6

opening = cache(load_opening)


def unit(side, x, troop="man_at_arms", men=10, stand="formed", y=14, **more):
    facing = more.pop("facing", EAST if side == "attacker" else WEST)
    raised = men + more.get("stragglers", 0)
    return Unit(troop, side, troop, (x, y), facing, stand, stand, raised, men, **more)


def ours(x, *args, **more):
    return unit("attacker", x, *args, **more)


def theirs(x, *args, **more):
    return unit("defender", x, *args, **more)


@cache
def drill_ground():
    """With wide zones and no route march, so that the rolls have room to be tried."""
    stock = opening("field-battle").state.setup
    changes = {f"move.route_march.{arm}": 0 for arm in ("infantry", "cavalry", "artillery")}
    changes |= {"zones.aware": 18, "zones.flight": 10}
    return replace(stock, rules=stock_rules("risk", dotted_layer("test", changes)))


def position(*units, drilled=False):
    state = opening("field-battle").state.copy()
    state.setup = drill_ground() if drilled else state.setup
    state.units = list(units)
    return state


def battle(*units, dice=None, drilled=False):
    """At the attacker's first orders."""
    state = position(*units, drilled=drilled)
    return Game.begin(opening("field-battle").ruleset, state, dice or SetDice(), "round")


def throwing(game, order, sixes=0, ones=0):
    """Apply an order whose dice show so many sixes and ones, and threes besides."""
    game.dice.faces = [6] * sixes + [1] * ones + [3] * (order.dice - sixes - ones)
    return game.apply(order)

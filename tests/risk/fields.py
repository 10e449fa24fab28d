"""Small set positions on the field battle's map, whose rows 14 and 15 are a clear road."""

from functools import cache

from game.core.game import Game
from game.library.games import load_opening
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


def position(*units):
    state = opening("field-battle").state.copy()
    state.units = list(units)
    return state


def battle(*units, dice=None):
    """At the attacker's first orders."""
    return Game.begin(opening("field-battle").ruleset, position(*units), dice or SetDice(), "round")


def throwing(game, order, sixes=0, ones=0):
    """Apply an order whose dice show so many sixes and ones, and threes besides."""
    game.dice.faces = [6] * sixes + [1] * ones + [3] * (order.dice - sixes - ones)
    return game.apply(order)

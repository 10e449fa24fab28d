"""Sets positions on the field of Fulford.

The hill is rows 8 to 15, the marsh before it about (18, 18), the major ford columns 8 to 11 of
rows 21 to 23, and the minor ford columns 26 and 27 of rows 22 to 24. Rows 27 on are open ground.
"""

from functools import cache

from game.core.folders import MAPS
from game.core.game import Game
from game.core.machine import Frame
from game.core.yaml.layers import dotted_layer
from game.library.games import load_opening, stock_rules
from game.rules.warband.book import BOOK
from game.rules.warband.state import BoxedDice, Unit, WarbandOrders
from tests.set_dice import SetDice

HARALD, TOSTIG, MORCAR, EDWIN = range(4)
"""Each is the number of a warband, and of its warlord's unit."""
_POSTS = (0, 35), (35, 35), (0, 0), (35, 0)
MAJOR_FORD, MINOR_FORD, MARSH, HILL = (9, 22), (26, 23), (17, 17), (16, 11)


@cache
def opening(scenario, map=None):
    """Fulford is on its drawn map unless another is named, so nobody lays out its ground."""
    return load_opening(
        scenario, map=map or (MAPS / "fulford.tmx" if scenario == "fulford" else None)
    )


@cache
def _begun(**changes):
    rules = stock_rules("warband", dotted_layer("test", changes))
    return BOOK.begin(rules, opening("fulford").state.setup.board)


def block(x, y, men, across=4):
    return [(x + man % across, y + man // across) for man in range(men)]


class Position:
    """The warlords stand in the corners until they are put elsewhere."""

    def __init__(self, turn=3, **changes):
        self.state = state = _begun(**changes).copy()
        state.turn = turn
        state.units = [unit for unit in state.units if state.setup.profiles[unit.troop].leads]
        for warlord, tile in enumerate(_POSTS):
            self.put(warlord, tile)

    def put(self, unit, *tiles, **fields):
        spots, men = tuple(map(self.state.grid.spot, tiles)), tuple(range(len(tiles)))
        self.state.units[unit] = self.state.units[unit]._replace(spots=spots, men=men, **fields)

    def add(self, warband, troop, tiles, **fields):
        side = self.state.rules.warbands[warband].side
        self.state.units.append(Unit(side, warband, troop, len(tiles), ()))
        self.put(unit := len(self.state.units) - 1, *tiles, **fields)
        return unit

    def board(self, warband, *boxes, hand=()):
        placed = tuple(BoxedDice(box, (4,) * self.state.rules.boxes[box].dice) for box in boxes)
        self.state.commands[warband] = WarbandOrders(hand, placed, len(hand), True)

    def at(self, phase, *dice, stage="wait"):
        self.state.active = "attacker" if phase.startswith("attacker") else "defender"
        game = Game(BOOK.ruleset, self.state, [Frame(phase, stage)], SetDice(*dice), [])
        self.game = game
        return game

    def acting(self, side="attacker", *dice, answers="never"):
        for standing in self.state.standing.values():
            standing.update(dict.fromkeys(standing, answers))
        return self.at(f"{side}_acts", *dice)

    def begin(self, phase, *dice):
        self.game = Game.begin(BOOK.ruleset, self.state, SetDice(*dice), phase)
        return [event for step in self.game.history for event in step.events]

    def tiles(self, unit):
        return [self.state.grid.tiles[spot] for spot in self.state.units[unit].spots]

    def men(self, unit):
        return len(self.state.units[unit].men)

    def fatigue(self, unit):
        return self.state.units[unit].fatigue


def of_kind(events, name):
    return [event for event in events if event.event == name]

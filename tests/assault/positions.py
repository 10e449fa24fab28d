"""Sets a position on the stock castle, and plays on from it with set dice.

position = Position({"ladders.party": 3})
party = position.attackers("foot_of_the_north_wall", berserk=1, viking=2)
position.defender("knight", NORTH[5])
game = position.begin("ladders")
[ladder] = of(play(game, RaiseLadders((Party(party, NORTH[5]),)), 1, 6), "ladder")
"""

from dataclasses import replace
from functools import cache, reduce

import pytest

from game.core.errors import IllegalAction
from game.core.game import Game
from game.core.sides import ATTACKER, DEFENDER
from game.library.games import load_opening, stock_rules
from game.rules.assault import relief
from game.rules.assault.actions import Fight
from game.rules.assault.book import BOOK
from game.rules.assault.model import AssaultRules
from game.rules.assault.state import Assault, Setup
from tests.set_dice import SetDice

STOCK = replace(load_opening("assault").state.setup, rules=stock_rules("assault"))
"""The stock castle, under the rule book's own numbers."""
CASTLE = STOCK.castle

NORTH = CASTLE.places["north_wall"].crenels
"""A wall's crenels, from west to east or from north to south."""
EAST = CASTLE.places["east_wall"].crenels
WEST = CASTLE.places["west_wall"].crenels

NORTH_EDGE, NORTH_FOOT = "north_moat_edge", "foot_of_the_north_wall"
GATE_EDGE, GATE_FOOT = "moat_edge_at_the_gate", "foot_of_the_gate"

_OUT_OF_THE_WAY = {
    ATTACKER: ("east_start_line", "west_start_line"),
    DEFENDER: ("keep_roof", "keep"),
}


def house_rules(changes):
    """The stock rules with some changed, each named by its path: `{"ram.gate": 5}`."""
    rules = STOCK.rules.model_dump()
    for path, value in changes.items():
        *parents, key = path.split(".")
        reduce(dict.__getitem__, parents, rules)[key] = value
    return AssaultRules.model_validate(rules)


@cache
def stair_head(walk):
    return CASTLE.ways[f"stair_to_the_{walk}"].crenel


class Position:
    """`where` is a place's name or a crenel. For anything else, change `state` before `begin`."""

    def __init__(self, changes=None, turn=1):
        setup = Setup(house_rules(changes), STOCK.board, CASTLE) if changes else STOCK
        self.state = Assault.empty(setup)
        self.state.turn = turn
        self.state.ram = "south_start_line"
        self._unplaced = list(range(len(setup.men)))

    def attacker(self, troop, where):
        return self._place(ATTACKER, troop, where)

    def defender(self, troop, where):
        return self._place(DEFENDER, troop, where)

    def attackers(self, where, **troops):
        return tuple(self.attacker(troop, where) for troop in _each(troops))

    def defenders(self, where, **troops):
        return tuple(self.defender(troop, where) for troop in _each(troops))

    def ladder(self, crenel, **troops):
        """A standing ladder, with its men from the top down."""
        foot = CASTLE.places[CASTLE.crenels[crenel].walk].overhangs
        self.state.ladders[crenel] = men = self.attackers(foot, **troops)
        return men

    def ram(self, where, **troops):
        """The ram, with its crew."""
        self.state.ram, self.state.crew = where, self.attackers(where, **troops)
        return self.state.crew

    def melee(self, attacker, defender):
        """A fight left undecided last turn."""
        self.state.fights += (Fight((attacker,), (defender,)),)

    def fill_moat(self):
        self.state.earth[GATE_EDGE] = self.state.rules.moat.filled_at

    def open(self, *doors):
        self.state.open_doors += doors

    def lose(self, side, count):
        """That many more of a side are dead."""
        army = self.state.setup.army[side]
        for man in [man for man in self._unplaced if man in army][:count]:
            self._unplaced.remove(man)

    def begin(self, phase, *dice, alone=False):
        """Play from a phase to the next decision, throwing exactly these dice.

        The men not placed wait on the east start line and in the keep or, if `alone`, are dead.
        Beginning at `attacker_moves` begins the next turn.
        """
        state = self.state.copy()
        if phase == "attacker_moves" and state.turn and not state.relief_dice:
            seen = range(state.turn + 1, state.turn + 1 + relief.warning(state))
            state.relief_dice = tuple((turn, 1) for turn in seen if relief.is_due(state, turn))
        for man in () if alone else self._unplaced:
            places = _OUT_OF_THE_WAY[state.setup.men[man].side]
            state.put(man, next(place for place in places if state.room_in(place)))
        game = Game.begin(BOOK.ruleset, state, SetDice(*dice), phase=phase)
        _check_sound(game)
        return game

    def _place(self, side, troop, where):
        men = self.state.setup.men
        man = next(it for it in self._unplaced if (men[it].side, men[it].troop) == (side, troop))
        self._unplaced.remove(man)
        if isinstance(where, int):
            self.state.put(man, CASTLE.crenels[where].walk, where)
        else:
            self.state.put(man, where)
        return man


def play(game, action, *dice):
    """The events of an action, and of all up to the next decision. It throws exactly these dice."""
    game.dice.faces[:] = dice
    events = game.apply(action)
    _check_sound(game)
    return events


def refusal(game, action):
    """Why an action is refused. It must change nothing."""
    before = game.state.copy(), game.stack.copy()
    with pytest.raises(IllegalAction) as refused:
        game.apply(action)
    assert (game.state, game.stack) == before
    return str(refused.value)


def of(source, name):
    """The events of one name, among some events or in a whole game."""
    if isinstance(source, Game):
        source = [event for step in source.history for event in step.events]
    return [event for event in source if event.event == name]


def dead(source):
    return [slain.man for slain in of(source, "slain")]


def _each(troops):
    return [troop for troop, count in troops.items() for _ in range(count)]


def _check_sound(game):
    assert not game.dice.faces, "fewer dice were thrown than the test set"
    assert game.state.faults() == []

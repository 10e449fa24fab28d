"""The warlord is a more thorough veteran, who plays out several ways to spend his orders dice."""

from dataclasses import dataclass, field, replace
from math import tanh

from game.ai.lookahead import EVEN, Lookahead, Plan
from game.ai.warband.dice_placing import best_board
from game.ai.warband.position_values import PositionValues, Weights
from game.ai.warband.veteran import Veteran
from game.core.game import View
from game.core.machine import Action, Done
from game.core.sides import ATTACKER, ENEMY, Side
from game.rules.warband import orders
from game.rules.warband.actions import PlaceDice, RollMore
from game.rules.warband.model import PARTS
from game.rules.warband.state import WarbandBattle, WarbandOrders

_THOROUGH = Weights(marches=6)
_BOARDS = (
    _THOROUGH,
    replace(_THOROUGH, abilities=1.5),
    replace(_THOROUGH, abilities=0.2, boldness=0.5),
)
"""His own judgement; dice kept for the fights; and everything on activations."""
_PLAYOUTS = 9
_MARGIN = 0.03
_DECISIVE_LEAD = 12


@dataclass(frozen=True)
class _UntilTheReply:
    """A veteran who does no more after one turn, which keeps a play-out short."""

    turn: int

    def choose(self, view: View[WarbandBattle]) -> Action:
        if view.turn > self.turn and view.state.active == view.side:
            return view.proposal()
        return Veteran(0).choose(view) if view.phase.endswith("_acts") else view.proposal()


@dataclass(frozen=True)
class Warlord:
    seed: int
    _searched: dict[str, Plan] = field(default_factory=dict, compare=False)
    """The last search, by its position. It saves time, and never changes a choice."""

    def choose(self, view: View[WarbandBattle]) -> Action:
        action = Veteran(self.seed, _THOROUGH).choose(view)
        if not view.phase.endswith("_orders") or isinstance(action, RollMore):
            return action
        boards = {index: command.board for index, command in enumerate(view.state.commands)}
        placings = (it for it in self._plan(view).orders if isinstance(it, PlaceDice))
        return next((it for it in placings if it.board != boards[it.warband]), Done())

    def _plan(self, view: View[WarbandBattle]) -> Plan:
        """Searched with every die in hand, so that placing some of them does not change it."""
        state, side = view.state.copy(), view.side
        warbands = state.setup.warbands_of(side)
        for warband in warbands:
            command = state.commands[warband]
            hand = tuple(orders.dice_of(command))
            state.commands[warband] = WarbandOrders(hand, (), command.rolled, command.may_lead)
        position = repr((id(state.setup), state.turn, side, state.units, state.commands))
        if position not in self._searched:
            plans = [
                Plan(
                    tuple(PlaceDice(it, best_board(state, side, it, weights)) for it in warbands),
                    _UntilTheReply(state.turn),
                )
                for weights in _BOARDS
            ]
            turns = 2 if side == ATTACKER else 1
            search = Lookahead(Veteran(self.seed), _prospects, _PLAYOUTS, turns, _MARGIN)
            best = search.best(replace(view, state=state, step=state.turn), plans, self.seed)
            self._searched.clear()
            self._searched[position] = best
        return self._searched[position]


def _prospects(state: WarbandBattle, side: Side) -> float:
    lead = _score(state, side) - _score(state, ENEMY[side])
    return EVEN + EVEN * tanh(lead / _DECISIVE_LEAD)


def _score(state: WarbandBattle, side: Side) -> float:
    values = PositionValues(state, side, replace(_THOROUGH, caution=0.1, prospect=0))
    score = state.slaughter[side] / PARTS
    for unit in state.fielded(side):
        it = state.units[unit]
        # A unit's place is worth less than nothing off the hill, yet it is better than none.
        place = max(-0.5 * len(it.men) * values.worth(unit), values.standing(unit, it.spots))
        score += place - values.weariness(unit, it.fatigue)
    return score

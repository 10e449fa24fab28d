"""The veteran weighs every activation in victory points, and gives the best until none pays."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from game.ai.player import Advice
from game.ai.warband import ploy_values, routes
from game.ai.warband.activation_values import ValuedAction, best_first, guesses_for
from game.ai.warband.dice_placing import best_boards
from game.ai.warband.ground import best_ground
from game.ai.warband.position_values import PositionValues, Weights
from game.ai.warband.recruit import muster_by_lot
from game.core.game import View
from game.core.machine import Action, Done
from game.rules.warband import deploying, orders
from game.rules.warband.actions import Hinder, PlaceDice, RollMore, SwapLateUnit
from game.rules.warband.state import WarbandBattle


@dataclass(frozen=True)
class Veteran:
    seed: int
    weights: Weights = field(default_factory=Weights)

    def choose(self, view: View[WarbandBattle]) -> Action:
        if view.phase.endswith("_musters"):
            return muster_by_lot(view, self.seed) or Done()
        return self.advise(view).action

    def advise(self, view: View[WarbandBattle]) -> Advice:
        if view.state.draft:
            return best_ground(view, self.seed, self)
        if view.phase.endswith("_orders"):
            return self._orders(view)
        if view.phase.endswith("_acts"):
            best = next(self.choices(view))
            return Advice(best.action, best.why)
        if view.phase.endswith("_deploys") and (swap := _large_units_first(view)):
            return swap
        action = view.proposal()
        if isinstance(action, Hinder):
            stop = "Cut the move: it is worth one of their fatigue."
            return Advice(action, stop if action.cut else "Let them go, and keep them tired.")
        if view.state.deed:
            return Advice(action, "This should repay the dice and fatigue that it spends.")
        return Advice(action, "This will serve as it stands.")

    def choices(self, view: View[WarbandBattle]) -> Iterator[ValuedAction]:
        """The best first, down to ending the turn."""
        values = PositionValues(view.state, view.side, self.weights)
        if ploy := ploy_values.at_once(values):
            yield ploy
        guesses = [it for unit in view.state.fielded(view.side) for it in guesses_for(values, unit)]
        guesses += [(it.gain, partial(ValuedAction, *it)) for it in ploy_values.flights(values)]
        yield from best_first(guesses)
        why = "End the turn: nothing more is worth its risk or its fatigue."
        yield ValuedAction(0.0, Done(), why)

    def _orders(self, view: View[WarbandBattle]) -> Advice:
        state = view.state
        warbands = state.setup.warbands_of(view.side)
        for warband in warbands:
            if orders.dice_to_buy(state, warband) > 1:
                title = state.rules.warbands[warband].title
                return Advice(RollMore(warband), f"Trade {title}'s rare die for more dice.")
        for warband, board in best_boards(state, view.side, self.weights).items():
            if sorted(board) != sorted(state.commands[warband].board):
                boxes = ", ".join(dict.fromkeys(state.rules.boxes[it.box].title for it in board))
                title = state.rules.warbands[warband].title
                return Advice(PlaceDice(warband, board), f"Put {title}'s dice on: {boxes}.")
        return Advice(Done(), "Every die is where it will do most.")


def _large_units_first(view: View[WarbandBattle]) -> Advice | None:
    """Where the tide will shut the fords, those who come late should be quick to cross."""
    state = view.state
    for late in sorted(deploying.waiting(state, view.side), key=lambda n: -len(state.units[n].men)):
        it = state.units[late]
        for unit in state.members(it.warband) if routes.crossing(state, it.warband).ways else ():
            smaller = 2 * len(state.units[unit].men) <= len(it.men)
            if smaller and not view.refusal(swap := SwapLateUnit(unit, late)):
                who = f"Deploy {state.name(late)}, and hold back {state.profile(unit).title}"
                return Advice(swap, f"{who}: a large unit is slow at a ford.")
    return None

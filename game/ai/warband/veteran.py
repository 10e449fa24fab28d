"""The veteran weighs every activation in victory points, and gives the best until none pays."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.ai.player import Advice
from game.ai.warband.activation_values import ActivationValues, ValuedAction
from game.ai.warband.dice_placing import best_board
from game.ai.warband.ground import best_ground
from game.ai.warband.position_values import PositionValues, Weights
from game.ai.warband.recruit import muster_by_lot
from game.core.game import View
from game.core.machine import Action, Done
from game.rules.warband import activating, orders
from game.rules.warband.actions import Hinder, PlaceDice, RollMore
from game.rules.warband.state import WarbandBattle

WORTH_DOING = 0.02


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
            best = self.choices(view)[0]
            return Advice(best.action, best.why)
        action = view.proposal()
        if isinstance(action, Hinder):
            stop = "Cut the move: it is worth one of their fatigue."
            return Advice(action, stop if action.cut else "Let them go, and keep them tired.")
        if view.state.deed:
            return Advice(action, "This gains most on average for the dice and fatigue it spends.")
        return Advice(action, "This will serve as it stands.")

    def choices(self, view: View[WarbandBattle]) -> list[ValuedAction]:
        """The best first, down to ending the turn."""
        values = PositionValues(view.state, view.side, self.weights)
        if ploys := list(_ploys(values)):
            return [max(ploys, key=lambda choice: choice.gain)]
        found = [it for unit in view.state.fielded(view.side) for it in _of_unit(values, unit)]
        found.sort(key=lambda choice: -choice.gain)
        done = ValuedAction(
            0.0, Done(), "End the turn: nothing more is worth its risk or its fatigue."
        )
        return [*(choice for choice in found if choice.gain > WORTH_DOING), done]

    def _orders(self, view: View[WarbandBattle]) -> Advice:
        state = view.state
        warbands = state.setup.warbands_of(view.side)
        for warband in warbands:
            if orders.dice_to_buy(state, warband) > 1:
                title = state.rules.warbands[warband].title
                return Advice(RollMore(warband), f"Trade {title}'s rare die for more dice.")
        for warband in warbands:
            board = best_board(state, view.side, warband, self.weights)
            if sorted(board) != sorted(state.commands[warband].board):
                boxes = ", ".join(dict.fromkeys(state.rules.boxes[it.box].title for it in board))
                title = state.rules.warbands[warband].title
                return Advice(PlaceDice(warband, board), f"Put {title}'s dice on: {boxes}.")
        return Advice(Done(), "Every die is where it will do most.")


def _of_unit(values: PositionValues, unit: int) -> Iterator[ValuedAction]:
    state = values.state
    moves, rests = activating.can_move(state, unit), activating.can_rest(state, unit)
    if not moves and not rests:
        return
    weighing, choices = ActivationValues(values, unit), []
    if moves:
        choices = [*weighing.charges(), *weighing.marches()]
        choices += weighing.shots() if activating.can_pay(state, unit) else ()
    if rests:
        rest = weighing.rest()
        # A rest must come first, so it does if there is an activation to spare.
        funds = len(activating.dice_for(state, unit)) + activating.acts_free(state, unit)
        spare = funds + activating.can_be_led(state, unit) > 1
        best = max((choice.gain for choice in choices), default=0.0)
        first = spare and rest.gain > 0.5 * best
        yield rest._replace(gain=max(rest.gain, best + 0.01)) if first else rest
    yield from choices


def _ploys(values: PositionValues) -> Iterator[ValuedAction]:
    state = values.state
    for ploy in activating.ploys(state, values.side):
        box, target = state.rules.boxes[ploy.box], state.units[ploy.target]
        before = values.weariness(ploy.target, target.fatigue)
        change = abs(values.weariness(ploy.target, target.fatigue + box.fatigue) - before)
        might = len(target.men) * state.profile(ploy.target).melee
        nearness = 1 / (2 + values.route.distance[target.spots[0]])
        why = "they will fight and march the worse" if box.fatigue > 0 else "it sheds fatigue"
        words = f"Use {box.title} on {state.name(ploy.target)}: {why}."
        yield ValuedAction(change * might * nearness, ploy, words)

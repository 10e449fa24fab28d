"""Players who do what a warband drill's briefing says, by the clicks that a person would make."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ai.warband.routes import far_bank
from game.client.modes.warband.controls.aiming import Aiming
from game.core.game import View
from game.core.machine import Action
from game.rules.warband import activating, fighting, orders, victory
from game.rules.warband.actions import March, PlaceDice
from game.rules.warband.bitboards import Mask, mask_of
from game.rules.warband.state import WarbandBattle

Seen = View[WarbandBattle]


@dataclass(frozen=True)
class CrossOnTheTide:
    def choose(self, view: Seen) -> Action:
        state = view.state
        units = [it for it in state.fielded(view.side) if not _is_across(state, it)]
        return next(_dice(view, units, ()), None) or next(
            _marches(view, units, state.field.hill), view.proposal()
        )


@dataclass(frozen=True)
class HoldTheHill:
    def choose(self, view: Seen) -> Action:
        state, ours = view.state, view.state.fielded(view.side)
        below = [it for it in ours if not victory.on_hill(state, state.units[it].spots)]
        slingers = [it for it in ours if state.profile(it).range]
        crest = state.field.hill & ~state.grid.around(state.grid.everywhere & ~state.field.hill)
        fresh = (it for it in slingers if not state.units[it].exertions)
        shots = (shot for it in fresh for shot in fighting.shot_options(state, it))
        wanted = (
            *_dice(view, below + slingers, ("shieldwall", "linden_hedge")),
            *_marches(view, below, crest),
            *sorted(shots, key=lambda it: state.profile(it.target).armour),
        )
        return next((it for it in wanted if not view.refusal(it)), view.proposal())


def _is_across(state: WarbandBattle, unit: int) -> bool:
    beyond = state.field.major | state.field.minor | far_bank(state.field)
    return not mask_of(state.units[unit].spots) & beyond


def _dice(view: Seen, units: list[int], abilities: tuple[str, ...]) -> Iterator[Action]:
    """A die for each unit, then the abilities, and then more for the units."""
    state = view.state
    for warband in state.setup.warbands_of(view.side) if view.phase.endswith("_orders") else ():
        own = (it for it in units if it in state.members(warband)[1:])
        boxes = [box for it in own if (box := orders.activating_box(state, it))]
        board = orders.arranged(state, warband, (*boxes, *abilities, *boxes * 3, "hearth"))
        if board != state.commands[warband].board:
            yield PlaceDice(warband, board)


def _marches(view: Seen, units: list[int], goal: Mask) -> Iterator[Action]:
    """The largest unit first, and none into the tide's way that cannot move on out of it."""
    state = view.state
    for unit in sorted(units, key=lambda it: (state.units[it].acts, -len(state.units[it].men))):
        if view.phase.endswith("_acts") and activating.can_move(state, unit):
            led = activating.can_be_led(state, unit)
            aiming = Aiming(view, unit, led, False)
            to = state.grid.nearest(goal, state.units[unit].spots[0])
            order = aiming.order_at(state.grid.tiles[to])
            again = len(activating.dice_for(state, unit)) + activating.acts_free(state, unit) + led
            safe = again > 1 or not aiming.peril(order)
            if isinstance(order, March) and not view.refusal(order) and safe:
                yield order

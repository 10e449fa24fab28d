"""What the camera frames while a side decides."""

from collections.abc import Sequence

from game.client.contract.shapes import Focus, Point, central, centre
from game.client.modes.warband import pieces
from game.core.machine import Frame
from game.core.sides import DEFENDER, ENEMY, SIDES, Side
from game.rules.warband.paths import is_cut_off
from game.rules.warband.state import WarbandBattle

_READABLE_ROWS = 25
"""A unit on its tray is read from further off than a man is."""
_ROWS_BESIDE_THE_DICE = 29
_MARGIN = 1.8


def focus(state: WarbandBattle, stack: Sequence[Frame]) -> Focus:
    """The side to act, then as much of the enemy and of the hill as leaves the men large."""
    phase, deed, rows = stack[-1].phase, state.deed, _READABLE_ROWS
    side = next((it for it in SIDES if phase.startswith(it)), state.active)
    if deed:
        units = [deed.unit] if deed.kind == "march" else [deed.unit, deed.target]
    else:
        units = [*state.arriving] or _in_the_fight(state, side)
    if not (points := _men(state, units)):
        return Focus()
    if not state.turn and side == DEFENDER:  # He has yet to see the ground.
        field = state.field
        points += map(centre, state.grid.tiles_in(field.hill | field.major | field.minor))
    elif not state.turn:  # He deploys against an army that will move first.
        points += _men(state, state.fielded(DEFENDER))
    if phase.endswith("_orders"):  # The dice take some of the room, and nobody is to be clicked.
        points, rows = [central(points)], _ROWS_BESIDE_THE_DICE
    hill = centre(*state.grid.tiles_in(state.field.hill))
    everyone = _men(state, [*state.fielded(side), *state.fielded(ENEMY[side])])
    fords = [centre(it) for it in state.grid.tiles_in(state.field.major | state.field.minor)]
    return Focus(points, [*everyone, hill, *fords], _MARGIN, hill, rows)


def _in_the_fight(state: WarbandBattle, side: Side) -> list[int]:
    """Less those whom the water has cut off for good."""
    units = state.fielded(side)
    return [it for it in units if not is_cut_off(state, it)] or units


def _men(state: WarbandBattle, units: Sequence[int]) -> list[Point]:
    return [centre(tile) for unit in units for tile in pieces.tiles_of(state, unit)]

"""What the camera frames while a side decides."""

from collections.abc import Sequence

from game.client.contract.shapes import Focus, Point, centre
from game.client.modes.warband import pieces
from game.core.sides import ATTACKER, SIDES, Side
from game.rules.warband.paths import is_cut_off
from game.rules.warband.state import WarbandBattle

_READABLE_ROWS = 25
"""A unit on its tray is read from further off than a man is."""
_MARGIN = 1.5


def focus(state: WarbandBattle) -> Focus:
    """Both armies, whoever acts, and it does not close in until his turn is over."""
    if not (points := _men(state, [it for side in SIDES for it in _in_the_fight(state, side)])):
        return Focus()
    field, tiles_in = state.field, state.grid.tiles_in
    fords = [*map(centre, tiles_in(field.major | field.minor))]
    if not state.fielded(ATTACKER):  # The defender deploys, and has yet to see the ground.
        points += (*fords, *map(centre, tiles_in(field.hill)))
    everyone = _men(state, [it for side in SIDES for it in state.fielded(side)])
    extra = [*everyone, centre(*tiles_in(field.hill)), *fords]
    return Focus(points, extra, _MARGIN, readable_rows=_READABLE_ROWS, stays=_is_under_way(state))


def _is_under_way(state: WarbandBattle) -> bool:
    return bool(state.deed) or any(it.acts for it in state.units if it.side == state.active)


def _in_the_fight(state: WarbandBattle, side: Side) -> list[int]:
    """Less those whom the water has cut off for good."""
    units = state.fielded(side)
    return [it for it in units if not is_cut_off(state, it)] or units


def _men(state: WarbandBattle, units: Sequence[int]) -> list[Point]:
    return [centre(tile) for unit in units for tile in pieces.tiles_of(state, unit)]

"""Checks that many orders share."""

from game.board.model import Tile
from game.core.errors import IllegalAction
from game.core.sides import ENEMY, Side
from game.rules.warband.bitboards import Spot
from game.rules.warband.state import WarbandBattle


def own_unit(state: WarbandBattle, side: Side, unit: int) -> None:
    if unit not in state.fielded(side):
        raise IllegalAction("That is not a unit of yours on the field.")


def enemy_unit(state: WarbandBattle, side: Side, unit: int) -> None:
    if unit not in state.fielded(ENEMY[side]):
        raise IllegalAction("That is not an enemy unit on the field.")


def own_warband(state: WarbandBattle, side: Side, warband: int) -> None:
    if warband not in state.setup.warbands_of(side):
        raise IllegalAction("That is not a warband of yours.")


def spot_on_board(state: WarbandBattle, tile: Tile) -> Spot:
    if not state.grid.holds(tile):
        raise IllegalAction("That is off the field.")
    return state.grid.spot(tile)

"""What every order must pass: a unit of one's own, and a number of dice."""

from game.core.errors import IllegalAction
from game.core.sides import Side
from game.rules.risk.state import FieldBattle, Unit


def own_unit(state: FieldBattle, side: Side, number: int) -> Unit:
    if not 0 <= number < len(state.units) or not state.units[number].ranks:
        raise IllegalAction("There is no such unit on the board.")
    if state.units[number].side != side:
        raise IllegalAction("That unit is the enemy's.")
    return state.units[number]


def fresh_unit(state: FieldBattle, side: Side, number: int) -> Unit:
    unit = own_unit(state, side, number)
    if number in state.spent:
        raise IllegalAction(f"The {unit.title} have had their order this round.")
    return unit


def check_dice(state: FieldBattle, dice: int, least: int) -> None:
    most = state.rules.curve.most_dice
    if not least <= dice <= most:
        raise IllegalAction(f"Throw from {least} to {most} dice.")

"""What an activation costs; and those that need no answer: rests and ploys."""

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.warband import checks, feints, losses, orders
from game.rules.warband.actions import Rest, UsePloy
from game.rules.warband.bitboards import mask_of
from game.rules.warband.events import AbilityUsed
from game.rules.warband.state import WarbandBattle


def acts_free(state: WarbandBattle, unit: int) -> bool:
    return not state.units[unit].acts and has_free_act(state, unit)


def has_free_act(state: WarbandBattle, unit: int) -> bool:
    """This turn, whether or not it has been used."""
    it, profile = state.units[unit], state.profile(unit)
    marching = it.came == state.turn and state.rules.army(it.side).arrives_marching
    return profile.leads or profile.mercenary or marching


def dice_for(state: WarbandBattle, unit: int) -> list[str]:
    """The filled boxes that could activate it."""
    profile, boxes = state.profile(unit), state.rules.boxes
    board = () if profile.mercenary else state.commands[state.units[unit].warband].board
    return [placed.box for placed in board if profile.of_class in boxes[placed.box].activates]


def can_be_led(state: WarbandBattle, unit: int) -> bool:
    """Whether the warlord could give it his free move."""
    warband, profile = state.units[unit].warband, state.profile(unit)
    if profile.leads or profile.mercenary or not state.commands[warband].may_lead:
        return False
    return state.within(state.warlord(warband), unit, state.rules.bands.short)


def can_pay(state: WarbandBattle, unit: int) -> bool:
    return acts_free(state, unit) or bool(dice_for(state, unit))


def can_move(state: WarbandBattle, unit: int) -> bool:
    return not state.is_exhausted(unit) and (can_pay(state, unit) or can_be_led(state, unit))


def can_rest(state: WarbandBattle, unit: int) -> bool:
    return not state.units[unit].acts and _can_shed(state, unit) and can_pay(state, unit)


def _can_shed(state: WarbandBattle, unit: int) -> bool:
    return state.units[unit].fatigue > state.least_fatigue(unit)


def check_exertion(state: WarbandBattle, side: Side, unit: int, led: bool = False) -> None:
    checks.own_unit(state, side, unit)
    if state.is_exhausted(unit):
        raise IllegalAction("An exhausted unit can only rest.")
    if not led:
        _check_payment(state, unit)
    elif not can_be_led(state, unit):
        raise IllegalAction(
            f"A warlord gives one free move a turn, to a unit of his within "
            f"{state.rules.bands.short} tiles that is not hired."
        )


def pay(state: WarbandBattle, unit: int, led: bool = False) -> None:
    it = state.units[unit]
    if led:
        state.commands[it.warband] = state.commands[it.warband]._replace(may_lead=False)
    elif not acts_free(state, unit):
        orders.take_from_board(state, it.warband, dice_for(state, unit)[0])
    state.units[unit] = it._replace(acts=it.acts + 1)


def exert(play: Play[WarbandBattle], unit: int) -> None:
    """Each move or shot after the first tires a unit."""
    it = play.state.units[unit]
    play.state.units[unit] = it._replace(exertions=it.exertions + 1)
    if it.exertions:
        losses.tire(play, unit, 1, "exertion")


def ploy_targets(state: WarbandBattle, warband: int, name: str) -> list[int]:
    """Those whose fatigue it would change."""
    box, side = state.rules.boxes[name], state.rules.warbands[warband].side
    own = [unit for unit in state.members(warband) if state.units[unit].spots]
    if box.ploy == "friend":
        users = [state.warlord(warband)]
        targets = [unit for unit in own if not state.profile(unit).mercenary]
    else:
        users = [unit for unit in own if state.profile(unit).can_use(box)]
        targets = state.fielded(ENEMY[side])
    reach = state.rules.tiles(box.within) if box.within else 0
    return [
        unit
        for unit in targets
        if (_can_shed(state, unit) if box.fatigue < 0 else not state.is_exhausted(unit))
        and (not box.in_marsh or mask_of(state.units[unit].spots) & state.going.marsh)
        and (not reach or any(state.within(user, unit, reach) for user in users))
        and (not box.feigns or feints.feint(state, warband, name, unit))
    ]


def ploys(state: WarbandBattle, side: Side) -> list[UsePloy]:
    return [
        UsePloy(warband, name, target)
        for warband in state.setup.warbands_of(side)
        for name in dict.fromkeys(placed.box for placed in state.commands[warband].board)
        if state.rules.boxes[name].ploy
        for target in ploy_targets(state, warband, name)
    ]


def _check_payment(state: WarbandBattle, unit: int) -> None:
    if can_pay(state, unit):
        return
    if state.profile(unit).mercenary:
        raise IllegalAction("Hired men act once a turn.")
    warband = state.rules.warbands[state.units[unit].warband]
    raise IllegalAction(f"{warband.title}'s board has no die left for this unit.")


def _check_rest(state: WarbandBattle, side: Side, order: Rest) -> None:
    checks.own_unit(state, side, order.unit)
    if not state.units[order.unit].fatigue:
        raise IllegalAction("This unit is not tired.")
    if not _can_shed(state, order.unit):
        raise IllegalAction("The army is weary from its march, and no rest will mend that.")
    if state.units[order.unit].acts:
        raise IllegalAction("A unit may rest only as its first activation of the turn.")
    _check_payment(state, order.unit)


def _rest(play: Play[WarbandBattle], side: Side, order: Rest) -> None:
    pay(play.state, order.unit)
    losses.tire(play, order.unit, -1, "rest")


def _check_ploy(state: WarbandBattle, side: Side, order: UsePloy) -> None:
    if order not in ploys(state, side):
        raise IllegalAction("That ability has no dice on it, or would do nothing to that unit.")


def _use_ploy(play: Play[WarbandBattle], side: Side, order: UsePloy) -> None:
    state = play.state
    box = state.rules.boxes[order.box]
    targets = ploy_targets(state, order.warband, order.box) if box.every else [order.target]
    orders.take_from_board(state, order.warband, order.box)
    play.emit(AbilityUsed(side=side, unit=order.target, box=order.box))
    if box.feigns and (feint := feints.feint(state, order.warband, order.box, order.target)):
        feints.carry_out(play, feint)
    for unit in targets:
        most_shed = max(0, state.units[unit].fatigue - state.least_fatigue(unit))
        losses.tire(play, unit, max(box.fatigue, -most_shed), "ability")


REST: Order[WarbandBattle, Rest] = Order(Rest, _check_rest, _rest)
USE_PLOY: Order[WarbandBattle, UsePloy] = Order(UsePloy, _check_ploy, _use_ploy)

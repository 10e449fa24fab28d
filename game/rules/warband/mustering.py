"""The muster: each warband begins with a ready list, which its player may change."""

from collections.abc import Iterator, Sequence
from typing import get_args

from game.board.model import Board
from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import SIDES, Side
from game.rules.warband.actions import Muster
from game.rules.warband.army_lists import ListEntry, fault_in_list
from game.rules.warband.ground.bare_field import opening_ground
from game.rules.warband.model import Question, StandingChoice, WarbandRules
from game.rules.warband.state import Setup, SurvivingWarband, Unit, WarbandBattle, WarbandOrders


def begin(
    rules: WarbandRules, board: Board, veterans: tuple[SurvivingWarband, ...] = ()
) -> WarbandBattle:
    """Raises BadFile for a map that is unfit."""
    board, bare, draft = opening_ground(rules, board)
    setup, units = Setup(rules, board, veterans, bare=bare), []
    for index in range(len(setup.field.stations)):
        come = setup.veterans_of(index)
        units += _raised(setup, index, (come or rules.warbands[index].lists[0]).units)
    answers: dict[Question, StandingChoice] = {
        it: getattr(rules.standing_answers, it) for it in get_args(Question)
    }
    standing = {side: answers.copy() for side in SIDES}
    commands = [WarbandOrders()] * len(rules.warbands)
    return WarbandBattle(setup, units, commands, dict.fromkeys(SIDES, 0), standing, draft=draft)


def list_of(state: WarbandBattle, warband: int) -> tuple[ListEntry, ...]:
    units = [state.units[index] for index in state.members(warband)[1:]]
    return tuple((unit.troop, unit.mustered) for unit in units)


def mustering(state: WarbandBattle, side: Side) -> list[int]:
    """The side's warbands that have a list to choose."""
    return [it for it in state.setup.warbands_of(side) if not state.setup.veterans_of(it)]


def options(state: WarbandBattle, side: Side) -> Iterator[Action]:
    yield Done()
    for warband in mustering(state, side):
        for ready in state.rules.warbands[warband].lists:
            if ready.units != list_of(state, warband):
                yield Muster(warband, ready.units)


def _raised(setup: Setup, index: int, listed: Sequence[ListEntry]) -> list[Unit]:
    warband, veterans = setup.rules.warbands[index], setup.veterans_of(index)

    def raised(troop: str, men: int, hurt: int = 0) -> Unit:
        most = setup.profiles[troop].exhausted_at
        fatigue = min(most, hurt + min(most - 1, setup.rules.army(warband.side).weary))
        return Unit(warband.side, index, troop, men, tuple(range(men)), fatigue=fatigue)

    warlord = raised(warband.warlord, 1, veterans.fatigue if veterans else 0)
    return [warlord, *(raised(*entry) for entry in listed)]


def _check(state: WarbandBattle, side: Side, order: Muster) -> None:
    if order.warband not in mustering(state, side):
        raise IllegalAction("That warband is not yours to muster.")
    if fault := fault_in_list(state.rules, state.rules.warbands[order.warband], order.units):
        raise IllegalAction(fault)


def _muster(play: Play[WarbandBattle], side: Side, order: Muster) -> None:
    state = play.state
    members = state.members(order.warband)
    state.units[members[0] : members[-1] + 1] = _raised(state.setup, order.warband, order.units)


MUSTER: Order[WarbandBattle, Muster] = Order(Muster, _check, _muster)

"""The besiegers' gunners and camp followers, who stand on the board and serve for wages."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import ATTACKER, Side
from game.rules.campaign.actions import Pay
from game.rules.campaign.chronicle import record
from game.rules.campaign.state import Siege
from game.rules.risk.setting_up import free_spot


def hired(state: Siege) -> list[int]:
    return [n for n, it in state.field.army(ATTACKER) if state.field.troop(it).hired]


def of_troop(state: Siege, side: Side, troop: str | None) -> list[int]:
    """On the board or not."""
    return [n for n, it in enumerate(state.field.units) if it.side == side and it.troop == troop]


def followers(state: Siege, side: Side) -> list[int]:
    field = state.field
    return [n for n, it in enumerate(field.units) if it.side == side and not field.troop(it).fights]


def next_payday(state: Siege) -> int | None:
    every = state.rules.payday_every
    day = every and (state.turn // every + 1) * every
    return day if 0 < day <= state.rules.days and hired(state) else None


def is_payday(state: Siege) -> bool:
    return bool(state.rules.payday_every) and not state.turn % state.rules.payday_every


def fall_due(play: Play[Siege]) -> None:
    if is_payday(play.state):
        play.state.unpaid = tuple(hired(play.state))


def can_pay(state: Siege) -> bool:
    return is_payday(state) and bool(state.unpaid and state.silver[ATTACKER])


def note_arrears(play: Play[Siege]) -> None:
    if is_payday(play.state) and play.state.unpaid:
        record(play, "wages", ATTACKER, unpaid=play.state.unpaid)


def send_away(state: Siege, number: int) -> None:
    state.field.change(number, ranks=0, stragglers=0, fled=0, idle=0, hero=None)
    state.unpaid = tuple(it for it in state.unpaid if it != number)


def take_on(state: Siege, number: int) -> bool:
    """Bring a company up to its first strength. False if there is no room for it in the camp."""
    field, unit = state.field, state.field.units[number]
    companies = state.rules.forces.of(unit.side).companies.values()
    men = max((it.men for it in companies if it.troop == unit.troop), default=unit.raised)
    camp = sorted(field.ground.places["camp"]) if field.holders["camp"] == unit.side else []
    if not (tile := unit.tile if unit.ranks else free_spot(field, number, camp)):
        return False
    raised = max(unit.raised, men + unit.captured)
    field.change(number, tile=tile, stand=unit.drill, ranks=men, idle=0, raised=raised)
    if not unit.ranks:
        state.unpaid = tuple(it for it in state.unpaid if it != number)
    return True


def _check_pay(state: Siege, side: Side, order: Pay) -> None:
    if order.unit not in state.unpaid:
        raise IllegalAction("That is no company that is owed wages.")


def _pay(play: Play[Siege], side: Side, order: Pay) -> None:
    state = play.state
    state.silver[side] -= 1
    state.unpaid = tuple(it for it in state.unpaid if it != order.unit)


def options(state: Siege, side: Side) -> Iterator[Action]:
    yield from map(Pay, state.unpaid)
    yield Done()


PAY = Order(Pay, _check_pay, _pay)

"""In his move the defender may have men carry a ward's stores behind a door."""

from collections.abc import Iterator, Sequence

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import checks, moving
from game.rules.assault.actions import Carry, Move
from game.rules.assault.events import GoodsCarried
from game.rules.assault.state import Assault


def portable(state: Assault, ward: str) -> int:
    """How much of a ward's stores may still be carried off."""
    hoard = state.setup.hoards.get(ward)
    if hoard is None or hoard.kind != "ward" or ward in state.goods.taken:
        return 0
    some, of = state.rules.plunder.portable.as_integer_ratio()
    return hoard.worth * some // of + state.goods.carried.get(ward, 0)


def loads(state: Assault, ward: str) -> list[int]:
    """The worth of each that is left. The best things go first."""
    left, found = portable(state, ward), []
    some, of = state.rules.plunder.load.as_integer_ratio()
    while left > 0:
        found.append(max(1, left * some // of))
        left -= found[-1]
    return found


def haul(state: Assault, ward: str, men: int) -> int:
    """What so many men would carry."""
    return sum(loads(state, ward)[:men])


def strongrooms(state: Assault, ward: str) -> list[str]:
    """The towers and keeps that open on a ward, and that no attacker has got into."""
    hoards, attackers = state.setup.hoards, state.men_at[ATTACKER]
    return [
        at
        for at in state.castle.places[ward].links
        if at in hoards and hoards[at].kind in ("tower", "keep")
        if at not in state.goods.taken and not attackers[at]
    ]


def cannot_load(state: Assault, ward: str) -> str | None:
    if state.castle.places[ward].kind != "courtyard":
        return "Stores are carried from a courtyard."
    if state.men_at[ATTACKER][ward]:
        return f"It is too late: the enemy is in the {state.name_of(ward)}."
    if not portable(state, ward):
        return f"Nothing more can be carried from the {state.name_of(ward)}."
    return None


def able(state: Assault, men: list[int], to: str) -> Carry:
    """The order for as many of these men, all in one ward, as can go and have a load."""
    ward = state.place_of(men[0])
    going = moving.able(state, DEFENDER, men, to).men
    return Carry(going[: len(loads(state, ward))], to)


def orders_for(state: Assault, men: Sequence[int]) -> Iterator[Carry]:
    """To each room that some of these men can carry to, the worst fighters first."""
    for ward in dict.fromkeys(map(state.place_of, men)):
        if not cannot_load(state, ward):
            there = [man for man in state.setup.best_first(men)[::-1] if state.place[man] == ward]
            orders = (able(state, there, to) for to in strongrooms(state, ward))
            yield from (order for order in orders if order.men)


def options(state: Assault) -> Iterator[Carry]:
    for ward in state.castle.of_kind("courtyard"):
        yield from orders_for(state, state.men_at[DEFENDER][ward.id])


def _check(state: Assault, side: Side, order: Carry) -> None:
    checks.own_men(state, side, order.men)
    checks.known_place(state, order.to)
    ward, *others = dict.fromkeys(map(state.place_of, order.men))
    checks.refuse_if(cannot_load(state, ward))
    if others:
        raise IllegalAction("Carriers set out together, from one courtyard.")
    if order.to not in strongrooms(state, ward):
        raise IllegalAction(
            "Stores go to a tower or keep that opens on their courtyard, and is unplundered."
        )
    if len(order.men) > (left := len(loads(state, ward))):
        raise IllegalAction(f"There are loads left for only {checks.count_of_men(left)}.")
    checks.refuse_if(moving.plan(state, side, order.men, order.to).refusal)


def _carry(play: Play[Assault], side: Side, order: Carry) -> None:
    state, goods = play.state, play.state.goods
    ward = state.place_of(order.men[0])
    worth = haul(state, ward, len(order.men))
    moving.move_men(play, side, Move(order.men, order.to))
    for at, change in ((ward, -worth), (order.to, worth)):
        goods.carried[at] = goods.carried.get(at, 0) + change
    goods.stowing |= dict.fromkeys(order.men, state.turn + state.rules.plunder.stowing)
    play.emit(GoodsCarried(who=order.men, origin=ward, to=order.to, worth=worth))


CARRY = Order(Carry, _check, _carry)

"""Baskets are filled at the start line, and emptied into the moat in step 3."""

from collections.abc import Iterator

from game.core.machine import Action, Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, Side
from game.rules.assault import checks, rolls
from game.rules.assault.actions import DropBaskets, FillBaskets
from game.rules.assault.events import BasketEmptied
from game.rules.assault.state import Assault


def wanted(state: Assault) -> bool:
    return any(map(state.needs_earth, state.castle.stretches))


def cannot_fill(state: Assault, man: int) -> str | None:
    if not wanted(state):
        return "There is no moat left to fill."
    if man in state.baskets:
        return "His basket is full already."
    if why := state.variant.forbids(state, man, "move"):
        return why
    if man in state.crew:
        return "The ram's crew cannot carry baskets."
    if man in state.moved or state.castle.places[state.place_of(man)].kind != "start":
        return "Filling a basket takes a whole move at the start line."
    return None


def cannot_drop(state: Assault, man: int) -> str | None:
    return None if man in state.baskets else "He has no full basket."


def options(state: Assault) -> Iterator[Action]:
    for men in state.men_at[ATTACKER].values():
        if empty := tuple(man for man in men if not cannot_fill(state, man)):
            yield FillBaskets(empty)
        if full := tuple(man for man in men if not cannot_drop(state, man)):
            yield DropBaskets(full)


def empty_baskets(play: Play[Assault]) -> None:
    state = play.state
    for edge in state.castle.stretches:
        for man in state.men_at[ATTACKER][edge]:
            if man in state.baskets and not state.is_filled(edge):
                dice, earth = throw(play.dice_for("basket"), rolls.basket_adds)
                state.baskets.remove(man)
                state.earth[edge] = total = state.earth.get(edge, 0) + earth
                filled = state.is_filled(edge)
                play.emit(BasketEmptied(dice=dice, total=total, filled=filled, man=man, place=edge))
    if not wanted(state):
        state.baskets.clear()


def _fill(play: Play[Assault], side: Side, order: FillBaskets) -> None:
    play.state.baskets.update(order.men)
    if play.state.turn:
        play.state.moved.update(order.men)


def _drop(play: Play[Assault], side: Side, order: DropBaskets) -> None:
    play.state.baskets.difference_update(order.men)


FILL_BASKETS: Order[Assault, FillBaskets] = Order(
    FillBaskets, lambda state, side, order: checks.each(state, side, order.men, cannot_fill), _fill
)
DROP_BASKETS: Order[Assault, DropBaskets] = Order(
    DropBaskets, lambda state, side, order: checks.each(state, side, order.men, cannot_drop), _drop
)

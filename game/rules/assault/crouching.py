"""A man on the wall is active or crouched. Crouching is free; standing up is his move."""

from collections.abc import Iterator

from game.core.machine import Action, Order
from game.core.play import Play
from game.core.sides import Side
from game.rules.assault import checks
from game.rules.assault.actions import Crouch, StandUp
from game.rules.assault.state import Assault


def cannot_crouch(state: Assault, man: int) -> str | None:
    if state.crenel[man] is None:
        return "Only a man on a wall walk can crouch."
    return "He is crouching already." if man in state.crouched else None


def cannot_stand(state: Assault, man: int) -> str | None:
    if man not in state.crouched:
        return "He is standing already."
    return "Standing up is a move, and he has moved." if man in state.moved else None


def options(state: Assault, side: Side) -> Iterator[Action]:
    for walk in state.castle.of_kind("walk"):
        men = state.men_at[side][walk.id]
        if active := tuple(man for man in men if not cannot_crouch(state, man)):
            yield Crouch(active)
        if crouched := tuple(man for man in men if not cannot_stand(state, man)):
            yield StandUp(crouched)


def _crouch(play: Play[Assault], side: Side, order: Crouch) -> None:
    play.state.crouched.update(order.men)


def _stand_up(play: Play[Assault], side: Side, order: StandUp) -> None:
    play.state.crouched.difference_update(order.men)
    if play.state.turn:
        play.state.moved.update(order.men)


CROUCH: Order[Assault, Crouch] = Order(
    Crouch, lambda state, side, order: checks.each(state, side, order.men, cannot_crouch), _crouch
)
STAND_UP: Order[Assault, StandUp] = Order(
    StandUp, lambda state, side, order: checks.each(state, side, order.men, cannot_stand), _stand_up
)

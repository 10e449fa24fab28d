"""Two men on one walk change places. It is the move of both."""

from collections.abc import Iterator

from game.core.machine import Order
from game.core.play import Play
from game.core.sides import Side
from game.rules.assault import checks, moving, walks
from game.rules.assault.actions import Fight, Swap
from game.rules.assault.events import Swapped
from game.rules.assault.state import Assault


def cannot_swap(state: Assault, side: Side, man: int, other: int) -> str | None:
    """`other` may be in a melee, which `man` then takes over."""
    at, there = state.crenel[man], state.crenel[other]
    if at is None or there is None or state.place[man] != state.place[other]:
        return "Only men on one wall walk can change places."
    if why := moving.cannot_move(state, man) or moving.has_moved(state, other):
        return why
    return None if there in walks.reach(state, side, at) else "The enemy bars the walk."


def options(state: Assault, side: Side) -> Iterator[Swap]:
    """A better fighter takes the place of a neighbour who has an enemy at hand."""
    men, crenels = state.setup.men, state.castle.crenels
    for at, other in enumerate(state.at_crenel):
        ours = other is not None and men[other].side == side
        if other is not None and ours and (at in state.ladders or other in state.locked()):
            for man in (state.at_crenel[near] for near in crenels[at].beside):
                better = man is not None and men[man].melee > men[other].melee
                if man is not None and better and men[man].side == side:
                    yield from [] if cannot_swap(state, side, man, other) else [Swap(man, other)]


def _check(state: Assault, side: Side, order: Swap) -> None:
    checks.own_men(state, side, (order.man, order.other))
    checks.refuse_if(cannot_swap(state, side, order.man, order.other))


def _swap(play: Play[Assault], side: Side, order: Swap) -> None:
    state, man, other = play.state, order.man, order.other
    at, there = state.crenel[man], state.crenel[other]
    assert at is not None and there is not None
    state.crenel[man], state.crenel[other] = there, at
    state.at_crenel[there], state.at_crenel[at] = man, other

    def relieved(men: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(man if it == other else it for it in men)

    state.fights = tuple(
        Fight(relieved(it.attackers), relieved(it.defenders), it.foothold) for it in state.fights
    )
    if state.turn:
        state.moved.update((man, other))
        play.emit(Swapped(side=side, who=(man, other), place=state.place_of(man)))


SWAP = Order(Swap, _check, _swap)

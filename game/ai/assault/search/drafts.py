"""A whole step's orders, given in a sampled game up to the last, which would throw the dice."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.ai.assault import archery
from game.ai.player import Player
from game.core.errors import IllegalAction
from game.core.game import Game, View
from game.core.machine import Action
from game.rules.assault import moving
from game.rules.assault.actions import Move, Shoot
from game.rules.assault.state import Assault

Orders = tuple[Action, ...]


class Draft(NamedTuple):
    early: Orders
    last: Action
    game: Game[Any]
    """After the early orders. It is never changed."""

    @property
    def orders(self) -> Orders:
        return *self.early, self.last

    def holding_fire(self) -> frozenset[int]:
        """The archers who could shoot, and keep their hands for something else."""
        if not isinstance(self.last, Shoot):
            return frozenset()
        able = archery.volleys(self.game.state, self.game.moment.side, set()).volleys
        shooting = (it.archers for it in self.last.volleys)
        return frozenset().union(*(it.archers for it in able)).difference(*shooting)


def is_in_step(game: Game[Any], view: View[Any]) -> bool:
    return game.result is None and game.stack[-1] == view.stack[-1] and game.turn == view.turn


def rehearsed(view: View[Assault], commander: Player) -> Draft | None:
    """All that he would order. None if the dice break the step off before he ends it."""
    game, early = view.sample(0), list[Action]()
    while is_in_step(game, view):
        order = commander.choose(game.view())
        if game.moment.order_for(order).ends_step:
            return Draft(tuple(early), order, game)
        game.rehearse(order)
        early.append(order)
    return None


def obeyed(game: Game[Any], view: View[Any], orders: Iterable[Action]) -> Orders | None:
    """Gives each as far as it still can be, and says what was given. None if the step is over."""
    given = []
    for order in orders:
        if isinstance(order, Move):
            order = moving.able(game.state, view.side, order.men, order.to, order.crenel)
            if not order.men:
                continue
        try:
            game.apply(order)
        except IllegalAction:
            continue
        if not is_in_step(game, view):
            return None
        given.append(order)
    return tuple(given)

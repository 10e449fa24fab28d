"""A whole step's orders, and small changes to them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from game.ai.assault import archery
from game.ai.assault.defence import walls
from game.ai.assault.marching import idle
from game.ai.player import Player
from game.core.dice import Dice
from game.core.game import Game, View
from game.core.machine import Action, Done
from game.core.sides import DEFENDER
from game.rules.assault import moving
from game.rules.assault.actions import CrossMoat, Deploy, March, Move, RaiseLadders, Shoot, Swap
from game.rules.assault.state import Assault

Orders = tuple[Action, ...]
"""The last of them ends the step."""

_GROUPS = (1, 1, 2, 4, 8, 999)


def is_in_step(game: Game[Any], view: View[Any]) -> bool:
    return game.result is None and game.stack[-1] == view.stack[-1] and game.turn == view.turn


def ends_step(view: View[Any], order: Action) -> bool:
    return view.moment.machine.orders[view.phase][type(order)].ends_step


def rehearsed(view: View[Assault], commander: Player, first: Iterable[Action] = ()) -> Orders:
    """All that a commander would order in this step, after some orders that are given for him."""
    game, orders, waiting = view.sample(0), list[Action](), list(first)
    while is_in_step(game, view):
        orders.append(waiting.pop(0) if waiting else commander.choose(game.view()))
        if ends_step(view, orders[-1]):
            break
        game.apply(orders[-1])
    return tuple(orders)


class Variations:
    """Of one step. Each is legal as a whole."""

    def __init__(self, view: View[Assault], dice: Dice) -> None:
        self._view, self._dice = view, dice

    def of(self, orders: Orders) -> Orders:
        """It may come out the same."""
        *early, last = orders
        if not isinstance(last, Shoot | Done):
            return self._settled(early, self._other_ending(last)) or orders
        # A deployment would undo whatever came before it.
        first = 1 if early and isinstance(early[0], Deploy) else 0
        lot = self._dice.below(10)
        if lot < 3 and early[first:]:
            index = first + self._dice.below(len(early) - first)
            early[index : index + 1] = self._less(early[index])
        elif lot < 5 and self._extras:
            early.insert(first, self._dice.lot(self._extras))
        elif move := self._new_move(self._after(early[:1])[0].state if first else self._view.state):
            early.insert(first, move)
        holding = self._holding(orders[:-1], last) if isinstance(last, Shoot) else None
        return self._settled(early, last, holding) or orders

    def _less(self, order: Action) -> list[Action]:
        """Nobody goes, or only the better or the worse half."""
        if not isinstance(order, Move) or len(order.men) < 2 or self._dice.below(2):
            return []
        half = len(order.men) // 2
        return [replace(order, men=self._dice.lot((order.men[:half], order.men[half:])))]

    def _new_move(self, state: Assault) -> Move | None:
        side, dice = self._view.side, self._dice
        places = [at for at, men in state.men_at[side].items() if men]
        if not places or not (men := idle(state, side, origin := dice.lot(places))):
            return None
        archers = [man for man in men if man in state.setup.archers]
        others = [man for man in men if man not in state.setup.archers]
        men = dice.lot([it for it in (men, men[::-1], archers, others) if it])
        to = state.castle.places[dice.lot(moving.destinations(state, side, origin))]
        crenel = dice.lot(to.crenels) if to.crenels else None
        if to.crenels and side == DEFENDER and dice.below(2):
            crenel = walls.best_crenel(state, to)
        return Move(tuple(men[: dice.lot(_GROUPS)]), to.id, crenel)

    def _other_ending(self, last: Action) -> Action:
        dice = self._dice
        if isinstance(last, RaiseLadders) and last.parties and dice.below(3):
            dropped = dice.lot(last.parties)
            return RaiseLadders(tuple(it for it in last.parties if it != dropped))
        if isinstance(last, CrossMoat) and last.groups and dice.below(3):
            foot = dice.lot(last.groups).to
            return CrossMoat(tuple(it for it in last.groups if it.to != foot))
        return dice.lot([it for it in self._options if type(it) is type(last)] or [last])

    def _holding(self, early: Orders, last: Shoot) -> set[int]:
        """The archers who could have shot, and kept their hands for something else."""
        state, side = self._after(early)[0].state, self._view.side
        able = {man for it in archery.volleys(state, side, set()).volleys for man in it.archers}
        return able - {man for it in last.volleys for man in it.archers}

    def _settled(
        self, early: list[Action], last: Action, holding: set[int] | None = None
    ) -> Orders | None:
        game, given = self._after(early)
        if not is_in_step(game, self._view):
            return None
        if holding is not None:
            last = archery.volleys(game.state, self._view.side, holding)
        return None if game.view().refusal(last) else (*given, last)

    def _after(self, orders: Iterable[Action]) -> tuple[Game[Assault], list[Action]]:
        """Each is obeyed as far as it still can be."""
        game, side, given = self._view.sample(0), self._view.side, []
        for order in orders:
            if isinstance(order, Move):
                order = moving.able(game.state, side, order.men, order.to, order.crenel)
            if is_in_step(game, self._view) and not game.view().refusal(order):
                game.apply(order)
                given.append(order)
        return game, given

    @cached_property
    def _options(self) -> list[Action]:
        return self._view.options()

    @cached_property
    def _extras(self) -> list[Action]:
        """Whatever else may be ordered in a move: carrying, crouching, cards, leaving."""
        plain = Move | Shoot | March | Swap | Deploy | Done
        return [it for it in self._options if not isinstance(it, plain)]

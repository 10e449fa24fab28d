"""What the review needs of a ruleset."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from game.core.game import Game, View
from game.core.machine import Action

Orders = tuple[Action, ...]


class Hint(NamedTuple):
    """Orders that look better than those given, and by how much."""

    orders: Orders
    promise: float


class Tried(NamedTuple):
    orders: Orders
    endings: list[Game[Any]]


class Coach(Protocol):
    def chance(self, game: Game[Any]) -> float:
        """The attacker's, as a turn begins or at the end."""

    def usual(self, view: View[Any]) -> Orders | None:
        """The veteran's orders for a step, if it is one that can be judged."""

    def hint(self, view: View[Any], given: Orders) -> Hint | None: ...

    def looks_wasteful(self, view: View[Any], given: Orders, usual: Orders) -> bool:
        """Whether it is a well-known kind of blunder, which a few play-outs might miss."""

    def horizon(self, view: View[Any]) -> tuple[int, ...]:
        """The turns, 1 being the next, at which `chance` shows what a step's orders were worth."""

    def played(self, game: Game[Any], orders: Orders) -> Iterator[Game[Any]]:
        """Gives the orders and goes on as veterans. Yields the game as each later turn begins.

        Once it is over, that is for ever.
        """

    def advice(self, view: View[Any], given: Tried, better: Tried) -> str:
        """What should have been done, and why."""

    def news(self, before: Game[Any], after: Game[Any]) -> str:
        """What happened in a turn, in a sentence."""

    def share(self, game: Game[Any]) -> float:
        """Of the usual work, that a game of this size can be given."""

"""What a computer player is. Each ruleset lists its own as `PLAYERS` in its `players` module."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.core.sides import SIDES, Side


class Player(Protocol):
    """It remembers nothing between actions, so a saved game goes on as it would have."""

    def choose(self, view: View[Any]) -> Action: ...


@dataclass(frozen=True)
class Character:
    """A kind of player, as the menu offers it."""

    name: str
    title: str
    description: str
    seeded: Callable[[int], Player]
    sides: tuple[Side, ...] = SIDES


@dataclass(frozen=True)
class RandomPlayer:
    seed: int

    def choose(self, view: View[Any]) -> Action:
        return Dice.seeded("random", self.seed, view.step).lot(view.options())


RANDOM = Character("random", "Random", "Gives any legal order, with no plan at all.", RandomPlayer)

"""What a computer player is. Each ruleset lists its own as `PLAYERS` in its `players` module."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import isqrt
from typing import Any, Protocol, runtime_checkable

from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.core.sides import SIDES, Side


class Player(Protocol):
    """It remembers nothing between actions, so a saved game goes on as it would have."""

    def choose(self, view: View[Any]) -> Action: ...


@dataclass(frozen=True)
class Advice:
    action: Action
    reason: str
    """One line: what to do, and why."""


@runtime_checkable
class Adviser(Protocol):
    """A player who can explain himself. Suggest asks each ruleset's `veteran`."""

    def advise(self, view: View[Any]) -> Advice: ...


@dataclass(frozen=True)
class Character:
    """A kind of player, as the menu offers it."""

    name: str
    title: str
    description: str
    seeded: Callable[[int], Player]
    sides: tuple[Side, ...] = SIDES
    script: dict[str, Any] | None = field(default=None, compare=False)
    """If he is a script: all of it, as JSON, for a save to carry."""


@dataclass(frozen=True)
class RandomPlayer:
    seed: int

    def choose(self, view: View[Any]) -> Action:
        # A rare kind of order, such as ending the step, would be lost among hundreds of moves.
        kinds: dict[type, list[Action]] = {}
        for action in view.options():
            kinds.setdefault(type(action), []).append(action)
        dice = Dice.seeded("random", self.seed, view.step)
        return dice.lot(dice.lot([it for it in kinds.values() for _ in range(isqrt(len(it)))]))


RANDOM = Character("random", "Random", "Gives any legal order, with no plan at all.", RandomPlayer)

"""What the turn machine asks of a ruleset's state."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Self

from game.core.dice import Dice
from game.core.sides import Side


class State(ABC):
    """A dataclass of plain values, whose field names are part of the save format."""

    __slots__ = ()

    subgame_fields: ClassVar[tuple[str, ...]] = ()
    """Those that hold a sub-game's state or None. Its secrets are then kept with no more code."""

    setup: Any
    """What never changes in a game: the rules and the board. Copies share it."""

    turn: int
    """0 while the sides set up."""

    @abstractmethod
    def copy(self) -> Self:
        """A copy that shares nothing mutable. Written by hand, for speed."""

    @abstractmethod
    def strength(self, side: Side) -> int:
        """How many men the side has left."""

    @abstractmethod
    def faults(self) -> list[str]:
        """Whatever cannot be true of a real game, such as a man in two places."""

    def losses(self, side: Side) -> int | None:
        """The men that it has lost, where its `strength` does not tell, as over several battles."""
        return None

    def seen_by(self, side: Side) -> Self:
        """A copy without the other side's secrets."""
        seen = self.copy()
        for name in self.subgame_fields:
            setattr(seen, name, (inner := getattr(self, name)) and inner.seen_by(side))
        return seen

    def guessed(self, dice: Dice) -> Self:
        """A playable copy of a state that a side has seen, with a guess for each secret."""
        guess = self.copy()
        for name in self.subgame_fields:
            setattr(guess, name, (inner := getattr(self, name)) and inner.guessed(dice))
        return guess

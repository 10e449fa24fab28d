"""The orders of a battle. Units are numbers, and `dice` is how many are risked."""

from dataclasses import dataclass
from typing import Literal

from game.board.model import Tile
from game.core.machine import Action


@dataclass(frozen=True, slots=True)
class PlaceUnit(Action):
    """Stand a unit somewhere, with no march: before a battle, or between the days of a siege."""

    unit: int
    tile: Tile
    facing: int | None = None
    """By default, towards the nearest enemy."""


@dataclass(frozen=True, slots=True)
class March(Action):
    """Make for a tile, as far as the free move and the sixes allow.

    A route march has no move roll. Its `dice`, if any, dare the aware zone if it comes to that.
    """

    unit: int
    to: Tile
    dice: int = 0
    facing: int | None = None


@dataclass(frozen=True, slots=True)
class MarchTogether(Action):
    """Units make for their goals in turn, each with its careful throw or its bold one.

    The first that comes to the flight or the fight zone ends the order, and waits to be asked.
    """

    goals: tuple[tuple[int, Tile], ...]
    bold: bool = False


@dataclass(frozen=True, slots=True)
class Rally(Action):
    unit: int
    dice: int
    stand: Literal["formed", "loose"] | None = None
    """The stand on which a mob forms."""


@dataclass(frozen=True, slots=True)
class Shoot(Action):
    unit: int
    target: int
    dice: int


@dataclass(frozen=True, slots=True)
class Strike(Action):
    unit: int
    target: int
    dice: int


@dataclass(frozen=True, slots=True)
class Dare(Action):
    """Try to cross the critical distance at which a unit has halted."""

    dice: int


@dataclass(frozen=True, slots=True)
class HoldBack(Action):
    """Stay short of the critical distance, and risk nothing."""


@dataclass(frozen=True, slots=True)
class SaveHero(Action):
    """A hero throws for his life. With no dice he chooses an honourable death."""

    dice: int

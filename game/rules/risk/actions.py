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
    """Make for a tile, as far as the free move and the sixes allow."""

    unit: int
    to: Tile
    dice: int = 0
    facing: int | None = None


@dataclass(frozen=True, slots=True)
class MarchTogether(Action):
    """Several units make for one tile, each with the best number of dice for every roll."""

    units: tuple[int, ...]
    to: Tile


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

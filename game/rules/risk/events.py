"""What happens in a battle. `dice` are the faces thrown."""

from dataclasses import dataclass
from typing import Literal

from game.board.model import Tile
from game.core.events import Event, events_in
from game.core.sides import Side
from game.rules.risk.model import DangerZone, Fate, Roll

Loss = Literal["killed", "straggled", "fled"]


@dataclass(slots=True, kw_only=True)
class Risked(Event):
    event = "risk"

    dice: tuple[int, ...]
    roll: Roll
    zone: DangerZone
    side: Side
    unit: int
    modifier: int
    harmless: int
    wanted: int
    sixes: int
    """Those that count, after the curve and the modifier."""
    trouble: int
    too_many: bool
    expected: float
    """The sixes that count in an average throw of so many dice."""
    target: int | None = None
    shooting: bool = False
    """Archers shoot by a melee roll."""


@dataclass(slots=True, kw_only=True)
class Marched(Event):
    event = "march"

    side: Side
    unit: int
    to: Tile
    facing: int


@dataclass(slots=True, kw_only=True)
class Lost(Event):
    event = "loss"

    side: Side
    unit: int
    men: int
    how: Loss


@dataclass(slots=True, kw_only=True)
class Rallied(Event):
    event = "rallied"

    side: Side
    unit: int
    men: int


@dataclass(slots=True, kw_only=True)
class Broke(Event):
    event = "broken"

    side: Side
    unit: int


@dataclass(slots=True, kw_only=True)
class FateMet(Event):
    event = "fate"

    side: Side
    unit: int
    hero: str | None
    fate: Fate | Literal["unharmed", "killed"]


@dataclass(slots=True, kw_only=True)
class GroundHeld(Event):
    event = "ground"

    side: Side
    objective: int
    """Its place in the map's list."""
    points: int


EVENT_TYPES = events_in(__name__)

"""What happens in a battle. Dice are the faces thrown."""

from dataclasses import dataclass
from typing import Literal

from game.board.model import Tile
from game.core.events import Event, Result, events_in
from game.core.sides import Side
from game.rules.warband.model import Flood

Cause = Literal["shot", "melee", "bog", "tide"]
FatigueCause = Literal["exertion", "marsh", "melee", "rout", "ability", "rest", "spent"]
MoveKind = Literal["march", "charge", "short", "fall_back", "feign", "lured"]


@dataclass(slots=True, kw_only=True)
class GroundLaid(Event):
    event = "ground"

    major: int
    minor: int
    """The column of each ford."""


@dataclass(slots=True, kw_only=True)
class TideTurned(Event):
    event = "tide"

    major: Flood
    minor: Flood
    high: bool
    dark: bool


@dataclass(slots=True, kw_only=True)
class Arrived(Event):
    event = "arrival"

    side: Side
    unit: int


@dataclass(slots=True, kw_only=True)
class OrdersRolled(Event):
    event = "orders"

    side: Side
    warband: str
    dice: tuple[int, ...]
    bought: bool
    """These were bought with a rare die."""


@dataclass(slots=True, kw_only=True)
class Moved(Event):
    event = "move"

    side: Side
    unit: int
    gait: MoveKind
    """`short` is a move that the enemy cut. One unit is `lured` after another that `feign`s."""
    tiles: tuple[Tile, ...]


@dataclass(slots=True, kw_only=True)
class Tired(Event):
    event = "fatigue"

    side: Side
    unit: int
    change: int
    fatigue: int
    cause: FatigueCause


@dataclass(slots=True, kw_only=True)
class AbilityUsed(Event):
    event = "ability"

    side: Side
    unit: int
    box: str


@dataclass(slots=True, kw_only=True)
class Bogged(Event):
    event = "bog"

    side: Side
    unit: int
    dice: tuple[int, ...]
    armour: int
    killed: int


@dataclass(slots=True, kw_only=True)
class Struck(Event):
    """A volley, or one side's blows in a melee."""

    event = "attack"

    side: Side
    unit: int
    target: int
    shooting: bool
    dice: tuple[int, ...]
    armour: int
    saves: tuple[int, ...]
    saves_on: int
    killed: int
    expected: float
    """The kills that these dice give on average."""


@dataclass(slots=True, kw_only=True)
class Clashed(Event):
    event = "clash"

    charger: int
    charged: int
    losses: tuple[int, int]
    """The charger's, then the charged unit's."""
    loser: Side | None
    """Who must fall back; nobody, if a unit was wiped out."""


@dataclass(slots=True, kw_only=True)
class Fell(Event):
    event = "casualties"

    side: Side
    unit: int
    cause: Cause
    tiles: tuple[Tile, ...]
    wiped_out: bool
    doubled: bool
    """The bard saw it."""


@dataclass(slots=True, kw_only=True)
class WarbandResult(Result):
    alive: tuple[str, ...]
    """The names of the warbands whose warlords live."""
    points: dict[Side, int]


EVENT_TYPES = events_in(__name__)

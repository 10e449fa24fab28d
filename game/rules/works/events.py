"""What happens in a siege beyond the events of the assault."""

from dataclasses import dataclass
from typing import Literal

from game.core.events import Event
from game.core.sides import Side
from game.rules.assault import events as assault
from game.rules.assault.events import Faces, Men
from game.rules.castle.damage import Damaged, Toppled
from game.rules.works.actions import Counts, Layout, Target
from game.rules.works.model import Card

Source = Literal["stone", "bolt", "masonry", "tar", "wreck", "sweep"]


@dataclass(slots=True, kw_only=True)
class Built(Event):
    event = "built"

    layout: Layout
    cost: int


@dataclass(slots=True, kw_only=True)
class Mustered(Event):
    event = "muster"

    side: Side
    troops: Counts
    engines: Counts
    cards: int


@dataclass(slots=True, kw_only=True)
class HandTaken(Event):
    event = "hand"

    side: Side
    cards: tuple[Card, ...]


@dataclass(slots=True, kw_only=True)
class CardPlayed(Event):
    event = "card"

    side: Side
    card: Card
    place: str


@dataclass(slots=True, kw_only=True)
class BombardmentBegan(Event):
    event = "bombardment"

    round: int
    of: int


@dataclass(slots=True, kw_only=True)
class EngineShot(Event):
    event = "engine"

    dice: Faces
    side: Side
    engine: int
    kind: str
    target: Target
    hits_on: int
    hit: bool


@dataclass(slots=True, kw_only=True)
class Swung(Event):
    """A blow by hand; with no `man`, the ram's."""

    event = "blow"

    man: int | None
    target: Target


@dataclass(slots=True, kw_only=True)
class DamageShifted(Event):
    """By a card, with no roll on the chart."""

    event = "strain"

    part_id: str
    by: int
    damage: int


@dataclass(slots=True, kw_only=True)
class HitsRolled(Event):
    event = "hits"

    dice: Faces
    place: str


@dataclass(slots=True, kw_only=True)
class Hit(Event):
    """`dice` are the roll to wound, then the save if one was thrown."""

    event = "hit"

    dice: Faces
    source: Source
    strength: int
    toughness: int
    cover: bool
    wounds: bool
    side: Side
    man: int
    place: str


@dataclass(slots=True, kw_only=True)
class Wounded(Event):
    event = "wounded"

    side: Side
    man: int
    left: int


@dataclass(slots=True, kw_only=True)
class EngineHit(Event):
    event = "engine_hit"

    dice: Faces
    engine: int
    strength: int
    toughness: int
    left: int
    wounds: bool


@dataclass(slots=True, kw_only=True)
class Wrecked(Event):
    event = "wrecked"

    side: Side
    engine: int
    kind: str


@dataclass(slots=True, kw_only=True)
class UnitShaken(Event):
    event = "shaken"

    dice: Faces
    who: Men
    silenced: bool
    place: str


@dataclass(slots=True, kw_only=True)
class DodgeRolled(Event):
    event = "dodge"

    dice: Faces
    man: int
    initiative: int
    dodged: bool


@dataclass(slots=True, kw_only=True)
class Scrambled(Event):
    event = "scramble"

    side: Side
    who: Men
    to: str


@dataclass(slots=True, kw_only=True)
class CourageTested(Event):
    event = "courage"

    dice: Faces
    side: Side
    who: Men
    courage: int
    passed: bool
    before_jump: bool


@dataclass(slots=True, kw_only=True)
class RunningShot(Event):
    event = "running"

    dice: Faces
    archer: int
    stands: bool


@dataclass(slots=True, kw_only=True)
class Hauled(Event):
    event = "haul"

    engine: int
    to: str
    bridge: tuple[int, ...] = ()


@dataclass(slots=True, kw_only=True)
class Charged(Event):
    """The end of the charge from a siege tower. `who` are now on the wall."""

    event = "charge"

    engine: int
    place: str
    who: Men
    waiting: Men
    driven: Men
    """The defenders who gave ground."""


@dataclass(slots=True, kw_only=True)
class StoodIn(Event):
    event = "stand_in"

    side: Side
    engine: int
    who: Men


@dataclass(slots=True, kw_only=True)
class GateControlled(Event):
    event = "gate_control"

    gate: str
    side: Side


EVENT_TYPES: tuple[type[Event], ...] = (
    *assault.EVENT_TYPES,
    Built,
    Mustered,
    HandTaken,
    CardPlayed,
    BombardmentBegan,
    EngineShot,
    Swung,
    Damaged,
    DamageShifted,
    HitsRolled,
    Hit,
    Wounded,
    EngineHit,
    Wrecked,
    UnitShaken,
    DodgeRolled,
    Toppled,
    Scrambled,
    CourageTested,
    RunningShot,
    Hauled,
    Charged,
    StoodIn,
    GateControlled,
)

"""What happens in a siege, besides its battles."""

from dataclasses import dataclass

from game.core.events import Event, events_in
from game.core.sides import Side
from game.rules.campaign.model import ArgumentStrength
from game.rules.campaign.state import Detail, EntryKind, ReasonId
from game.rules.castle.damage import Damaged, Toppled
from game.rules.risk import events as risk

NO_EFFECT = "none"


@dataclass(slots=True, kw_only=True)
class CaseMade(Event):
    event = "case"

    side: Side
    effect: str
    reasons: tuple[ReasonId, ...]
    part: str | None
    text: str


@dataclass(slots=True, kw_only=True)
class CaseRated(Event):
    event = "rating"

    side: Side
    """Whose argument it is."""
    counters: tuple[str, ...]
    strength: ArgumentStrength
    free: bool
    by_table: bool
    kept: tuple[ReasonId, ...] = ()
    """Reasons that were offered, and not needed."""


@dataclass(slots=True, kw_only=True)
class Argued(Event):
    event = "argument"

    dice: tuple[int, ...]
    side: Side
    effect: str
    needed: int
    succeeded: bool
    again: bool = False
    """A roll between two arguments that contradict each other."""


@dataclass(slots=True, kw_only=True)
class ProblemsChanged(Event):
    event = "problems"

    side: Side
    count: int
    deserted: int
    problem: str
    gained: bool


@dataclass(slots=True, kw_only=True)
class Buried(Event):
    """The men on a part throw a die each, under its falling stones."""

    event = "buried"

    dice: tuple[int, ...]
    side: Side
    part_id: str
    kills_on: int
    killed: int


@dataclass(slots=True, kw_only=True)
class Searched(Event):
    """A side throws to find out a scheme against it."""

    event = "search"

    dice: tuple[int, ...]
    side: Side
    scheme: str
    needed: int
    found: bool


@dataclass(slots=True, kw_only=True)
class Chronicled(Event):
    event = "chronicle"

    kind: EntryKind
    side: Side | None
    facts: dict[str, Detail]


EVENT_TYPES = (*risk.EVENT_TYPES, Damaged, Toppled, *events_in(__name__))

"""What happens between raids. A `place` is its name, and `site` its number in the state."""

from dataclasses import dataclass

from game.core.events import Event, Result, events_in
from game.core.sides import Side
from game.rules.season.state import Unpaid
from game.rules.works.actions import Counts


@dataclass(slots=True, kw_only=True)
class Joined(Event):
    event = "joined"

    side: Side
    men: Unpaid


@dataclass(slots=True, kw_only=True)
class Taxed(Event):
    event = "taxes"

    silver: int
    aid: int
    """From the king, besides. Below 0, it is his levy."""


@dataclass(slots=True, kw_only=True)
class WorkDone(Event):
    event = "work"

    place: str
    site: int
    work: str


@dataclass(slots=True, kw_only=True)
class Bought(Event):
    event = "bought"

    side: Side
    troops: Counts
    engines: Counts
    ladders: int
    cards: int
    silver: int


@dataclass(slots=True, kw_only=True)
class Posted(Event):
    event = "posted"

    place: str


@dataclass(slots=True, kw_only=True)
class SentHome(Event):
    event = "sent"

    silver: int


@dataclass(slots=True, kw_only=True)
class Landed(Event):
    event = "landing"

    place: str
    site: int
    guarded: bool
    """Whether the household waits there."""


@dataclass(slots=True, kw_only=True)
class Raided(Event):
    event = "raid"

    place: str
    winner: Side
    score: int
    par: int
    reason: str
    silver: int
    """What came aboard."""


@dataclass(slots=True, kw_only=True)
class Named(Event):
    event = "deed"

    side: Side
    name: str
    deed: str


@dataclass(slots=True, kw_only=True)
class SeasonResult(Result):
    score: int
    """The silver sent home."""
    par: int


EVENT_TYPES = events_in(__name__)

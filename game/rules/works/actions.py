"""The orders that siege works add. Engines are numbers; places and parts are ids."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from game.core.machine import Action
from game.rules.assault.actions import Men
from game.rules.works.model import Card

Counts = tuple[tuple[str, int], ...]
Layout = tuple[str, ...]
"""A castle's pieces, row by row, in the letters of `building.castles`."""


class Target(NamedTuple):
    """A part by its id, the enemy's men by their place, or an engine by its number."""

    kind: Literal["part", "men", "engine"]
    id: str | int


class Aim(NamedTuple):
    """An engine, or in the step of blows a man, and what it strikes."""

    who: int
    at: Target


@dataclass(frozen=True, slots=True)
class Lay(Action):
    """Lay out the castle afresh. It need not be finished."""

    layout: Layout
    title: str = ""


@dataclass(frozen=True, slots=True)
class Muster(Action):
    """Buy a whole army. Ends the step."""

    troops: Counts
    engines: Counts = ()
    cards: tuple[Card, ...] = ()
    title: str = ""


@dataclass(frozen=True, slots=True)
class SiteEngine(Action):
    """In set-up, put an engine down with its crew."""

    engine: int
    place: str


@dataclass(frozen=True, slots=True)
class Strike(Action):
    """Ends the step. Those with no aim do nothing."""

    aims: tuple[Aim, ...] = ()
    keep_on: bool = False
    """In the bombardment: the same in the rounds that follow, until there is something new."""


@dataclass(frozen=True, slots=True)
class StandIn(Action):
    """Name the men who serve an engine in place of its dead crew, or with nobody let them go."""

    engine: int
    men: Men


@dataclass(frozen=True, slots=True)
class StandClear(Action):
    """In the bombardment, the men on a damaged wall section get off it."""

    wall: str


@dataclass(frozen=True, slots=True)
class KeepCards(Action):
    """Of those that were dealt. Ends the step."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Embark(Action):
    """Name the unit that a siege tower carries, or with nobody let it out."""

    engine: int
    men: Men


@dataclass(frozen=True, slots=True)
class Haul(Action):
    """Move a siege tower. At a wall foot it drops its bridge, at `crenel` if one is named."""

    engine: int
    to: str
    crenel: int | None = None


@dataclass(frozen=True, slots=True)
class Jump(Action):
    """The unit of this stranded man tries to jump down."""

    man: int
    to: str


@dataclass(frozen=True, slots=True)
class Scramble(Action):
    """As many of the men on a falling wall go there as can, the best first."""

    to: str


@dataclass(frozen=True, slots=True)
class CardPlay(Action):
    card: ClassVar[Card]


@dataclass(frozen=True, slots=True)
class PourTar(CardPlay):
    card = "tar"

    place: str


@dataclass(frozen=True, slots=True)
class Reinforce(CardPlay):
    card = "reinforce"

    men: Men
    to: str
    crenel: int | None = None


@dataclass(frozen=True, slots=True)
class Brace(CardPlay):
    card = "brace"

    wall: str


@dataclass(frozen=True, slots=True)
class RushWall(CardPlay):
    card = "ladders"

    men: Men
    crenel: int


@dataclass(frozen=True, slots=True)
class Batter(CardPlay):
    card = "battering_ram"

    gate: str

"""What happens in an assault. `dice` are the faces thrown, before any modifier."""

from dataclasses import dataclass
from typing import Literal

from game.core.events import Event, Result
from game.core.sides import Side
from game.rules.assault.hoards import Kind

Faces = tuple[int, ...]
Men = tuple[int, ...]
Cause = Literal["arrow", "rock", "melee", "hit", "fall"]


@dataclass(slots=True, kw_only=True)
class Moved(Event):
    event = "move"

    side: Side
    who: Men
    to: str
    ram: bool = False


@dataclass(slots=True, kw_only=True)
class Shot(Event):
    event = "shot"

    dice: Faces
    cover: bool
    killed: bool
    side: Side
    archer: int
    origin: str
    man: int
    place: str


@dataclass(slots=True, kw_only=True)
class MoatTested(Event):
    event = "moat"

    dice: Faces
    morale: tuple[int, ...]
    crossed: tuple[bool, ...]
    who: Men
    to: str


@dataclass(slots=True, kw_only=True)
class BasketEmptied(Event):
    event = "basket"

    dice: Faces
    total: int
    filled: bool
    man: int
    place: str


@dataclass(slots=True, kw_only=True)
class LadderSet(Event):
    event = "ladder"

    dice: Faces
    men: int
    defenders: int
    up: bool
    crenel: int
    place: str
    ring: int = 1
    ground: int = 0


@dataclass(slots=True, kw_only=True)
class RamStruck(Event):
    event = "ram"

    dice: Faces
    crew: int
    door: str
    """Its name, for scripts."""
    way: str
    total: int
    needed: int
    broken: bool


@dataclass(slots=True, kw_only=True)
class DoorOpened(Event):
    event = "opened"

    door: str


@dataclass(slots=True, kw_only=True)
class ClimbTested(Event):
    event = "climb"

    dice: Faces
    morale: tuple[int, ...]
    climbs: tuple[bool, ...]
    who: Men
    crenel: int
    place: str


@dataclass(slots=True, kw_only=True)
class RockDropped(Event):
    event = "rock"

    dice: Faces
    target: Literal["ground", "ladder"]
    men: int
    killed: int
    man: int
    ladder: int | None
    place: str
    ring: int = 1


@dataclass(slots=True, kw_only=True)
class Fought(Event):
    event = "melee"

    dice: Faces
    attackers: tuple[int, ...]
    defenders: tuple[int, ...]
    foothold: bool
    despair: bool
    loser: Side | None
    who: Men
    place: str
    ground: tuple[int, int] = (0, 0)
    """What high ground and obstacles added to each side's score, where the rules have them."""


@dataclass(slots=True, kw_only=True)
class Slain(Event):
    event = "slain"

    side: Side
    man: int
    troop: str
    cause: Cause
    place: str


@dataclass(slots=True, kw_only=True)
class FootholdWon(Event):
    event = "foothold"

    who: Men
    crenel: int
    place: str


@dataclass(slots=True, kw_only=True)
class MoraleTested(Event):
    event = "morale"

    dice: Faces
    side: Side
    lost: int
    of: int
    failed: bool
    fails_up_to: int


@dataclass(slots=True, kw_only=True)
class ReliefRolled(Event):
    event = "relief"

    dice: Faces
    arrives: bool


@dataclass(slots=True, kw_only=True)
class Sighted(Event):
    event = "sighted"

    arrives_after: int
    """The last turn that will be played."""


@dataclass(slots=True, kw_only=True)
class Swapped(Event):
    event = "swap"

    side: Side
    who: Men
    place: str


@dataclass(slots=True, kw_only=True)
class GoodsCarried(Event):
    event = "carry"

    who: Men
    origin: str
    to: str
    worth: int


@dataclass(slots=True, kw_only=True)
class Plundered(Event):
    event = "plunder"

    place: str
    kind: Kind
    worth: int


@dataclass(slots=True, kw_only=True)
class LeavingDeclared(Event):
    event = "leaving"


@dataclass(slots=True, kw_only=True)
class Pursued(Event):
    event = "pursuit"

    dice: Faces
    killed: int


@dataclass(slots=True, kw_only=True)
class AssaultResult(Result):
    score: int | None = None
    par: int | None = None
    """Both are None for a game that was finished before plunder was counted."""


EVENT_TYPES: tuple[type[Event], ...] = (
    Moved,
    Shot,
    MoatTested,
    BasketEmptied,
    LadderSet,
    RamStruck,
    DoorOpened,
    ClimbTested,
    RockDropped,
    Fought,
    Slain,
    FootholdWon,
    MoraleTested,
    ReliefRolled,
    Sighted,
    Swapped,
    GoodsCarried,
    Plundered,
    LeavingDeclared,
    Pursued,
    AssaultResult,
)

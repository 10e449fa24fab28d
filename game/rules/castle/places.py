"""Where men stand in and about a castle, and the ways between.

States, orders and events know each thing by its `id`. Its `name` is only ever shown.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game.board.model import Tile

PlaceKind = Literal[
    "start", "hill", "edge", "foot", "walk", "courtyard", "inner foot", "passage", "room", "roof"
]
Barrier = Literal["gate", "keep", "tower"]
Ground = Literal["marsh", "hill", "wet_moat", "double_ditch", "timber"]
"""What helps or hinders an attack on a wall. The rules say by how much."""

RINGS: tuple[PlaceKind, ...] = ("start", "hill", "edge", "foot")
"""The ground outside, from the farthest to the nearest."""

MOST_WORTH = 100_000
"""The limit on a place's plunder."""

Level = Literal[0, 1, 2]
GROUND_LEVEL: Level = 0
WALL_LEVEL: Level = 1
ROOF_LEVEL: Level = 2

HEIGHTS = {"wall": WALL_LEVEL + 1, "roof": ROOF_LEVEL + 1, "moat": GROUND_LEVEL - 1}
"""By terrain, for its shadow. A parapet stands a level above the men behind it."""


def id_for(name: str) -> str:
    """The id that a thing gets when it is first named. Saves hold ids, so this never changes."""
    return "_".join(re.sub(r"[()-]", "", name.lower()).split()) or "_"


@dataclass(frozen=True)
class Link:
    """One move from one place to another."""

    way: str | None = None
    """The gate, door or stair that it uses."""
    through: str | None = None
    """A gate passage crossed on the way, which must be clear of enemies."""
    moat: bool = False
    """It takes a moat test, unless this stretch is filled."""
    ram: bool = False
    leaves_by: int | None = None
    enters_by: int | None = None
    """The crenels at which it leaves and enters a walk."""

    @cached_property
    def is_clear(self) -> bool:
        """Whether nothing can ever stand in its way."""
        return not (self.moat or self.way or self.through) and self.leaves_by is None


@dataclass(frozen=True)
class Place:
    """It holds as many men as it has tiles."""

    id: str
    name: str
    kind: PlaceKind
    tiles: tuple[Tile, ...]
    sides: tuple[str, ...] = ()
    """The sides of the castle that it lies on or looks out over."""
    crenels: tuple[int, ...] = ()
    slits: tuple[Tile, ...] = ()
    gate: str | None = None
    """Set on the moat edge and the foot in front of a gate."""
    keep: bool = False
    overhangs: str | None = None
    """The foot on which its men drop rocks."""
    links: dict[str, tuple[Link, ...]] = field(default_factory=dict)
    sees: tuple[str, ...] = ()
    building: str | None = None
    """The name of the tower or keep whose room or roof it is."""
    clutter: tuple[Tile, ...] = ()
    """What else a courtyard's walls enclose: its wells, huts and recesses."""
    plunder: int | None = None
    """Its worth, if the map sets one."""
    wards: tuple[str, ...] = ()
    """Where there are several, those that it lies in or looks on."""
    faces: str | None = None
    """The ward against which an inner wall is held."""
    ring: int = 1
    """Of a wall: 1 for the outermost, 2 for the next."""
    ground: tuple[Ground, ...] = ()
    """Of a wall's foot, what it is like; of a wall, what it is made of."""

    def is_behind(self, wall: "Place") -> bool:
        """Whether it is on the side from which a wall has no parapet."""
        if wall.faces is None:
            return not self.outside
        return any(ward != wall.faces and ward in wall.wards for ward in self.wards)

    @cached_property
    def outside(self) -> bool:
        return self.kind in RINGS

    @property
    def level(self) -> Level:
        """A gatehouse is no higher than its wall, and a room is a tower's upper floor."""
        if self.kind == "roof" and not self.overhangs:
            return ROOF_LEVEL
        return WALL_LEVEL if self.kind == "walk" or self.building else GROUND_LEVEL


@dataclass(frozen=True)
class Way:
    """A gate, door or stair. It lets `width` men of a side through in a turn."""

    id: str
    name: str
    outer: str
    inner: str
    width: int
    tiles: tuple[Tile, ...]
    barrier: Barrier | None = None
    crenel: int | None = None
    """Where it meets a walk."""
    stair: bool = False
    metal: bool = False
    timber: bool = False
    """Whether the wall or building that it is set in is."""


@dataclass(frozen=True)
class Crenel:
    tile: Tile
    walk: str
    below: Tile | None
    """The ground outside on which a ladder to it stands."""
    beside: tuple[int, ...]
    joins: tuple[int, ...] = ()
    """The ends of other walks, reached past a tower."""


@dataclass(frozen=True)
class Stretch:
    """Moat that baskets can fill."""

    edge: str
    foot: str
    tiles: tuple[Tile, ...]

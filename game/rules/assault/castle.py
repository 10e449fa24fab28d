"""The castle as the rules know it: places, what leads where, and what sees what."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game.board.grid import flood
from game.board.model import Tile

PlaceKind = Literal["start", "hill", "edge", "foot", "walk", "courtyard", "passage", "room", "roof"]
Barrier = Literal["gate", "keep", "tower"]

RINGS: tuple[PlaceKind, ...] = ("start", "hill", "edge", "foot")
"""The ground outside, from the farthest to the nearest."""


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


@dataclass(frozen=True)
class Place:
    """It holds as many men as it has tiles."""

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

    @property
    def outside(self) -> bool:
        return self.kind in RINGS


@dataclass(frozen=True)
class Way:
    """A gate, door or stair. It lets `width` men of a side through in a turn."""

    name: str
    outer: str
    inner: str
    width: int
    tiles: tuple[Tile, ...]
    barrier: Barrier | None = None
    crenel: int | None = None
    """Where it meets a walk."""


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


@dataclass(frozen=True)
class Castle:
    sides: tuple[str, ...]
    places: dict[str, Place]
    ways: dict[str, Way]
    crenels: tuple[Crenel, ...]
    stretches: dict[str, Stretch]
    """By the name of their moat edge."""

    def of_kind(self, kind: PlaceKind) -> tuple[Place, ...]:
        return self._by_kind.get(kind, ())

    def ring(self, kind: PlaceKind, side: str) -> list[Place]:
        """A side's places of one kind, but for those in front of a gate."""
        return [place for place in self.of_kind(kind) if side in place.sides and not place.gate]

    def frontage(self, foot: str) -> int:
        """How many men can try for the inside at once from a wall foot, but by a gate."""
        return len(self.walk_above[foot].crenels) if foot in self.walk_above else 0

    def moves_to(self, goal: str) -> dict[str, int]:
        """How many moves each place is from a goal, with every door open and no enemy about."""
        if goal not in self._moves:
            self._moves[goal] = flood([goal], lambda name: self.places[name].links)
        return self._moves[goal]

    def along_walk(self, start: int) -> tuple[int, ...]:
        """The crenels of one walk that are joined to one of them, the nearest first."""
        if start not in self._along:
            crenels, walk = self.crenels, self.crenels[start].walk
            reached = flood(
                [start], lambda at: [it for it in crenels[at].beside if crenels[it].walk == walk]
            )
            self._along[start] = tuple(reached)
        return self._along[start]

    @cached_property
    def doors(self) -> tuple[Way, ...]:
        """The gates and doors: the ways that stop attackers."""
        return tuple(way for way in self.ways.values() if way.barrier)

    @cached_property
    def inside(self) -> tuple[Place, ...]:
        return tuple(place for place in self.places.values() if not place.outside)

    @cached_property
    def bailey(self) -> tuple[Place, ...]:
        """Where men count towards a sack."""
        return self.of_kind("walk") + self.of_kind("courtyard")

    @cached_property
    def lies_open(self) -> bool:
        """Whether any way in from outside has no gate."""
        return any(self.places[it.outer].outside and not it.barrier for it in self.ways.values())

    @cached_property
    def walk_above(self) -> dict[str, Place]:
        """The wall section over each wall foot."""
        return {walk.overhangs: walk for walk in self.of_kind("walk") if walk.overhangs}

    @cached_property
    def _by_kind(self) -> dict[PlaceKind, tuple[Place, ...]]:
        places = self.places.values()
        kinds = {place.kind for place in places}
        return {kind: tuple(place for place in places if place.kind == kind) for kind in kinds}

    @cached_property
    def _moves(self) -> dict[str, dict[str, int]]:
        return {}

    @cached_property
    def _along(self) -> dict[int, tuple[int, ...]]:
        return {}

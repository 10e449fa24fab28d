"""The castle as the land rules have it: a floor for each part and each ward."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import dist
from typing import Literal

from game.board.grid import beside, in_reading_order
from game.board.model import Tile
from game.rules.castle.model import Castle
from game.rules.castle.parts import Part, PartKind
from game.rules.castle.places import WALL_LEVEL

FloorKind = Literal[PartKind, "keep", "courtyard"]
_ORDER = ("tower", "gate", "wall", "keep", "courtyard")
"""It settles ties, and so play."""


def middle_of(tiles: Sequence[Tile]) -> Tile:
    """The tile among them that is nearest to their centre."""
    centre = sum(x for x, _ in tiles) / len(tiles), sum(y for _, y in tiles) / len(tiles)
    return min(tiles, key=lambda tile: dist(tile, centre))


class Gaps(dict[Tile, float]):
    """The distance from any tile to the nearest of some, worked out when it is first wanted."""

    def __init__(self, tiles: Collection[Tile]) -> None:
        super().__init__(dict.fromkeys(tiles, 0.0))
        self.rim = [tile for tile in tiles if not all(near in self for near in beside(tile))]

    def __missing__(self, tile: Tile) -> float:
        return self.setdefault(tile, min([dist(tile, own) for own in self.rim]))


@dataclass(eq=False)
class Floor:
    """It holds one unit."""

    id: str
    name: str
    kind: FloorKind
    tiles: tuple[Tile, ...]
    level: int
    part: Part | None = None
    """What a cannon strikes. It cannot reach the keep."""
    touches: list[Floor] = field(default_factory=list, repr=False)
    feet: tuple[Tile, ...] = ()
    """The open ground from which it is attacked. Inner floors have none."""
    steps: dict[Floor, int] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.anchor = middle_of(self.tiles)
        """The tile of a unit that is on it."""
        self.gaps = Gaps(self.tiles)


def floors_of(castle: Castle) -> list[Floor]:
    return sorted(_floors(castle), key=lambda floor: _ORDER.index(floor.kind))


def _floors(castle: Castle) -> Iterator[Floor]:
    places, parts = castle.places, castle.parts.copy()
    for gate in [it for it in parts.values() if it.kind == "gate"]:
        passage = places[castle.ways[gate.id].inner]
        house = [it for it in parts.values() if _is_gatehouse(castle, it, passage.id)]
        tiles = [*passage.tiles, *(tile for it in house for tile in parts.pop(it.id).tiles)]
        yield Floor(gate.id, gate.name, "gate", in_reading_order(tiles), WALL_LEVEL, gate)
    for part in (it for it in parts.values() if it.kind != "gate"):
        top = places[part.places[0]]
        kind: FloorKind = "keep" if top.keep else part.kind
        yield Floor(part.id, part.name, kind, part.tiles, top.level, None if top.keep else part)
    for yard in (places[at] for at in castle.wards):
        tiles = sorted(yard.tiles + yard.clutter)
        yield Floor(yard.id, yard.name, "courtyard", tuple(tiles), yard.level)


def _is_gatehouse(castle: Castle, part: Part, passage: str) -> bool:
    """A roof with no room under it, beside a gate."""
    roofs = all(castle.places[at].kind == "roof" for at in part.places) and part.kind == "tower"
    return roofs and passage in dict(part.touches) and not castle.places[part.places[0]].keep

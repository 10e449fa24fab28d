"""A map as the rules see it: terrain and named areas, with nothing left of Tiled."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.board.picture import Picture

Tile = tuple[int, int]
"""Column and row, from 0 at the top left, as Tiled's status bar shows them."""

Point = tuple[float, float]

GROUND = "ground"


def is_ticked(properties: dict[str, str], name: str) -> bool:
    """Tiled makes a new property a string, so a switch may have been typed."""
    return properties.get(name, "").casefold() in ("true", "yes", "on", "1")


@dataclass(frozen=True)
class Shape:
    """The part of a tile that a terrain fills, for its shadow."""

    tile: Tile
    terrain: str
    outline: tuple[Point, ...] = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))


@dataclass(frozen=True)
class Area:
    """An object drawn in Tiled, and the tiles whose centres it holds, in reading order."""

    name: str
    kind: str
    """The object's class, in lower case with underscores."""
    tiles: tuple[Tile, ...]
    properties: dict[str, str]

    @property
    def corner(self) -> Tile | None:
        """The tile by which a message points to it."""
        return self.tiles[0] if self.tiles else None


@dataclass(frozen=True)
class Board:
    name: str
    """The map's file name, for messages."""
    terrain: tuple[tuple[str, ...], ...]
    """Row by row: the `terrain` property of the topmost tile that has one, or `ground`."""
    areas: tuple[Area, ...]
    properties: dict[str, str]
    picture: Picture
    timber: tuple[Tile, ...] = ()
    """Where the tile that gives the terrain is of timber."""
    shapes: tuple[Shape, ...] = ()
    """On tiles that slanting or round things share, the lowest first."""

    @property
    def width(self) -> int:
        return len(self.terrain[0])

    @property
    def height(self) -> int:
        return len(self.terrain)

    def tiles(self) -> Iterator[Tile]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def terrain_at(self, tile: Tile) -> str:
        return self.terrain[tile[1]][tile[0]]

    def areas_of(self, kind: str) -> list[Area]:
        return [area for area in self.areas if area.kind == kind]

"""The sheet of tiles being packed, and the Tiled terrain brushes that use them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count, product

from PIL import Image

from tools.tileset.blob import CORNERS
from tools.tileset.svg import TILE, Point, render

COLUMNS = 16


@dataclass(frozen=True)
class Tile:
    """`joins` names the edges and corners at which a brush's terrain carries on."""

    label: str
    terrain: str | None
    image: Image.Image
    joins: frozenset[str] = frozenset()
    probability: float = 1
    outline: tuple[Point, ...] = ()
    """The part of it that has its terrain's height, if not the whole."""
    outline_of: str | None = None
    """That terrain, where the tile has too little of it to count."""


@dataclass(frozen=True)
class Brush:
    """A Tiled wangset of one colour; its kind is "corner", "edge" or "mixed"."""

    name: str
    kind: str
    colour: str
    tile_ids: list[int]


@dataclass
class Sheet:
    tiles: dict[int, Tile] = field(default_factory=dict)
    brushes: list[Brush] = field(default_factory=list)
    section_start: int = 0
    kept: set[int] = field(default_factory=set)
    """Ids within a stamp, which stay empty if it does not use them."""

    @property
    def rows(self) -> int:
        return max(self.tiles, default=-1) // COLUMNS + 1

    def start_section(self) -> None:
        """Carry on from a fresh row, so that like tiles lie together in Tiled's palette."""
        self.section_start = self.rows * COLUMNS

    def add(self, tile: Tile) -> int:
        tile_id = self._room_for(1, 1)
        self.tiles[tile_id] = tile
        return tile_id

    def add_brush(self, name: str, kind: str, colour: str, tiles: Iterable[Tile]) -> None:
        self.start_section()
        self.brushes.append(Brush(name, kind, colour, [self.add(tile) for tile in tiles]))

    def derive_brush(self, name: str, fellow: str, tiles: Iterable[Tile]) -> None:
        """A corner brush that takes from another the tiles that it has not itself."""
        base = next(brush for brush in self.brushes if brush.name == fellow)
        own = [self.add(tile) for tile in tiles]
        has = {self.tiles[it].joins for it in own}
        borrowed = [it for it in base.tile_ids if _by_corners(self.tiles[it].joins) not in has]
        if base.kind == "mixed":
            borrowed = [it for it in borrowed if _is_plain(self.tiles[it].joins)]
        self.brushes.append(Brush(name, "corner", base.colour, own + borrowed))

    def add_drawing(
        self, label: str, terrain: str | None, body: str, columns: int = 1, rows: int = 1
    ) -> None:
        self.add_stamp(label, render(body, columns, rows), lambda _x, _y: terrain)

    def add_stamp(
        self, label: str, image: Image.Image, terrain: Callable[[int, int], str | None]
    ) -> None:
        """A picture of several tiles stays in one piece, to be picked up whole."""
        columns, rows = image.width // TILE, image.height // TILE
        corner = self._room_for(columns, rows)
        for x, y in product(range(columns), range(rows)):
            part = image.crop((x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE))
            name = label if columns == rows == 1 else f"{label} {x},{y}"
            self.tiles[corner + y * COLUMNS + x] = Tile(name, terrain(x, y), part)

    def add_parts(self, label: str, size: int, parts: Mapping[tuple[int, int], Tile]) -> None:
        """A square stamp that has no tile where it has nothing to show."""
        corner = self._room_for(size, size)
        for x, y in product(range(size), repeat=2):
            self.kept.add(tile_id := corner + y * COLUMNS + x)
            if part := parts.get((x, y)):
                self.tiles[tile_id] = replace(part, label=f"{label} {x},{y}")

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (COLUMNS * TILE, self.rows * TILE))
        for tile_id, tile in self.tiles.items():
            image.paste(tile.image, (tile_id % COLUMNS * TILE, tile_id // COLUMNS * TILE))
        return image

    def _room_for(self, columns: int, rows: int) -> int:
        offsets = [y * COLUMNS + x for x, y in product(range(columns), range(rows))]
        return next(
            corner
            for corner in count(self.section_start)
            if corner % COLUMNS + columns <= COLUMNS
            and not any(corner + it in self.tiles or corner + it in self.kept for it in offsets)
        )


def _by_corners(joins: frozenset[str]) -> frozenset[str]:
    return joins.intersection(CORNERS)


def _is_plain(joins: frozenset[str]) -> bool:
    """Whether it joins at no side but those next to its corners."""
    corners = _by_corners(joins)
    return bool(corners) and joins == corners.union(*corners)

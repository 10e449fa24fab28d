"""The sheet of tiles being packed, and the Tiled terrain brushes that use them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count, product

from PIL import Image

from tools.tileset.svg import TILE, render

COLUMNS = 16


@dataclass(frozen=True)
class Tile:
    """`joins` names the edges and corners at which a brush's terrain carries on."""

    label: str
    terrain: str | None
    image: Image.Image
    joins: frozenset[str] = frozenset()
    probability: float = 1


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
            and not any(corner + offset in self.tiles for offset in offsets)
        )

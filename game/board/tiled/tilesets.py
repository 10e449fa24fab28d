"""What each tile number of a map stands for."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.board.model import Tile
from game.board.tiled import limits
from game.board.tiled.images import Image, Images
from game.board.tiled.nodes import Node, quoted
from game.board.tiled.properties import class_of, properties_of
from game.board.tiled.reading import Reading

NUMBER_BITS = 0x0FFF_FFFF
"""The part of a gid that is the tile's number."""
FLIP_BITS = 0xE000_0000
"""The part that flips it. The one bit left over turns hexagons, and Tiled ignores it here."""

Rect = tuple[int, int, int, int]


@dataclass(frozen=True)
class TileType:
    kind: str
    properties: dict[str, str]
    image: Image
    rect: Rect
    offset: tuple[float, float]
    anchor: tuple[float, float]
    """The point of a tile object that its x and y give, as shares of its width and height."""
    fills_cell: bool
    keeps_shape: bool


class Tileset:
    """Opens an image only when one of its tiles is asked for."""

    def __init__(self, node: Node, images: Images) -> None:
        self.node = node
        self._images = images
        self._tiles = {tile.whole("id", 0, NUMBER_BITS): tile for tile in node.all("tile")}
        self._sheet = node.first("image")
        self._sheet_image: Image | None = None
        shift = node.first("tileoffset")
        self._offset = (shift.number("x"), shift.number("y")) if shift else (0.0, 0.0)

    def tile(self, index: int) -> TileType | None:
        tile = self._tiles.get(index)
        art = self._art(index)
        if art is None:
            return None
        if tile and (animation := tile.first("animation")) and (frame := animation.first("frame")):
            art = self._art(frame.whole("tileid", 0, NUMBER_BITS)) or art
        return TileType(
            class_of(tile) if tile else "",
            properties_of(tile) if tile else {},
            *art,
            self._offset,
            self._anchor,
            fills_cell=self.node.get("tilerendersize") == "grid",
            keeps_shape=self.node.get("fillmode") == "preserve-aspect-fit",
        )

    @cached_property
    def _anchor(self) -> tuple[float, float]:
        name = self.node.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        return (
            0.0 if name.endswith("left") else 1.0 if name.endswith("right") else 0.5,
            0.0 if name.startswith("top") else 1.0 if name.startswith("bottom") else 0.5,
        )

    def _art(self, index: int) -> tuple[Image, Rect] | None:
        if self._sheet:
            self._sheet_image = self._sheet_image or self._images.of(self._sheet)
            return self._cut(self._sheet_image, index)
        tile = self._tiles.get(index)
        if tile is None or (source := tile.first("image")) is None:
            return None
        image = self._images.of(source)
        x, y = tile.whole("x", 0, image.width - 1, 0), tile.whole("y", 0, image.height - 1, 0)
        width = tile.whole("width", 1, image.width - x, image.width - x)
        height = tile.whole("height", 1, image.height - y, image.height - y)
        return image, (x, y, width, height)

    def _cut(self, sheet: Image, index: int) -> tuple[Image, Rect] | None:
        """Like Tiled, this trusts the image's real size over the one that the tileset recalls."""
        width = self.node.whole("tilewidth", 1, limits.IMAGE_SIDE)
        height = self.node.whole("tileheight", 1, limits.IMAGE_SIDE)
        margin = self.node.whole("margin", 0, limits.IMAGE_SIDE, 0)
        spacing = self.node.whole("spacing", 0, limits.IMAGE_SIDE, 0)
        columns = max(0, (sheet.width - margin + spacing) // (width + spacing))
        rows = max(0, (sheet.height - margin + spacing) // (height + spacing))
        if index >= columns * rows:
            return None
        row, column = divmod(index, columns)
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        return sheet, (x, y, width, height)


class Tilesets:
    """The tilesets of a map and of its templates, under one numbering."""

    def __init__(self, reading: Reading, images: Images) -> None:
        self.used: dict[int, TileType] = {}
        self._reading = reading
        self._images = images
        self._by_file: dict[Path, Tileset | None] = {}
        self._numbers: dict[tuple[Tileset, int], int] = {}

    def listed_in(self, root: Node) -> "Numbering":
        """A map or a template numbers its tiles in its own way."""
        starts: dict[int, Tileset | None] = {}
        for entry in root.all("tileset"):
            first = entry.whole("firstgid", 1, NUMBER_BITS)
            if first in starts:
                self._reading.note(entry.problem("has another's firstgid. Remove one of them."))
            starts[first] = None
            with self._reading.noting():
                starts[first] = self._load(entry)
        return Numbering(self, self._reading, starts)

    def number_of(self, tileset: Tileset, index: int) -> int | None:
        """A tile's key in `used`, if the tileset has such a tile."""
        if (tileset, index) not in self._numbers:
            tile = tileset.tile(index)
            if tile is None:
                return None
            self._reading.spend(limits.TILE_TYPES, 1, tileset.node)
            self._numbers[tileset, index] = number = len(self.used) + 1
            self.used[number] = tile
        return self._numbers[tileset, index]

    def _load(self, entry: Node) -> Tileset | None:
        if not entry.get("source"):
            return self._tileset(entry)
        path = self._reading.locate(entry)
        if path not in self._by_file:
            self._by_file[path] = None
            self._by_file[path] = self._tileset(self._reading.follow(entry, "source", "tileset"))
        return self._by_file[path]

    def _tileset(self, node: Node) -> Tileset:
        for owner in (node, *node.all("tile")):
            if (image := owner.first("image")) and image.get("source"):
                self._reading.locate(image)
        return Tileset(node, self._images)


class Numbering:
    """Turns one file's gids into those of `Tilesets.used`."""

    def __init__(
        self, tilesets: Tilesets, reading: Reading, starts: dict[int, Tileset | None]
    ) -> None:
        self._tilesets = tilesets
        self._reading = reading
        self._starts = starts
        self._firsts = sorted(starts)

    def gid(self, written: int, user: Node, tile: Tile | None = None) -> int:
        """Keeps the flips. A tile that cannot be had is noted as a problem, and is no tile."""
        number = written & NUMBER_BITS
        if not number:
            return 0
        fix = "Paint over it or erase it in Tiled."
        place = bisect_right(self._firsts, number)
        if not place:
            self._reading.note(user.problem(f"uses tile {number}, of no tileset. {fix}", tile))
            return 0
        first = self._firsts[place - 1]
        tileset = self._starts[first]
        if tileset is None:
            return 0
        with self._reading.noting():
            if found := self._tilesets.number_of(tileset, number - first):
                return found | written & FLIP_BITS
            name = quoted(tileset.node.get("name"))
            lack = f"uses tile {number - first} of the tileset {name}, which has no such tile."
            self._reading.note(user.problem(f"{lack} {fix}", tile))
        return 0

"""Paints a board with the game's own tileset, whose tiles are known by their labels."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from xml.etree import ElementTree

from game.board.grid import COMPASS
from game.board.laying import UNFLIPPED, Flips, Piece, laid
from game.board.model import Board, Tile
from game.board.picture import PictureLayer, TileImage
from game.core.folders import MAPS

TILESET = MAPS / "escalade.tsx"
TILE_PX = 64
COLUMNS = 16

_CORNERS = {"ne": (1, 0), "se": (1, 1), "sw": (0, 1), "nw": (0, 0)}
_TURNS: tuple[Flips, ...] = (
    UNFLIPPED,
    (True, False, True),
    (True, True, False),
    (False, True, True),
)
_TURNED = "@"
"""After a label: so many quarter turns clockwise."""


@dataclass(frozen=True)
class Palette:
    tiles: dict[str, tuple[int, ...]]
    """The ids of each label's variants."""
    terrain: dict[str, str]
    outlines: dict[str, str] = field(default_factory=dict)

    def brushed(
        self, brush: str, tiles: Collection[Tile], joining: Collection[Tile] = ()
    ) -> dict[Tile, str]:
        """The labels that one of Tiled's terrain brushes would leave."""
        labels = {}
        for x, y in sorted(tiles):
            near = {way: (x + dx, y + dy) for way, (dx, dy) in COMPASS.items()}
            met = {way for way, tile in near.items() if tile in tiles or tile in joining}
            joins = [way for way in COMPASS if way in met and set(way) <= met]
            shape = "full" if len(joins) == len(COMPASS) else "-".join(joins) or "alone"
            labels[x, y] = f"{brush} {shape}"
        return labels

    def cornered(self, brush: str, corners: Collection[Tile]) -> dict[Tile, str]:
        """The same for a brush that paints the grid's points. A tile's own is its top left."""
        labels = {}
        touched = {(x - dx, y - dy) for x, y in corners for dx, dy in _CORNERS.values()}
        for x, y in sorted(touched):
            met = tuple(way for way, (dx, dy) in _CORNERS.items() if (x + dx, y + dy) in corners)
            labels[x, y] = next(it for it in _labels_for(brush, met) if it in self.tiles)
        return labels

    def ids_of(self, brush: str) -> set[int]:
        return {it for label, ids in self.tiles.items() if label.startswith(brush) for it in ids}

    def slanting_fellows(self, brush: str) -> dict[int, str]:
        """By the id of each tile at which a brush turns a square corner: the label that cuts it."""
        slanting, fellows = f"slanting {brush}", dict[int, str]()
        for label in self.tiles:
            if label.startswith(slanting):
                _, *square = _labels_for(slanting, tuple(label.split()[-1].split("-")))
                fellows |= dict.fromkeys(next(filter(None, map(self.tiles.get, square))), label)
        return fellows

    def stamp(self, label: str, corner: Tile, turns: int = 0) -> dict[Tile, str]:
        """A picture of one tile or several, by its top left. Only a square one can be turned."""
        parts = {(0, 0): label} if label in self.tiles else dict(self._stamps[label])
        last = max(map(max, parts))
        for _ in range(turns % len(_TURNS)):
            parts = {(last - y, x): part for (x, y), part in parts.items()}
        turned = f"{_TURNED}{turns % len(_TURNS)}" if turns else ""
        return {(corner[0] + x, corner[1] + y): part + turned for (x, y), part in parts.items()}

    def painted(self, board: Board, layers: Iterable[Mapping[Tile, str]]) -> Board:
        """The board with more layers on top. Its first image must be the tileset's."""
        picture, width, height = board.picture, board.width, board.height
        sprites = {sprite: number for number, sprite in enumerate(picture.sprites)}
        added, pieces = [], []
        for labels in layers:
            stamps = []
            for x, y in sorted(labels, key=lambda tile: tile[::-1]):
                if 0 <= x < width and 0 <= y < height:
                    label, _, turns = labels[x, y].partition(_TURNED)
                    variants, flips = self.tiles[label], _TURNS[int(turns or 0)]
                    number = variants[(x * x + 7 * x * y + 3 * y) % 11 % len(variants)]
                    index = sprites.setdefault(sprite_of(number, flips), len(sprites))
                    stamps.append((index, x * TILE_PX, y * TILE_PX))
                    terrain, outline = self.terrain.get(label, ""), self.outlines.get(label, "")
                    pieces.append(((x, y), Piece(terrain, label, outline, flips)))
            added += [PictureLayer(tuple(stamps))] if stamps else []
        picture = replace(picture, sprites=tuple(sprites), layers=(*picture.layers, *added))
        return laid(replace(board, picture=picture), pieces)

    @cached_property
    def _stamps(self) -> dict[str, dict[Tile, str]]:
        found: dict[str, dict[Tile, str]] = {}
        for label in self.tiles:
            if part := re.fullmatch(r"(.*) (\d+),(\d+)", label):
                found.setdefault(part[1], {})[int(part[2]), int(part[3])] = label
        return found


@cache
def stock_palette(*brushes: str) -> Palette:
    """The tiles whose labels begin with these words; with none, all."""
    tiles: dict[str, tuple[int, ...]] = {}
    terrain, outlines = {}, {}
    for tile in ElementTree.parse(TILESET).iterfind("tile"):
        properties = {it.attrib["name"]: it.attrib["value"] for it in tile.iter("property")}
        label = re.sub(r" \d+$", "", properties.get("label", ""))
        if label and (not brushes or label.startswith(brushes)):
            tiles[label] = (*tiles.get(label, ()), int(tile.attrib["id"]))
            if "terrain" in properties:
                terrain[label] = properties["terrain"]
            if "outline" in properties:
                outlines[label] = properties["outline"]
    return Palette(tiles, terrain, outlines)


@cache
def stock_sheet() -> bytes:
    """The tileset's image."""
    return TILESET.with_suffix(".png").read_bytes()


def is_plainly_painted(board: Board) -> bool:
    """Whether its picture is all whole tiles of one sheet laid out like the game's, on the grid."""
    picture = board.picture
    stamps = (stamp for layer in picture.layers for stamp in layer.stamps)
    return (
        picture.tile_size == (TILE_PX, TILE_PX)
        and len(picture.images) == 1
        and all(_unflipped(sprite) == sprite_of(tile_id(sprite)) for sprite in picture.sprites)
        and all(x % TILE_PX == y % TILE_PX == 0 for _, x, y in stamps)
    )


def tile_id(sprite: TileImage) -> int:
    return sprite.rect[1] // TILE_PX * COLUMNS + sprite.rect[0] // TILE_PX


@cache
def _labels_for(brush: str, corners: tuple[str, ...]) -> tuple[str, ...]:
    """Those that a tile with these corners painted may have, the best first."""
    square, met = brush.split()[-1], "-".join(corners)
    if len(corners) == len(_CORNERS):
        return f"{square} courtyard", f"{square} full"
    joins = "-".join(way for way in COMPASS if any(way in corner for corner in corners))
    return f"{brush} {met}", f"{square} {met}", f"{square} {joins}"


@cache
def sprite_of(tile: int, flips: Flips = UNFLIPPED) -> TileImage:
    box = tile % COLUMNS * TILE_PX, tile // COLUMNS * TILE_PX, TILE_PX, TILE_PX
    return TileImage(0, box, *flips)


def _unflipped(sprite: TileImage) -> TileImage:
    return replace(sprite, flip_x=False, flip_y=False, flip_diagonal=False)

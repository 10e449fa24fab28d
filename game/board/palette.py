"""Paints a board with the game's own tileset, whose tiles are known by their labels."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from xml.etree import ElementTree

from game.board.grid import COMPASS
from game.board.model import Board, Tile
from game.board.picture import PictureLayer, TileImage
from game.core.folders import MAPS

TILESET = MAPS / "escalade.tsx"
TILE_PX = 64
COLUMNS = 16


@dataclass(frozen=True)
class Palette:
    tiles: dict[str, tuple[int, ...]]
    """The ids of each label's variants."""
    terrain: dict[str, str]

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

    def painted(self, board: Board, layers: Iterable[Mapping[Tile, str]]) -> Board:
        """The board with more layers on top. Its first image must be the tileset's."""
        picture, terrain = board.picture, [list(row) for row in board.terrain]
        sprites = {sprite: number for number, sprite in enumerate(picture.sprites)}
        added = []
        for labels in layers:
            stamps = []
            for x, y in sorted(labels, key=lambda tile: tile[::-1]):
                if 0 <= x < board.width and 0 <= y < board.height:
                    variants = self.tiles[labels[x, y]]
                    sprite = _sprite(variants[(x * x + 7 * x * y + 3 * y) % 11 % len(variants)])
                    stamps.append(
                        (sprites.setdefault(sprite, len(sprites)), x * TILE_PX, y * TILE_PX)
                    )
                    terrain[y][x] = self.terrain.get(labels[x, y], terrain[y][x])
            added += [PictureLayer(tuple(stamps))] if stamps else []
        picture = replace(picture, sprites=tuple(sprites), layers=(*picture.layers, *added))
        return replace(board, terrain=tuple(map(tuple, terrain)), picture=picture)


@cache
def stock_palette(*brushes: str) -> Palette:
    """The tiles whose labels begin with these words; with none, all."""
    tiles: dict[str, tuple[int, ...]] = {}
    terrain = {}
    for tile in ElementTree.parse(TILESET).iterfind("tile"):
        properties = {it.attrib["name"]: it.attrib["value"] for it in tile.iter("property")}
        label = re.sub(r" \d+$", "", properties.get("label", ""))
        if label and (not brushes or label.startswith(brushes)):
            tiles[label] = (*tiles.get(label, ()), int(tile.attrib["id"]))
            if "terrain" in properties:
                terrain[label] = properties["terrain"]
    return Palette(tiles, terrain)


def is_plainly_painted(board: Board) -> bool:
    """Whether its picture is all whole tiles of one sheet laid out like the game's, on the grid."""
    picture = board.picture
    stamps = (stamp for layer in picture.layers for stamp in layer.stamps)
    return (
        picture.tile_size == (TILE_PX, TILE_PX)
        and len(picture.images) == 1
        and all(_unflipped(sprite) == _sprite(tile_id(sprite)) for sprite in picture.sprites)
        and all(x % TILE_PX == y % TILE_PX == 0 for _, x, y in stamps)
    )


def tile_id(sprite: TileImage) -> int:
    return sprite.rect[1] // TILE_PX * COLUMNS + sprite.rect[0] // TILE_PX


def _sprite(tile: int) -> TileImage:
    return TileImage(0, (tile % COLUMNS * TILE_PX, tile // COLUMNS * TILE_PX, TILE_PX, TILE_PX))


def _unflipped(sprite: TileImage) -> TileImage:
    return replace(sprite, flip_x=False, flip_y=False, flip_diagonal=False)

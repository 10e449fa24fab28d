"""Each tile's terrain: that of the topmost tile over its centre that has one, hidden or not."""

import math
from collections.abc import Iterator

from game.board.laying import Piece, laid
from game.board.model import Board, Tile
from game.board.tiled.properties import TERRAIN, fold
from game.board.tiled.pytmx_map import LaidTile, PytmxMap
from game.board.tiled.shapes import tiles_held
from game.board.tiled.tidy import ObjectLayer, TileLayer


def with_terrain(bare: Board, loaded: PytmxMap) -> Board:
    return laid(bare, _pieces(loaded))


def _pieces(loaded: PytmxMap) -> Iterator[tuple[Tile, Piece]]:
    for layer in loaded.tidy.layers:
        if isinstance(layer, TileLayer):
            yield from _painted(loaded, layer)
        elif isinstance(layer, ObjectLayer):
            yield from _placed(loaded, layer)


def _piece(cell: LaidTile) -> Piece:
    label, outline = (cell.tile.properties.get(name, "") for name in ("label", "outline"))
    return Piece(cell.terrain, label, outline, (cell.flip_x, cell.flip_y, cell.flip_diagonal))


def _painted(loaded: PytmxMap, layer: TileLayer) -> Iterator[tuple[Tile, Piece]]:
    left = math.ceil(layer.look.offset[0] / loaded.grid.tile_width - 0.5)
    top = math.ceil(layer.look.offset[1] / loaded.grid.tile_height - 0.5)
    pieces: dict[LaidTile, Piece] = {}
    for y, row in enumerate(loaded.rows(layer), top):
        for x, cell in enumerate(row, left):
            if cell:
                yield (x, y), pieces.get(cell) or pieces.setdefault(cell, _piece(cell))


def _placed(loaded: PytmxMap, layer: ObjectLayer) -> Iterator[tuple[Tile, Piece]]:
    for placed in loaded.objects(layer):
        if placed.cell and (terrain := fold(placed.thing.properties.get(TERRAIN, ""))):
            piece = Piece(terrain, placed.thing.properties.get("label", ""))
            yield from ((tile, piece) for tile in tiles_held(placed, loaded.grid))

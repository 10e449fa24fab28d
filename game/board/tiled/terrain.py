"""Each tile's terrain: that of the topmost tile over its centre that has one, hidden or not."""

import math
from collections.abc import Iterator

from game.board.model import GROUND, Tile
from game.board.tiled.properties import TERRAIN, fold
from game.board.tiled.pytmx_map import PytmxMap
from game.board.tiled.shapes import tiles_held
from game.board.tiled.tidy import ObjectLayer, TileLayer


def terrain_of(loaded: PytmxMap) -> tuple[tuple[str, ...], ...]:
    found: dict[Tile, str] = {}
    for layer in loaded.tidy.layers:
        if isinstance(layer, TileLayer):
            found.update(_painted(loaded, layer))
        elif isinstance(layer, ObjectLayer):
            found.update(_placed(loaded, layer))
    columns, rows = range(loaded.grid.width), range(loaded.grid.height)
    return tuple(tuple(found.get((x, y), GROUND) for x in columns) for y in rows)


def _painted(loaded: PytmxMap, layer: TileLayer) -> Iterator[tuple[Tile, str]]:
    left = math.ceil(layer.look.offset[0] / loaded.grid.tile_width - 0.5)
    top = math.ceil(layer.look.offset[1] / loaded.grid.tile_height - 0.5)
    for y, row in enumerate(loaded.rows(layer), top):
        for x, cell in enumerate(row, left):
            if cell and cell.terrain:
                yield (x, y), cell.terrain


def _placed(loaded: PytmxMap, layer: ObjectLayer) -> Iterator[tuple[Tile, str]]:
    for placed in loaded.objects(layer):
        if placed.cell and (terrain := fold(placed.thing.properties.get(TERRAIN, ""))):
            yield from ((tile, terrain) for tile in tiles_held(placed, loaded.grid))

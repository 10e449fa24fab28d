"""The board's areas: every object that has a class or a name."""

from game.board.model import Area, Tile
from game.board.tiled import limits
from game.board.tiled.pytmx_map import Placed, PytmxMap
from game.board.tiled.reading import Reading
from game.board.tiled.shapes import span, tiles_held
from game.board.tiled.tidy import MapSize, ObjectLayer
from game.core.errors import Problem


def areas_of(loaded: PytmxMap, reading: Reading) -> tuple[Area, ...]:
    """Sorted by what they are, so that ids, layers and stacking order do not matter."""
    objects = [
        placed
        for layer in loaded.tidy.layers
        if isinstance(layer, ObjectLayer)
        for placed in loaded.objects(layer)
        if placed.thing.shape != "text" and (placed.thing.kind or placed.thing.name or placed.cell)
    ]
    for placed in objects:
        columns, rows = span(placed, loaded.grid)
        reading.spend(limits.COVERED, max(1, len(columns)) * len(rows), placed.thing.node)
    areas = []
    for placed in objects:
        thing = placed.thing
        if thing.kind or thing.name:
            tiles = tiles_held(placed, loaded.grid)
            if thing.kind and not tiles:
                reading.note(_holds_nothing(placed, loaded.grid))
            areas.append(
                Area(thing.name, thing.kind, tiles, dict(sorted(thing.properties.items())))
            )
    return tuple(sorted(areas, key=_order))


def _order(area: Area) -> tuple[str, str, list[Tile], list[tuple[str, str]]]:
    return area.kind, area.name, [(y, x) for x, y in area.tiles], list(area.properties.items())


def _holds_nothing(placed: Placed, grid: MapSize) -> Problem:
    thing = placed.thing
    x, y = int(thing.origin[0] // grid.tile_width), int(thing.origin[1] // grid.tile_height)
    tile = (x, y) if 0 <= x < grid.width and 0 <= y < grid.height else None
    if thing.shape == "polyline":
        fault = "is an open line, so it holds no tiles. Close it, or draw a rectangle."
    elif tile:
        fault = "holds the centre of no tile. Make it wider; View > Snapping > Snap to Grid helps."
    else:
        fault = "holds no tile of the map. Move it onto the map, or remove it."
    return thing.node.problem(fault, tile)

"""A tidied map loaded by pytmx, which gives its rows, flips, terrain and turned outlines."""

from contextlib import redirect_stdout
from dataclasses import dataclass
from io import StringIO
from xml.etree.ElementTree import Element, SubElement

from game.board.model import Point
from game.board.tiled.objects import MapObject
from game.board.tiled.properties import TERRAIN, fold
from game.board.tiled.tidy import ObjectLayer, TidyMap, TileLayer
from game.board.tiled.tilesets import TileType

with redirect_stdout(StringIO()):  # it imports pygame, which prints a banner
    import pytmx


@dataclass(frozen=True, eq=False)
class LaidTile:
    """A tile, as it was laid."""

    tile: TileType
    terrain: str
    flip_x: bool
    flip_y: bool
    flip_diagonal: bool


@dataclass(frozen=True)
class Placed:
    """An object, its outline in map pixels, and its tile if it is a tile object."""

    thing: MapObject
    outline: list[Point]
    cell: LaidTile | None


class PytmxMap:
    def __init__(self, tidy: TidyMap) -> None:
        self.tidy = tidy
        self.grid = tidy.grid
        self._tmx = pytmx.TiledMap(invert_y=False).parse_xml(_plain_xml(tidy))
        self._cells = {
            gid: LaidTile(tidy.tiles[number], self._terrain(gid), *map(bool, flips))
            for number, laid in self._tmx.gidmap.items()
            for gid, flips in laid
        }

    def rows(self, layer: TileLayer) -> list[list[LaidTile | None]]:
        return [[self._cells.get(gid) for gid in row] for row in self._loaded(layer).data]

    def objects(self, layer: ObjectLayer) -> list[Placed]:
        return [
            Placed(thing, loaded.apply_transformations(), self._cells.get(loaded.gid))
            for thing, loaded in zip(layer.objects, self._loaded(layer), strict=True)
        ]

    def _loaded(self, layer: TileLayer | ObjectLayer) -> pytmx.TiledElement:
        return self._tmx.get_layer_by_name(str(self.tidy.layers.index(layer)))

    def _terrain(self, gid: int) -> str:
        return fold((self._tmx.get_tile_properties_by_gid(gid) or {}).get(TERRAIN, ""))


def _plain_xml(tidy: TidyMap) -> Element:
    """Layers are named by their place, as pytmx regroups them and a map may repeat a name."""
    size = {"width": str(tidy.grid.width), "height": str(tidy.grid.height)}
    root = Element("map", size)
    tileset = SubElement(root, "tileset", firstgid="1")
    for number, tile in tidy.tiles.items():
        if terrain := tile.properties.get(TERRAIN):
            properties = SubElement(SubElement(tileset, "tile", id=str(number - 1)), "properties")
            SubElement(properties, "property", name=TERRAIN, value=terrain)
    for place, layer in enumerate(tidy.layers):
        if isinstance(layer, TileLayer):
            parent = SubElement(root, "layer", size, name=str(place))
            SubElement(parent, "data", encoding="csv").text = ",".join(map(str, layer.gids))
        elif isinstance(layer, ObjectLayer):
            parent = SubElement(root, "objectgroup", name=str(place))
            parent.extend([_object_xml(thing) for thing in layer.objects])
    return root


def _object_xml(thing: MapObject) -> Element:
    names = ("x", "y", "width", "height", "rotation", "gid")
    values = (*thing.origin, *thing.size, thing.rotation, thing.gid)
    element = Element("object", dict(zip(names, map(str, values), strict=True)))
    if thing.corners:
        SubElement(element, "polygon", points=" ".join(f"{x},{y}" for x, y in thing.corners))
    return element

"""A map's files, checked and brought together: no groups, templates or encodings are left."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.board.tiled import limits
from game.board.tiled.cells import gids_of
from game.board.tiled.images import Image, Images
from game.board.tiled.layers import LayerLook, ungrouped
from game.board.tiled.nodes import Node, quoted
from game.board.tiled.objects import MapObject, Objects
from game.board.tiled.properties import VERSION, properties_of
from game.board.tiled.reading import Reading
from game.board.tiled.tilesets import Numbering, Tilesets, TileType


@dataclass(frozen=True)
class MapSize:
    width: int
    height: int
    tile_width: int
    tile_height: int


@dataclass(frozen=True, eq=False)
class TileLayer:
    node: Node
    look: LayerLook
    gids: list[int]


@dataclass(frozen=True, eq=False)
class ObjectLayer:
    node: Node
    look: LayerLook
    objects: list[MapObject]


@dataclass(frozen=True, eq=False)
class ImageLayer:
    node: Node
    look: LayerLook
    image: Image


TidyLayer = TileLayer | ObjectLayer | ImageLayer


@dataclass(frozen=True)
class TidyMap:
    node: Node
    grid: MapSize
    properties: dict[str, str]
    tiles: dict[int, TileType]
    layers: list[TidyLayer]


def tidy_map(path: Path, reading: Reading) -> TidyMap:
    """Parts with problems are noted in `reading` and left out."""
    root = reading.open(path, "map")
    properties = _map_properties(root, reading)
    grid = _grid(root, reading)
    members = list(ungrouped(root, LayerLook(), reading))
    for node, _ in members:
        reading.spend(limits.CELLS, grid.width * grid.height * (node.tag == "layer"), node)
        reading.spend(limits.OBJECTS, len(node.all("object")), node)

    images = Images(reading)
    tilesets = Tilesets(reading, images)
    numbering = tilesets.listed_in(root)
    objects = Objects(reading, tilesets, numbering)
    layers: list[TidyLayer] = []
    for node, look in members:
        with reading.noting():
            if node.tag == "layer":
                layers.append(TileLayer(node, look, _cells(node, grid, numbering)))
            elif node.tag == "objectgroup":
                layers.append(ObjectLayer(node, look, objects.of_layer(node, look)))
            elif (image := node.first("image")) and image.get("source"):
                reading.locate(image)
                if look.visible:
                    layers.append(ImageLayer(node, look, images.of(image)))
    return TidyMap(root, grid, properties, tilesets.used, layers)


def _map_properties(root: Node, reading: Reading) -> dict[str, str]:
    properties: dict[str, str] = {}
    with reading.noting():
        properties = properties_of(root)
    version = properties.get(VERSION) or "1"
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", version):
        fix = f"Set it to {limits.FORMAT_VERSION} in Map > Map Properties."
        reading.note(root.problem(f"has {quoted(version)} for its format, {VERSION}. {fix}"))
    elif int(version) > limits.FORMAT_VERSION:
        raise root.bad(
            f"is in format {version} (its property {VERSION}), and this Escalade reads up to "
            f"format {limits.FORMAT_VERSION}. Update the game."
        )
    return properties


def _grid(root: Node, reading: Reading) -> MapSize:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        fix = "In Map > Map Properties, set Orientation to Orthogonal."
        reading.note(root.problem(f"is {quoted(orientation)}, but the game needs squares. {fix}"))
    if root.flag("infinite"):
        raise root.bad(
            "is infinite, but a board needs edges. In Map > Map Properties, untick Infinite."
        )
    width, height = root.number("width"), root.number("height")
    if max(width, height) > limits.MAP_SIDE:
        raise root.bad(
            f"is {width:.0f}x{height:.0f} tiles, and the limit is "
            f"{limits.MAP_SIDE}x{limits.MAP_SIDE}. Make it smaller with Map > Resize Map."
        )
    return MapSize(
        root.whole("width", 1, limits.MAP_SIDE),
        root.whole("height", 1, limits.MAP_SIDE),
        root.whole("tilewidth", 1, limits.IMAGE_SIDE),
        root.whole("tileheight", 1, limits.IMAGE_SIDE),
    )


def _cells(layer: Node, grid: MapSize, numbering: Numbering) -> list[int]:
    size = layer.number("width", grid.width), layer.number("height", grid.height)
    if size != (grid.width, grid.height):
        raise layer.bad(
            f"is {size[0]:g}x{size[1]:g} tiles, but the map is {grid.width}x{grid.height}. "
            "Change a map's size only with Map > Resize Map."
        )
    written = gids_of(layer, grid.width * grid.height)
    gids: dict[int, int] = {}
    for place, gid in enumerate(written):
        if gid not in gids:
            gids[gid] = numbering.gid(gid, layer, (place % grid.width, place // grid.width))
    return [gids[gid] for gid in written]

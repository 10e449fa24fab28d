"""Objects, completed from their templates and tiles, and all placed by their top left corners."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from game.board.model import Point
from game.board.tiled import limits
from game.board.tiled.layers import LayerLook
from game.board.tiled.nodes import Node
from game.board.tiled.properties import class_of, properties_of
from game.board.tiled.reading import Reading
from game.board.tiled.tilesets import NUMBER_BITS, Numbering, Tilesets

_SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


@dataclass(frozen=True)
class MapObject:
    node: Node
    kind: str
    properties: dict[str, str]
    look: LayerLook
    shape: str
    origin: Point
    """In map pixels, with the layer's offset. The object turns about it."""
    size: Point
    rotation: float
    corners: tuple[Point, ...]
    """Of a polygon or a line, measured from the origin."""
    gid: int

    @property
    def name(self) -> str:
        return self.node.get("name").strip()


@dataclass(frozen=True)
class _Template:
    node: Node
    properties: dict[str, str]
    gid: int


def turned(point: Point, degrees: float) -> Point:
    """Clockwise on the screen, about (0, 0)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


class Objects:
    def __init__(self, reading: Reading, tilesets: Tilesets, numbering: Numbering) -> None:
        self._reading = reading
        self._tilesets = tilesets
        self._numbering = numbering
        self._templates: dict[Path, _Template | None] = {}

    def of_layer(self, layer: Node, look: LayerLook) -> list[MapObject]:
        """In the order in which Tiled draws them."""
        found = []
        for node in layer.all("object"):
            with self._reading.noting():
                found.append(self._read(node, look))
        if layer.get("draworder") != "index":
            found.sort(key=lambda thing: thing.node.number("y"))
        return found

    def _read(self, node: Node, look: LayerLook) -> MapObject:
        properties = properties_of(node)
        gid = self._gid(node, self._numbering)
        if node.get("template") and (template := self._template(node)):
            gid = gid or template.gid
            properties = template.properties | properties
            node = _completed(node, template.node)
        shape = node.first(*_SHAPES)
        thing = MapObject(
            node,
            class_of(node),
            properties,
            look.within(node),
            shape.tag if shape else "rectangle",
            (node.number("x") + look.offset[0], node.number("y") + look.offset[1]),
            (node.number("width"), node.number("height")),
            node.number("rotation"),
            self._corners(node, shape) if shape and shape.tag.startswith("poly") else (),
            gid,
        )
        if gid:
            thing = self._with_tile(thing)
        texts = (thing.name, thing.kind, *thing.properties, *thing.properties.values())
        self._reading.spend(limits.LETTERS, sum(map(len, texts)), node)
        return thing

    def _with_tile(self, thing: MapObject) -> MapObject:
        tile = self._tilesets.used[thing.gid & NUMBER_BITS]
        width, height = thing.size[0] or tile.rect[2], thing.size[1] or tile.rect[3]
        across, down = turned((width * tile.anchor[0], height * tile.anchor[1]), thing.rotation)
        return replace(
            thing,
            kind=thing.kind or tile.kind,
            properties=tile.properties | thing.properties,
            shape="rectangle",
            corners=(),
            origin=(thing.origin[0] - across, thing.origin[1] - down),
            size=(width, height),
        )

    def _gid(self, node: Node, numbering: Numbering) -> int:
        return numbering.gid(node.whole("gid", 0, 0xFFFF_FFFF, 0), node)

    def _corners(self, node: Node, shape: Node) -> tuple[Point, ...]:
        pairs = shape.get("points").split(maxsplit=limits.CORNERS.most)
        self._reading.spend(limits.CORNERS, len(pairs), node)
        if not pairs:
            raise node.bad("has no corners. Draw it again.")
        return tuple(
            (node.as_number(x, "corner"), node.as_number(y, "corner"))
            for x, _, y in (pair.partition(",") for pair in pairs)
        )

    def _template(self, user: Node) -> _Template | None:
        """None if it has already been found wanting."""
        path = self._reading.locate(user, "template")
        if path not in self._templates:
            self._templates[path] = None
            root = self._reading.follow(user, "template", "template")
            node = root.first("object")
            if node is None:
                raise root.bad("holds no object. Save it again with Save As Template in Tiled.")
            gid = self._gid(node, self._tilesets.listed_in(root))
            self._templates[path] = _Template(_essentials(node), properties_of(node), gid)
        return self._templates[path]


def _essentials(template: Node) -> Node:
    """What a template passes on, apart from its tile and its properties."""
    passed = ("name", "width", "height", "rotation", "visible", "opacity")
    attributes = {name: template.get(name) for name in passed if name in template.attributes}
    attributes["type"] = class_of(template)
    return replace(template, attributes=attributes, children=template.all(*_SHAPES)[:1])


def _completed(node: Node, template: Node) -> Node:
    own = {name: value for name, value in node.attributes.items() if value}
    return replace(
        node, attributes=template.attributes | own, children=node.children + template.children
    )

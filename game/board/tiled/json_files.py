"""Tiled's JSON files (.tmj, .tsj, .tj) as the nodes that their XML twins would give."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.board.tiled import limits
from game.board.tiled.nodes import Node
from game.core.errors import BadFile, Problem
from game.core.saves.portable import plain_number

SUFFIXES = (".tmj", ".tsj", ".tj", ".json")

_LISTS = {"tilesets": "tileset", "layers": "layer", "tiles": "tile", "objects": "object"}
_WRAPPED_LISTS = {"properties": "property", "animation": "frame"}
_SINGLES = ("tileoffset", "tileset", "object")
_LAYER_TYPES = ("objectgroup", "imagelayer", "group")


def parse_json(content: bytes, file: Path, count: Callable[[Node], None]) -> Node:
    try:
        document = json.loads(content, parse_float=plain_number)
        tag = document.get("type", "map" if "layers" in document else "JSON document")
        return _Converter(file, count).node(_text(tag), document, depth=1)
    except RecursionError as error:
        raise limits.PastLimit(Problem(str(file), limits.TOO_DEEP)) from error
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        message = "It is damaged, or not a Tiled file. Save it again from Tiled."
        raise BadFile(Problem(str(file), message, getattr(error, "lineno", None))) from error


class _Converter:
    def __init__(self, file: Path, count: Callable[[Node], None]) -> None:
        self._file = file
        self._count = count

    def node(self, tag: str, fields: dict[str, Any], depth: int) -> Node:
        if depth > limits.NESTING:
            raise limits.PastLimit(Problem(str(self._file), limits.TOO_DEEP))
        if tag == "layer" and fields.get("type") in _LAYER_TYPES:
            tag = fields["type"]
        node = self._leaf(tag, fields)
        for key, value in fields.items():
            if key in _LISTS:
                node.children += [self.node(_LISTS[key], item, depth + 1) for item in value]
            elif key in _SINGLES:
                node.children.append(self.node(key, value, depth + 1))
            elif child := self._part(key, value, fields):
                node.children.append(child)
        return node

    def _part(self, key: str, value: Any, fields: dict[str, Any]) -> Node | None:
        """The element that XML has where JSON has a field."""
        match key:
            case "properties" | "animation":
                part = self._leaf(key, {})
                part.children = [self._leaf(_WRAPPED_LISTS[key], item) for item in value]
            case "image":
                part = self._leaf(key, {"source": value, "trans": fields.get("transparentcolor")})
            case "data" if isinstance(value, str):
                compression = fields.get("compression")
                part = self._leaf(key, {"encoding": "base64", "compression": compression})
                part.text = value
            case "data":
                part = self._leaf(key, {"encoding": "csv"})
                part.text = ",".join(map(str, value[: limits.MAP_SIDE**2 + 1]))
            case "polygon" | "polyline":
                corners = value[: limits.CORNERS.most + 1]
                part = self._leaf(key, {"points": " ".join(f"{c['x']},{c['y']}" for c in corners)})
            case "ellipse" | "capsule" | "point" | "text" if value:
                part = self._leaf(key, {})
            case _:
                return None
        return part

    def _leaf(self, tag: str, fields: dict[str, Any]) -> Node:
        attributes = {
            key: _text(value)
            for key, value in fields.items()
            if isinstance(value, str | int | float)
        }
        node = Node(tag, attributes, self._file)
        self._count(node)
        return node


def _text(value: str | float) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    # JSON can spell half of a character, which nothing could then print or save.
    return str(value).encode(errors="replace").decode()

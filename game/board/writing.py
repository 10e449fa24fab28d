"""Writes a board that is plainly painted with the game's tileset as a Tiled map."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.board.model import Area, Board
from game.board.palette import TILE_PX, TILESET, stock_palette, stock_sheet, tile_id
from game.board.picture import PictureLayer
from game.board.tiled.limits import FILE_BYTES
from game.core.files import is_file, read_bytes, write_bytes


def write_map(board: Board, path: Path) -> None:
    """With a copy of the tileset beside it. Areas are taken for rectangles. Raises BadFile."""
    write_bytes(path, map_file(board, tileset=_tileset_beside(path, board)))


def map_file(board: Board, layer_names: Sequence[str] = (), tileset: str = TILESET.name) -> bytes:
    """It looks for the tileset beside it."""
    layers = board.picture.layers
    root = _element(
        None,
        "map",
        version="1.8",
        orientation="orthogonal",
        renderorder="right-down",
        width=board.width,
        height=board.height,
        tilewidth=TILE_PX,
        tileheight=TILE_PX,
        infinite=0,
        nextlayerid=len(layers) + 2,
        nextobjectid=len(board.areas) + 1,
    )
    _add_properties(root, board.properties)
    _element(root, "tileset", firstgid=1, source=tileset)
    for number, (layer, name) in enumerate(zip_longest(layers, layer_names), 1):
        _add_layer(root, board, number, layer, name)
    group = _element(root, "objectgroup", id=len(layers) + 1, name="areas")
    for number, area in enumerate(board.areas, 1):
        _add_area(group, number, area)
    indent(root, " ")
    document: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return document + b"\n"


def _tileset_beside(path: Path, board: Board) -> str:
    """One that is there may have been edited, and stays. If it is too old, ours is renamed."""
    picture = TILESET.with_suffix(".png")
    highest = max(map(tile_id, board.picture.sprites), default=0)
    name = TILESET.stem
    if is_file(theirs := path.parent / TILESET.name):
        count = re.search(rb'tilecount="(\d{1,9})"', read_bytes(theirs, FILE_BYTES))
        if count and int(count[1]) <= highest:
            name += f"-{max(map(max, stock_palette().tiles.values())) + 1}"
    tileset = TILESET.read_bytes().replace(picture.name.encode(), f"{name}.png".encode())
    for suffix, content in ((".tsx", tileset), (".png", stock_sheet())):
        if not is_file(file := path.parent / f"{name}{suffix}"):
            write_bytes(file, content)
    return f"{name}.tsx"


def _add_layer(
    root: Element, board: Board, number: int, layer: PictureLayer, name: str | None
) -> None:
    gids, ids = {}, []
    for index, x, y in layer.stamps:
        sprite = board.picture.sprites[index]
        flips = sprite.flip_x << 31 | sprite.flip_y << 30 | sprite.flip_diagonal << 29
        ids.append(tile_id(sprite))
        gids[x // TILE_PX, y // TILE_PX] = ids[-1] + 1 | flips
    node = _element(
        root,
        "layer",
        id=number,
        name=name or _name_for(ids),
        width=board.width,
        height=board.height,
    )
    if layer.opacity < 1:
        node.set("opacity", str(layer.opacity))
    rows = (
        ",".join(str(gids.get((x, y), 0)) for x in range(board.width)) for y in range(board.height)
    )
    _element(node, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _name_for(ids: list[int]) -> str:
    """A layer is named after what most of it is painted with."""
    labels = {tile: label for label, tiles in stock_palette().tiles.items() for tile in tiles}
    things = (
        re.sub(r" ([nsew-]+|full|alone|\d.*)\b.*$", "", labels.get(it, "tiles")) for it in ids
    )
    return Counter(things).most_common(1)[0][0]


def _add_area(group: Element, number: int, area: Area) -> None:
    (left, top), (right, bottom) = area.tiles[0], area.tiles[-1]
    box = {"x": left, "y": top, "width": right - left + 1, "height": bottom - top + 1}
    pixels = {key: tiles * TILE_PX for key, tiles in box.items()}
    node = _element(group, "object", id=number, name=area.name, type=area.kind, **pixels)
    _add_properties(node, area.properties)


def _add_properties(parent: Element, properties: Mapping[str, str]) -> None:
    if properties:
        node = _element(parent, "properties")
        for name, value in properties.items():
            kind = (
                "int" if value.isdecimal() else "bool" if value in ("true", "false") else "string"
            )
            _element(node, "property", name=name, type=kind, value=value)


def _element(parent: Element | None, tag: str, /, **attributes: object) -> Element:
    written = {key: str(value) for key, value in attributes.items()}
    return Element(tag, written) if parent is None else SubElement(parent, tag, written)

"""The sheet as a Tiled tileset file."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tools.tileset.blob import COMPASS, CORNERS
from tools.tileset.sheet import COLUMNS, Brush, Sheet, Tile
from tools.tileset.svg import TILE


def tileset_xml(sheet: Sheet, image_name: str) -> bytes:
    root = Element(
        "tileset",
        version="1.8",
        name="escalade",
        tilewidth=str(TILE),
        tileheight=str(TILE),
        tilecount=str(sheet.rows * COLUMNS),
        columns=str(COLUMNS),
    )
    SubElement(
        root, "image", source=image_name, width=str(COLUMNS * TILE), height=str(sheet.rows * TILE)
    )
    root.extend(_tile(tile_id, sheet.tiles[tile_id]) for tile_id in sorted(sheet.tiles))
    SubElement(root, "wangsets").extend([_wangset(brush, sheet) for brush in sheet.brushes])
    indent(root, " ")
    document: bytes = tostring(root, encoding="UTF-8", xml_declaration=True)
    return document + b"\n"


def _tile(tile_id: int, tile: Tile) -> Element:
    element = Element("tile", id=str(tile_id))
    if tile.probability != 1:
        element.set("probability", str(tile.probability))
    properties = SubElement(element, "properties")
    SubElement(properties, "property", name="label", value=tile.label)
    if tile.outline:
        points = " ".join(f"{round(x / TILE, 2):g},{round(y / TILE, 2):g}" for x, y in tile.outline)
        value = f"{tile.outline_of or tile.terrain} {points}"
        SubElement(properties, "property", name="outline", value=value)
    if tile.terrain:
        SubElement(properties, "property", name="terrain", value=tile.terrain)
    return element


def _wangset(brush: Brush, sheet: Sheet) -> Element:
    icon = str(brush.tile_ids[0])
    element = Element("wangset", name=brush.name, type=brush.kind, tile=icon)
    SubElement(
        element, "wangcolor", name=brush.name, color=brush.colour, tile=icon, probability="1"
    )
    for tile_id in brush.tile_ids:
        if joins := sheet.tiles[tile_id].joins:
            joins = joins.intersection(CORNERS) if brush.kind == "corner" else joins
            wang_id = ",".join("1" if way in joins else "0" for way in COMPASS)
            SubElement(element, "wangtile", tileid=str(tile_id), wangid=wang_id)
    return element

"""The map's picture: what Tiled shows of its tile layers, tile objects and image layers."""

import math
from collections.abc import Iterator

from game.board.model import Point
from game.board.picture import Picture, PictureLayer, TileImage, Tint
from game.board.tiled import limits
from game.board.tiled.images import Image
from game.board.tiled.nodes import Node
from game.board.tiled.objects import MapObject, turned
from game.board.tiled.pytmx_map import LaidTile, PytmxMap
from game.board.tiled.reading import Reading
from game.board.tiled.tidy import ImageLayer, ObjectLayer, TidyLayer, TileLayer

Stamp = tuple[int, int, int]


def picture_of(loaded: PytmxMap, reading: Reading) -> Picture:
    drawing = _Drawing(loaded, reading)
    visible = [layer for layer in loaded.tidy.layers if layer.look.visible]
    # Tile layers take longest, so the others are held to the limits first.
    quickest_first = sorted(visible, key=lambda layer: isinstance(layer, TileLayer))
    stamps = {layer: tuple(drawing.stamps(layer)) for layer in quickest_first}
    layers = [PictureLayer(stamps[layer], layer.look.opacity) for layer in visible if stamps[layer]]
    tile_size = loaded.grid.tile_width, loaded.grid.tile_height
    return Picture(tile_size, tuple(drawing.images), tuple(drawing.sprites), tuple(layers))


class _Drawing:
    """Numbers the images and sprites as the layers come to use them."""

    def __init__(self, loaded: PytmxMap, reading: Reading) -> None:
        self.images: dict[bytes, int] = {}
        self.sprites: dict[TileImage, int] = {}
        self._loaded = loaded
        self._grid = loaded.grid
        self._reading = reading

    def stamps(self, layer: TidyLayer) -> Iterator[Stamp]:
        match layer:
            case TileLayer():
                yield from self._tiles(layer)
            case ImageLayer():
                yield from self._backdrop(layer)
            case ObjectLayer():
                for placed in self._loaded.objects(layer):
                    if placed.cell and placed.thing.look.visible:
                        yield self._tile_object(placed.thing, placed.cell, layer)

    def _tiles(self, layer: TileLayer) -> Iterator[Stamp]:
        order = self._loaded.tidy.node.get("renderorder")
        across, down = -1 if order.startswith("left") else 1, -1 if order.endswith("up") else 1
        in_first_cell: dict[LaidTile, Stamp] = {}
        for y, row in list(enumerate(self._loaded.rows(layer)))[::down]:
            for x, cell in list(enumerate(row))[::across]:
                if cell:
                    if cell not in in_first_cell:
                        in_first_cell[cell] = self._tile(cell, layer)
                    sprite, left, top = in_first_cell[cell]
                    yield sprite, left + x * self._grid.tile_width, top + y * self._grid.tile_height

    def _tile(self, cell: LaidTile, layer: TileLayer) -> Stamp:
        """A tile of any size stands on the bottom left corner of its cell."""
        cell_size = self._grid.tile_width, self._grid.tile_height
        box = cell_size if cell.tile.fills_cell else cell.tile.rect[2:]
        size, shift = _fitted(cell, box)
        if cell.flip_diagonal:
            box, size = (box[1], box[0]), (size[1], size[0])
        left = layer.look.offset[0] + shift[0] + (box[0] - size[0]) / 2
        top = layer.look.offset[1] + shift[1] + cell_size[1] - (box[1] + size[1]) / 2
        return self._sprite(cell, size, 0.0, layer.look.tint, layer.node), _px(left), _px(top)

    def _tile_object(self, thing: MapObject, cell: LaidTile, layer: ObjectLayer) -> Stamp:
        size, shift = _fitted(cell, thing.size)
        middle = thing.size[0] / 2 + shift[0], thing.size[1] / 2 + shift[1]
        across, down = turned(middle, thing.rotation)
        width, height = _turned_box(size, thing.rotation)
        red, green, blue, alpha = thing.look.tint
        if layer.look.opacity:
            alpha = round(alpha * thing.look.opacity / layer.look.opacity)
        return (
            self._sprite(cell, size, thing.rotation % 360, (red, green, blue, alpha), thing.node),
            _px(thing.origin[0] + across - width / 2),
            _px(thing.origin[1] + down - height / 2),
        )

    def _backdrop(self, layer: ImageLayer) -> Iterator[Stamp]:
        image, node, grid = layer.image, layer.node, self._grid
        sprite = TileImage(
            self._image(image),
            (0, 0, image.width, image.height),
            tint=layer.look.tint,
            transparent=image.transparent,
        )
        number = self._number(sprite, node)
        left, top = map(_px, layer.look.offset)
        xs, ys = range(left, left + 1), range(top, top + 1)
        if node.flag("repeatx"):
            xs = range(left % -image.width, grid.width * grid.tile_width, image.width)
        if node.flag("repeaty"):
            ys = range(top % -image.height, grid.height * grid.tile_height, image.height)
        self._reading.spend(limits.CELLS, len(xs) * len(ys), node)
        return ((number, x, y) for y in ys for x in xs)

    def _sprite(self, cell: LaidTile, size: Point, rotation: float, tint: Tint, user: Node) -> int:
        tile = cell.tile
        own_size = tile.rect[:1:-1] if cell.flip_diagonal else tile.rect[2:]
        pixels = max(1, _px(size[0])), max(1, _px(size[1]))
        sprite = TileImage(
            self._image(tile.image),
            tile.rect,
            cell.flip_x,
            cell.flip_y,
            cell.flip_diagonal,
            size=None if pixels == own_size else pixels,
            rotation=rotation,
            tint=tint,
            transparent=tile.image.transparent,
        )
        return self._number(sprite, user)

    def _image(self, image: Image) -> int:
        return self.images.setdefault(image.content, len(self.images))

    def _number(self, sprite: TileImage, user: Node) -> int:
        if sprite not in self.sprites:
            drawn = math.prod(_turned_box(sprite.size or sprite.rect[2:], sprite.rotation))
            pixels = max(round(drawn), math.prod(sprite.rect[2:]))
            self._reading.spend(limits.SPRITE_PIXELS, pixels, user)
        return self.sprites.setdefault(sprite, len(self.sprites))


def _fitted(cell: LaidTile, box: Point) -> tuple[Point, Point]:
    """The size of a tile stretched to a box, and its tileset's drawing offset stretched with it."""
    tile = cell.tile
    width, height = tile.rect[2:]
    across, down = abs(box[0]) / width, abs(box[1]) / height
    if tile.keeps_shape:
        across = down = min(across, down)
    return (width * across, height * down), (tile.offset[0] * across, tile.offset[1] * down)


def _turned_box(size: Point, degrees: float) -> Point:
    top, side = turned((size[0], 0), degrees), turned((0, size[1]), degrees)
    return abs(top[0]) + abs(side[0]), abs(top[1]) + abs(side[1])


def _px(length: float) -> int:
    return math.floor(round(length, 6) + 0.5)

"""A map's layers while they are being painted."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from game.board.grid import points_within
from game.board.model import GROUND, Area, Board, Tile
from game.board.palette import TILE_PX, stock_palette, stock_sheet
from game.board.picture import Picture
from game.rules.castle.generator.shapes import Shape, box

LAYERS = (
    "ground", "mottling", "beach", "marsh", "track", "fields", "hill", "brow", "motte", "moat",
    "water", "courtyard", "paths", "weathering", "walls", "curves", "roof", "room", "fittings",
    "details", "scenery", "woods", "treetops",
)  # fmt: skip
"""From the bottom up."""
_SLANTING = ("moat", "water", "hill", "beach", "earth")


class Canvas:
    def __init__(self, left: int, top: int, width: int, height: int) -> None:
        self._left, self._top, self.width, self.height = left, top, width, height
        self.palette = stock_palette()
        self.all = box(left, top, width, height)
        self.bled = box(left - 2, top - 2, width + 4, height + 4)
        """What is painted past the edge shows no border there."""
        self._layers: dict[str, dict[Tile, str]] = {name: {} for name in LAYERS}
        self.lay("ground", dict.fromkeys(self.all, "ground full"))

    def lay(self, layer: str, labels: Mapping[Tile, str]) -> None:
        self._layers[layer].update(it for it in labels.items() if it[0] in self.all)

    def brush(self, layer: str, brush: str, tiles: Shape, joining: Collection[Tile] = ()) -> None:
        if brush in _SLANTING:
            labels = self.palette.cornered(f"slanting {brush}", points_within(tiles.union(joining)))
            self.lay(layer, {tile: labels[tile] for tile in tiles & labels.keys()})
        else:
            self.lay(layer, self.palette.brushed(brush, tiles, joining))

    def on(self, *layers: str) -> Shape:
        return {tile for layer in layers for tile in self._layers[layer]}

    def stamp(self, picture: str, corner: Tile, allowed: Shape, *layers: str) -> Shape:
        """On the first of the layers that has room. Returns its tiles: none, if it did not fit."""
        labels = self.palette.stamp(picture, corner)
        for layer in layers if allowed.issuperset(labels) else ():
            if self._layers[layer].keys().isdisjoint(labels):
                self.lay(layer, labels)
                return set(labels)
        return set()

    @property
    def layer_names(self) -> tuple[str, ...]:
        return tuple(name for name, labels in self._layers.items() if labels)

    def board(self, name: str, areas: Iterable[Area], properties: dict[str, str]) -> Board:
        terrain = ((GROUND,) * self.width,) * self.height
        picture = Picture((TILE_PX, TILE_PX), (stock_sheet(),))
        # The order in which they are read from a file, so that the map kept is the game played.
        areas = sorted(areas, key=lambda it: (it.kind, it.name, it.tiles[0][::-1]))
        placed = (replace(it, tiles=tuple(map(self._on_map, it.tiles))) for it in areas)
        layers = ({self._on_map(at): it[at] for at in it} for it in self._layers.values())
        return self.palette.painted(
            Board(name, terrain, tuple(placed), properties, picture), layers
        )

    def _on_map(self, tile: Tile) -> Tile:
        return tile[0] - self._left, tile[1] - self._top

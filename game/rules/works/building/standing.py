"""A castle that stands on a map already: the pieces that it was laid out in, and its price."""

from itertools import product
from math import ceil

from game.board.grid import beside
from game.board.model import Board, Tile, is_ticked
from game.rules.castle.model import Castle
from game.rules.castle.survey.vocabulary import MASONRY
from game.rules.works.actions import Layout
from game.rules.works.building import layout as layouts
from game.rules.works.building.layout import EMPTY, GATE, KEEP, METAL_GATE, TOWER, WALL, Cell
from game.rules.works.building.masonry import CELL, Masonry
from game.rules.works.model import Building


def layout_on(board: Board) -> Layout | None:
    """Read from the stones themselves. None if the builder could not have laid them so."""
    tiles = product(range(board.width), range(board.height))
    stone = {tile for tile in tiles if board.terrain_at(tile) in (*MASONRY, "slit")}
    if not stone:
        return None
    xs, ys = {x for x, _ in stone}, {y for _, y in stone}
    for dx, dy in product((0, 1), repeat=2):  # A tower fills its cell, and a wall does not.
        corner = min(xs) - dx, min(ys) - dy
        columns, rows = (max(xs) - corner[0]) // CELL + 1, (max(ys) - corner[1]) // CELL + 1
        layout = _read(board, corner, columns, rows, stone)
        if layouts.ring_of(layout) and Masonry(layout, corner).stone == stone:
            return layout
    return None


def price_of(rules: Building, castle: Castle) -> int:
    """Of one that the builder did not lay out: as much wall, and as many towers and gates."""
    price = rules.wall * ceil(len(castle.crenels) / CELL)
    for part in castle.parts.values():
        floors = [castle.places[it] for it in part.places]
        if part.kind == "gate":
            price += rules.metal_gate if part.metal else rules.gate
        elif part.kind == "tower" and not floors[0].overhangs:  # A gate comes with its house.
            price += rules.keep if floors[0].keep else rules.tower
    stairs = {way.tiles for way in castle.ways.values() if way.stair and way.tiles}
    return price + rules.stair * len(stairs)


def _read(board: Board, corner: Tile, columns: int, rows: int, stone: set[Tile]) -> Layout:
    keep = {tile for area in board.areas_of("keep") for tile in area.tiles}
    metal = [it for it in board.areas_of("gate") if is_ticked(it.properties, "metal")]
    before_metal = {tile for area in metal for tile in area.tiles}

    def cell_of(tile: Tile) -> Cell:
        return (tile[0] - corner[0]) // CELL, (tile[1] - corner[1]) // CELL

    def letter(tile: Tile) -> str:
        if tile in keep:
            return KEEP
        terrain = board.terrain_at(tile) if tile in stone else ""
        if terrain == "gate":
            return GATE if before_metal.isdisjoint(beside(tile)) else METAL_GATE
        return {"wall": WALL, "roof": TOWER}.get(terrain, EMPTY)

    letters = {
        (x, y): letter((corner[0] + CELL * x + 1, corner[1] + CELL * y + 1))
        for x, y in product(range(columns), range(rows))
    }
    for tile in product(range(board.width), range(board.height)):
        if board.terrain_at(tile) == "stair":
            heads = [cell_of(it) for it in beside(tile) if it in stone]
            heads = [it for it in heads if letters[it] in WALL + TOWER]
            if head := min(heads, key=lambda it: letters[it] != WALL, default=None):
                letters[head] = letters[head].lower()
    return tuple("".join(letters[x, y] for x in range(columns)) for y in range(rows))

"""A layout, tile by tile: where its walls, roofs, gates, stairs and moat lie."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import dist

from game.board.grid import BEARINGS, around, beside, in_reading_order, patches, square
from game.board.model import Area, Tile
from game.rules.works.actions import Layout
from game.rules.works.building import layout as layouts
from game.rules.works.building.layout import GATES, METAL_GATE, TOWER, WALL, Cell

CELL = 3
"""A piece is this many tiles square."""
MOAT = 2
APPROACH = 6
"""How many tiles before a gate are its own ground."""


class Keep:
    """A hall in a ring of roof. It leaves the last row of its cells bare, to stand at the door."""

    def __init__(self, first_middle: Tile) -> None:
        left, top = first_middle[0] - 1, first_middle[1] - 1
        self.tiles = tuple((left + x, top + y) for y in range(5) for x in range(6))
        self.hall = {(left + x, top + y) for y in range(1, 4) for x in range(1, 5)}
        self.door = left + 2, top + 4
        self.slits = (left + 1, top + 3), (left + 4, top + 3)
        self.roof = set(self.tiles) - self.hall - {self.door}


class Masonry:
    def __init__(self, layout: Layout, corner: Tile) -> None:
        self._layout, self._corner = layout, corner
        self.pieces = layouts.pieces_of(layout)
        self.facing = {it: layouts.facing(layout, it) for it in self._cells_of(GATES)}
        self.towers = {it: square(self.middle(it), 1) for it in self._cells_of(TOWER)}
        self.gatehouses = {it: self._before(it, (-1, 0, 1), (-2, 2)) for it in self.facing}
        self.gates = {it: self._before(it, (0,), (-1, 0, 1)) for it in self.facing}
        self.passages = {t for it in self.facing for t in self._before(it, (-1,), (-1, 0, 1))}
        self.roofs = {t for it in (*self.towers.values(), *self.gatehouses.values()) for t in it}
        whole = layouts.has_whole_keep(layout)
        self.keep = Keep(self.middle(layouts.keep_of(layout)[0])) if whole else None
        buildings = self.roofs.union(self.passages, *self.gates.values())
        buildings.update(self.keep.tiles if self.keep else ())
        self.walls = {t for it in self._cells_of(WALL) for t in self._arms(it)} - buildings
        self.stone = buildings | self.walls
        ring = layouts.ring_of(layout)
        self.within = self._within(ring)
        """All inside the line of the walls, under towers too. Empty until the ring is closed."""
        self.yard = self.within - self.stone
        self.stairs = {it: self._stair(it) for it in layouts.stairs_of(layout)}
        """The tile of each piece's stair and the step from it to the piece, if there is room."""
        plot = {tile for cell in ring for tile in square(self.middle(cell), 1)} | self.within
        self.moat = {near for tile in plot for near in square(tile, MOAT)} - plot

    def middle(self, cell: Cell) -> Tile:
        return self._corner[0] + CELL * cell[0] + 1, self._corner[1] + CELL * cell[1] + 1

    def track(self) -> set[Tile]:
        return {t for it in self.facing for t in self._before(it, range(APPROACH + 3), (-1, 0, 1))}

    def areas(self) -> Iterator[Area]:
        """What someone would draw in Tiled. All are rectangles."""
        names: Counter[str] = Counter()

        def named(name: str) -> str:
            names[name] += 1
            return name if names[name] == 1 else f"{name} {names[name]}"

        yield from self._sides()
        for cell, tiles in self.towers.items():
            yield Area(named(f"{self._bearing(cell)} tower"), "tower", tuple(tiles), {})
        if self.keep:
            yield Area("keep", "keep", self.keep.tiles, {})
        for cell, step in self.facing.items():
            side = f"{BEARINGS[step]} " * (len(self.facing) > 1)
            house = in_reading_order(self._before(cell, (-1, 0, 1), range(-2, 3)))
            yield Area(named(f"{side}gatehouse"), "tower", house, {})
            ground = in_reading_order(self._before(cell, range(1, APPROACH + 1), range(-2, 3)))
            metal = {"metal": "true"} if self.pieces[cell] == METAL_GATE else {}
            yield Area(named(f"{side}gate"), "gate", ground, metal)

    def _cells_of(self, letters: str) -> list[Cell]:
        return [cell for cell, letter in self.pieces.items() if letter in letters]

    def _before(self, gate: Cell, ahead: Iterable[int], aside: Iterable[int]) -> list[Tile]:
        (x, y), (dx, dy) = self.middle(gate), self.facing[gate]
        return [
            (x + dx * far + dy * off, y + dy * far + dx * off) for far in ahead for off in aside
        ]

    def _arms(self, cell: Cell) -> list[Tile]:
        """From a piece's middle to those that it joins. A loose end runs straight on."""
        steps = [(i - cell[0], j - cell[1]) for i, j in layouts.joined(self.pieces, cell)] or [
            (1, 0)
        ]
        steps += [(-dx, -dy) for dx, dy in steps] if len(steps) == 1 else []
        x, y = self.middle(cell)
        return [(x, y), *((x + dx, y + dy) for dx, dy in steps)]

    def _within(self, ring: tuple[Cell, ...]) -> set[Tile]:
        line = {tile for cell in ring for tile in self._arms(cell)}
        (left, top), rows = self._corner, self._layout
        plot = {
            (left + x, top + y) for x in range(CELL * len(rows[0])) for y in range(CELL * len(rows))
        }
        return {t for patch in patches(plot - line) if self._corner not in patch for t in patch}

    def _stair(self, cell: Cell) -> tuple[Tile, Tile] | None:
        tower, middle = self.pieces[cell] == TOWER, self.middle(cell)
        own = set(square(middle, 1)) & (self.roofs if tower else self.walls)
        heart = self.middle((len(self._layout[0]) // 2, len(self._layout) // 2))
        spots = [
            (foot, (head[0] - foot[0], head[1] - foot[1]))
            for head in in_reading_order(own)
            for foot in beside(head)
            if (foot in self.yard if self.within else foot not in self.stone)
            if not tower or self.walls.isdisjoint(beside(foot))
        ]
        return min(spots, key=lambda it: (dist(it[0], middle), dist(it[0], heart)), default=None)

    def _sides(self) -> Iterator[Area]:
        """Each tile of wall is on the side that it looks out over."""
        by_side: dict[str, list[Tile]] = {}
        for x, y in in_reading_order(self.walls):
            out = [
                (i - x, j - y) for i, j in around((x, y))
                if (i, j) not in self.within and (i, j) not in self.stone
            ]  # fmt: skip
            step = next((step for step in BEARINGS if step in out), (0, out[0][1] if out else 1))
            by_side.setdefault(BEARINGS[step], []).append((x, y))
        for side, tiles in by_side.items():
            for run in patches(tiles, _next_across if side in ("north", "south") else _next_down):
                yield Area(side, "side", run, {})

    def _bearing(self, cell: Cell) -> str:
        def third(value: int, values: list[int], low: str, high: str) -> str:
            share = (value - min(values)) / max(1, max(values) - min(values))
            return low if share < 0.3 else high if share > 0.7 else ""

        down = third(cell[1], [y for _, y in self.pieces], "north", "south")
        across = third(cell[0], [x for x, _ in self.pieces], "west", "east")
        return "-".join(filter(None, (down, across))) or "great"


def _next_across(tile: Tile) -> list[Tile]:
    return [(tile[0] + 1, tile[1])]


def _next_down(tile: Tile) -> list[Tile]:
    return [(tile[0], tile[1] + 1)]

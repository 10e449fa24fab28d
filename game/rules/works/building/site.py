"""The bare hill on which the defender builds, and the board that his castle makes of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from game.board.grid import BEARINGS, COMPASS, beside, square
from game.board.model import Board, Tile
from game.board.palette import Palette, is_plainly_painted, stock_palette
from game.board.vocabulary import Vocabulary
from game.core.errors import BadFile, Problem
from game.rules.castle.model import Castle
from game.rules.castle.survey import survey
from game.rules.castle.survey.vocabulary import VOCABULARY
from game.rules.works.actions import Lay, Layout
from game.rules.works.building import layout as layouts
from game.rules.works.building.layout import Cell, Fault
from game.rules.works.building.masonry import CELL, Masonry
from game.rules.works.model import WorksRules
from game.rules.works.stretches import with_every_stretch

Images = tuple[bytes, ...]

SITE = "site"
"""The class of the area in which the defender builds."""
WORDS = VOCABULARY | Vocabulary(classes={SITE: ()})
MOST_CELLS = 24
_BRUSHES = (
    *("track", "moat", "earth", "wall", "free wall", "roof", "passage", "gate", "stair"),
    *("room", "door"),
)
_CORNERS = {name: step for name, step in COMPASS.items() if all(step)}
_CASTLES_KEPT = 16


@dataclass(frozen=True)
class Site:
    bare: Board
    """Without its images, which a save holds once, with the board that is built."""
    corner: Tile
    columns: int
    rows: int
    palette: Palette

    @property
    def cleared(self) -> Layout:
        return (layouts.EMPTY * self.columns,) * self.rows

    def cell_at(self, tile: Tile) -> Cell | None:
        column, row = (tile[0] - self.corner[0]) // CELL, (tile[1] - self.corner[1]) // CELL
        return (column, row) if 0 <= column < self.columns and 0 <= row < self.rows else None

    def middle_of(self, cell: Cell) -> Tile:
        return self.corner[0] + CELL * cell[0] + 1, self.corner[1] + CELL * cell[1] + 1

    def tiles_of(self, cell: Cell) -> list[Tile]:
        return square(self.middle_of(cell), 1)

    def painted(self, layout: Layout, images: Images) -> Board:
        """Finished or not."""
        masonry, palette = Masonry(layout, self.corner), self.palette
        board = replace(self.bare, picture=replace(self.bare.picture, images=images))
        stone = {tile: _wall_label(masonry, tile) for tile in sorted(masonry.walls)}
        stone |= palette.brushed("roof", masonry.roofs)
        stone |= dict.fromkeys(sorted(masonry.passages), "passage")
        if keep := masonry.keep:
            if "door n-s" not in palette.tiles:  # The site of an old save has none for a keep.
                palette = stock_palette(*_BRUSHES)
            stone |= palette.brushed("roof", keep.roof) | palette.brushed("room", keep.hall)
            stone[keep.door] = "door n-s"
        for gate, tiles in masonry.gates.items():
            stone |= dict.fromkeys(tiles, f"gate {BEARINGS[masonry.facing[gate]][0]}")
        areas = sorted(masonry.areas(), key=lambda it: (it.kind, it.name, it.tiles[0][::-1]))
        stairs = filter(None, masonry.stairs.values())
        layers = (
            palette.brushed("track", masonry.track() if masonry.within else set()),
            palette.brushed("moat", masonry.moat),
            palette.brushed("earth", masonry.yard, masonry.stone),
            stone,
            {tile: f"stair {BEARINGS[step][0]}" for tile, step in stairs}
            | dict.fromkeys(keep.slits if keep else (), "room slit s"),
        )
        return replace(palette.painted(board, layers), areas=tuple(areas))

    def built(self, layout: Layout, images: Images) -> tuple[Board, Castle]:
        """Raises BadFile for a castle that cannot be played."""
        if layout not in self._built:
            if len(self._built) > _CASTLES_KEPT:
                self._built.clear()
            board = self.painted(layout, images)
            self._built[layout] = board, castle_on(board)
        return self._built[layout]

    def faults(self, rules: WorksRules, layout: Layout, images: Images) -> list[Fault]:
        found = list(layouts.faults(rules.building, layout))
        if blocked := _blocked_stairs(layout, self.corner):
            message = "No stair fits against this piece. Take its stair off, and try beside it."
            found.insert(0, Fault(message, blocked))
        if not found:
            try:
                self.built(layout, images)
            except BadFile as bad:
                cells = (self.cell_at(it.tile) for it in bad.problems if it.tile)
                message = "Some ground is shut off here. Give the walls a plainer shape."
                found.append(Fault(message, tuple(dict.fromkeys(filter(None, cells)))))
        return found

    def has_room_for_stair(self, layout: Layout, cell: Cell) -> bool:
        return cell not in _blocked_stairs(layout, self.corner)

    def ready_castles(self, rules: WorksRules, images: Images) -> Iterator[Lay]:
        """Those that fit the site and the purse."""
        for ready in rules.building.castles.values():
            layout = layouts.centred(ready.rows, self.columns, self.rows)
            if layout and not overspent(rules, layout) and not self.faults(rules, layout, images):
                yield Lay(layout, ready.title)

    @cached_property
    def _built(self) -> dict[Layout, tuple[Board, Castle]]:
        return {}


def budget_of(rules: WorksRules) -> int:
    return max(0, rules.muster.defender.points - rules.building.kept_for_men)


def overspent(rules: WorksRules, layout: Layout) -> int:
    return max(0, layouts.cost_of(rules.building, layout) - budget_of(rules))


def castle_on(board: Board) -> Castle:
    return with_every_stretch(survey(board, words=WORDS), board)


def site_on(board: Board) -> Site | None:
    """Raises BadFile for a site that cannot be built on."""
    areas = board.areas_of(SITE)
    if not areas:
        return None
    tiles = areas[0].tiles
    corner, last = (tiles[0], tiles[-1]) if tiles else ((0, 0), (0, 0))
    width, height = last[0] - corner[0] + 1, last[1] - corner[1] + 1
    columns, rows = width // CELL, height // CELL
    messages = []
    if len(areas) > 1 or len(tiles) != width * height or not 0 < max(columns, rows) <= MOST_CELLS:
        messages.append(f"Draw one site, as a rectangle of up to {MOST_CELLS * CELL} tiles a side.")
    if not is_plainly_painted(board):
        messages.append(
            "Paint a map that has a site in tile layers, with the game's tileset alone."
        )
    problems = [Problem(board.name, message, tile=corner) for message in messages]
    if problems := [*WORDS.problems(board), *problems]:
        raise BadFile(*problems)
    bare = replace(board, areas=(), picture=replace(board.picture, images=()))
    return Site(bare, corner, columns, rows, stock_palette(*_BRUSHES))


@lru_cache(maxsize=_CASTLES_KEPT)
def _blocked_stairs(layout: Layout, corner: Tile) -> tuple[Cell, ...]:
    return tuple(cell for cell, stair in Masonry(layout, corner).stairs.items() if stair is None)


def _wall_label(masonry: Masonry, tile: Tile) -> str:
    """A curtain wall faces out. One that encloses nothing yet has a parapet on both faces."""
    x, y = tile
    inside = [
        corner
        for corner, (dx, dy) in _CORNERS.items()
        if not masonry.within.isdisjoint(((x + dx, y), (x, y + dy), (x + dx, y + dy)))
    ]
    if 0 < len(inside) < len(_CORNERS):
        return f"wall {'-'.join(inside)}"
    joins = [way for way, near in zip("nesw", beside(tile), strict=True) if near in masonry.stone]
    return f"free wall {'-'.join(joins) or 'alone'}"

"""A map with nothing on it, whose ground the attacker lays out in play."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.board.model import GROUND, Board
from game.board.palette import is_plainly_painted
from game.core.dice import Dice
from game.core.errors import BadFile, Problem
from game.rules.warband.ground.choices import by_lot, ready_layouts
from game.rules.warband.ground.layout import Layout
from game.rules.warband.ground.painting import painted
from game.rules.warband.model import WarbandRules
from game.rules.warband.survey import WORDS

_BOARDS_KEPT = 8


@dataclass(frozen=True)
class BareField:
    board: Board
    """Without its images, which a save holds once, with the board that is laid out."""

    def laid_out(self, layout: Layout, images: tuple[bytes, ...]) -> Board:
        if layout not in self._boards:
            if len(self._boards) >= _BOARDS_KEPT:
                self._boards.clear()
            bare = replace(self.board, picture=replace(self.board.picture, images=images))
            self._boards[layout] = painted(bare, layout)
        return self._boards[layout]

    @cached_property
    def _boards(self) -> dict[Layout, Board]:
        return {}


def opening_ground(
    rules: WarbandRules, board: Board
) -> tuple[Board, BareField | None, Layout | None]:
    """The board that a battle opens on; and if the map is bare, that and its first layout.

    Raises BadFile for a bare map that cannot be laid out.
    """
    size = rules.ground.size
    if rules.ground.layout != "beck" or {it for row in board.terrain for it in row} != {GROUND}:
        return board, None, None
    first = next((it.layout for it in ready_layouts(rules)), None)
    first = first or by_lot(rules, Dice.seeded("ground"))
    faults = {
        f"A bare field is {size} by {size} tiles. Use Map > Resize Map.": (
            (board.width, board.height) != (size, size)
        ),
        "Paint a bare field in tile layers, with the game's tileset alone.": (
            not is_plainly_painted(board)
        ),
        "These bands leave no room to lay out the ground on a bare field. Play on a drawn map.": (
            first is None
        ),
    }
    problems = [Problem(board.name, message) for message, holds in faults.items() if holds]
    if (problems := [*WORDS.problems(board), *problems]) or first is None:
        raise BadFile(*problems)
    bare = BareField(replace(board, areas=(), picture=replace(board.picture, images=())))
    return bare.laid_out(first, board.picture.images), bare, first

"""The ground that is worth taking in a field battle."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from game.board.grid import square
from game.board.model import Area, Board, Tile
from game.core.errors import Problem
from game.core.names import folded
from game.core.sides import SIDES, Side
from game.rules.risk.floors import middle_of

RADIUS = 4
"""Inches. The least that an objective reaches, so that two sides can be in it."""
USUAL_WORTH = 2
WORTHS = range(1, 10)


class Objective(NamedTuple):
    name: str
    middle: Tile
    tiles: frozenset[Tile]
    worth: int
    sides: tuple[Side, ...] = SIDES
    """Those who score for it. The other can only deny it."""


def objectives_of(board: Board, open_ground: frozenset[Tile]) -> list[Objective]:
    """A map that marks none is fought for its crossroads and bridges, or else for its middle."""
    middle = Area("middle", "objective", ((board.width // 2, board.height // 2),), {})
    areas: Sequence[Area] = (
        board.areas_of("objective")
        or [*board.areas_of("crossroads"), *board.areas_of("bridge")]
        or [middle]
    )
    return [it for area in areas if (it := _objective(area, open_ground))]


def _objective(area: Area, open_ground: frozenset[Tile]) -> Objective | None:
    centre = middle_of(area.tiles)
    disc = (tile for tile in square(centre, RADIUS) if dist(tile, centre) < RADIUS + 0.5)
    if not (tiles := open_ground.intersection((*disc, *area.tiles))):
        return None
    middle = min(tiles, key=lambda tile: (dist(tile, centre), tile))
    sides = tuple(it for it in SIDES if _side(area) == it) or SIDES
    return Objective(area.name or area.kind, middle, tiles, _worth(area) or USUAL_WORTH, sides)


def _worth(area: Area) -> int | None:
    written = area.properties.get("worth", str(USUAL_WORTH))
    return next((it for it in WORTHS if written in (str(it), f"{it}.0")), None)


def _side(area: Area) -> str:
    return folded(area.properties.get("only_for", ""))


def objective_problems(board: Board, open_ground: frozenset[Tile]) -> Iterator[Problem]:
    for area in board.areas_of("objective"):
        name, fix = area.name or area.kind, None
        if _worth(area) is None:
            fix = f"Make the worth of the {name} a whole number from 1 to {WORTHS[-1]}."
        elif _side(area) not in ("", *SIDES):
            fix = f"Make 'only_for' of the {name} 'attacker' or 'defender', or leave it empty."
        elif _objective(area, open_ground) is None:
            fix = f"Nobody can stand in the {name}. Draw it over open ground."
        if fix:
            yield Problem(board.name, fix, tile=area.corner)

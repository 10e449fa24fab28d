"""Castles typed as text, a letter a tile."""

from collections.abc import Iterable

from game.board.model import Area, Board
from game.board.picture import Picture

TERRAINS = {
    ".": "ground",
    "~": "moat",
    "w": "water",
    "b": "bridge",
    ",": "marsh",
    "^": "hill",
    "T": "obstacle",
    "#": "wall",
    "R": "roof",
    "o": "room",
    "s": "slit",
    "D": "door",
    "p": "passage",
    "G": "gate",
    "=": "stair",
}
MARGIN = 9
"""The open ground that is put round a plan. Tiles on the board are this much farther in."""


def area(kind: str, name: str, columns: range, rows: range, **properties: str) -> Area:
    """Over these columns and rows of a plan."""
    tiles = tuple((x + MARGIN, y + MARGIN) for y in rows for x in columns)
    return Area(name, kind, tiles, properties)


def board_of(plan: str, areas: Iterable[Area], **properties: str) -> Board:
    rows = plan.split()
    blank = ["." * len(rows[0])] * MARGIN
    padded = ("." * MARGIN + row + "." * MARGIN for row in (*blank, *rows, *blank))
    terrain = tuple(tuple(TERRAINS[letter] for letter in row) for row in padded)
    ordered = sorted(areas, key=lambda it: (it.kind, it.name))
    return Board("plan.tmx", terrain, tuple(ordered), properties, Picture())

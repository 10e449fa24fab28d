"""What tiles make of the ground as they are laid one on another."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.board.grid import in_reading_order
from game.board.model import Board, Point, Shape, Tile

Flips = tuple[bool, bool, bool]
"""Across, down and on the diagonal, which is made first."""
UNFLIPPED: Flips = (False, False, False)

_TIMBER = re.compile(r"\b(timber|palisade)\b", re.IGNORECASE)
_SHARE = r"(?:0|1|0\.\d{1,4})"
_OUTLINE = re.compile(rf"(\w+)((?: {_SHARE},{_SHARE}){{3,32}})")


class Piece(NamedTuple):
    """A tile of a tileset, by its properties."""

    terrain: str
    label: str
    outline: str = ""
    """A terrain, then the corners of the part of the tile that it fills."""
    flips: Flips = UNFLIPPED


def laid(board: Board, pieces: Iterable[tuple[Tile, Piece]]) -> Board:
    """The board's ground with these on top, the lowest first. Its picture is left as it is."""
    terrain, timber = [list(row) for row in board.terrain], set(board.timber)
    width, height = board.width, board.height
    shapes: dict[Tile, list[Shape]] = {}
    for shape in board.shapes:
        shapes.setdefault(shape.tile, []).append(shape)
    for (x, y), piece in pieces:
        if not (0 <= x < width and 0 <= y < height):
            continue
        is_timber, fills, outline = _understood(piece)
        if outline:
            pile = shapes.setdefault((x, y), [Shape((x, y), terrain[y][x])])
            pile.append(Shape((x, y), fills, outline))
        elif piece.terrain:
            shapes.pop((x, y), None)
        if piece.terrain:
            terrain[y][x] = piece.terrain
            (timber.add if is_timber else timber.discard)((x, y))
    return replace(
        board,
        terrain=tuple(map(tuple, terrain)),
        timber=in_reading_order(timber),
        shapes=tuple(shape for tile in in_reading_order(shapes) for shape in shapes[tile]),
    )


@lru_cache(maxsize=2048)
def _understood(piece: Piece) -> tuple[bool, str, tuple[Point, ...]]:
    """An `outline` of any other form is some other program's."""
    found = _OUTLINE.fullmatch(piece.outline)
    pairs = (map(float, it.split(",")) for it in found[2].split()) if found else ()
    outline = tuple(_flipped(x, y, piece.flips) for x, y in pairs)
    return bool(_TIMBER.search(piece.label)), found[1] if found else "", outline


def _flipped(x: float, y: float, flips: Flips) -> Point:
    x, y = (y, x) if flips[2] else (x, y)
    return round(1 - x, 4) if flips[0] else x, round(1 - y, 4) if flips[1] else y

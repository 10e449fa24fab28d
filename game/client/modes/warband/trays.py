"""A unit's tray: a plate under each man, on a rim that joins them into one block."""

from collections.abc import Iterator, Mapping
from math import dist

from game.client.contract.shapes import Piece, Point
from game.core.sides import Side
from game.rules.warband.state import WarbandBattle

_PLATE, _RIM = 1.02, 1.18
"""Neighbours' plates overlap, or the rim would show between them."""
_FEET = 0.14
"""How far below a man's middle his plate lies."""
_STRIP = 0.5
"""Of a plate: the size of those that lead to a man who stands apart."""


def rim_of(state: WarbandBattle, warband: int) -> str:
    """A side's two warbands are told apart by it."""
    side = state.rules.warbands[warband].side
    first = warband == state.setup.warbands_of(side)[0]
    return f"props/rim_{'gold' if first else 'white'}_{side}"


def tray(unit: int, side: Side, rim: str, men: Mapping[int, Point]) -> Iterator[Piece]:
    plates: list[tuple[object, Point, float]] = [(man, at, 1) for man, at in men.items()]
    for man, (x, y), (u, v) in _joints(men):
        steps = 1 if dist((x, y), (u, v)) < 1.3 else 3
        for step in range(1, steps + 1):
            share = step / (steps + 1)
            at = x + (u - x) * share, y + (v - y) * share
            plates.append(((man, step), at, 1 if steps == 1 and (x == u or y == v) else _STRIP))
    for key, (x, y), share in plates:
        size = _PLATE * share
        for layer, (picture, its) in enumerate(
            ((rim, size + _RIM - _PLATE), (f"props/tray_{side}", size)), -3
        ):
            at = x, y + _FEET
            yield Piece(
                ("tray", unit, key, layer), picture, at, 0, its, layer, shadow=False, pickable=False
            )


def _joints(men: Mapping[int, Point]) -> Iterator[tuple[int, Point, Point]]:
    """The shortest lines that join all of the men, where their own plates do not meet."""
    left = dict(men)
    joined = [left.pop(next(iter(left)))]
    while left:
        _, man, to = min((dist(at, it), man, it) for man, at in left.items() for it in joined)
        joined.append(at := left.pop(man))
        across, down = sorted((abs(at[0] - to[0]), abs(at[1] - to[1])))
        if down > _PLATE or across > _PLATE / 2:
            yield man, at, to

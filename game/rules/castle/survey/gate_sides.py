"""A side of its own for a gate in a face of the castle that has no wall to speak for it."""

from dataclasses import replace

from game.board.grid import BEARINGS, beside
from game.board.model import Area, Board
from game.rules.castle.model import Castle
from game.rules.castle.places import Way
from game.rules.castle.survey import format_1

_SAME_WAY = 0.7
"""The cosine of the widest angle between a gate and its side."""


def with_gate_sides(board: Board, castle: Castle) -> Board | None:
    """The board with a `side` over each gate that looks away from its own, if there is any."""
    board = format_1.for_assault(board)
    taken, areas = {it.casefold() for it in castle.sides}, []
    for gate in castle.outer_gates:
        out = _outwards(castle, gate)
        if out and not _looks_with_its_side(castle, gate, out):
            bearing = BEARINGS[max(BEARINGS, key=lambda step: (complex(*step) / out).real)]
            name = gate.name if bearing in taken else bearing
            areas.append(Area(name, "side", gate.tiles, {}))
    return replace(board, areas=(*board.areas, *areas)) if areas else None


def _outwards(castle: Castle, gate: Way) -> complex:
    foot = castle.places[gate.outer].tiles
    steps = ((tile, near) for tile in gate.tiles for near in beside(tile) if near in foot)
    return sum((complex(*near) - complex(*tile) for tile, near in steps), 0j)


def _looks_with_its_side(castle: Castle, gate: Way, out: complex) -> bool:
    sides = castle.places[gate.outer].sides
    crenels = (it for it in castle.crenels if castle.places[it.walk].sides == sides)
    facing = sum((complex(*it.below) - complex(*it.tile) for it in crenels if it.below), 0j)
    return bool(facing) and (facing / out).real >= _SAME_WAY * abs(facing / out)

"""A castle as bought pieces on a grid: what it costs, and whether it is finished."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from game.board.grid import beside, flood, patches
from game.core.words import counted
from game.rules.works.actions import Layout
from game.rules.works.model import Building

Cell = tuple[int, int]

EMPTY: Final = "."
WALL: Final = "W"
TOWER: Final = "T"
GATE: Final = "G"
METAL_GATE: Final = "M"
KEEP: Final = "K"
"""A keep covers a square of four cells, and joins no other piece."""
GATES: Final = GATE + METAL_GATE
LETTERS: Final = ".WwTtGMK"
"""A small letter is a piece with a stair against it."""


class Fault(NamedTuple):
    message: str
    cells: tuple[Cell, ...] = ()


def pieces_of(layout: Layout) -> dict[Cell, str]:
    """All but the keep, in capitals whether they have stairs or not."""
    return {cell: it.upper() for cell, it in _cells(layout) if it not in (EMPTY, KEEP)}


def keep_of(layout: Layout) -> tuple[Cell, ...]:
    return tuple(cell for cell, letter in _cells(layout) if letter == KEEP)


def keep_at(corner: Cell) -> tuple[Cell, ...]:
    x, y = corner
    return (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)


def has_whole_keep(layout: Layout) -> bool:
    return bool(keep := keep_of(layout)) and keep == keep_at(keep[0])


def stairs_of(layout: Layout) -> list[Cell]:
    return [cell for cell, letter in _cells(layout) if letter.islower()]


def with_letter(layout: Layout, cell: Cell, letter: str) -> Layout:
    column, row = cell
    changed = layout[row][:column] + letter + layout[row][column + 1 :]
    return (*layout[:row], changed, *layout[row + 1 :])


def centred(rows: Layout, columns: int, height: int) -> Layout | None:
    """A smaller layout in the middle of a larger grid. None if it does not fit."""
    width = max(map(len, rows), default=0)
    if width > columns or len(rows) > height:
        return None
    padded = [(EMPTY * ((columns - width) // 2) + row).ljust(columns, EMPTY) for row in rows]
    above = (height - len(rows)) // 2
    blank = [EMPTY * columns]
    return (*blank * above, *padded, *blank * (height - len(rows) - above))


def price_of(rules: Building, letter: str) -> int:
    prices = {WALL: rules.wall, TOWER: rules.tower, GATE: rules.gate, METAL_GATE: rules.metal_gate}
    return (prices | {KEEP: rules.keep}).get(letter.upper(), 0) + rules.stair * letter.islower()


def cost_of(rules: Building, layout: Layout) -> int:
    pieces = (letter for row in layout for letter in row if letter != KEEP)
    return sum(price_of(rules, letter) for letter in pieces) + rules.keep * bool(keep_of(layout))


def quarters_in(rules: Building, layout: Layout) -> int | None:
    """The most men that it houses, if that is limited."""
    if not (each := rules.quarters):
        return None
    pieces = (each.tower if it == TOWER else each.wall for it in pieces_of(layout).values())
    return sum(pieces) + each.keep * bool(keep_of(layout))


def stairs_needed(rules: Building, layout: Layout) -> int:
    return len(pieces_of(layout)) // rules.pieces_per_stair


@lru_cache(maxsize=8)  # Every gate and every check asks for it.
def ring_of(layout: Layout) -> tuple[Cell, ...]:
    """The pieces of the curtain wall, if they close a ring with ground inside it."""
    pieces = pieces_of(layout)
    ring = max(patches(pieces), key=len, default=())
    closed = all(len(joined(pieces, cell)) == 2 for cell in ring)
    return ring if closed and enclosed(layout, ring) else ()


@lru_cache(maxsize=8)
def enclosed(layout: Layout, ring: tuple[Cell, ...]) -> frozenset[Cell]:
    grid = {(x, y) for x in range(-1, len(layout[0]) + 1) for y in range(-1, len(layout) + 1)}
    return frozenset().union(*(it for it in patches(grid.difference(ring)) if (-1, -1) not in it))


def joined(pieces: dict[Cell, str], cell: Cell) -> list[Cell]:
    return [near for near in beside(cell) if near in pieces]


def unreachable(layout: Layout) -> tuple[Cell, ...]:
    """Walls lead to all that they join. Towers and gates do not lead to one another."""
    pieces = pieces_of(layout)
    reached = flood(
        stairs_of(layout),
        lambda cell: (it for it in joined(pieces, cell) if WALL in (pieces[cell], pieces[it])),
    )
    return tuple(cell for cell in pieces if cell not in reached)


def faults(rules: Building, layout: Layout) -> Iterator[Fault]:
    """All that keeps a castle from being finished, in the order in which to put it right."""
    pieces = pieces_of(layout)
    if not pieces:
        yield Fault("Lay walls and towers in a ring round a courtyard.")
        return
    yield from _ring_faults(layout, pieces)
    yield from _gate_faults(layout, pieces)
    yield from _keep_faults(layout)
    if (short := stairs_needed(rules, layout) - len(stairs_of(layout))) > 0:
        stairs = counted(short, "more stair")
        yield Fault(f"It needs {stairs}: one for every {rules.pieces_per_stair} pieces.")
    if cut_off := unreachable(layout):
        count = "One piece" if len(cut_off) == 1 else f"{len(cut_off)} pieces"
        mend = "Add a stair, or join it by walls to one."
        yield Fault(f"{count} cannot be reached from the ground. {mend}", cut_off)


def facing(layout: Layout, gate: Cell) -> Cell:
    """The step from a gate to the outside: until the ring is closed, away from the middle."""
    (x, y), ring = gate, ring_of(layout)
    across = not {(x - 1, y), (x + 1, y)}.isdisjoint(pieces_of(layout))
    along = not {(x, y - 1), (x, y + 1)}.isdisjoint(pieces_of(layout))
    dx, dy = (1, 0) if along and not across else (0, 1)
    if ring:
        turned = (x + dx, y + dy) in enclosed(layout, ring)
    else:
        turned = 2 * x < len(layout[0]) - 1 if dx else 2 * y < len(layout) - 1
    return (-dx, -dy) if turned else (dx, dy)


def _cells(layout: Layout) -> Iterator[tuple[Cell, str]]:
    return (((x, y), letter) for y, row in enumerate(layout) for x, letter in enumerate(row))


def _ring_faults(layout: Layout, pieces: dict[Cell, str]) -> Iterator[Fault]:
    joins = {cell: len(joined(pieces, cell)) for cell in pieces}
    curtain = {cell: n for cell, n in joins.items() if n or pieces[cell] != TOWER}
    ends = tuple(cell for cell, count in curtain.items() if count < 2)
    forks = tuple(cell for cell, count in curtain.items() if count > 2)
    if ends:
        yield Fault("The walls do not close. Join up the loose ends.", ends)
    if forks:
        yield Fault("The walls fork. Each piece of the ring joins just two others.", forks)
    if ends or forks:
        return
    if not (ring := ring_of(layout)):
        yield Fault("The walls must go round a courtyard.", tuple(pieces))
        return
    inside = enclosed(layout, ring)
    lone = {cell for cell in inside if cell in pieces and cell not in curtain}
    if astray := tuple(cell for cell in pieces if cell not in ring and cell not in lone):
        yield Fault("Only the ring, and lone towers within it, can be built.", astray)


def _keep_faults(layout: Layout) -> Iterator[Fault]:
    keep, ring = keep_of(layout), ring_of(layout)
    if keep and not has_whole_keep(layout):
        yield Fault("A castle has one keep, on a square of four squares.", keep)
    elif ring and not enclosed(layout, ring).issuperset(keep):
        yield Fault("The keep stands inside the walls.", keep)


def _gate_faults(layout: Layout, pieces: dict[Cell, str]) -> Iterator[Fault]:
    gates = [cell for cell, letter in pieces.items() if letter in GATES]
    if not gates:
        yield Fault("A castle needs a gate.")
    for x, y in gates:
        dx, dy = facing(layout, (x, y))
        ahead = [
            (x + dx * far + dy * aside, y + dy * far + dx * aside)
            for far in (1, 2)
            for aside in (-1, 0, 1)
        ]
        if {pieces.get((x + dy, y + dx)), pieces.get((x - dy, y - dx))} != {WALL}:
            yield Fault("A gate must be between two walls in a line, not by a tower.", ((x, y),))
        elif ring_of(layout) and not pieces.keys().isdisjoint(ahead):
            yield Fault("A gate needs open ground in front of it.", ((x, y),))

"""A barbican or a gatehouse across the moat, and the bridge that ties it to the castle."""

from itertools import permutations
from typing import NamedTuple

from game.board.grid import around, beside, flood, fringe, in_reading_order, patches
from game.board.model import GROUND, Tile
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.vocabulary import OPEN_GROUND

LONGEST_SPAN = 12
"""The most tiles between an outwork's gate and the castle's."""

Patch = tuple[Tile, ...]


class _Gate(NamedTuple):
    tiles: Patch
    work: int
    """Which body of masonry it is in."""
    yard: Patch
    """Empty for a gatehouse that stands alone."""


def join_outworks(
    draft: Draft, masonry: set[Tile], outside: set[Tile], enclosed: list[Patch]
) -> None:
    """The way from an outwork's back gate to the castle's becomes part of the outwork's yard.

    Whoever holds the outwork can open that gate, so it is no barrier.
    """
    dry = outside.intersection(draft.painted(*OPEN_GROUND)).difference(draft.painted("moat"))
    gates = [it for it in patches(draft.painted("gate", "passage")) if fringe(it) & dry]
    if len(gates) < 2:
        return
    work_at = {tile: n for n, work in enumerate(patches(masonry, around)) for tile in work}
    yard_at = {tile: yard for yard in enclosed for tile in yard}
    found = [
        _Gate(it, work_at[it[0]], max((yard_at.get(t, ()) for t in fringe(it)), key=len))
        for it in gates
    ]
    steps = {it.tiles: _steps_from(it.tiles, dry) for it in found}
    spans = [
        (span, back)
        for back, main in permutations(found, 2)
        if back.work != main.work and (len(back.yard), back.work) < (len(main.yard), main.work)
        if (span := _span(back.tiles, main.tiles, steps))
    ]
    joined = set()
    for span, back in sorted(spans, key=lambda it: len(it[0])):
        if back.work in joined or not outside.issuperset(span):
            continue
        joined.add(back.work)
        outside.difference_update(span)
        draft.spans.update(span)
        if back.yard in enclosed:
            enclosed.remove(back.yard)
            draft.repaint(back.tiles, GROUND)
            draft.back_gates.append(back.tiles)
            span += back.yard + back.tiles
        enclosed.append(in_reading_order(span))


def _steps_from(gate: Patch, dry: set[Tile]) -> dict[Tile, int]:
    first = in_reading_order(fringe(gate) & dry)
    return flood(first, lambda tile: filter(dry.__contains__, beside(tile)), LONGEST_SPAN - 1)


def _span(back: Patch, main: Patch, steps: dict[Patch, dict[Tile, int]]) -> Patch:
    """The tiles on the shortest ways between two gates, if those go round nothing."""
    there, home = steps[back], steps[main]
    lengths = {tile: there[tile] + home[tile] for tile in there if tile in home}
    direct = min(abs(x - i) + abs(y - j) for x, y in back for i, j in main) - 2
    return tuple(tile for tile, length in lengths.items() if length == direct)

"""How the men of a unit find their own tiles."""

from functools import lru_cache

from game.board.grid import flood
from game.rules.warband.bitboards import BitGrid, Mask, Spot, Spots, spots_in


@lru_cache(maxsize=4096)
def form_up(
    grid: BitGrid, reaches: tuple[Mask, ...], choices: tuple[Mask, ...], aim: Spot, link: int
) -> Spots | None:
    """A tile for each man, from those that he `reaches`, each within `link` of one before it.

    Tiles come from the first of the `choices` as far as may be, and lie as near `aim` as they can.
    A tile goes to the last man who can reach it, so give the hindmost last.
    """
    order: list[tuple[Mask, list[Spot]]] = []
    seen, gap = 0, grid.gaps(aim).__getitem__
    for choice in choices:
        order.append((choice & ~seen, sorted(spots_in(choice & ~seen), key=gap)))
        seen |= choice
    spots, left = _fill(grid, reaches, order, link, None)
    if left:  # The front has run away from the rear, so build the ranks from the rear.
        spots, left = _fill(grid, reaches, order, link, left[0])
    return None if left else tuple(spots)


def _fill(
    grid: BitGrid,
    reaches: tuple[Mask, ...],
    order: list[tuple[Mask, list[Spot]]],
    link: int,
    first: int | None,
) -> tuple[list[Spot], list[int]]:
    spots, left = [0] * len(reaches), list(range(len(reaches)))[::-1]
    linked = taken = 0
    while left:
        able = left if first is None or taken else [first]
        wanted = 0
        for man in able:
            wanted |= reaches[man]
        wanted &= linked & ~taken if taken else -1
        if not (best := next((it for it in order if it[0] & wanted), None)):
            break
        wanted = wanted & best[0] & grid.beside(taken) or wanted
        spot = next(spot for spot in best[1] if wanted >> spot & 1)
        man = next(man for man in able if reaches[man] >> spot & 1)
        left.remove(man)
        spots[man] = spot
        taken |= 1 << spot
        linked |= grid.disc(spot, link)
    return spots, left


def holds_together(grid: BitGrid, spots: Spots, link: int) -> bool:
    """Whether a chain of men, each within `link` of the next, joins them all."""
    chain = flood(spots[:1], lambda spot: [it for it in spots if grid.disc(spot, link) >> it & 1])
    return len(chain) == len(spots)

"""Where a ring of walls that should be closed is not."""

from collections.abc import Iterator

from game.board.grid import around, beside, in_reading_order, patches
from game.board.model import Board, Tile

WIDEST_GAP = 7
SMALLEST_WARD = 12
"""Fewer tiles than this, shut in with no way to them, are a nook and no courtyard."""
SMALLEST_FIELD = 60
"""Fewer than this, between a wall and the map's edge, are a corner and not the open country."""


def enclose(board: Board, barriers: set[Tile]) -> tuple[set[Tile], list[tuple[Tile, ...]]]:
    """The tiles that are open to the map's edge, and the patches that are not.

    Where walls run off the map, the side with the stairs is inside.
    """
    enclosed: list[tuple[Tile, ...]] = []
    bordering: list[tuple[Tile, ...]] = []
    for patch in patches(tile for tile in board.tiles() if tile not in barriers):
        (bordering if any(on_border(board, it) for it in patch) else enclosed).append(patch)
    if len(bordering) > 1:
        held = [it for it in bordering if "stair" in map(board.terrain_at, it)]
        if any(len(it) >= SMALLEST_FIELD for it in bordering if it not in held):
            enclosed += held
            bordering = [it for it in bordering if it not in held]
    return {tile for patch in bordering for tile in patch}, enclosed


def on_border(board: Board, tile: Tile) -> bool:
    return tile[0] in (0, board.width - 1) or tile[1] in (0, board.height - 1)


def find_gaps(
    board: Board, masonry: set[Tile], outside: set[Tile], stairs: set[Tile]
) -> list[tuple[Tile, ...]]:
    """Short breaks in the masonry that, if closed, would bring stairs (or any ward) inside.

    The narrowest are tried first, and those that bring in the most stairs are taken.
    """
    runs = sorted(_runs(masonry, outside), key=len)
    best: list[tuple[Tile, ...]] = []
    fewest_left = len(stairs) or 1
    for width in sorted(set(map(len, runs))):
        tried = [run for run in runs if len(run) <= width]
        beyond, _ = enclose(board, masonry.union(*tried))
        # A run in a corridor of the courtyard, or in a notch outside, separates nothing.
        gaps = [run for run in tried if any(it in beyond for tile in run for it in beside(tile))]
        shut = masonry.union(*gaps)
        beyond, enclosed = enclose(board, shut)
        won = {t for it in enclosed if len(it) >= SMALLEST_WARD and it[0] in outside for t in it}
        gaps = [run for run in gaps if any(it in won for tile in run for it in beside(tile))]
        left = len(stairs.difference(won, *gaps)) if stairs else int(not won)
        if left < fewest_left:
            best, fewest_left = gaps, left
        if not left:
            break
    return patches(tile for run in best for tile in run)


def loose_ends(walls: list[Tile], masonry: set[Tile]) -> list[Tile]:
    """For a gap too wide or too slanted to be closed by a straight line."""
    return [it for it in walls if len(patches(near for near in around(it) if near in masonry)) < 2]


def _runs(masonry: set[Tile], outside: set[Tile]) -> Iterator[tuple[Tile, ...]]:
    """Straight lines of open tiles with masonry at both ends."""
    for x, y in in_reading_order(masonry):
        for across, down in ((1, 0), (0, 1)):
            run: list[Tile] = []
            for step in range(1, WIDEST_GAP + 2):
                tile = x + across * step, y + down * step
                if tile in masonry and run:
                    yield tuple(run)
                if tile not in outside:
                    break
                run.append(tile)

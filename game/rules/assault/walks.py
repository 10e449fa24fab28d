"""Getting along a wall walk, where friends pass each other and enemies block."""

from collections.abc import Collection, Sequence

from game.core.sides import Side
from game.rules.assault.state import Assault


def reach(state: Assault, side: Side, start: int) -> tuple[int, ...]:
    """The crenels of one walk that a man can get to from one of them, the nearest first."""
    castle, at_crenel, friends = state.castle, state.at_crenel, state.setup.army[side]
    walk = castle.along_walk(start)
    barred = [it for it in walk if (man := at_crenel[it]) is not None and man not in friends]
    return castle.along_walk(start, tuple(barred)) if barred else walk


def nearest_free(
    state: Assault, among: Sequence[int], aim: int | None, taken: Collection[int | None] = ()
) -> int | None:
    free = [it for it in among if state.at_crenel[it] is None and it not in taken]
    if aim is None or not free:
        return free[0] if free else None
    crenels = state.castle.crenels
    x, y = crenels[aim].tile
    return min(free, key=lambda it: abs(crenels[it].tile[0] - x) + abs(crenels[it].tile[1] - y))


def enemies_next_to(state: Assault, side: Side, crenel: int) -> list[int]:
    at, friends = state.castle.crenels[crenel], state.setup.army[side]
    near = [state.at_crenel[other] for other in at.beside + at.joins]
    return [man for man in near if man is not None and man not in friends]

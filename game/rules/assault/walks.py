"""Getting along a wall walk, where friends pass each other and enemies block."""

from collections.abc import Collection

from game.board.grid import flood
from game.core.sides import Side
from game.rules.assault.state import Assault


def reach(state: Assault, side: Side, start: int) -> list[int]:
    """The crenels of one walk that a man can get to from one of them, the nearest first."""
    crenels, at_crenel, friends = state.castle.crenels, state.at_crenel, state.setup.army[side]
    walk = state.castle.along_walk(start)
    passable = [it for it in walk if (man := at_crenel[it]) is None or man in friends]
    if len(passable) == len(walk):
        return passable
    if start not in passable:
        return []
    return list(flood([start], lambda at: filter(passable.__contains__, crenels[at].beside)))


def nearest_free(
    state: Assault, among: list[int], aim: int | None, taken: Collection[int | None] = ()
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

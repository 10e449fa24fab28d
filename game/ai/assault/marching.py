"""Getting men to places that are more than one move away."""

from collections.abc import Iterable

from game.core.sides import Side
from game.rules.assault import moving
from game.rules.assault.actions import Move
from game.rules.assault.state import Assault


def idle(state: Assault, side: Side, place: str) -> list[int]:
    """The men at a place who are free to move, the best first."""
    men = [man for man in state.men_at[side][place] if man not in state.moved]
    if men and (state.fights or state.ladders):
        busy = state.locked() | state.climbers()
        men = [man for man in men if man not in busy]
    return state.setup.best_first(men)


def send(
    state: Assault, side: Side, men: Iterable[int], to: str, crenel: int | None = None
) -> Move | None:
    move = moving.able(state, side, men, to, crenel)
    return move if move.men else None


def toward(state: Assault, side: Side, men: list[int], goal: str) -> Move | None:
    """A move that brings men of one place nearer to a goal."""
    if not men:
        return None
    origin, moves = state.place_of(men[0]), state.castle.moves_to(goal)
    for step in state.castle.places[origin].links if origin in moves else ():
        if moves[step] < moves[origin] and (move := send(state, side, men, step)):
            return move
    return None

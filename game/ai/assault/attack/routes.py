"""The attackers' ways about the inside of the castle, where a shut door is no way at all."""

from collections.abc import Iterable

from game.ai.assault.marching import send
from game.core.sides import ATTACKER
from game.rules.assault.actions import Move
from game.rules.assault.state import Assault


def moves_to(state: Assault, goals: Iterable[str]) -> dict[str, int]:
    """How far each place inside is from the nearest goal. One with no way there is left out."""
    return state.castle.moves_inside(tuple(goals), state.open_doors)


def toward(state: Assault, men: list[int], goal: str) -> Move | None:
    """A move that brings men of one place nearer to a goal."""
    if not men:
        return None
    origin, moves = state.place_of(men[0]), moves_to(state, [goal])
    for step in state.castle.places[origin].links if origin in moves else ():
        if moves.get(step, moves[origin]) < moves[origin] and (
            move := send(state, ATTACKER, men, step)
        ):
            return move
    return None

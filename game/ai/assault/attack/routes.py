"""The attackers' ways about the inside of the castle, where a shut door is no way at all."""

from collections.abc import Iterable

from game.ai.assault.marching import send
from game.board.grid import flood
from game.core.sides import ATTACKER
from game.rules.assault.actions import Move
from game.rules.assault.state import Assault


def moves_to(state: Assault, goals: Iterable[str]) -> dict[str, int]:
    """How far each place inside is from the nearest goal. One with no way there is left out."""
    places = state.castle.places
    shut = {door.id for door in state.castle.doors}.difference(state.open_doors)

    def onward(at: str) -> list[str]:
        ways = places[at].links.items()
        return [it for it, links in ways if not places[it].outside and links[0].way not in shut]

    return flood(goals, onward)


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

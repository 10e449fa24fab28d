"""The attackers' ways about the inside of the castle, where a shut door is no way at all."""

from collections.abc import Iterable

from game.ai.assault.marching import send
from game.core.sides import ATTACKER
from game.rules.assault.actions import Move
from game.rules.assault.state import Assault


def moves_to(state: Assault, goals: Iterable[str]) -> dict[str, int]:
    """How far each place inside is from the nearest goal. One with no way there is left out."""
    places = state.castle.places
    shut = {door.name for door in state.castle.doors}.difference(state.open_doors)
    moves = dict.fromkeys(goals, 0)
    for name in (reached := list(moves)):
        for near, links in places[name].links.items():
            if near not in moves and not places[near].outside and links[0].way not in shut:
                moves[near] = moves[name] + 1
                reached.append(near)
    return moves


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

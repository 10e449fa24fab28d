"""Getting men to places, and saying so."""

from collections.abc import Iterable, Sequence

from game.ai.player import Advice
from game.core.sides import ATTACKER, Side
from game.core.words import one_or_more
from game.rules.assault import moving, walks
from game.rules.assault.actions import Move
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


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


def carry(state: Assault, crew: list[int], goal: str) -> Move | None:
    """One move of the way, if the ram can come too."""
    castle, least = state.castle, state.rules.ram.least_crew
    moves = castle.moves_to(goal)
    if len(crew) < least or state.ram not in moves:
        return None
    for step in castle.places[state.ram].links:
        if moves[step] < moves[state.ram]:
            march = moving.plan(state, ATTACKER, crew, step)
            if march.carriers >= least:
                return Move(tuple(march.going), step)
    return None


def can_reach(state: Assault, side: Side, man: int, walk: Place, crenel: int) -> bool:
    origin = state.place_of(man)
    if origin == walk.id:
        entries = [state.crenel[man]]
    else:
        entries = [link.enters_by for link in state.castle.places[origin].links[walk.id]]
    return any(it is None or crenel in walks.reach(state, side, it) for it in entries)


def ordered(state: Assault, move: Move | None, why: str, goal: str | None = None) -> Advice | None:
    """A move with its reason, such as "Send 3 vikings to the north hill: ..."."""
    if move is None:
        return None
    onward = f", bound for the {state.name_of(goal)}" if goal and goal != move.to else ""
    to = state.name_of(move.to)
    return Advice(move, f"Send {some(state, move.men)} to the {to}{onward}: {why}.")


def some(state: Assault, men: Sequence[int]) -> str:
    """Such as "a knight", "3 vikings" or, of several troops, "7 men"."""
    titles = {state.setup.men[man].title for man in men}
    title = titles.pop() if len(titles) == 1 else "man"
    return one_or_more(len(men), title)


def attackers_inside(state: Assault) -> int:
    attackers = state.men_at[ATTACKER]
    return sum([len(attackers[place.id]) for place in state.castle.inside])

"""The door that the screen proposes for the ram, when time is running out."""

from game.core.odds import chances
from game.core.sides import DEFENDER
from game.rules.assault import ram, relief, rolls
from game.rules.assault.state import Assault
from game.rules.castle.places import Way


def to_go(state: Assault, door: Way) -> int:
    return ram.needed(state, door) - state.battering.get(door.id, 0)


def is_too_stout(state: Assault, door: Way) -> bool:
    """Whether the best of dice would not break it while a move is left in which to go in."""
    last = relief.arrives_after(state) or state.rules.victory.last_turn
    best = max(chances(rolls.ram_adds, state.rules, len(ram.strikers(state))))
    return door.barrier != "gate" and to_go(state, door) > best * (last - state.turn)


def better_door(state: Assault) -> Way | None:
    """In place of one that the player did not choose, and that cannot fall in time."""
    first, *others = ram.doors_in_reach(state)
    if first.id == state.ram_aimed_at or not is_too_stout(state, first):
        return None
    return min(
        (it for it in others if not is_too_stout(state, it)),
        key=lambda it: (bool(state.men_at[DEFENDER][it.inner]), to_go(state, it)),
        default=None,
    )

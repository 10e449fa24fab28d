"""How long the assault has left."""

from game.ai.assault.estimates import estimates
from game.rules.assault import relief
from game.rules.assault.state import Assault


def last_turn(state: Assault) -> int:
    """The latest that there can be."""
    if state.leaving:
        return state.turn
    return relief.arrives_after(state) or state.rules.victory.last_turn


def turns_left(state: Assault) -> int:
    """At most, after this one."""
    return last_turn(state) - state.turn


def lasts_until(state: Assault, turn: float) -> float:
    """The chance that a turn will be played, for all that relief and night can do."""
    if turn > last_turn(state) + 0.5:
        return 0.0
    unknown = max(0.0, turn - relief.last_sure_turn(state))
    return float((1 - estimates(state.rules).relief) ** unknown)

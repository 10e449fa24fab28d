"""Where engines and monsters come aimed. Choosing a mark to wear down is left to the player."""

from collections.abc import Callable, Sequence

from game.client.modes.works.volleys import Volley
from game.core.sides import ATTACKER
from game.rules.works.actions import Target
from game.rules.works.state import Works

_FAIR = 0.1
"""A chance of finishing a target that is not to be passed over."""


def default_aim(
    state: Works, proposed: Target, seen: Sequence[Target], shot_at: Callable[[Target], Volley]
) -> Target | None:
    """The rules' proposal, unless it is plainly poor."""
    if _bears_friends(state, proposed):
        return None
    if proposed.kind == "men":
        return proposed
    shots = [shot_at(it) for it in seen if not (is_spent(state, it) or _bears_friends(state, it))]
    if proposed.kind == "engine" and is_spent(state, proposed) and shots:
        return max(shots, key=lambda it: (it.finishes >= _FAIR, it.expected)).target
    deadly = [it for it in shots if it.expected >= _FAIR]
    if proposed.kind == "engine" and deadly and shot_at(proposed).is_forlorn:
        return max(deadly, key=lambda it: it.expected).target
    least = max(_FAIR, 2 * shot_at(proposed).finishes)
    riper = [it for it in shots if it.finishes >= least and not it.is_dear]
    return max(riper, key=lambda it: it.finishes).target if riper else proposed


def is_spent(state: Works, target: Target) -> bool:
    """Stone that has given way, or an engine that can do no more."""
    if target.kind == "engine":
        return int(target.id) in state.engines.docked or not state.crew_of(int(target.id))
    return target.kind == "part" and state.damage.is_open(str(target.id))


def _bears_friends(state: Works, target: Target) -> bool:
    parts = state.castle.parts
    return target.kind == "part" and bool(state.men_on(parts[str(target.id)], ATTACKER))

"""What a side would plainly be sorry to have left undone in its move."""

from collections.abc import Iterator

from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import one
from game.rules.assault import moving, plunder
from game.rules.assault.state import Assault


def oversights(state: Assault, side: Side, idle: list[int]) -> Iterator[str]:
    """A courtyard or a room is asked about; a wall's plunder may not be worth a man's move."""
    held = {side: state.men_at[side] for side in (ATTACKER, DEFENDER)}
    keep_guarded = any(held[DEFENDER][at] for at in state.castle.keep)
    for at, hoard in plunder.untaken(state).items():
        name = state.name_of(at)
        if hoard.kind == "wall" or held[DEFENDER][at]:
            continue
        if not (able := moving.able(state, side, idle, at).men):
            continue
        first = state.setup.men[able[0]].title
        who = f"{one(first)} at the {state.name_of(state.place_of(able[0]))}"
        if side == ATTACKER and at in state.castle.keep and not keep_guarded:
            yield f"The {name} is empty: {who} could go in now, which wins the castle."
        elif side == ATTACKER and not held[ATTACKER][at]:
            yield f"Nobody guards the {name}, worth {hoard.worth}, and {who} could go there now."
        elif side == DEFENDER and held[ATTACKER][at]:
            yield f"The enemy will take {hoard.worth} from the {name}; {who} could go to stop him."
    for crenel, climbers in state.ladders.items() if side == DEFENDER else ():
        walk = state.castle.crenels[crenel].walk
        # Men held back off the walls are a plan, not an oversight.
        spare = [man for man in idle if state.crenel[man] not in (None, *state.ladders)]
        if climbers and crenel in moving.plan(state, side, spare, walk, crenel).going.values():
            yield f"Nobody faces the men on a ladder at the {state.name_of(walk)}."

"""When a siege is as good as lost, so that terms, a minor defeat, are the better bargain."""

from game.ai.campaign import strategy
from game.core.sides import ATTACKER, ENEMY, Side
from game.rules.campaign.state import Siege

FAR_BEHIND = 3
"""Problems more than the enemy has."""
OVERWHELMING = 9.0
FAIR_CHANCE = 2.5
FORLORN = 1.0
"""These three are storming odds."""
ASKS_AGAIN_AFTER = 5
"""Days."""


def plight(state: Siege, side: Side) -> str | None:
    """Why a side has no hope left, if it has none."""
    ours, theirs = (len(state.problems[it]) for it in (side, ENEMY[side]))
    limit, odds = state.rules.gives_up_at, strategy.storming_odds(state)
    if theirs >= limit - 1:
        return None
    brink = ours == limit - 1 and ours - theirs >= FAR_BEHIND
    if side == ATTACKER:
        if brink and odds < FAIR_CHANCE:
            return "one more problem ends the siege, and the castle is too strong to storm"
        forlorn = odds < FORLORN and ATTACKER not in state.field.sides_in("castle")
        outnumbered = state.rules.sides.say("{defender} now {outnumber|outnumbers} you")
        return outnumbered if forlorn else None
    if strategy.is_late(state) or strategy.relief_at_large(state):
        return None
    if brink:
        return "one more problem ends the siege, and no help is near"
    overwhelmed = odds >= OVERWHELMING and not strategy.lost_outworks(state)
    return "too few are left to hold the walls" if overwhelmed else None


def might_take_terms(state: Siege, side: Side) -> bool:
    """One who has just refused is not asked again at once."""
    refusals = (it.day for it in state.facts if it.side == side and it.name == "refused_terms")
    lately = any(day > state.turn - ASKS_AGAIN_AFTER for day in refusals)
    return not lately and plight(state, side) is not None

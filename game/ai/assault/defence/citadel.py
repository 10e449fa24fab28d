"""Which walls to hold, where there are several wards and too few men for them all."""

from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

ENOUGH = 0.9
"""Men to a crenel, counting every wall, for the outer ones to be worth holding."""


def ward(state: Assault, inside: int) -> str | None:
    """The innermost that is unplundered, if that is all that he means to hold."""
    castle = state.castle
    if len(castle.wards) < 2:
        return None
    if not inside and state.strength(DEFENDER) >= ENOUGH * len(castle.crenels):
        return None

    def depth(ward: str) -> tuple[bool, bool, int]:
        has_keep = any(at in castle.keep for at in castle.places[ward].links)
        return ward not in state.goods.taken, has_keep, castle.wards[ward].ring

    return max(castle.wards, key=depth)


def can_be_reached(state: Assault, walk: Place) -> bool:
    """A wall that stands in water is safe until the attackers are in its ward."""
    if walk.overhangs or not walk.wards:
        return True
    held = (it for it in state.castle.inside if state.men_at[ATTACKER][it.id])
    return any(ward in walk.wards for it in held for ward in it.wards)


def shields(place: Place, held: str | None) -> bool:
    """Whether a place is part of that ward, or of its defences."""
    return held is None or not place.wards or (held in place.wards and place.faces != held)

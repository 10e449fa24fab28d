"""What the ground under a wall, and the stuff of which it is built, do to an attack."""

from typing import NamedTuple

from game.rules.assault.actions import Fight
from game.rules.assault.model import AssaultRules, Going
from game.rules.assault.state import Assault
from game.rules.assault.variant import Footing
from game.rules.castle.places import Ground, Way


class Terms(NamedTuple):
    """The sum of several kinds of `Going`."""

    moat: int = 0
    ladder: int = 0
    climb: int = 0
    door: int = 0
    low: bool = False


LEVEL = Terms()


def kinds_at(state: Assault, foot: str) -> tuple[Ground, ...]:
    """Those of a foot and of the wall above it, if ground counts."""
    if not state.rules.options.ground:
        return ()
    castle = state.castle
    wall = castle.walk_above.get(foot)
    return castle.places[foot].ground + (wall.ground if wall else ())


def kinds_before(state: Assault, door: Way) -> tuple[Ground, ...]:
    if not state.rules.options.ground:
        return ()
    outer = state.castle.places.get(door.outer)
    timber: tuple[Ground, ...] = ("timber",) if door.timber else ()
    return (outer.ground if outer and not outer.crenels else ()) + timber


def at(state: Assault, foot: str | None) -> Terms:
    return terms_of(state.rules, kinds_at(state, foot)) if foot else LEVEL


def below(state: Assault, crenel: int) -> Terms:
    return at(state, state.castle.places[state.castle.crenels[crenel].walk].overhangs)


def terms_of(rules: AssaultRules, kinds: tuple[Ground, ...]) -> Terms:
    if not kinds:
        return LEVEL
    each: list[Going] = [getattr(rules.ground, kind) for kind in kinds]
    return Terms(
        sum(it.moat for it in each),
        sum(it.ladder for it in each),
        sum(it.climb for it in each),
        sum(it.door for it in each),
        any(it.low for it in each),
    )


def nerve_to_cross(state: Assault, man: int, foot: str) -> int:
    return eased(state.setup.men[man].morale, at(state, foot).moat)


def nerve_to_climb(state: Assault, man: int) -> int:
    return eased(state.variant.morale_of(state, man), at(state, state.place[man]).climb)


def footing(state: Assault, fight: Fight) -> Footing:
    found = state.variant.footing(state, fight)
    if found.foothold and at(state, state.place[fight.attackers[0]]).low:
        return found._replace(foothold=False)
    return found


def eased(morale: int, change: int) -> int:
    """No ground takes away a man's last chance, which is a roll of 1."""
    return max(min(morale, 2), morale + change)

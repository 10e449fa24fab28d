"""Where plunder lies now, and its taking at the end of the turn."""

from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault.events import Plundered
from game.rules.assault.hoards import Hoard
from game.rules.assault.state import Assault


def worth_of(state: Assault, hoard: str) -> int:
    """With what has been carried to it or from it."""
    return state.setup.hoards[hoard].worth + state.goods.carried.get(hoard, 0)


def place_of(state: Assault, hoard: str) -> str:
    """Where a wall or tower has fallen, its plunder lies in the rubble."""
    castle = state.castle
    if hoard in castle.places:
        return hoard
    return next(gap for gap, part in castle.gaps.items() if hoard in part.places)


def untaken(state: Assault) -> dict[str, Hoard]:
    """By the place in which it lies now."""
    found = state.setup.hoards.copy()
    for at in state.goods.carried:
        found[at] = Hoard(found[at].kind, worth_of(state, at))
    for at in state.goods.taken:
        found.pop(at, None)
    return {place_of(state, at): it for at, it in found.items()} if state.castle.gaps else found


def taken(state: Assault) -> int:
    return sum([worth_of(state, at) for at in state.goods.taken if at in state.setup.hoards])


def in_hand(state: Assault) -> list[str]:
    """The hoards that the attackers will take, if the turn ends with all men as they stand."""
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    return [
        hoard
        for hoard in state.setup.hoards
        if hoard not in state.goods.taken
        if attackers[at := place_of(state, hoard)] and not defenders[at]
    ]


def take(play: Play[Assault]) -> None:
    state = play.state
    for hoard in in_hand(state):
        state.goods.taken += (hoard,)
        kind, worth = state.setup.hoards[hoard].kind, worth_of(state, hoard)
        play.emit(Plundered(place=place_of(state, hoard), kind=kind, worth=worth))

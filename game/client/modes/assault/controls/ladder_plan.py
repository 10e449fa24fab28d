"""The ladders that the screen proposes, and where those come from that the stock lacks."""

from collections import Counter
from collections.abc import Iterable

from game.rules.assault import ground, ladders
from game.rules.assault.state import Assault


def proposed(state: Assault) -> list[int]:
    """The best crenels of the whole castle first, for there may be more parties than ladders."""
    castle = state.castle
    men = {walk.id: len(ladders.at_foot(state, walk)) for walk in castle.walk_above.values()}
    planned: Counter[str] = Counter()

    def worst_last(crenel: int) -> tuple[int, bool, int, int]:
        walk = castle.crenels[crenel].walk
        guard, pushers = ladders.danger(state, crenel)
        lift = min(men[walk], state.rules.ladders.party) + ground.below(state, crenel).ladder
        return guard, crenel not in state.ladders, pushers - lift, planned[walk]

    chosen: list[int] = []
    left = [crenel for walk in men if men[walk] for crenel in castle.places[walk].crenels]
    while left := [it for it in left if men[castle.crenels[it].walk] > 0]:
        left.remove(best := min(left, key=worst_last))
        if not cannot_set(state, best, chosen):
            chosen.append(best)
            men[castle.crenels[best].walk] -= ladders.rungs_free(state, best)
            planned[castle.crenels[best].walk] += 1
    return chosen


def spares(state: Assault) -> list[int]:
    """Empty ladders with nobody left below to climb them."""
    castle = state.castle
    return [
        crenel
        for crenel, men in state.variant.pooled_ladders(state).items()
        if not men and not ladders.at_foot(state, castle.whole.places[castle.crenels[crenel].walk])
    ]


def cannot_set(state: Assault, crenel: int, others: Iterable[int]) -> str | None:
    return ladders.cannot_set(without(state, spares(state)), crenel, others)


def fetched(state: Assault, crenels: list[int]) -> list[int]:
    """As few spares as must be taken down for ladders to go to these crenels."""

    def enough(taken: list[int]) -> bool:
        after = without(state, taken)
        return not any(ladders.cannot_set(after, it, crenels[:n]) for n, it in enumerate(crenels))

    taken = [] if enough([]) else spares(state)
    for spare in taken.copy():
        if enough(fewer := [it for it in taken if it != spare]):
            taken = fewer
    return taken


def without(state: Assault, taken_down: list[int]) -> Assault:
    if taken_down:
        state = state.copy()
        for crenel in taken_down:
            del state.ladders[crenel]
    return state

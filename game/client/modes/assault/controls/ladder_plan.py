"""The ladders that the screen proposes, and where those come from that the stock lacks."""

from collections import Counter
from collections.abc import Callable, Container, Iterable

from game.core.sides import ATTACKER
from game.rules.assault import ground, ladders
from game.rules.assault.state import Assault


def stock(state: Assault) -> int:
    return state.rules.ladders.pool - len(state.variant.pooled_ladders(state))


def kept_back(state: Assault) -> int:
    """A quarter of the ladders wait for an inner wall, until a party is on it or behind it."""
    places = state.castle.places
    inner = [it for it in state.castle.walk_above.values() if it.ring > 1]
    behind = (at for it in inner for at in it.links if places[at].kind == "courtyard")
    within = {*behind, *(it.id for it in inner)}
    past = sum(len(state.men_at[ATTACKER][at]) for at in within) >= state.rules.ladders.party
    return state.rules.ladders.pool // 4 if inner and not past else 0


def proposed(state: Assault) -> list[int]:
    """What `possible` gives, but for the ladders that an inner wall will need."""
    castle, kept = state.castle, kept_back(state)

    def affordable(crenel: int, chosen: list[int]) -> bool:
        if not kept or crenel in state.ladders:
            return True
        inner = castle.places[castle.crenels[crenel].walk].ring > 1
        return inner or stock(state) - len({*chosen} - {*state.ladders}) > kept

    return possible(state, affordable)


def standing(state: Assault) -> list[int]:
    """The best use of the ladders that are up already."""
    return possible(state, lambda crenel, _: crenel in state.ladders)


def possible(
    state: Assault, allowed: Callable[[int, list[int]], bool] = lambda *_: True
) -> list[int]:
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
    # A standing ladder is fetched only when nobody is left to climb it where it is.
    for refusal in (ladders.cannot_set, cannot_set):
        left = [it for walk in men for it in castle.places[walk].crenels if it not in chosen]
        while left := [it for it in left if men[castle.crenels[it].walk] > 0]:
            left.remove(best := min(left, key=worst_last))
            if allowed(best, chosen) and not refusal(state, best, chosen):
                chosen.append(best)
                men[castle.crenels[best].walk] -= ladders.rungs_free(state, best)
                planned[castle.crenels[best].walk] += 1
    return chosen


def spares(state: Assault, plan: Container[int]) -> list[int]:
    """The empty ladders that it sends nobody up."""
    standing = state.variant.pooled_ladders(state).items()
    return [crenel for crenel, men in standing if not men and crenel not in plan]


def cannot_set(state: Assault, crenel: int, others: Iterable[int]) -> str | None:
    plan = [*others, crenel]
    return _refusal(state, plan, spares(state, plan))


def fetched(state: Assault, plan: list[int]) -> list[int]:
    """As few spares as must be taken down. Those with men below are the last to go."""

    def men_below(crenel: int) -> int:
        walk = state.castle.whole.places[state.castle.crenels[crenel].walk]
        return len(ladders.at_foot(state, walk))

    taken = spares(state, plan) if _refusal(state, plan, []) else []
    for spare in sorted(taken, key=men_below, reverse=True):
        if not _refusal(state, plan, fewer := [it for it in taken if it != spare]):
            taken = fewer
    return taken


def _refusal(state: Assault, plan: list[int], taken_down: list[int]) -> str | None:
    if taken_down:
        state = state.copy()
        for crenel in taken_down:
            del state.ladders[crenel]
    reasons = (ladders.cannot_set(state, it, plan[:n]) for n, it in enumerate(plan))
    return next(filter(None, reasons), None)

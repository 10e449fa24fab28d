"""How the season stands against par: the lead, the king's answer to it, and the winner's title."""

from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.season.state import Season


def lead(state: Season) -> int:
    """The attackers', over the course for par."""
    return state.banked - state.course[len(state.reports)]


def kings_aid(state: Season) -> int:
    """While they are behind, he takes instead of giving."""
    return int(lead(state) * state.rules.shire.aid)


def margin(state: Season) -> tuple[Side, int]:
    """Who would win if the ships went home now, and by how much."""
    over = state.banked - state.par
    return (ATTACKER, over) if over > 0 else (DEFENDER, -over)


def title(state: Season) -> str | None:
    """Of the side that would win."""
    side, by = margin(state)
    ranks = reversed(state.rules.season.titles.of(side))
    return next((it.called for it in ranks if it.at <= by), None)


def next_title(state: Season) -> tuple[str, int] | None:
    """And the silver by which that side falls short of it."""
    side, by = margin(state)
    ranks = state.rules.season.titles.of(side)
    return next(((it.called, it.at - by) for it in ranks if it.at > by), None)

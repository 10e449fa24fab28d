"""How the season stands against par: the lead, the king's answer to it, and the winner's title."""

from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.season import fleet
from game.rules.season.actions import Sail
from game.rules.season.state import Season
from game.rules.works.mustering import set_army


def lead(state: Season) -> int:
    """The attackers', over the course for par.

    While raids are left, what the army has lost or gained counts at its price.
    """
    rules, army, done = state.rules, state.army, len(state.reports)
    troops = (*army.troops, *((it.troop, 1) for it in army.named))
    now = Sail(0, troops, army.engines, army.ladders)
    at_first = Sail(0, set_army(rules, ATTACKER).troops, (), rules.ladders.pool)
    grown = fleet.price_of(rules, now) - fleet.price_of(rules, at_first)
    return state.banked + round(grown * min(1, (state.months - done) / 2)) - state.course[done]


def kings_aid(state: Season) -> int:
    return max(0, int(lead(state) * state.rules.shire.aid))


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

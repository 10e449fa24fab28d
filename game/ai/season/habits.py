"""What a side has done month after month, and so may do again."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.dice import Dice
from game.core.sides import ATTACKER, Side
from game.rules.season.state import Place, Season, total

TRUST = 0.4
"""The chance that a habit is taken to be kept, whatever the odds say."""
SURE_AFTER = 3
"""Months. A month sooner, a habit is heeded by lot, so that it is no sure bait."""

_HABITS: dict[str, Callable[[Place], int]] = {
    "the richest place": lambda it: it.silver,
    "the place with the fewest men": lambda it: -total(it.troops),
    "the place up the river": lambda it: it.lane == "river",
    "the place on the shore": lambda it: it.lane == "shore",
    "the island": lambda it: it.lane == "island",
}


class Habit(NamedTuple):
    months: int
    liking: str
    site: int
    """Where it leads this month."""

    def __str__(self) -> str:
        return f"{self.liking} {self.months} months running"

    def sways(self, chances: dict[int, float]) -> dict[int, float]:
        swayed = {site: (1 - TRUST) * chance for site, chance in chances.items()}
        return swayed | {self.site: TRUST + swayed.get(self.site, 0)}


def noticed(state: Season, side: Side, dice: Dice) -> Habit | None:
    """In where the ships have landed, or in where the household has waited."""
    habits = [_kept(state, side, it) for it in _HABITS] if state.in_reach[1:] else []
    longest = max(filter(None, habits), key=lambda it: it.months, default=None)
    return longest if longest and longest.months + dice.below(2) >= SURE_AFTER else None


def _kept(state: Season, side: Side, liking: str) -> Habit | None:
    def favourite(after: int | None) -> int | None:
        likes = {it: _HABITS[liking](state.places[it]) for it in state.reached_from(after)}
        return max(likes, key=likes.__getitem__) if any(likes.values()) else None

    months, last = 0, None
    for report in state.reports:
        picked = report.place if side == ATTACKER else report.household_at
        months, last = (months + 1) * (picked == favourite(last)), report.place
    return None if (site := favourite(last)) is None else Habit(months, liking, site)

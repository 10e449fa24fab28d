"""The forecasts that the screens show."""

from typing import NamedTuple

from game.ai.season import values
from game.ai.season.forecast import Forecast, forecast
from game.rules.season.state import Band, Season

ABOUT = (
    "What veterans make of such a raid, on average: the plunder that reaches the chest, the "
    "attackers who die, and how often the score beats par. One raid may go very differently, "
    "and one that is lost often brings next to nothing. It counts this raid alone: men and "
    "engines that last will serve again. "
    "A place is guarded if the earl's household is waiting there. Any hidden card of the "
    "household's is taken to be Tar, the worst."
)


class Outlook(NamedTuple):
    open: Forecast
    guarded: Forecast
    """If the household waits there, as at the earl's castle it does."""


def outlook_at(state: Season, site: int, army: Band | None = None) -> Outlook:
    place = state.places[site]
    terms = state.rules, army or state.army, place, values.alarm_in(state, place.month)
    guarded = forecast(*terms, values.as_feared(state.household))
    return Outlook(guarded if site == state.seat else forecast(*terms), guarded)

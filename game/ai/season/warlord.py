"""The warlord plots his course down the whole coast, and leads each raid as in siege works."""

from dataclasses import dataclass, field
from functools import cache

from game.ai.player import Player
from game.ai.season import guarding, raiding, sailing, values
from game.ai.season.veteran import Veteran, lots
from game.ai.works.warlord import SiegeWarlord
from game.core.game import View
from game.core.machine import Action
from game.rules.assault.actions import Leave
from game.rules.season import fleet
from game.rules.season.state import Season

TRUST = 0.7
"""What a month's distance makes of a forecast: by then the shire will have built."""


@dataclass
class Warlord:
    seed: int
    _leaders: dict[int, Player] = field(default_factory=dict, compare=False)
    """By month. Each keeps his last search."""

    def choose(self, view: View[Season]) -> Action:
        if raid := view.inner():
            if advice := raiding.time_to_go(view):
                return advice.action
            leader = self._leaders.setdefault(view.turn, SiegeWarlord(self.seed + view.turn))
            action = leader.choose(raid)
            too_soon = isinstance(action, Leave) and raiding.must_stay(view.state)
            return Veteran(self.seed).choose(view) if too_soon else action
        if view.phase == "shire":
            return guarding.advise(view.state, lots(self.seed, view)).action
        return sailing.advise(view.state, lots(self.seed, view), onward).action


def onward(state: Season, site: int) -> float:
    """The best course from a place to the earl's castle, against a household that guesses well."""
    army = fleet.fitted_out(state, fleet.made_good(state, site))

    @cache
    def after(at: int) -> float:
        stakes = {}
        for index in state.reached_from(at):
            place, more = state.places[index], after(index)
            guards = (None, values.as_feared(state.household))
            stakes[index] = values.Stakes(
                *(more + values.worth(state, army, place, it) for it in guards)
            )
        return TRUST * values.guessing(stakes).value if stakes else 0

    return after(site)

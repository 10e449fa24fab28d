"""The recruit goes for the most silver, and guards it, with no thought of what it will cost."""

from dataclasses import dataclass, replace

from game.ai.season.veteran import lots
from game.ai.works.recruit import SiegeRecruit
from game.core.game import View
from game.core.machine import Action
from game.rules.season import fleet, shire
from game.rules.season.actions import Commission, Guard, Sail
from game.rules.season.state import Season, total


@dataclass(frozen=True)
class Recruit:
    seed: int

    def choose(self, view: View[Season]) -> Action:
        if raid := view.inner():
            return SiegeRecruit(self.seed + view.turn).choose(raid)
        return self._guard(view) if view.phase == "shire" else self._sail(view.state)

    def _guard(self, view: View[Season]) -> Guard:
        state = view.state
        order = Guard(max(state.in_reach, key=lambda it: state.places[it].silver))
        for work in lots(self.seed, view).shuffled(list(state.rules.shire.works)):
            more = replace(order, works=(*order.works, Commission(order.place, work)))
            order = order if shire.cannot_guard(state, more) else more
        return order

    def _sail(self, state: Season) -> Sail:
        places = state.places
        site = max(state.in_reach, key=lambda it: places[it].silver / total(places[it].troops))
        order = fleet.made_good(state, site)
        return replace(order, sent=fleet.fitted_out(state, order).silver)

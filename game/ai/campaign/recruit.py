"""The recruit storms early and often, and argues whatever comes into his head."""

from dataclasses import dataclass
from functools import partial

from game.ai.campaign import strategy
from game.ai.risk.recruit import plain_order
from game.ai.works.recruit import SiegeRecruit
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.rules.campaign import storming
from game.rules.campaign.actions import Argue
from game.rules.campaign.state import Siege
from game.rules.campaign.turn import CALLS

ODDS_TO_STORM = 2.5
PLAIN_RESULTS = ("inflict", "cure", "bombard", "repair", "relief", "reinforce")


@dataclass(frozen=True)
class Recruit:
    seed: int

    def choose(self, view: View[Siege]) -> Action:
        state = view.state
        if storm := storming.view_of(view):
            return SiegeRecruit(self.seed).choose(storm)
        if view.stack[-1].subgame:
            return plain_order(state.field, view.phase, partial(strategy.task_of, state))
        if view.phase in CALLS:
            return strategy.call(state, view.side, ODDS_TO_STORM).action
        if view.phase == "argue":
            plain = [
                order
                for order in view.options()
                if isinstance(order, Argue)
                and state.rules.arguments[order.argument or ""].result in PLAIN_RESULTS
            ]
            if plain:
                return Dice.seeded("recruit", self.seed, view.step).lot(plain)
        return view.options()[-1] if view.phase == "counter" else view.proposal()

"""The warlord fights each day's battle in his head before he calls for it."""

from dataclasses import dataclass
from math import exp

from game.ai.campaign import strategy
from game.ai.campaign.veteran import Veteran
from game.ai.lookahead import Lookahead, Plan
from game.core.game import View
from game.core.machine import Action, Done
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.campaign import cannon
from game.rules.campaign.actions import GiveBattle
from game.rules.campaign.state import Siege

PLAYOUTS = 10
MARGIN = 0.02
WORTH_A_THOUGHT = 2.2
"""The least odds at which a storm is played out."""


def judge(state: Siege, side: Side) -> float:
    def strain(of: Side) -> float:
        return 3.0 * (len(state.problems[of]) / state.rules.gives_up_at) ** 2

    odds = min(6.0, state.strength(ATTACKER) / max(1, state.strength(DEFENDER)))
    lead = strain(DEFENDER) - strain(ATTACKER) + 0.9 * (odds - 2.2)
    lead += 0.15 * min(4, len(cannon.ruins(state))) - 0.4 * len(strategy.lost_outworks(state))
    chance = 1 / (1 + exp(-lead))
    return chance if side == ATTACKER else 1 - chance


@dataclass(frozen=True)
class Warlord:
    seed: int

    def choose(self, view: View[Siege]) -> Action:
        veteran, state = Veteran(self.seed), view.state
        orders = [veteran.choose(view)]
        if view.phase == "attacker_calls" and not strategy.is_late(state):
            ready = strategy.storming_odds(state) >= WORTH_A_THOUGHT
            ready = ready and not strategy.lost_outworks(state) and not state.field.walls_barred
            orders += [GiveBattle(), Done()] * ready
        elif view.phase == "defender_calls" and strategy.relief_at_large(state):
            orders += [GiveBattle(), Done()]
        search = Lookahead(veteran, judge, PLAYOUTS, turns=1, margin=MARGIN)
        return search.best(view, [Plan((it,)) for it in orders], self.seed).first_action(view)

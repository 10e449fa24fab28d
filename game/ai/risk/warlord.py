"""The warlord plays each charge forward, and holds back if that promises more."""

from dataclasses import dataclass
from math import exp

from game.ai.lookahead import Lookahead, Plan
from game.ai.risk.veteran import Veteran
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ENEMY, Side
from game.rules.risk import marching, scoring
from game.rules.risk.actions import Dare, HoldBack
from game.rules.risk.rolls import ready_throws
from game.rules.risk.state import FieldBattle

PLAYOUTS = 12
MARGIN = 0.02


def judge(state: FieldBattle, side: Side) -> float:
    rounds, enemy = state.last_round - state.turn + 1, ENEMY[side]
    income = scoring.income(state, side) - scoring.income(state, enemy)
    men = state.on_stands(side) - state.on_stands(enemy)
    lead = scoring.lead(state, side) + (0.6 * income + 0.15 * men) * rounds
    return 1 / (1 + exp(-lead / (2 + 1.5 * rounds)))


@dataclass(frozen=True)
class Warlord:
    seed: int

    def choose(self, view: View[FieldBattle]) -> Action:
        veteran, check = Veteran(self.seed), view.state.check
        orders = [veteran.choose(view)]
        if check and check.zone == "fight":
            bold = Dare(ready_throws(marching.pending_terms(view.state)).bold)
            orders.append(HoldBack() if isinstance(orders[0], Dare) else bold)
        search = Lookahead(veteran, judge, PLAYOUTS, turns=2, margin=MARGIN, shares_dice=True)
        return search.best(view, [Plan((it,)) for it in orders], self.seed).first_action(view)

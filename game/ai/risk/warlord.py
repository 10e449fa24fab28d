"""The warlord tries other orders for each unit than the veteran's, and plays them forward."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import exp

from game.ai.lookahead import Lookahead, Plan
from game.ai.risk.tactics import Tactics
from game.ai.risk.tasks import attack
from game.ai.risk.veteran import RUNNER, Veteran
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ENEMY, Side
from game.rules.risk import rallying
from game.rules.risk.actions import Dare, HoldBack, March
from game.rules.risk.state import FieldBattle
from game.rules.risk.zones import enemies_by_gap

PLAYOUTS = 16
MARGIN = 0.03


def judge(state: FieldBattle, side: Side) -> float:
    def worth(of: Side) -> float:
        return state.on_stands(of) + 0.3 * (state.strength(of) - state.on_stands(of))

    spread = 2 + 0.5 * (state.last_round - state.turn)
    return 1 / (1 + exp((worth(ENEMY[side]) - worth(side)) / spread))


def other_orders(state: FieldBattle, order: Action) -> Iterator[Action]:
    """For the choices that commit a unit: a charge, and a march with the enemy near."""
    if isinstance(order, Dare) and state.check and state.check.zone == "fight":
        yield HoldBack()
    if not isinstance(order, March):
        return
    unit = state.units[order.unit]
    near = [n for gap, n in enemies_by_gap(state, unit) if gap <= state.rules.zones.flight + 3]
    if near:
        yield March(order.unit, unit.tile)
        yield from list(rallying.options(state, order.unit))[:1]
    for target in near[:2]:
        task = attack(state, unit, target)
        if advice := Tactics(state, {order.unit: task}.__getitem__, RUNNER).march(order.unit):
            yield advice.action


@dataclass(frozen=True)
class Warlord:
    seed: int

    def choose(self, view: View[FieldBattle]) -> Action:
        veteran = Veteran(self.seed)
        usual = veteran.choose(view)
        plans = [Plan((order,)) for order in (usual, *other_orders(view.state, usual))]
        search = Lookahead(veteran, judge, PLAYOUTS, turns=2, margin=MARGIN)
        return search.best(view, plans, self.seed).first_action(view)

"""The warlord: he searches each step's orders before he gives the first of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.ai.assault.commander import Commander
from game.ai.assault.judge import JUDGE
from game.ai.assault.search.drafts import Orders
from game.ai.assault.search.planner import Effort, Planner
from game.core.game import View
from game.core.machine import Action

EFFORTS = {
    "attacker_sets_up": Effort(24, 0),
    "defender_sets_up": Effort(2, 24, 0.03, playouts=4),
    "attacker_moves": Effort(3, 100, 0.005),
    "defender_moves": Effort(4, 220, 0.003),
    "ladders": Effort(2, 20, 0.008, playouts=4),
}
"""The veteran gives the orders of any other step."""


@dataclass
class Warlord:
    seed: int
    efforts: Mapping[str, Effort] = field(default_factory=lambda: EFFORTS)
    _decided: tuple[tuple[int, str, Any], Orders] | None = field(default=None, compare=False)
    """The last search, which is a function of the step's first view and nothing else."""

    @property
    def planner(self) -> Planner:
        return Planner(Commander(self.seed), JUDGE)

    def choose(self, view: View[Any]) -> Action:
        if view.phase in self.efforts:
            began = view.earlier or view
            position = began.step, began.phase, began.state.copy()
            if self._decided is None or self._decided[0] != position:
                self._decided = position, self.planner.best(began, self.efforts[view.phase])
            # A die thrown in mid-step may have spoilt the rest of the plan.
            for order in self._decided[1][view.step - began.step :][:1]:
                if not view.refusal(order):
                    return order
        return self.planner.veteran.choose(view)

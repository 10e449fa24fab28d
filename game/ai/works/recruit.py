"""The recruit of a siege: the assault's drill, the proposed aims, and any gap that offers."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from game.ai.assault.detachment import Detachment
from game.ai.assault.recruit import Recruit
from game.ai.player import Advice
from game.ai.works import attack, buying, defence, delegating
from game.core.game import View
from game.core.machine import Action
from game.rules.works.state import Works


@dataclass(frozen=True)
class SiegeRecruit:
    seed: int

    def choose(self, view: View[Any]) -> Action:
        state: Works = view.state
        advice: Advice | None = None
        match view.phase:
            case "defender_builds":
                advice = buying.build(state, self.seed, shrewd=False)
            case "defender_musters" | "attacker_musters":
                advice = buying.muster(state, view.side, self.seed, shrewd=False)
            case "attacker_moves":
                giants = attack.giants_outside(state)
                orders = chain(attack.orders(state, giants), attack.set_giants_at_walls(state))
                advice, others = next(filter(None, orders), None), attack.reserved(state, giants)
                advice = advice or delegating.without(self._drill, view, others)
            case "defender_moves":
                advice = next(filter(None, defence.orders(state)), None)
                advice = advice or delegating.without(self._drill, view, defence.reserved(state))
            case "tar":
                return view.options()[-1]
            case "blows":
                advice = attack.batter(state)
        return advice.action if advice else Recruit(self.seed).choose(view)

    def _drill(self, view: View[Any], own: Detachment) -> Advice:
        return Advice(Recruit(self.seed).command(view, own), "")

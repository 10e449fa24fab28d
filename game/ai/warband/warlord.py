"""The warlord masses his men in few large units, keeps them fresh, and strikes first."""

from collections import Counter
from dataclasses import dataclass

from game.ai.warband import ground
from game.ai.warband.position_values import Weights
from game.ai.warband.recruit import muster_by_lot
from game.ai.warband.veteran import Veteran
from game.core.game import View
from game.core.machine import Action, Done
from game.rules.warband import mustering
from game.rules.warband.actions import Muster
from game.rules.warband.army_lists import ListEntry, fault_in_list, massed
from game.rules.warband.model import ClassName, Warband, WarbandRules
from game.rules.warband.state import WarbandBattle

JUDGEMENT = Weights(
    caution=0.35, fatigue=0.42, boldness=0.15, prospect=0.2, need=0.1, marches=3, foresight=True
)
_HOUSEHOLD = 2
"""The points that he spends on hearthguard."""
_LARGE = 6
"""A warband of so many points can spare one for shooters."""


@dataclass(frozen=True)
class Warlord:
    seed: int
    weights: Weights = JUDGEMENT

    def choose(self, view: View[WarbandBattle]) -> Action:
        if view.phase.endswith("_musters"):
            return self._muster(view) or Done()
        if view.state.draft:
            return ground.best_ground(view, self.seed, self).action
        return Veteran(self.seed, self.weights).choose(view)

    def _muster(self, view: View[WarbandBattle]) -> Muster | None:
        """Under rules that forbid his own lists, he takes ready ones."""
        state, warbands = view.state, mustering.mustering(view.state, view.side)
        lists = {it: own_list(state.rules, state.rules.warbands[it]) for it in warbands}
        if not all(lists.values()):
            return muster_by_lot(view, self.seed)
        orders = (Muster(*it) for it in lists.items())
        return next((it for it in orders if it.units != mustering.list_of(state, it.warband)), None)


def own_list(rules: WarbandRules, warband: Warband) -> tuple[ListEntry, ...]:
    """One die moves a unit of any size, and all of it strikes at once. Empty if it is not legal."""
    points = warband.points - (rules.troops[warband.warlord].points or 0)
    spent: dict[ClassName, int] = {"hearthguard": min(_HOUSEHOLD, points), "levy": points >= _LARGE}
    spent["warriors"] = points - sum(spent.values())
    men: Counter[str] = Counter()
    for of_class in ("hearthguard", "warriors", "levy"):
        troops = [(it, rules.troops[it]) for it in rules.people(warband.side).troops]
        usual = [it for it in troops if it[1].of_class == of_class and not it[1].men]
        if not usual:
            return ()
        name, _ = min(usual, key=lambda it: (bool(it[1].range), it[1].dane_axes))
        men[name] = spent[of_class] * rules.class_of(name).men_a_point
    units = massed(rules, men)
    return () if fault_in_list(rules, warband, units) else units

"""The warlord of a siege, who has siege works' own veteran and judge to search with."""

from dataclasses import dataclass

from game.ai.assault.search.planner import Planner
from game.ai.assault.warlord import Warlord
from game.ai.works.commander import SiegeCommander
from game.ai.works.judge import JUDGE


@dataclass
class SiegeWarlord(Warlord):
    @property
    def planner(self) -> Planner:
        return Planner(SiegeCommander(self.seed), JUDGE)

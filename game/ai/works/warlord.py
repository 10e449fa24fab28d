"""The warlord of a siege, who has siege works' own veteran and judge to search with."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.ai.assault.search.planner import Effort, Planner
from game.ai.assault.warlord import EFFORTS, Warlord
from game.ai.works.commander import SiegeCommander
from game.ai.works.judge import JUDGE

_EFFORTS = {phase: it._replace(changes=it.changes * 2 // 3) for phase, it in EFFORTS.items()}
"""A position takes half as long again to try as in the assault."""


@dataclass
class SiegeWarlord(Warlord):
    efforts: Mapping[str, Effort] = field(default_factory=lambda: _EFFORTS)

    @property
    def planner(self) -> Planner:
        return Planner(SiegeCommander(self.seed), JUDGE)

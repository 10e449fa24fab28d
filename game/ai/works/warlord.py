"""The warlord of a siege also weighs what to batter, and whether a gap is worth plugging."""

from dataclasses import dataclass

from game.ai.assault.commander import Commander
from game.ai.assault.warlord import SEARCHED, Warlord
from game.ai.works.commander import SiegeCommander
from game.core.game import View
from game.rules.assault.state import Assault

WAYS_IN = (0.0, 60.0)
"""Besides the veteran's: engines that only kill, and engines that only breach."""


@dataclass
class SiegeWarlord(Warlord):
    playouts: int = 26
    """Fewer than in the assault, since each costs more and a turn has one more search."""

    searched = (*SEARCHED, "attacker_engines")
    commander = SiegeCommander

    def commanders(self, view: View[Assault]) -> list[Commander]:
        if view.phase == "attacker_engines":
            others = [SiegeCommander(self.seed, way_in=worth) for worth in WAYS_IN]
            return [SiegeCommander(self.seed), *others]
        unplugged = [SiegeCommander(self.seed, plugs=False)] * (view.phase == "defender_moves")
        return [*super().commanders(view), *unplugged]

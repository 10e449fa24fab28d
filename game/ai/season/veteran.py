"""The veteran weighs every purchase by the forecasts, and guesses as the odds would have him."""

from dataclasses import dataclass

from game.ai.assault.doctrine import Attack
from game.ai.player import Advice
from game.ai.season import guarding, raiding, sailing
from game.ai.works.commander import SiegeCommander
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.rules.season.state import Season


def lots(seed: int, view: View[Season]) -> Dice:
    return Dice.seeded("season", seed, view.side, view.turn)


@dataclass(frozen=True)
class Veteran:
    seed: int

    def choose(self, view: View[Season]) -> Action:
        return self.advise(view).action

    def advise(self, view: View[Season]) -> Advice:
        if raid := view.inner():
            if raid.phase == "attacker_sets_up":
                return raiding.set_up(raid, self.seed + view.turn)
            doctrine = Attack(plunder="refuse" if raiding.must_stay(view.state) else "weigh")
            commander = SiegeCommander(self.seed + view.turn, doctrine)
            return raiding.time_to_go(view) or commander.advise(raid)
        if view.phase == "shire":
            return guarding.advise(view.state, lots(self.seed, view))
        return sailing.advise(view.state, lots(self.seed, view))

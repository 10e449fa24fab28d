"""A player who follows a doctrine, from the exact odds, and can say why."""

from dataclasses import dataclass, field

from game.ai.assault import fighting
from game.ai.assault.attack import approach, deploying, gate, ladders
from game.ai.assault.attack import orders as attack
from game.ai.assault.defence import deploying as manning
from game.ai.assault.defence import orders as defence
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Attack, Defence
from game.ai.player import Advice
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.rules.assault.state import Assault


@dataclass(frozen=True)
class Commander:
    """With the default doctrines, he is the veteran."""

    seed: int
    attack: Attack = field(default_factory=Attack)
    defence: Defence = field(default_factory=Defence)

    def choose(self, view: View[Assault]) -> Action:
        return self.advise(view).action

    def advise(self, view: View[Assault]) -> Advice:
        return self.command(view, Detachment(view.state, view.side))

    def command(self, view: View[Assault], own: Detachment) -> Advice:
        state = view.state
        match view.phase:
            case "attacker_sets_up":
                return deploying.set_up(state, self.attack, Dice.seeded("veteran", self.seed))
            case "defender_sets_up":
                return manning.set_up(state, self.defence)
            case "attacker_moves":
                return attack.move(state, own, self.attack)
            case "defender_moves":
                return defence.move(state, own, self.defence)
            case "moat":
                return approach.cross(state, gate.set_aside(state, own))
            case "ladders":
                return ladders.aim_the_ram(state) or ladders.raise_ladders(state, self.attack.price)
            case "attacker_pairs" | "defender_pairs":
                return fighting.pair_off(state, view.side)
            case "attacker_slays" | "defender_slays":
                return fighting.slay(state, view.side)
            case "rocks":
                return fighting.drop_rocks(state)
        return Advice(view.proposal(), "Go on as proposed: nothing here is worth changing.")

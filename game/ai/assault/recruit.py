"""The recruit moves by a fixed drill, and leaves all bookkeeping as it is proposed."""

from dataclasses import dataclass

from game.ai.assault import recruit_attack, recruit_defence
from game.ai.assault.detachment import Detachment
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.rules.assault.actions import Shoot, Volley
from game.rules.assault.deployments import deploy_attackers, lacks_baskets, stands_as
from game.rules.assault.state import Assault


@dataclass(frozen=True)
class Recruit:
    seed: int

    def choose(self, view: View[Assault]) -> Action:
        return self.command(view, Detachment(view.state, view.side))

    def command(self, view: View[Assault], own: Detachment) -> Action:
        state = view.state
        order: Action | None = None
        if view.phase == "attacker_moves":
            order = next(filter(None, recruit_attack.orders(state, own)), None)
        elif view.phase == "defender_moves":
            order = next(filter(None, recruit_defence.orders(state, own)), None)
        elif view.phase == "attacker_sets_up":
            order = self._deployment(state)
        order = order or view.proposal()
        if isinstance(order, Shoot) and own.others:
            volleys = (
                Volley(tuple(it for it in men if it not in own.others), at)
                for men, at in order.volleys
            )
            return Shoot(tuple(it for it in volleys if it.archers))
        return order

    def _deployment(self, state: Assault) -> Action | None:
        plans = list(state.rules.deployments.attacker.values())
        sound = [it for it in plans if not lacks_baskets(state, it)]
        deploy = deploy_attackers(state, Dice.seeded("recruit", self.seed).lot(sound or plans))
        return None if stands_as(state, deploy) else deploy

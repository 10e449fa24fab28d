"""Lets a commander give a step's orders from a set position."""

from typing import NamedTuple

from game.ai.assault.commander import Commander
from game.ai.assault.doctrine import Attack, Defence
from game.rules.assault.actions import CrossMoat, RaiseLadders, Shoot
from game.rules.assault.state import Assault


class Step(NamedTuple):
    state: Assault
    """Just before the last order, which would throw dice."""
    last: object
    reasons: str

    def held(self, side, place):
        return len(self.state.men_at[side][place])


def step(position, phase, **doctrine):
    """Nobody but the men who were placed is alive."""
    game = position.begin(phase, alone=True)
    attacks = game.side == "attacker"
    changed = {"attack": Attack(**doctrine)} if attacks else {"defence": Defence(**doctrine)}
    commander, reasons = Commander(1, **changed), []
    while True:
        advice = commander.advise(game.view())
        assert game.view().refusal(advice.action) is None
        reasons.append(advice.reason)
        if isinstance(advice.action, Shoot | CrossMoat | RaiseLadders):
            return Step(game.state, advice.action, "\n".join(reasons))
        game.apply(advice.action)


def man_the_wall(position, crenels, troop="militia"):
    return [position.defender(troop, crenel) for crenel in crenels]

"""The veteran of a siege: the assault's, who also aims by the odds and quits a doomed wall."""

from dataclasses import dataclass
from typing import Any

from game.ai.assault.commander import Commander
from game.ai.player import Advice
from game.ai.works import aiming, attack, buying, defence, delegating
from game.core.game import View
from game.core.machine import Done
from game.rules.works.state import Works


@dataclass(frozen=True)
class SiegeCommander(Commander):
    way_in: float = aiming.WAY_IN
    """What a breach is worth to his engines, in defenders killed."""
    plugs: bool = True

    def advise(self, view: View[Any]) -> Advice:
        state, side = view.state, view.side
        match view.phase.removeprefix(f"{side}_"):
            case "builds":
                return buying.build(state, self.seed)
            case "musters":
                return buying.muster(state, side, self.seed)
            case "sets_up":
                return delegating.set_up(super().advise(view), state)
            case "sites":
                return Advice(
                    Done(), "Go on: from where they stand, the engines bear on the enemy."
                )
            case "bombards" | "engines":
                return aiming.aim_engines(state, side, self.way_in)
            case "tar":
                return defence.pour_tar(state)
            case "scramble":
                return defence.scramble(state, side)
            case "blows":
                return attack.batter(state) or aiming.aim_blows(state)
            case "moves":
                return self._attack(view) if side == "attacker" else self._defend(view)
        return super().advise(view)

    def _attack(self, view: View[Works]) -> Advice:
        advice = next(filter(None, attack.orders(view.state)), None)
        reserved = attack.reserved(view.state)
        return advice or delegating.without(self.command, view, reserved)

    def _defend(self, view: View[Works]) -> Advice:
        state = view.state
        doomed = defence.doomed_walls(state)
        advice = next(filter(None, defence.orders(state, self.plugs)), None)
        advice = advice or next(filter(None, defence.quit_doomed_walls(state, doomed)), None)
        reserved = defence.reserved(state) if self.plugs else ()
        return advice or delegating.without(self.command, view, reserved, doomed)

"""The veteran of a siege: the assault's, who also aims by the odds and quits a doomed wall."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from game.ai.assault.commander import Commander
from game.ai.player import Advice
from game.ai.works import (
    aiming,
    attack,
    buying,
    crewing,
    defence,
    delegating,
    deploying,
    massing,
    monsters,
    roofs,
)
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Done
from game.core.sides import Side
from game.rules.works.state import Works


@dataclass(frozen=True)
class SiegeCommander(Commander):
    way_in: float = aiming.WAY_IN
    """What a breach is worth to his engines, in defenders killed."""
    plugs: bool = True

    def advise(self, view: View[Any]) -> Advice:
        state, side = view.state, view.side
        match view.phase.removeprefix(f"{side}_"):
            case "builds" | "musters" | "keeps" | "sets_up" | "sites":
                return self._prepare(view)
            case "moat":
                return monsters.cross(state, super().advise(view))
            case "bombards":
                return self._bombard(state, side)
            case "engines":
                return aiming.aim_engines(state, side, self.way_in)
            case "tar":
                return defence.pour_tar(state)
            case "scramble":
                return defence.scramble(state, side)
            case "blows":
                return attack.batter(state) or aiming.aim_blows(state)
            case "moves":
                move = self._attack if side == "attacker" else self._defend
                return next(filter(None, crewing.orders(state, side)), None) or move(view)
        return super().advise(view)

    def _prepare(self, view: View[Any]) -> Advice:
        state, side = view.state, view.side
        match view.phase.removeprefix(f"{side}_"):
            case "builds":
                return buying.build(state, self.seed)
            case "musters":
                return buying.muster(state, side, self.seed)
            case "keeps":
                return buying.keep_cards(view)
            case "sites":
                return Advice(
                    Done(), "Go on: from where they stand, the engines bear on the enemy."
                )
        free = side == "attacker" and self.attack.sides is None
        own = deploying.set_up(state, Dice.seeded("siege", self.seed)) if free else None
        return own or delegating.set_up(super().advise(view), state)

    def _bombard(self, state: Works, side: Side) -> Advice:
        shelter = defence.under_bombardment(state) if side == "defender" else None
        advice = shelter or next(filter(None, crewing.orders(state, side)), None)
        return advice or aiming.aim_engines(state, side, self.way_in)

    def _attack(self, view: View[Works]) -> Advice:
        smashing = monsters.goals(view.state).keys()
        orders = chain(
            monsters.orders(view.state),
            attack.orders(view.state, smashing),
            roofs.storm(view.state),
            roofs.descend(view.state),
        )
        shunned = massing.too_strong(view.state)
        for advice in filter(None, orders):
            if not delegating.ends_on(view.state, "attacker", advice.action, shunned):
                return advice
        reserved = attack.reserved(view.state, smashing) | roofs.holding(view.state, "attacker")
        return delegating.without(self.command, view, reserved, shunned)

    def _defend(self, view: View[Works]) -> Advice:
        state = view.state
        doomed = defence.doomed_walls(state)
        orders = chain(
            monsters.distract(state),
            defence.orders(state, self.plugs),
            roofs.guard(state),
            defence.quit_doomed_walls(state, doomed),
        )
        if advice := next(filter(None, orders), None):
            return advice
        reserved = roofs.holding(state, "defender") | monsters.distracting(state)
        reserved.update(defence.reserved(state) if self.plugs else ())
        return delegating.without(self.command, view, reserved, defence.crenels_of(doomed))

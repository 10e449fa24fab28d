"""The veteran of the field battle: he shares his army among the ground, and picks on the weak."""

from dataclasses import dataclass

from game.ai.player import Advice
from game.ai.risk.field_plan import Doctrine, FieldPlan
from game.ai.risk.tactics import Tactics
from game.core.game import View
from game.core.machine import Action, Done
from game.rules.risk import setting_up
from game.rules.risk.actions import PlaceUnit
from game.rules.risk.state import FieldBattle
from game.rules.risk.zones import has_room

USUAL = Doctrine()


@dataclass(frozen=True)
class Veteran:
    seed: int
    doctrine: Doctrine = USUAL

    def choose(self, view: View[FieldBattle]) -> Action:
        return self.advise(view).action

    def advise(self, view: View[FieldBattle]) -> Advice:
        if not view.turn:
            return self._deploy(view)
        plan = FieldPlan(view.state, view.side, self.doctrine)
        return Tactics(view.state, plan.task_of, self.doctrine.runner).advise(view.phase)

    def _deploy(self, view: View[FieldBattle]) -> Advice:
        """Each stand as near to its objective as it may be. The horse choose first."""
        state = view.state
        posts = FieldPlan((view.earlier or view).state, view.side, self.doctrine).posts
        ground = [
            it for it in setting_up.starting_ground(state, view.side) if it in state.ground.open
        ]
        for number in sorted(posts, key=lambda it: state.troop(state.units[it]).arm != "cavalry"):
            unit, post = state.units[number], posts[number]
            march = {it: state.ground.march_length(it, (post.middle,)) for it in ground}
            now = state.ground.march_length(unit.tile, (post.middle,))
            nearer = sorted((it for it in ground if march[it] < now), key=march.__getitem__)
            spot = next((it for it in nearer if has_room(state, number, it)), None)
            if spot and unit.stand != "mob":
                reason = f"Set up the {unit.title} as near to the {post.name} as they may be."
                return Advice(PlaceUnit(number, spot), reason)
        return Advice(Done(), "The army stands well as it is.")

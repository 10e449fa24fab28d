"""The recruit goes straight at his task, and throws the same handful of dice at everything."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ai.risk.tasks import Task, attack_nearest
from game.core.game import View
from game.core.machine import Action, Done
from game.rules.risk import fighting, marching, rallying
from game.rules.risk.actions import Dare, HoldBack, March, SaveHero, Shoot, Strike
from game.rules.risk.routes import routes
from game.rules.risk.state import FieldBattle
from game.rules.risk.turn import fresh_units
from game.rules.risk.zones import DEPTH, zone_of

HANDFUL = 12


def plain_order(state: FieldBattle, phase: str, task_of: Callable[[int], Task]) -> Action:
    if phase == "save":
        return SaveHero(HANDFUL)
    if state.check:
        dares = DEPTH[state.check.zone] <= DEPTH[task_of(state.check.unit).dares]
        return Dare(HANDFUL) if dares else HoldBack()
    if phase == "melee":
        number = fighting.yet_to_fight(state)[0]
        target = fighting.foes(state, state.units[number])[0]
        least = fighting.melee_terms(state, number, target).least
        return Strike(number, target, max(least, HANDFUL))
    fresh = fresh_units(state) if phase == "orders" else []
    return next(filter(None, (_order(state, n, task_of) for n in fresh)), Done())


def _order(state: FieldBattle, number: int, task_of: Callable[[int], Task]) -> Action | None:
    unit = state.units[number]
    if zone_of(state, unit) == "fight" and fighting.foes(state, unit):
        return None
    if marks := fighting.marks(state, unit):
        return Shoot(number, marks[0], HANDFUL)
    if state.formation(unit) in ("mob", "floor") and (
        rally := next(rallying.options(state, number), None)
    ):
        return rally
    task = task_of(number)
    if task.goal is None or task.goal == unit.tile:
        return None
    way = routes(state, number, task.goal)[-1]
    if (way.tile, way.facing) == (unit.tile, unit.facing):
        return None
    return March(number, task.goal, HANDFUL * marching.takes_dice(state, unit))


@dataclass(frozen=True)
class Recruit:
    seed: int

    def choose(self, view: View[FieldBattle]) -> Action:
        state = view.state
        return plain_order(
            state, view.phase, lambda number: attack_nearest(state, state.units[number])
        )

"""The veteran of the field battle: he attacks when he is behind, and picks on the weak."""

from dataclasses import dataclass
from functools import partial
from math import dist

from game.ai.player import Advice
from game.ai.risk.tactics import Tactics
from game.ai.risk.tasks import STAND_FAST, Task, attack
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ENEMY
from game.rules.risk import rallying
from game.rules.risk.floors import middle_of
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import DEPTH, enemies_by_gap, zone_of

RUNNER = 0.7
"""A field battle is won by men on stands, so one who runs is nearly as bad as one killed."""
SAFE_LEAD = 4
FIT_TO_CHARGE = 4
SOFTNESS = {"mob": 8, "loose": 5, "formed": 0, "floor": -4}
"""How many inches further it is worth going for such an enemy."""


def field_task(state: FieldBattle, number: int, safe_lead: int = SAFE_LEAD) -> Task:
    unit = state.units[number]
    troop, enemies = state.troop(unit), enemies_by_gap(state, unit)
    if not enemies:
        return STAND_FAST
    if unit.stand == "mob":
        return seek_a_rally_point(state, unit)
    if troop.melee < 0 or unit.ranks < FIT_TO_CHARGE:
        return STAND_FAST
    lead = state.on_stands(unit.side) - state.on_stands(ENEMY[unit.side])

    def effort(enemy: tuple[float, int]) -> float:
        foe = state.units[enemy[1]]
        return enemy[0] + foe.ranks / 2 - SOFTNESS[state.formation(foe)]

    inches, target = min(enemies, key=effort)
    soft = state.formation(state.units[target]) in ("mob", "loose")
    if lead < safe_lead or (soft and troop.arm == "cavalry" and inches <= state.rules.zones.flight):
        return attack(state, unit, target)
    return STAND_FAST


def seek_a_rally_point(state: FieldBattle, unit: Unit) -> Task:
    if rallying.rally_point(state, unit) and DEPTH[zone_of(state, unit)] <= DEPTH["aware"]:
        return STAND_FAST
    points = [middle_of(area.tiles) for area in state.ground.rally_points if area.tiles]
    enemy = [it.tile for _, it in state.army(ENEMY[unit.side])]
    safe = [it for it in points if all(dist(it, at) > state.rules.zones.flight + 2 for at in enemy)]
    goal = min(safe, key=partial(dist, unit.tile), default=None)
    return Task(goal, "flight", "to a rally point")


@dataclass(frozen=True)
class Veteran:
    seed: int

    def choose(self, view: View[FieldBattle]) -> Action:
        return self.advise(view).action

    def advise(self, view: View[FieldBattle]) -> Advice:
        return Tactics(view.state, partial(field_task, view.state), RUNNER).advise(view.phase)

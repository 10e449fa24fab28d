"""How a veteran carries out a task: he keeps his ranks, and picks his dice from the exact odds."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.ai.player import Advice
from game.ai.risk.tasks import Task
from game.core.machine import Done
from game.core.words import counted
from game.rules.risk import fighting, heroes, marching, rallying
from game.rules.risk.actions import Dare, HoldBack, March, Rally, SaveHero, Shoot, Strike
from game.rules.risk.rolls import RollTerms, best_dice, prospect, values
from game.rules.risk.routes import routes
from game.rules.risk.state import FieldBattle
from game.rules.risk.turn import fresh_units
from game.rules.risk.zones import DEPTH, zone_of

WORTH_A_ROLL = 0.05
"""In men. Less is not worth the time."""


@dataclass(frozen=True)
class Tactics:
    state: FieldBattle
    task_of: Callable[[int], Task]
    runner: float
    """What a man who leaves the ranks costs, against a man killed."""

    def advise(self, phase: str) -> Advice:
        if phase == "save":
            terms = heroes.save_terms(self.state)
            dice = best_dice(terms)
            return Advice(
                SaveHero(dice), f"Throw {counted(dice, 'die')}: he lives {_chance(terms, dice)}."
            )
        if self.state.check:
            return self._dare()
        if phase == "melee":
            return self._strike(fighting.yet_to_fight(self.state)[0])
        if phase != "orders":
            return Advice(Done(), "The army stands well as it is.")
        orders = filter(None, map(self.order_for, fresh_units(self.state)))
        return next(orders, Advice(Done(), "The rest do best to keep their ranks where they are."))

    def order_for(self, number: int) -> Advice | None:
        state, unit = self.state, self.state.units[number]
        if fighting.foes(state, unit) and state.formation(unit) != "mob":
            return None
        return self._rally(number) or self._shoot(number) or self.march(number)

    def _weighed(self, terms: RollTerms) -> RollTerms:
        return replace(terms, cost=max(terms.cost, self.runner))

    def _against(self, terms: RollTerms, target: int) -> RollTerms:
        """Breaking a stand is worth the men who are left on it."""
        foe, least = self.state.units[target], self.state.rules.rally.breaks_below
        if self.state.formation(foe) not in ("formed", "loose"):
            return self._weighed(terms)
        worth = (
            kills + (foe.ranks - kills) * self.runner * (kills > 0 and foe.ranks - kills < least)
            for kills in terms.worth
        )
        return replace(self._weighed(terms), worth=tuple(worth))

    def _dare(self) -> Advice:
        check = self.state.check
        assert check
        if DEPTH[check.zone] > DEPTH[self.task_of(check.unit).dares]:
            return Advice(HoldBack(), f"Stay out of the {check.zone} zone, and lose nobody.")
        terms = self._weighed(marching.pending_terms(self.state))
        dice = best_dice(terms)
        return Advice(
            Dare(dice), f"Throw {counted(dice, 'die')}: they go on {_chance(terms, dice)}."
        )

    def _strike(self, number: int) -> Advice:
        state = self.state
        choices = {
            target: self._against(fighting.melee_terms(state, number, target), target)
            for target in fighting.foes(state, state.units[number])
        }
        target = max(choices, key=lambda it: _best_value(choices[it]))
        dice, foe = best_dice(choices[target]), state.units[target].title
        kills = _chance(choices[target], dice)
        why = _departure(fighting.melee_terms(state, number, target), dice)
        reason = f"Strike the {foe} with {counted(dice, 'die')}: you kill {kills}{why}."
        return Advice(Strike(number, target, dice), reason)

    def _rally(self, number: int) -> Advice | None:
        state, unit = self.state, self.state.units[number]
        options = list(rallying.options(state, number))
        if not options:
            return None
        if state.floor_of(unit):
            if unit.stragglers < 2 and fighting.marks(state, unit):
                return None
            return Advice(options[0], f"Call the {unit.title} back to their floor: it is free.")
        safe = DEPTH[zone_of(state, unit)] <= DEPTH["aware"]
        idle = self.task_of(number).goal in (None, unit.tile)
        few = unit.stand != "mob" and unit.stragglers < (1 if idle else 3)
        fleeing = unit.stand == "mob" and state.in_siege and not idle and unit.drill == "mob"
        if not safe or few or fleeing:
            return None
        stand = options[-1 if unit.drill != "formed" else 0].stand
        terms = rallying.rally_terms(state, unit, stand)
        reason = f"Rally the {unit.title} while the enemy is out of bowshot."
        return Advice(Rally(number, best_dice(terms), stand), reason)

    def _shoot(self, number: int) -> Advice | None:
        state, unit = self.state, self.state.units[number]
        choices = {}
        for target in fighting.marks(state, unit):
            terms = fighting.shot_terms(state, number, target)
            choices[target] = terms if state.floor_of(unit) else self._against(terms, target)
        target = max(choices, key=lambda it: _best_value(choices[it]), default=-1)
        if target < 0 or _best_value(choices[target]) < WORTH_A_ROLL:
            return None
        dice, foe = best_dice(choices[target]), state.units[target].title
        kills = _chance(choices[target], dice)
        why = _departure(fighting.shot_terms(state, number, target), dice)
        reason = f"Shoot at the {foe} with {counted(dice, 'die')}: you kill {kills}{why}."
        return Advice(Shoot(number, target, dice), reason)

    def march(self, number: int) -> Advice | None:
        state, unit, task = self.state, self.state.units[number], self.task_of(number)
        if task.goal in (None, unit.tile) or fighting.marks(state, unit):
            return None
        assert task.goal
        ways = routes(state, number, task.goal)
        dice = best_dice(self._weighed(marching.move_terms(state, unit, ways)))
        way = ways[-1 if dice else 0]
        if (way.tile, way.facing) == (unit.tile, unit.facing):
            return None
        zone = marching.critical_zone(state, unit, ways[0].tile)
        if zone and DEPTH[zone] > DEPTH[task.dares]:
            return None
        risk = f"with {counted(dice, 'die')}" if dice else "with no risk"
        return Advice(March(number, task.goal, dice), f"March the {unit.title} {task.why}, {risk}.")


def _best_value(terms: RollTerms) -> float:
    return max(values(terms)[terms.least :])


def _departure(plain: RollTerms, dice: int) -> str:
    """Why he does not throw the number that the panel calls best."""
    if dice < (best := best_dice(plain)):
        return ", and keep more men in the ranks"
    return ", and may break them" if dice > best else ""


def _chance(terms: RollTerms, dice: int) -> str:
    return f"{min(99, round(100 * prospect(terms, dice).at_least[terms.wanted]))} times in 100"

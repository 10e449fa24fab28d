"""How a veteran carries out a task: he keeps his ranks, and picks his dice by the stakes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.ai.player import Advice
from game.ai.risk.gambling import best_throw
from game.ai.risk.tasks import Task
from game.core.machine import Done
from game.core.words import counted
from game.rules.risk import fighting, heroes, marching, rallying, stakes
from game.rules.risk.actions import Dare, HoldBack, March, Rally, SaveHero, Shoot, Strike
from game.rules.risk.facings import facing_towards, turns_between
from game.rules.risk.rolls import RollTerms, best_dice, prospect
from game.rules.risk.routes import Route, route_march, routes
from game.rules.risk.stakes import Gamble
from game.rules.risk.state import FieldBattle, PendingDare
from game.rules.risk.turn import fresh_units
from game.rules.risk.zones import DEPTH, enemies_by_gap, zone_of

WORTH_A_ROLL = 0.05
"""In men. Less is not worth the time."""
THIN = 1
"""The men to spare, in a stand that thinks twice before it dares."""
FREELY_RALLIED = 0.1
"""What a straggler costs on a floor, to which he comes back with no roll."""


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
        if self.task_of(number).urgent and (march := self.march(number)):
            return march
        return (
            self._rally(number) or self._shoot(number) or self.march(number) or self._face(number)
        )

    def _dare(self) -> Advice:
        check = self.state.check
        assert check
        if DEPTH[check.zone] > DEPTH[self.task_of(check.unit).dares]:
            return Advice(HoldBack(), f"Stay out of the {check.zone} zone, and lose nobody.")
        gamble = stakes.of_dare(self.state)
        if self._flinches(gamble):
            return Advice(HoldBack(), "Hold back: so thin a stand may break in the attempt.")
        dice, _ = best_throw(gamble, self.runner)
        return Advice(
            Dare(dice), f"Throw {counted(dice, 'die')}: they go on {_chance(gamble.terms, dice)}."
        )

    def _flinches(self, dare: Gamble) -> bool:
        """In a siege a broken stand forms again overnight."""
        state = self.state
        thin = state.units[dare.number].ranks - state.rules.rally.breaks_below <= THIN
        return thin and not state.in_siege and best_throw(dare, self.runner)[1] <= 0

    def _best_blow(self, gambles: list[Gamble], runner: float) -> tuple[int, int, float, str]:
        """The target, the dice, their worth, and words for them."""
        throws = [(best_throw(it, runner), it) for it in gambles]
        (dice, worth), gamble = max(throws, key=lambda it: it[0][1])
        assert gamble.target is not None
        foe, kills = self.state.units[gamble.target].title, _chance(gamble.terms, dice)
        return (
            gamble.target,
            dice,
            worth,
            f"the {foe} with {counted(dice, 'die')}: you kill {kills}.",
        )

    def _strike(self, number: int) -> Advice:
        state = self.state
        foes = fighting.foes(state, state.units[number])
        gambles = [stakes.of_strike(state, number, it) for it in foes]
        target, dice, _, words = self._best_blow(gambles, self.runner)
        return Advice(Strike(number, target, dice), f"Strike {words}")

    def _shoot(self, number: int) -> Advice | None:
        state, unit = self.state, self.state.units[number]
        if not (marks := fighting.marks(state, unit)):
            return None
        gambles = [stakes.of_shot(state, number, it) for it in marks]
        runner = FREELY_RALLIED if state.floor_of(unit) else self.runner
        target, dice, worth, words = self._best_blow(gambles, runner)
        shot = Advice(Shoot(number, target, dice), f"Shoot at {words}")
        return shot if worth >= WORTH_A_ROLL else None

    def _rally(self, number: int) -> Advice | None:
        state, unit = self.state, self.state.units[number]
        options = list(rallying.options(state, number))
        if not options:
            return None
        if state.floor_of(unit):
            if unit.stragglers < unit.ranks and fighting.marks(state, unit):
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
        dice = best_throw(Gamble(state, number, terms), self.runner)[0]
        reason = f"Rally the {unit.title} while the enemy is out of bowshot."
        return Advice(Rally(number, dice, stand), reason)

    def march(self, number: int) -> Advice | None:
        state, unit, task = self.state, self.state.units[number], self.task_of(number)
        if task.goal in (None, unit.tile) or (fighting.marks(state, unit) and not task.urgent):
            return None
        assert task.goal
        ways = routes(state, number, task.goal)
        dice = best_throw(stakes.of_march(state, number, ways), self.runner)[0] if ways[1:] else 0
        way = ways[-1 if dice else 0]
        if route_march(state, unit):
            order = marching.safe_march(state, number, task.goal)
            reason = f"March the {unit.title} {task.why}: so far from the enemy it takes no roll."
            return Advice(order, reason) if way.tile != unit.tile else None
        if (way.tile, way.facing) == (unit.tile, unit.facing):
            return None
        zone = marching.critical_zone(
            state, unit, ways[0].path[:2][-1].tile if ways[0].path else way.tile
        )
        if zone and DEPTH[zone] > DEPTH[task.dares]:
            return None
        if not self._would_dare(number, way):
            return None
        risk = f"with {counted(dice, 'die')}" if dice else "with no risk"
        return Advice(March(number, task.goal, dice), f"March the {unit.title} {task.why}, {risk}.")

    def _would_dare(self, number: int, way: Route) -> bool:
        """It is idle to throw for a march, and then hold back at the end of it."""
        state = self.state
        zone = marching.critical_zone(state, state.units[number], way.tile)
        if zone is None:
            return True
        halted = replace(state, check=PendingDare(number, zone, way.tile, way.facing))
        return not self._flinches(stakes.of_dare(halted))

    def _face(self, number: int) -> Advice | None:
        """A stand that has nothing else to do turns its front to the enemy."""
        state, unit = self.state, self.state.units[number]
        near = [it for gap, it in enemies_by_gap(state, unit) if gap <= state.rules.zones.aware]
        if (
            not near
            or not marching.can_risk_a_move(state, unit)
            or state.floor_of(state.units[near[0]])
        ):
            return None
        facing = facing_towards(unit.tile, state.units[near[0]].tile)
        if turns_between(unit.facing, facing) < 2 or state.troop(unit).arm == "artillery":
            return None
        ways = routes(state, number, unit.tile, facing)
        dice = best_throw(stakes.of_march(state, number, ways), self.runner)[0] if ways[1:] else 0
        if ways[-1 if dice else 0].facing == unit.facing:
            return None
        reason = f"Turn the {unit.title}, or they may be struck in the flank."
        return Advice(March(number, unit.tile, dice, facing), reason)


def _chance(terms: RollTerms, dice: int) -> str:
    return f"{min(99, round(100 * prospect(terms, dice).at_least[terms.wanted]))} times in 100"

"""The warlord weighs every spot that a unit could reach, by the blows that would follow there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.ai.risk import exchanges
from game.ai.risk.appraisal import Appraisal
from game.ai.risk.field_plan import Doctrine, FieldPlan
from game.ai.risk.tactics import Tactics
from game.ai.risk.veteran import Veteran
from game.board.model import Tile
from game.core.game import View
from game.core.machine import Action, Done
from game.rules.risk import fighting, heroes, marching, rallying
from game.rules.risk.actions import Dare, HoldBack, March, Rally, SaveHero, Shoot, Strike
from game.rules.risk.rolls import RollOutcome, means
from game.rules.risk.routes import open_steps, routes
from game.rules.risk.state import FieldBattle
from game.rules.risk.turn import fresh_units
from game.rules.risk.zones import DEPTH, gap_to_enemy, zone_of

Choice = tuple[float, Action]
"""An order, after the points that it promises."""

DOCTRINE = Doctrine(runner=0.7, doubt_in_a_raid=7.0, exchanges_posts=True)
WORTH_AN_ORDER = 0.08
LIKELY = (1.0, 0.85, 0.6, 0.4, 0.25)
"""Roughly, the chance of so many sixes on a march. It only picks the goals to be worked out."""
GOALS = 4


@dataclass(frozen=True)
class Warlord:
    seed: int

    def choose(self, view: View[FieldBattle]) -> Action:
        state = view.state
        if not view.turn:
            return Veteran(self.seed, DOCTRINE).choose(view)
        if view.phase == "save":
            return _save(state)
        plan = FieldPlan(state, view.side, DOCTRINE)
        if state.check:
            return _dare(plan)
        if view.phase == "melee":
            return _strike(Appraisal(plan, fighting.yet_to_fight(state)[0]))
        in_turn = sorted(fresh_units(state), key=partial(_place_in_turn, state))
        return next(filter(None, (_order(plan, it) for it in in_turn)), Done())


def _place_in_turn(state: FieldBattle, number: int) -> tuple[bool, float]:
    """Archers first, so that the rest know what the arrows did. Then the foremost."""
    unit = state.units[number]
    return not state.troop(unit).bow, gap_to_enemy(state, unit.side, unit.tile)


def _as_a_veteran(plan: FieldPlan) -> Tactics:
    return Tactics(plan.state, plan.task_of, DOCTRINE.runner)


def _best(worths: Sequence[float], least: int = 0) -> int:
    return max(range(least, len(worths)), key=lambda dice: round(worths[dice], 6))


def _save(state: FieldBattle) -> Action:
    """By what each fate would cost in points."""
    prices = exchanges.prices_of(state)
    ours = exchanges.fighter(state, state.units[state.blows[0].unit])
    gone, fates = exchanges.losses_of(ours, prices)[1], state.rules.hero_save.fates
    costs = {"wounded": gone, "captured": gone + prices.kill}
    shame = state.rules.scoring.shame + prices.man / 2

    def worth(result: RollOutcome) -> float:
        if not result.sixes and not result.too_many:
            return -gone - prices.kill
        return -costs.get(fates[result.trouble - 1], shame) if result.trouble else 0

    return SaveHero(_best(means(heroes.save_terms(state), worth)))


def _dare(plan: FieldPlan) -> Action:
    state, check = plan.state, plan.state.check
    assert check
    appraisal, unit = Appraisal(plan, check.unit), state.units[check.unit]
    if check.zone == "aware" or not state.is_a_stand(unit) or not plan.posts:
        return _as_a_veteran(plan).advise("distance").action
    gain = appraisal.at(check.tile, check.facing) - appraisal.at(unit.tile, unit.facing)
    dice, worth = appraisal.dare(marching.pending_terms(state), gain)
    return Dare(dice) if worth > 0 else HoldBack()


def _strike(appraisal: Appraisal) -> Action:
    state, number = appraisal.state, appraisal.number
    blows = {
        it: appraisal.blow(fighting.melee_terms(state, number, it), it)
        for it in fighting.foes(state, appraisal.unit)
    }
    target = max(blows, key=lambda it: blows[it][1])
    return Strike(number, target, blows[target][0])


def _order(plan: FieldPlan, number: int) -> Action | None:
    state, unit = plan.state, plan.state.units[number]
    if not (marching.can_risk_a_move(state, unit) and state.is_a_stand(unit) and plan.posts):
        advice = _as_a_veteran(plan).order_for(number)
        return advice.action if advice else None
    if fighting.foes(state, unit):
        return None
    appraisal = Appraisal(plan, number)
    choices = [*_shots(appraisal), *_rallies(appraisal), *_marches(appraisal)]
    gain, order = max(choices, key=lambda it: it[0], default=(0, None))
    return order if gain >= WORTH_AN_ORDER else None


def _shots(appraisal: Appraisal) -> Iterator[Choice]:
    state, number = appraisal.state, appraisal.number
    for target in fighting.marks(state, appraisal.unit):
        dice, worth = appraisal.blow(fighting.shot_terms(state, number, target), target)
        yield worth, Shoot(number, target, dice)


def _rallies(appraisal: Appraisal) -> Iterator[Choice]:
    state, unit = appraisal.state, appraisal.unit
    if unit.stragglers and DEPTH[zone_of(state, unit)] <= DEPTH["aware"]:
        terms = rallying.rally_terms(state, unit, None)
        worths = means(terms, lambda it: -appraisal.loss(it.trouble - it.sixes))
        dice = _best(worths, 1)
        yield 0.8 * worths[dice], Rally(appraisal.number, dice)


def _marches(appraisal: Appraisal) -> Iterator[Choice]:
    """To the few goals that promise most."""
    promise: dict[tuple[Tile, int], float] = {}
    for _, (tile, facing, sixes, _) in open_steps(appraisal.state, appraisal.number):
        if sixes < len(LIKELY) and (tile, facing) not in promise:
            promise[tile, facing] = appraisal.gain_at(tile, facing) * LIKELY[sixes]
    goals = sorted(promise, key=promise.__getitem__, reverse=True)[:GOALS]
    return (_march(appraisal, *it) for it in goals if promise[it] > 0)


def _march(appraisal: Appraisal, tile: Tile, facing: int) -> Choice:
    state, number = appraisal.state, appraisal.number
    ways = routes(state, number, tile, facing)
    gains = [appraisal.gain_at(it.tile, it.facing) for it in ways]
    terms = marching.move_terms(state, appraisal.unit, ways)
    worths = means(terms, lambda it: gains[it.sixes] - appraisal.losses[it.trouble])
    dice = _best(worths)
    return worths[dice], March(number, tile, dice, facing)

"""The veteran rings the castle, argues by the odds, and storms only a weakened garrison."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import dist

from game.ai.campaign import argument_values, strategy, surrender
from game.ai.player import Advice
from game.ai.risk.tactics import Tactics
from game.core.game import View
from game.core.machine import Action, Done
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.campaign import arguing, repositioning
from game.rules.campaign.actions import Answer, GiveBattle
from game.rules.campaign.state import Siege
from game.rules.campaign.turn import CALLS, REPOSITIONS
from game.rules.risk.actions import PlaceUnit

ODDS_TO_STORM = 3.4
AT_HIS_POST = 3
"""Inches."""


@dataclass(frozen=True)
class Veteran:
    seed: int

    def choose(self, view: View[Siege]) -> Action:
        return self.advise(view).action

    def advise(self, view: View[Siege]) -> Advice:
        state, side, phase = view.state, view.side, view.phase
        if view.stack[-1].subgame:
            runner = state.rules.judgement.runner
            return Tactics(state.field, partial(strategy.task_of, state), runner).advise(phase)
        if phase in CALLS:
            reason = strategy.reason_for_battle(state, side, ODDS_TO_STORM)
            quiet = Advice(Done(), "Keep the day quiet: a battle would gain you nothing yet.")
            return Advice(GiveBattle(), reason) if reason else quiet
        if phase in REPOSITIONS:
            moves = (it for it in _postings(state, side) if not view.refusal(it.action))
            return next(moves, Advice(Done(), "Your men are well placed."))
        if phase == "argue":
            return _argument(state, side)
        if phase == "terms":
            if plight := surrender.plight(state, side):
                return Advice(Answer(accept=True), f"Accept, and lose the less: {plight}.")
            return Advice(Answer(accept=False), "Refuse: while you hold out you may yet win.")
        return Advice(view.proposal(), "Bring every reason that is true.")


def _argument(state: Siege, side: Side) -> Advice:
    choices = argument_values.ranked(state, side)
    if not choices or choices[0][0] <= 0:
        return Advice(Done(), "No argument would help today.")
    order = choices[0][1]
    title = state.rules.arguments[order.argument or ""].title
    needed = state.rules.arguing.needed(arguing.prospect(state, side, order))
    return Advice(order, f"Argue “{title}”: on {needed} or more, it is today's best bargain.")


def _postings(state: Siege, side: Side) -> Iterator[Advice]:
    field = state.field
    for number, unit in field.army(side):
        if side == DEFENDER and number not in state.relief:
            goal = strategy.task_of(state, number).goal
            if goal and goal != unit.tile and not field.floor_of(unit):
                yield Advice(PlaceUnit(number, goal), f"Bring the {unit.title} into the castle.")
            elif goal and goal != unit.tile:
                yield Advice(PlaceUnit(number, goal), f"Stop the gap with the {unit.title}.")
        elif side == ATTACKER and not field.floor_of(unit):
            gun = field.troop(unit).arm == "artillery"
            post = strategy.post_of(state, number)
            if gun or dist(post, unit.tile) <= AT_HIS_POST:
                continue
            near = [(post[0] + dx, post[1] + dy) for dx in (0, -2, 2) for dy in (0, 2, -2)]
            orders = (PlaceUnit(number, tile) for tile in near if tile in field.ground.open)
            order = next((it for it in orders if not repositioning.refusal(state, side, it)), None)
            if order:
                yield Advice(order, f"Send the {unit.title} to their post: guards win arguments.")

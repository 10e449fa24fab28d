"""The veteran rings the castle, spends his reasons with care, and storms a weakened garrison."""

from dataclasses import dataclass, replace
from functools import partial

from game.ai.campaign import posts, storms, strategy, surrender
from game.ai.campaign.argument_values import Counsel, Prices
from game.ai.player import Advice
from game.ai.risk.tactics import Tactics
from game.core.game import View
from game.core.machine import Action, Done
from game.core.sides import DEFENDER
from game.core.words import counted
from game.rules.campaign import arguing, storming, strength
from game.rules.campaign.actions import Answer, Counter
from game.rules.campaign.state import Siege
from game.rules.campaign.turn import CALLS, REPOSITIONS, SET_UPS

PRICES = Prices()
FOR_HEART = 0.3
"""How much longer the odds of a storm must be, for each point of the defenders' heart."""
RUNNER = 0.4
"""Those who run in a siege are back by morning."""


@dataclass(frozen=True)
class Veteran:
    seed: int
    prices: Prices = PRICES
    odds_to_storm: float = 3.0
    odds_man_by_man: float = 2.6
    counsel: type[Counsel] = Counsel

    def _odds(self, state: Siege) -> float:
        if not state.field.walls_barred:
            return self.odds_to_storm * (1 + 2 * FOR_HEART * state.field.good_heart)
        return self.odds_man_by_man * (1 + FOR_HEART * storming.heart(state, DEFENDER))

    def choose(self, view: View[Siege]) -> Action:
        return self.advise(view).action

    def advise(self, view: View[Siege]) -> Advice:
        if storm := storming.view_of(view):
            return storms.advise(storm, self.seed)
        state, side, phase = view.state, view.side, view.phase
        if view.stack[-1].subgame:
            return Tactics(state.field, partial(strategy.task_of, state), RUNNER).advise(phase)
        if phase in CALLS:
            return strategy.call(state, side, self._odds(state))
        if phase in (*REPOSITIONS, SET_UPS[0]):
            moves = (it for it in posts.postings(state, side) if not view.refusal(it.action))
            return next(moves, Advice(Done(), "Your men are well placed."))
        if phase == "argue":
            return _argument(self.counsel(state, side, self.prices))
        if phase == "counter":
            if answer := self.counsel(state, side, self.prices).answer():
                return Advice(
                    Counter(answer), f"Spend {counted(len(answer), 'reason')} against it."
                )
            return Advice(Counter(), "Let it go, and save your reasons for worse.")
        if phase == "terms":
            if plight := surrender.plight(state, side):
                return Advice(Answer(accept=True), f"Accept, and lose the less: {plight}.")
            return Advice(Answer(accept=False), "Refuse: while you hold out you may yet win.")
        if phase == "wages":
            return Advice(view.proposal(), "Pay: those who are owed wages are easily bought.")
        return Advice(view.proposal(), "Your men are well placed.")


def _argument(counsel: Counsel) -> Advice:
    state, side, choices = counsel.state, counsel.side, counsel.ranked()
    if not choices or choices[0][0] <= 0:
        return Advice(Done(), "No argument would help today.")
    order = choices[0][1]
    answers = arguing.answers_to(state, side, order.argument)
    case = replace(arguing.case_of(state, side, order), counters=answers)
    needed = state.rules.arguing.needed(strength.strength_of(state, case))
    title = state.rules.arguments[order.argument or ""].title
    spent = counted(len(order.reasons), "reason") if order.reasons else "no reasons"
    return Advice(order, f"Argue “{title}” with {spent}: at worst it needs a {needed}.")

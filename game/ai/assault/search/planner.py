"""Finds better orders for a step than the veteran's.

It starts from his orders and from other doctrines', changes a few at a time, and keeps what the
judge prefers. The judge can be fooled, so the best few must then beat the veteran's own orders
in play-outs of the rest of the turn.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from game.ai.assault.commander import Commander
from game.ai.assault.judge import Judge, Outlook
from game.ai.assault.judge.features import unit_of
from game.ai.assault.search import doctrines
from game.ai.assault.search.variations import Orders, Variations, rehearsed
from game.ai.lookahead import Lookahead, Plan
from game.core.dice import Dice
from game.core.events import Result
from game.core.game import Game, View
from game.core.sides import ATTACKER, SIDES, Side
from game.rules.assault.actions import Shoot
from game.rules.assault.state import Assault

PER_POINT = 0.06
"""What a garrison's worth of score adds to a chance, so that he plays on when the end is sure."""
AS_GOOD = 0.015
"""He draws lots among the deployments that are this near to the best."""
_STOCK_SIZE = 170


class Effort(NamedTuple):
    """For one step of a game as large as the stock assault. A larger one gets less."""

    changes: int
    finalists: int
    playouts: int
    margin: float = 0.004


@dataclass(frozen=True)
class Planner:
    veteran: Commander
    judge: Judge
    cost: float = 1
    """Of a play-out in this ruleset, beside one of the plain assault."""

    def best(self, view: View[Any], effort: Effort) -> Orders:
        share = self.share(view.state)
        dice = Dice.seeded("planner", self.veteran.seed, view.step)
        own = rehearsed(view, self.veteran)
        others = dice.shuffled(self._commanders(view))
        others = others[: max(2, round(len(others) * min(1, 2 * share)))]
        plans = list(dict.fromkeys((own, *(rehearsed(view, it) for it in others))))
        if view.phase == "attacker_sets_up":
            worths = {it: self._at_a_glance(view, it) for it in plans}
            return dice.lot([it for it in plans if worths[it] >= max(worths.values()) - AS_GOOD])
        variations, changes = Variations(view, dice), round(effort.changes * share)
        if isinstance(own[-1], Shoot) or view.phase == "defender_sets_up":
            plans = self._evolved(view, plans, variations, changes, dice)
            if not effort.playouts or not view.turn:
                return plans[0]
        else:
            plans += [variations.of(dice.lot(plans)) for _ in range(changes)]
        playouts = round(effort.playouts * share)
        finalists = list(dict.fromkeys((own, *plans)))[: 1 + min(effort.finalists, playouts // 3)]
        race = replace(self.lookahead, playouts=playouts, margin=effort.margin)
        return race.best(view, [Plan(it) for it in finalists], self.veteran.seed).orders

    def share(self, state: Assault) -> float:
        """Of an effort, that a game of this size gets."""
        size = sum(map(state.strength, SIDES)) + len(state.castle.places)
        return min(1, _STOCK_SIZE / size / self.cost)

    def outlook(self, game: Game[Any]) -> Outlook:
        return self.judge.outlook(game.state, game.phase, game.result)

    @cached_property
    def lookahead(self) -> Lookahead[Any]:
        """To the end of the turn."""

        def at_dawn(state: Assault, side: Side) -> float:
            return _worth(self.judge.outlook(state, "attacker_moves"), state, side)

        def at_the_end(result: Result, state: Assault, side: Side) -> float:
            return _worth(self.judge.outlook(state, "", result), state, side)

        return Lookahead(self.veteran, at_dawn, 0, turns=1, ending=at_the_end, shares_dice=True)

    def _commanders(self, view: View[Any]) -> list[Commander]:
        if view.side != ATTACKER:
            return [replace(self.veteran, defence=it) for it in doctrines.DEFENCES]
        attacks = doctrines.ATTACKS if view.turn else doctrines.deployments(view.state)
        return [replace(self.veteran, attack=it) for it in attacks]

    def _evolved(
        self, view: View[Any], plans: list[Orders], variations: Variations, changes: int, dice: Dice
    ) -> list[Orders]:
        """The best first. Of plans that the judge cannot tell apart, only the first is kept."""
        worths = {it: self._at_a_glance(view, it) for it in plans}
        for _ in range(changes):
            leaders = sorted(worths, key=lambda it: -worths[it])[:2]
            child = variations.of(dice.lot((plans[0], *leaders)))
            if child not in worths:
                worths[child] = self._at_a_glance(view, child)
        distinct = {round(worth, 4): it for it, worth in reversed(worths.items())}
        return [distinct[worth] for worth in sorted(distinct, reverse=True)]

    def _at_a_glance(self, view: View[Any], orders: Orders) -> float:
        """With no die thrown, if it is a move."""
        if not isinstance(last := orders[-1], Shoot):
            return self.lookahead.play_out(view, Plan(orders), 0)
        game = view.sample(0)
        for order in orders[:-1]:
            game.apply(order)
        return _worth(self.judge.after_move(game.state, view.side, last), game.state, view.side)


def _worth(outlook: Outlook, state: Assault, side: Side) -> float:
    worth = outlook.chance + PER_POINT * (outlook.score - state.setup.par) / unit_of(state)
    return worth if side == ATTACKER else 1 - worth

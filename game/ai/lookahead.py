"""The warlord's search: play each candidate plan forward, and judge where it leads.

It knows no ruleset. A warlord's `choose` lists plans, the veteran's own first, and follows
`Lookahead(veteran, judge, playouts=24).best(view, plans, seed)`.

A player remembers nothing, so the search runs afresh whenever it is asked. Ask it only at the
few orders that commit a side to something, and leave the rest of the step to the veteran.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Generic

from game.ai.player import Player
from game.core.dice import Dice
from game.core.events import Result
from game.core.game import Game, View
from game.core.machine import Action, S
from game.core.sides import Side

EVEN = 0.5
MINOR_DISCOUNT = 0.03
"""A minor victory is worth a little less than a major one, and a minor defeat a little more."""


@dataclass(frozen=True)
class Plan:
    """Some orders to give now, and who commands the side after them."""

    orders: tuple[Action, ...] = ()
    """Given in turn. One that the dice have made illegal by then is dropped, with the rest."""
    commander: Player | None = None
    """None leaves it to the search's usual player."""


@dataclass(frozen=True)
class Lookahead(Generic[S]):
    usual: Player
    """Plays the enemy, and our own side where a plan is silent. It must not search."""
    judge: Callable[[S, Side], float]
    """A side's prospects in an unfinished game, from 0 (lost) to 1 (won)."""
    playouts: int
    """The budget of one search. It is never exceeded, but to give each plan one play-out."""
    turns: int = 2
    """A play-out stops when this many more turns have begun: 1 finishes the present turn."""
    margin: float = 0.0
    """How much better than the first plan another must look, so that noise does not unseat it."""
    ending: Callable[[Result, S, Side], float] | None = None
    """What a finished game is worth, where that is more than its result."""
    shares_dice: bool = False
    """Whether each step starts its dice afresh, so that plans meet the same luck for longer."""

    def best(self, view: View[S], plans: Sequence[Plan], seed: int) -> Plan:
        """Halve the field round by round. One seed and the same view give the same plan.

        Every plan meets the same sampled games, so the luck of the sample largely cancels.
        """
        plans = [plan for index, plan in enumerate(plans) if plan not in plans[:index]]
        scores: dict[int, list[float]] = {index: [] for index in range(len(plans))}
        left = self.playouts
        while len(scores) > 1:
            rounds_left = (len(scores) - 1).bit_length()
            played = len(next(iter(scores.values())))
            each = max(left // (rounds_left * len(scores)), 0 if played else 1)
            for number in range(played, played + each):
                sample = Dice.seeded("lookahead", seed, view.step, number).key
                for index, its_scores in scores.items():
                    its_scores.append(self.play_out(view, plans[index], sample))
            left = max(0, left - each * len(scores))
            ranked = sorted(scores, key=lambda it: -fmean(scores[it]) - self.margin * (it == 0))
            scores = {index: scores[index] for index in sorted(ranked[: (len(ranked) + 1) // 2])}
        return plans[next(iter(scores))]

    def play_out(self, view: View[S], plan: Plan, sample: int) -> float:
        """What a plan comes to in one sampled game."""
        game = self.played(view, plan, sample)
        if game.result and self.ending:
            return self.ending(game.result, game.state, view.side)
        return worth(game.result, view.side) if game.result else self.judge(game.state, view.side)

    def played(self, view: View[S], plan: Plan, sample: int) -> Game[S]:
        game, orders = view.sample(sample), list(plan.orders)
        commander = plan.commander or self.usual
        begun: set[tuple[int, str]] = set()
        while game.result is None and game.turn < view.turn + self.turns:
            seen = game.view()
            if self.shares_dice and (step := (game.turn, game.phase)) not in begun:
                begun.add(step)
                game.dice = Dice.seeded(sample, *step)
            if seen.side != view.side:
                game.rehearse(self.usual.choose(seen))
            elif orders and seen.refusal(orders[0]) is None:
                game.rehearse(orders.pop(0))
            else:
                orders.clear()
                game.rehearse(commander.choose(seen))
        return game


def worth(result: Result, side: Side) -> float:
    """A finished game on the judge's scale."""
    if result.winner is None:
        return EVEN
    won = 1 - MINOR_DISCOUNT * (result.level == "minor")
    return won if result.winner == side else 1 - won

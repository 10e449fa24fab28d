"""What a review has found, and its words for it."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.ai.review.coach import Orders
from game.core.game import View
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side

MOST_TOLD = 3
"""Of each side's mistakes, and of turning points."""
_GREAT_SWING = 0.1
_GRADES = -0.35, -_GREAT_SWING, _GREAT_SWING, 0.35
_SKILL = "much worse", "worse", "about as good", "better", "much better"
_LUCK = "very bad", "bad", "average", "good", "very good"


class Account(NamedTuple):
    """How a side's chance changed in a turn, in whole percents that add up."""

    began: int
    own: int
    enemy: int
    dice: int
    ended: int

    @property
    def unexplained(self) -> int:
        return self.ended - self.began - self.own - self.enemy - self.dice


class Swing(NamedTuple):
    """A turn: the attacker's chance as it began and ended, and what is known to have changed it."""

    turn: int
    chance: float
    ended: float
    dice: float
    orders: dict[Side, float]
    news: str

    @property
    def change(self) -> float:
        return self.ended - self.chance

    def account(self, side: Side) -> Account:
        ends = (round(100 * it) for it in (self.chance, self.ended))
        began, ended = (it if side == ATTACKER else 100 - it for it in ends)
        causes = self.orders[side], self.orders[ENEMY[side]], self.dice
        own, enemy, dice = (round(100 * for_side(side, it)) for it in causes)
        return Account(began, own, enemy, dice, ended)


class Mistake(NamedTuple):
    step: int
    """The index in the history of the one at which the side was to act."""
    view: View[Any]
    cost: float
    given: Orders
    better: Orders
    advice: str
    gain: float
    """Of the given orders over the veteran's, which is what the chart counts."""

    @property
    def beside_the_chart(self) -> str:
        """Why the chart shows less of a loss than the cost, where it does."""
        if not self.view.turn:
            return "The chart begins after this, with turn 1."
        points = round(100 * self.gain)
        if points + round(100 * self.cost) <= 1:
            return ""
        if points >= 0:
            return "The warlord's idea. The chart leaves it out, as a veteran would miss it too."
        return f"The warlord's idea. The chart shows only the {-points}% that a veteran would save."

    @property
    def when(self) -> str:
        step = self.view.moment.phase.title
        return f"Turn {self.view.turn}, {step}" if self.view.turn else step


@dataclass(frozen=True)
class Review:
    swings: list[Swing]
    mistakes: list[Mistake]
    """The costliest first."""
    knows_orders: bool
    """An old save does not record them, and then a swing cannot be split."""

    def luck(self, side: Side) -> float:
        return for_side(side, sum(it.dice for it in self.swings))

    def credit(self, side: Side) -> float:
        """What its orders did for a side: in the turns, and by mistakes before them."""
        early = (it.gain for it in self.mistakes if it.view.side == side and not it.view.turn)
        return sum(early) + for_side(side, sum(it.orders[side] for it in self.swings))

    def verdict(self, side: Side) -> tuple[str, str, str]:
        """On its orders, the enemy's and its luck. In words, since the sums can pass 100%."""
        own, enemy = (_SKILL[bisect(_GRADES, self.credit(it))] for it in (side, ENEMY[side]))
        return own, enemy, _LUCK[bisect(_GRADES, self.luck(side))]

    @property
    def turning_points(self) -> list[Swing]:
        """The greatest swings first. Not those that are mostly the judge changing his mind."""
        great = [it for it in self.swings if abs(it.change) >= _GREAT_SWING]
        if self.knows_orders:
            great = [it for it in great if (it.dice + sum(it.orders.values())) / it.change >= 0.5]
        return sorted(great, key=lambda it: -abs(it.change))[:MOST_TOLD]

    def no_mistake(self, sides: Sequence[Side]) -> str:
        """What to say in place of them."""
        if not self.knows_orders:
            return "This save does not record all of its orders."
        adds_up = min(map(self.credit, sides)) <= -_GREAT_SWING
        return f"No one order cost much{', but small losses added up' * adds_up}."

    def to_json(self) -> dict[str, Any]:
        def figure(value: float) -> float | None:
            return round(value, 4) + 0 if self.knows_orders else None

        turns = [
            {
                "turn": it.turn,
                "chance": round(it.chance, 4),
                "dice": figure(it.dice),
                "decisions": figure(sum(it.orders.values())),
            }
            for it in self.swings
        ]
        mistakes = [
            {"turn": it.view.turn, "phase": it.view.phase, "side": it.view.side}
            | {"cost": figure(it.cost), "better": it.advice}
            for it in self.mistakes
        ]
        luck = {side: figure(self.luck(side)) for side in SIDES}
        return {"turns": turns, "luck": luck, "mistakes": mistakes}


def for_side(side: Side, change: float) -> float:
    """From the attacker's point of view to a side's, or back."""
    return -change if side == DEFENDER else change

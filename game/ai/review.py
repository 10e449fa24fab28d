"""What a finished game came of: the dice, or the orders. It knows no ruleset.

A ruleset takes it up with `COACH` in its `players` module, which makes a `Coach` from a seed.
A chance is that of winning if both sides went on as the veteran would. So orders are credited with
how far they did better or worse than his, and the rest of each swing is the dice's.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple, Protocol

from game.core.dice import Dice
from game.core.game import Game, View
from game.core.history import Step, turn_starts
from game.core.machine import Action, Resign
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side

Orders = tuple[Action, ...]

MISTAKES = 3
"""For each side."""
LEAST_COST = 0.02
_SUSPECTS = 5
"""For each side."""
_FIRST_LOOKS, _SECOND_LOOKS = 240, 16
"""Play-outs: for all the steps together, and of each plan for a suspect."""
_SURE_BY = 1.5
"""Standard errors."""


class Hint(NamedTuple):
    """Orders that look better than those given, and by how much."""

    orders: Orders
    promise: float


class Coach(Protocol):
    def chance(self, game: Game[Any]) -> float:
        """The attacker's."""

    def usual(self, view: View[Any]) -> Orders | None:
        """The veteran's orders for a step, if it is one that can be judged."""

    def hint(self, view: View[Any], given: Orders) -> Hint | None: ...

    def played(self, view: View[Any], orders: Orders, sample: int, turns: int) -> Game[Any]:
        """Until so many more turns have begun. One sample gives any orders the same luck."""

    def advice(self, view: View[Any], given: "Tried", better: "Tried") -> str:
        """What should have been done, and why."""

    def share(self, game: Game[Any]) -> float:
        """Of the usual work, that a game of this size can be given."""


class Tried(NamedTuple):
    orders: Orders
    endings: list[Game[Any]]


class Swing(NamedTuple):
    """A turn: the attacker's chance as it began, and what then changed it."""

    turn: int
    chance: float
    dice: float
    orders: dict[Side, float]


class Mistake(NamedTuple):
    step: int
    """The index in the history of the one at which the side was to act."""
    view: View[Any]
    chance: float
    """The side's, with the orders that it gave."""
    cost: float
    given: Orders
    better: Orders
    advice: str

    @property
    def when(self) -> str:
        step = self.view.moment.phase.title
        return f"Turn {self.view.turn}, {step}" if self.view.turn else step


@dataclass(frozen=True)
class Review:
    swings: list[Swing]
    ending: float
    mistakes: list[Mistake]
    """The costliest first."""
    knows_orders: bool
    """An old save does not record them, and then a swing cannot be split."""

    def luck(self, side: Side) -> float:
        return _for(side, sum(it.dice for it in self.swings))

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


class _Decision(NamedTuple):
    step: int
    view: View[Any]
    given: Orders
    usual: Orders
    gain: float = 0.0
    """For the side that gave them, over the usual ones."""
    hint: Hint | None = None

    @property
    def suspicion(self) -> float:
        return max(-self.gain, self.hint.promise if self.hint else 0)


def review(game: Game[Any], coach: Coach, done: Callable[[float], object]) -> Review:
    """`done` is told how much of the work is, from 0 to 1."""
    own = list(_decisions(game, coach))
    share = coach.share(_at(game, len(game.history) // 2))
    unusual = sum(it.given != it.usual for it in own)
    samples = range(max(1, min(12, round(share * _FIRST_LOOKS / max(1, 2 * unusual)))))
    for number, it in enumerate(own):
        own[number] = _first_look(coach, it, samples)
        done(0.5 * (number + 1) / len(own))
    doubted = sorted((it for it in own if it.suspicion >= LEAST_COST), key=lambda it: -it.suspicion)
    by_side = ([it for it in doubted if it.view.side == side] for side in SIDES)
    suspects, mistakes = [it for its in by_side for it in its[:_SUSPECTS]], []
    for number, it in enumerate(suspects):
        mistakes += _second_look(coach, it, share * min(1, 7 / len(suspects)))
        done(0.5 + 0.5 * (number + 1) / len(suspects))
    mistakes.sort(key=lambda it: -it.cost)
    worst = [[it for it in mistakes if it.view.side == side][:MISTAKES] for side in SIDES]
    ending = coach.chance(game)
    knows_orders = all(step.action for step in game.history if step.ordered_by)
    listed = sorted((it for its in worst for it in its), key=lambda it: -it.cost)
    return Review(list(_swings(game, coach, own, ending)), ending, listed, knows_orders)


def _decisions(game: Game[Any], coach: Coach) -> Iterator[_Decision]:
    """Each step in which a side gave orders, with all of them."""
    history, index = game.history, 0
    while index < len(history) - 1:
        began, index = index, index + 1
        if not history[index].ordered_by:
            continue
        while _goes_on(history[began], history[index : index + 2]):
            index += 1
        given = tuple(it.action for it in history[began + 1 : index + 1] if it.action)
        view = _at(game, began).view()
        recorded = len(given) == index - began and _can_be_given(view, given)
        if recorded and (usual := coach.usual(view)):
            yield _Decision(began, view, given, usual)


def _goes_on(began: Step[Any], steps: Sequence[Step[Any]]) -> bool:
    same = (steps[0].stack, steps[0].state.turn) == (began.stack, began.state.turn)
    return same and len(steps) > 1 and steps[1].ordered_by is not None


def _can_be_given(view: View[Any], orders: Orders) -> bool:
    """Not if they were given under earlier rules, or ended in giving up."""
    ends = view.moment.machine.orders[view.phase].get(type(orders[-1]))
    return bool(ends and ends.ends_step) and not view.refusal(orders[0])


def _first_look(coach: Coach, it: _Decision, samples: range) -> _Decision:
    gain = 0.0
    if it.given != it.usual:
        given, usual = (_tried(coach, it.view, its, samples, 1) for its in (it.given, it.usual))
        gain = fmean(_gains(coach, it.view.side, given, usual))
    return it._replace(gain=gain, hint=coach.hint(it.view, it.given))


def _second_look(coach: Coach, suspect: _Decision, share: float) -> list[Mistake]:
    """On fresh dice and for a turn longer, since it became a suspect partly by chance."""
    view, samples = suspect.view, range(100, 100 + max(3, round(share * _SECOND_LOOKS)))
    hinted = suspect.hint and suspect.hint.promise >= -suspect.gain / 2
    orders = suspect.hint.orders if suspect.hint and hinted else suspect.usual
    given, better = (_tried(coach, view, it, samples, 2) for it in (suspect.given, orders))
    gains = _gains(coach, view.side, better, given)
    cost = fmean(gains)
    if cost < max(LEAST_COST, _SURE_BY * stdev(gains) / sqrt(len(gains))):
        return []
    advice = coach.advice(view, given, better)
    chance = fmean(map(coach.chance, given.endings))
    chance = chance if view.side == ATTACKER else 1 - chance
    return [Mistake(suspect.step, view, chance, cost, given.orders, better.orders, advice)]


def _swings(game: Game[Any], coach: Coach, own: list[_Decision], ending: float) -> Iterator[Swing]:
    starts = {turn: index for turn, index in turn_starts(game.history).items() if turn}
    chances = [*(coach.chance(_at(game, index)) for index in starts.values()), ending]
    for number, turn in enumerate(starts):
        orders = dict.fromkeys(SIDES, 0.0)
        for it in (it for it in own if it.view.turn == turn):
            orders[it.view.side] += _for(it.view.side, it.gain)
        dice = chances[number + 1] - chances[number] - sum(orders.values())
        if game.result and game.history[-1].action == Resign() and turn == game.turn:
            side = game.history[-1].ordered_by or ATTACKER
            orders[side], dice = orders[side] + dice, 0.0
        yield Swing(turn, chances[number], dice, orders)


def _at(game: Game[Any], index: int) -> Game[Any]:
    step = game.history[index]
    return Game(game.ruleset, step.state.copy(), list(step.stack), Dice(0), [], actions=index)


def _tried(coach: Coach, view: View[Any], orders: Orders, samples: range, turns: int) -> Tried:
    return Tried(orders, [coach.played(view, orders, it, turns) for it in samples])


def _gains(coach: Coach, side: Side, one: Tried, other: Tried) -> list[float]:
    pairs = zip(one.endings, other.endings, strict=True)
    return [_for(side, coach.chance(a) - coach.chance(b)) for a, b in pairs]


def _for(side: Side, change: float) -> float:
    """From the attacker's point of view to a side's, or back."""
    return -change if side == DEFENDER else change

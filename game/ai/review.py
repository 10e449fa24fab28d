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
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side

Orders = tuple[Action, ...]

MISTAKES = 3
"""For each side."""
LEAST_COST = 0.025
_GREAT_SWING = 0.1
_SUSPECTS = 5
"""For each side."""
_FIRST_LOOKS, _SECOND_LOOKS = 200, 16
"""Play-outs: for all the steps together, and of each plan for a suspect."""
_MOST_LOOKS_AGAIN = 3
_NEAR_ENOUGH, _LEAST_ERROR, _USUAL_GAIN = 0.03, 0.003, 0.1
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

    def news(self, before: Game[Any], after: Game[Any]) -> str:
        """What happened in a turn, in a sentence."""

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
    news: str

    @property
    def change(self) -> float:
        return self.dice + sum(self.orders.values())


class Account(NamedTuple):
    """How a side's chance changed, in whole percents that add up."""

    began: int
    own: int
    enemy: int
    ended: int

    @classmethod
    def of(cls, side: Side, swings: Sequence[Swing]) -> "Account":
        ends = (round(100 * it) for it in (swings[0].chance, swings[-1].chance + swings[-1].change))
        began, ended = (it if side == ATTACKER else 100 - it for it in ends)
        orders = (sum(it.orders[by] for it in swings) for by in (side, ENEMY[side]))
        own, enemy = (round(100 * for_side(side, it)) for it in orders)
        return cls(began, own, enemy, ended)

    @property
    def dice(self) -> int:
        return self.ended - self.began - self.own - self.enemy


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
        points = round(100 * self.gain)
        if points + round(100 * self.cost) <= 1:
            return ""
        did = (
            f"{abs(points)}% {'better' if points > 0 else 'worse'} than" if points else "as well as"
        )
        return f"The warlord's idea. In this step the orders given did {did} a veteran's."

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
        return for_side(side, sum(it.dice for it in self.swings))

    def credit(self, side: Side) -> float:
        """What all its orders did for a side."""
        return for_side(side, sum(it.orders[side] for it in self.swings))

    @property
    def turning_points(self) -> list[Swing]:
        """The greatest swings first."""
        great = [it for it in self.swings if abs(it.change) >= _GREAT_SWING]
        return sorted(great, key=lambda it: -abs(it.change))[:MISTAKES]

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


class _Decision(NamedTuple):
    step: int
    view: View[Any]
    given: Orders
    usual: Orders
    gains: tuple[float, ...] = ()
    """In each play-out: for the side that gave them, over the usual ones."""
    hint: Hint | None = None

    @property
    def gain(self) -> float:
        """Their mean, less what is probably chance. One far beyond their scatter is kept whole."""
        if not self.gains:
            return 0.0
        mean, noise = fmean(self.gains), _error(self.gains) ** 2
        return mean / (1 + noise / max(_USUAL_GAIN**2, mean**2 - noise))

    @property
    def suspicion(self) -> float:
        return max(-self.gain, self.hint.promise if self.hint else 0)


def review(
    game: Game[Any], coach: Coach, pupils: Sequence[Side], done: Callable[[float], object]
) -> Review:
    """Only the pupils' mistakes are sought. `done` is told how much of the work is, from 0 to 1."""
    own = list(_decisions(game, coach))
    share = coach.share(_at(game, len(game.history) // 2))
    unusual = sum(it.given != it.usual for it in own)
    samples = max(2, min(12, round(share * _FIRST_LOOKS / max(1, 2 * unusual))))
    for number, it in enumerate(own):
        hint = coach.hint(it.view, it.given) if it.view.side in pupils else None
        own[number] = it._replace(gains=_first_look(coach, it, samples), hint=hint)
        done(0.5 * (number + 1) / len(own))
    doubted = sorted((it for it in own if it.suspicion >= LEAST_COST), key=lambda it: -it.suspicion)
    by_side = ([it for it in doubted if it.view.side == side] for side in pupils)
    suspects, mistakes = [it for its in by_side for it in its[:_SUSPECTS]], []
    # Play-outs from before turn 1 are far longer, so those suspects share one's allowance.
    early = sum(not it.view.turn for it in suspects)
    for number, it in enumerate(suspects):
        allowed = min(1 if it.view.turn else 1 / early, 6 / len(suspects))
        seen, found = _second_look(coach, it, share * allowed)
        own = [seen if other is it else other for other in own]
        mistakes += found
        done(0.5 + 0.5 * (number + 1) / len(suspects))
    mistakes.sort(key=lambda it: -it.cost)
    worst = [[it for it in mistakes if it.view.side == side][:MISTAKES] for side in SIDES]
    ending = coach.chance(game)
    knows_orders = all(step.action for step in game.history if step.ordered_by)
    listed = sorted((it for its in worst for it in its), key=lambda it: -it.cost)
    return Review(list(_swings(game, coach, own, ending))[::-1], ending, listed, knows_orders)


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


def _first_look(coach: Coach, it: _Decision, samples: int) -> tuple[float, ...]:
    """Its gains, with more play-outs where the first few disagree."""
    if it.given == it.usual:
        return ()
    gains = list[float]()
    for _ in range(_MOST_LOOKS_AGAIN if it.view.turn else 1):
        fresh = range(len(gains), len(gains) + samples)
        given, usual = (_tried(coach, it.view, its, fresh, 1) for its in (it.given, it.usual))
        gains += _gains(coach, it.view.side, given, usual)
        if _error(gains) < _NEAR_ENOUGH:
            break
    return tuple(gains)


def _error(gains: Sequence[float]) -> float:
    """Of their mean."""
    return max(_LEAST_ERROR, stdev(gains) / sqrt(len(gains)))


def _second_look(coach: Coach, suspect: _Decision, share: float) -> tuple[_Decision, list[Mistake]]:
    """It with more play-outs, and the mistake if it was one.

    On fresh dice and for a turn longer, since it became a suspect partly by chance.
    """
    view, samples = suspect.view, range(100, 100 + max(3, round(share * _SECOND_LOOKS)))
    given, gain, hint = _tried(coach, view, suspect.given, samples, 2), suspect.gain, suspect.hint
    found = list[tuple[float, Tried]]()
    if hint and hint.promise >= max(LEAST_COST, -gain / 2):
        better = _tried(coach, view, hint.orders, samples, 2)
        gains = _gains(coach, view.side, better, given)
        # About half of a promise is kept. Where play-outs scatter, that is the better guide.
        error, doubt = _error(gains), max(LEAST_COST, hint.promise / 3)
        trust = error**2 / (error**2 + doubt**2)
        cost = fmean(gains) + trust * (hint.promise / 2 - fmean(gains))
        if fmean(gains) > 0 and cost >= _SURE_BY * error * sqrt(1 - trust):
            found.append((cost, better))
    if -gain >= max([LEAST_COST, *(cost for cost, _ in found)]):
        # The chart takes this figure too, so that it shows no loss for which there is no card.
        usual = _tried(coach, view, suspect.usual, samples, 2)
        suspect = suspect._replace(gains=(*suspect.gains, *_gains(coach, view.side, given, usual)))
        found.append((-suspect.gain, usual))
    cost, better = max(found, key=lambda it: it[0], default=(0.0, given))
    if cost < LEAST_COST:
        return suspect, []
    advice = coach.advice(view, given, better)
    mistake = Mistake(suspect.step, view, cost, given.orders, better.orders, advice, suspect.gain)
    return suspect, [mistake]


def _swings(game: Game[Any], coach: Coach, own: list[_Decision], ending: float) -> Iterator[Swing]:
    """The last first."""
    after, later = game, ending
    until = len(game.history)
    for turn, index in reversed(turn_starts(game.history).items()):
        if not turn:
            break
        orders = dict.fromkeys(SIDES, 0.0)
        for it in (it for it in own if it.view.turn == turn):
            orders[it.view.side] += for_side(it.view.side, it.gain)
        before, ordered = _at(game, index), sum(orders.values())
        if after is game or any(it.sealed for it in game.history[index + 1 : until + 1]):
            chance = coach.chance(before)
        else:  # With no die thrown, the judge has only thought again; his later word is better.
            chance = min(1, max(0, later - ordered))
        dice = later - chance - ordered
        if after is game and game.history[-1].action == Resign():
            side = game.history[-1].ordered_by or ATTACKER
            orders[side], dice = orders[side] + dice, 0.0
        yield Swing(turn, chance, dice, orders, coach.news(before, after))
        after, later, until = before, chance, index


def _at(game: Game[Any], index: int) -> Game[Any]:
    step = game.history[index]
    return Game(game.ruleset, step.state.copy(), list(step.stack), Dice(0), [], actions=index)


def _tried(coach: Coach, view: View[Any], orders: Orders, samples: range, turns: int) -> Tried:
    return Tried(orders, [coach.played(view, orders, it, turns) for it in samples])


def _gains(coach: Coach, side: Side, one: Tried, other: Tried) -> list[float]:
    pairs = zip(one.endings, other.endings, strict=True)
    return [for_side(side, coach.chance(a) - coach.chance(b)) for a, b in pairs]


def for_side(side: Side, change: float) -> float:
    """From the attacker's point of view to a side's, or back."""
    return -change if side == DEFENDER else change

"""Each step in which a side gave orders: what they gained, and whether they were a mistake."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, variance
from typing import Any

from game.ai.review.coach import Coach, Hint, Orders
from game.ai.review.findings import Mistake, for_side
from game.ai.review.trials import Trial
from game.core.dice import FACES, Dice
from game.core.game import Game, View
from game.core.history import Step
from game.core.sides import Side

LEAST_COST = 0.025
_LEAST_PROMISED, _USUAL_GAIN, _USUAL_SCATTER = 0.02, 0.06, 0.1
_SURE_BY = 1.5
"""Standard errors."""


@dataclass
class Decision:
    step: int
    trial: Trial
    given: Orders
    usual: Orders
    looks_wasteful: bool
    samples: int = 0
    """How often those two have been compared."""
    hint: Hint | None = None

    @property
    def view(self) -> View[Any]:
        return self.trial.view

    @property
    def gain(self) -> float:
        """For its side, over the usual orders: the mean, less what is probably chance.

        One far beyond the scatter of the play-outs is kept whole.
        """
        if not self.samples:
            return 0.0
        gains = self._gains(self.given, self.usual, self.samples)
        mean, noise = fmean(gains), _error(gains) ** 2
        return mean / (1 + noise / max(_USUAL_GAIN**2, mean**2 - noise))

    @property
    def shift(self) -> float:
        """What it added to the attacker's chance, as the judge will see it next turn."""
        given, usual = (self.trial.play_outs(it, self.samples) for it in (self.given, self.usual))
        return sum(a.soon - b.soon for a, b in zip(given, usual, strict=True)) / (self.samples or 1)

    @property
    def suspicion(self) -> float:
        return max(-self.gain, self._promised, _USUAL_GAIN * self.looks_wasteful)

    @property
    def _promised(self) -> float:
        """About half of a promise is kept."""
        return self.hint.promise / 2 if self.hint else 0.0

    @property
    def _sure_by(self) -> float:
        return 0 if self.looks_wasteful else _SURE_BY

    def compare(self, samples: int) -> None:
        if self.given != self.usual:
            self.samples = max(self.samples, samples)
            for orders in (self.given, self.usual):
                self.trial.play_outs(orders, samples)

    def mistake(self, samples: int) -> Mistake | None:
        """After more play-outs, up to so many, since it became a suspect partly by chance."""
        found = [it for it in (self._against_usual(samples), self._against_hint(samples)) if it]
        if not found:
            return None
        cost, better, seen = max(found, key=lambda it: it[0])
        tried = (self.trial.tried(it, seen) for it in (self.given, better))
        advice = self.trial.coach.advice(self.view, *tried)
        return Mistake(self.step, self.view, cost, self.given, better, advice, self.gain)

    def _against_usual(self, most: int) -> tuple[float, Orders, int] | None:
        """The chart takes this figure too, so that it shows no loss for which there is no card."""
        while 0 < self.samples < most and (self.looks_wasteful or -self.gain >= LEAST_COST / 2):
            self.compare(min(most, (self.samples // FACES + 1) * FACES))
            if self.samples > FACES and self._is_a_loss(2 * _SURE_BY):
                break
        is_a_loss = self._is_a_loss(self._sure_by)
        return (-self.gain, self.usual, self.samples) if is_a_loss else None

    def _is_a_loss(self, errors: float) -> bool:
        if -self.gain < LEAST_COST:
            return False
        gains = self._gains(self.given, self.usual, self.samples)
        return -fmean(gains) >= errors * _error(gains)

    def _against_hint(self, most: int) -> tuple[float, Orders, int] | None:
        if not self.hint or self._promised < max(_LEAST_PROMISED, -self.gain / 2):
            return None
        for wanted in [most] if self.looks_wasteful else [FACES, 2 * FACES]:
            samples = min(most, wanted)
            gains = self._gains(self.hint.orders, self.given, samples)
            if fmean(gains) <= 0:
                return None
        # Where play-outs scatter, the promise is the better guide.
        error, doubt = _error(gains), max(LEAST_COST, self.hint.promise / 3)
        trust = error**2 / (error**2 + doubt**2)
        cost = fmean(gains) + trust * (self._promised - fmean(gains))
        sure = cost >= max(LEAST_COST, self._sure_by * error * sqrt(1 - trust))
        return (cost, self.hint.orders, samples) if sure else None

    def _gains(self, one: Orders, other: Orders, samples: int) -> list[float]:
        pairs = zip(*(self.trial.play_outs(it, samples) for it in (one, other)), strict=True)
        return [for_side(self.view.side, a.later - b.later) for a, b in pairs]


def decisions(game: Game[Any], coach: Coach, pupils: Sequence[Side]) -> Iterator[Decision]:
    """The others' orders are only for the chart, so they are played no further than a turn."""
    history, index = game.history, 0
    while index < len(history) - 1:
        began, index = index, index + 1
        if not history[index].ordered_by:
            continue
        while _goes_on(history[began], history[index : index + 2]):
            index += 1
        given = tuple(it.action for it in history[began + 1 : index + 1] if it.action)
        view = position(game, began).view()
        recorded = len(given) == index - began and _can_be_given(view, given)
        if recorded and (view.turn or view.side in pupils) and (usual := coach.usual(view)):
            horizon = coach.horizon(view) if view.side in pupils else (1,)
            wasteful = view.side in pupils and coach.looks_wasteful(view, given, usual)
            yield Decision(began, Trial(coach, view, horizon), given, usual, wasteful)


def position(game: Game[Any], index: int) -> Game[Any]:
    step = game.history[index]
    return Game(game.ruleset, step.state.copy(), list(step.stack), Dice(0), [], actions=index)


def _goes_on(began: Step[Any], steps: Sequence[Step[Any]]) -> bool:
    same = (steps[0].stack, steps[0].state.turn) == (began.stack, began.state.turn)
    return same and len(steps) > 1 and steps[1].ordered_by is not None


def _can_be_given(view: View[Any], orders: Orders) -> bool:
    """Not if they were given under earlier rules, or ended in giving up."""
    ends = view.moment.machine.orders[view.phase].get(type(orders[-1]))
    return bool(ends and ends.ends_step) and not view.refusal(orders[0])


def _error(gains: Sequence[float]) -> float:
    """Of their mean. Two or three may agree by chance, so the usual scatter counts as one more."""
    count = len(gains)
    return sqrt(variance(gains) * (count - 1) + _USUAL_SCATTER**2) / count

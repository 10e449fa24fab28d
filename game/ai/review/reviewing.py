"""Shares the work among a game's steps and turns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean
from typing import Any, TypeVar

from game.ai.review.coach import Coach
from game.ai.review.decisions import LEAST_COST, Decision, decisions, position
from game.ai.review.findings import MOST_TOLD, Mistake, Review, Swing, for_side
from game.ai.review.trials import Trial
from game.core.dice import FACES
from game.core.game import Game
from game.core.machine import Resign
from game.core.sides import SIDES, Side

OfASide = TypeVar("OfASide", Decision, Mistake)

_FIRST_LOOKS, _SECOND_LOOKS = 300, 420
"""Turns played, at most: for all the steps together, and for all the suspects."""
_SUSPECTS = 4
"""For each side."""
_DAWN_LOOKS, _MOST_LOOKS = 2 * FACES, 3 * FACES
"""Play-outs: of a turn, and of one set of orders."""
_LEEWAY = 0.05
"""With none, the many small strokes of luck would be cut more than the few great ones."""


def review(
    game: Game[Any], coach: Coach, pupils: Sequence[Side], done: Callable[[float], object]
) -> Review:
    """Only the pupils' mistakes are sought. `done` is told how much of the work is, from 0 to 1."""
    made = list(decisions(game, coach, pupils))
    share = coach.share(position(game, len(game.history) // 2))
    unusual = [it for it in made if it.given != it.usual]
    samples = min(FACES, _samples(share * _FIRST_LOOKS, unusual, 2))
    for number, it in enumerate(made, 1):
        it.compare(samples)
        it.hint = coach.hint(it.view, it.given) if it.view.side in pupils else None
        done(0.5 * number / len(made))

    # If only losses were looked at again, chance would be left in the gains, and flatter everyone.
    for it in sorted(made, key=lambda it: -it.gain)[:2]:
        it.compare(2 * samples if it.gain >= LEAST_COST else 0)

    doubted = (it for it in made if it.suspicion >= LEAST_COST / 2)
    ranked = sorted(doubted, key=lambda it: -it.suspicion)
    suspects = [it for by in pupils for it in _first(_SUSPECTS, ranked, by)]
    samples, found = min(_MOST_LOOKS, _samples(share * _SECOND_LOOKS, suspects, 3)), []
    for number, it in enumerate(suspects, 1):
        found += [mistake] if (mistake := it.mistake(samples)) else []
        done(0.5 + 0.35 * number / len(suspects))
    found.sort(key=lambda it: -it.cost)
    worst = [it for it in found if it in _first(MOST_TOLD, found, it.view.side)]

    swings = list(_swings(game, coach, made, max(3, round(share * _DAWN_LOOKS))))
    return Review(swings, worst, all(step.action for step in game.history if step.ordered_by))


def _samples(turns: float, among: Sequence[Decision], least: int) -> int:
    return max(least, round(turns / max(1, sum(2 * max(it.trial.horizon) for it in among))))


def _first(count: int, among: Sequence[OfASide], side: Side) -> list[OfASide]:
    return [it for it in among if it.view.side == side][:count]


def _swings(
    game: Game[Any], coach: Coach, made: Sequence[Decision], samples: int
) -> Iterator[Swing]:
    starts, last = _first_decisions(game), len(game.history) - 1
    chances = [*(_chance(coach, position(game, it), samples) for it in starts), coach.chance(game)]
    for (index, until), (chance, ended) in zip(
        pairwise([*starts, last]), pairwise(chances), strict=True
    ):
        before, after = position(game, index), game if until == last else position(game, until)
        own = [it for it in made if index <= it.step < until]
        orders = {
            by: for_side(by, sum(it.gain for it in own if it.view.side == by)) for by in SIDES
        }
        steps, dice = game.history[index + 1 : until + 1], 0.0
        if quitter := next((it.ordered_by for it in steps if it.action == Resign()), None):
            orders[quitter] += ended - chance - sum(orders.values())
        elif any(it.sealed for it in steps):
            # The same judge on both sides of the difference, so that his error is not luck.
            on_other_dice = chance + sum(it.shift for it in own)
            dice = coach.chance(after) - min(1, max(0, on_other_dice))
            # Nor is a swing that he sees in the real position, and play-outs from it do not.
            left = ended - chance - sum(orders.values())
            dice = min(max(0, left) + _LEEWAY, max(min(0, left) - _LEEWAY, dice))
        yield Swing(before.turn, chance, ended, dice, orders, coach.news(before, after))


def _first_decisions(game: Game[Any]) -> list[int]:
    """The index of each turn's, which is where a play-out is judged."""
    starts: dict[int, int] = {}
    for index, (step, following) in enumerate(pairwise(game.history)):
        if following.ordered_by and step.state.turn:
            starts.setdefault(step.state.turn, index)
    return list(starts.values())


def _chance(coach: Coach, game: Game[Any], samples: int) -> float:
    """The judge's mean when veterans have played the turn, holding the cards that were held."""
    trial = Trial(coach, replace(game.view(), state=game.state))
    return fmean(it.soon for it in trial.play_outs((), samples))

"""The search for a par at which each side wins half the games."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.core.events import Result
from game.core.sides import ATTACKER
from game.library.proportions import Proportion
from game.library.simulation import Simulation
from game.rules.assault.events import AssaultResult

MOST_ROUNDS = 4


class Round(NamedTuple):
    par: int
    wins: Proportion
    """The attacker's."""


def rounds(plan: Simulation, play: Callable[[Simulation], list[Result]]) -> Iterator[Round]:
    """Players leave or stay by the par, so each round tries the median score of the last."""
    tried: set[int] = set()
    while len(tried) < MOST_ROUNDS and (par := plan.opening().state.setup.par) not in tried:
        tried.add(par)
        results = play(plan)
        yield Round(par, Proportion(sum(it.winner == ATTACKER for it in results), len(results)))
        scores = sorted(map(_score, results))
        if (median := scores[(len(scores) - 1) // 2]) == inf:
            return
        plan = replace(plan, par=max(0, int(median)))


def fairest(tried: list[Round]) -> Round:
    return min(tried, key=lambda it: abs(2 * it.wins.hits - it.wins.of))


def _score(result: Result) -> float:
    assert isinstance(result, AssaultResult) and result.score is not None
    return inf if result.reason == "taken" else result.score

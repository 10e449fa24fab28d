"""Fits `WEIGHTS` in game/rules/assault/fair_armies.py: python -m tools.benchmark.handicaps

Veterans play a few games on each of many new castles, and the weights are those that put par at
the median score. Players go by the par, so after a large change, paste them in and run it again.
"""

from argparse import ArgumentParser
from itertools import cycle
from math import tanh
from operator import mul
from pprint import pprint
from typing import NamedTuple

from game.library.generating import opening_of
from game.rules.assault.fair_armies import muster_for, traits
from game.rules.castle.generator import KINDS, new_castle
from tools.benchmark.new_castles import results

_FIRST_SEED = 10_000
"""Fairness is measured on lower ones."""
_SWEEPS, _BLUR, _SHRINK = 300, 0.3, 1.5
_LEFT_EARLY = 0.15
"""Attackers who leave with a lead could have had a little more."""
_MARGIN = 0.08
"""A par that is too high does less harm than one too low, since taking the keep still wins."""


class Trial(NamedTuple):
    traits: dict[str, float]
    lead: float
    """Over the par with no handicap, for each defender."""


def trials(seed: int, kind: str, games: int) -> list[Trial]:
    new = new_castle(seed, kind)
    opening, muster = opening_of(new), muster_for(new)
    known, found = traits(new.castle, muster), []
    # Taking the keep beats any par, but par must stay where plunder can beat it too.
    best = 0.6 + 1.5 * (known["towers"] + known["inner ward"])
    for it in results(opening, games):
        assert it.score is not None and it.par is not None
        lead = it.score - it.par - 0.5
        bonus = _LEFT_EARLY * (it.reason == "sacked" and lead > 0)
        lead = (lead + opening.state.setup.rules.victory.handicap) / muster.garrison + bonus
        found.append(Trial(known, best if it.reason == "taken" else lead))
    return found


def fitted(played: list[Trial]) -> dict[str, float]:
    """A median regression, blurred a little and shrunk towards 0, one weight at a time."""
    columns = {name: [it.traits[name] for it in played] for name in played[0].traits}
    weights, errors = dict.fromkeys(columns, 0.0), [it.lead + _MARGIN for it in played]
    for _ in range(_SWEEPS):
        for name, column in columns.items():
            pull = sum(x * tanh(error / _BLUR) / 2 for x, error in zip(column, errors, strict=True))
            step = (pull - _SHRINK * weights[name]) / (sum(map(mul, column, column)) + _SHRINK)
            weights[name] += step
            errors = [error - step * x for x, error in zip(column, errors, strict=True)]
    return {name: round(weight, 2) for name, weight in weights.items()}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--castles", type=int, default=350)
    parser.add_argument("--games", type=int, default=6, help="on each castle")
    call = parser.parse_args()
    castles = zip(range(_FIRST_SEED, _FIRST_SEED + call.castles), cycle(KINDS))
    played = [it for seed, kind in castles for it in trials(seed, kind, call.games)]
    pprint(fitted(played), sort_dicts=False)


if __name__ == "__main__":
    main()

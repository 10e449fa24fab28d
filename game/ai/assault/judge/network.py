"""The judge's weights: one hidden layer, small enough to need no library."""

import json
from dataclasses import dataclass
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

from game.ai.assault.judge.features import LEAD, Features

WEIGHTS = Path(__file__).with_name("weights.json")
SHARPEST = 5.0
"""The limit on the logarithm of how sharply a lead turns into a chance."""


@dataclass(frozen=True)
class Network:
    inputs: list[str]
    ranges: list[tuple[float, float]]
    """Of each input in training. Odd house rules may go far beyond them, and are held to them."""
    hidden: list[list[float]]
    outputs: list[list[float]]
    """The gain in score, the sharpness, and a leaning. Each row ends with its bias."""

    def judge(self, features: Features) -> tuple[float, float]:
        """The chance of winning, and the score still to come."""
        seen = [
            low if (it := features.get(name, 0.0)) < low else high if it > high else it
            for name, (low, high) in zip(self.inputs, self.ranges, strict=True)
        ]
        seen.append(1.0)
        hidden = [max(0.0, sum(map(mul, row, seen))) for row in self.hidden]
        hidden.append(1.0)
        gain, sharpness, leaning = (sum(map(mul, row, hidden)) for row in self.outputs)
        # The lead goes round the hidden layer, so any par is judged rightly.
        odds = (features[LEAD] + gain) * exp(min(SHARPEST, sharpness)) + leaning
        return 1 / (1 + exp(min(50.0, -odds))), gain


@cache
def shipped() -> Network:
    return Network(**json.loads(WEIGHTS.read_bytes()))

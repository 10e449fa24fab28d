"""The judge's weights: a small network of rectified layers, which needs no library.

An input's weights are packed into one long integer, so that a single multiplication serves a whole
layer. That is many times quicker than a loop, and it comes out the same on every machine.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from math import exp
from pathlib import Path
from struct import Struct
from typing import TypedDict

from game.ai.assault.judge.position import Features

WEIGHTS = Path(__file__).with_name("weights.json")

LEAD, FARTHEST, SHARPEST = "lead", 6.0, 4.0

_ONE = 1 << 16
_LANE = 64
_MIDDLE = 1 << (_LANE - 1)


class Weights(TypedDict):
    ranges: dict[str, list[float]]
    """Of each input in training. Odd house rules may go far beyond them, and are held to them."""
    layers: list[list[list[float]]]
    """A row for each input, then one of biases. The last gives a leaning, gain and sharpness."""


class _Layer:
    def __init__(self, rows: Sequence[Sequence[float]]) -> None:
        *self.rows, biases = (
            sum(round(weight * _ONE) << _LANE * lane for lane, weight in enumerate(row))
            for row in rows
        )
        lanes = len(rows[0])
        self._lanes = Struct(f"<{lanes}q")
        self._middles = sum(_MIDDLE << _LANE * lane for lane in range(lanes))
        self._biases = biases * _ONE + self._middles

    def sums(self, products: Iterable[int]) -> tuple[int, ...]:
        # Lifting each lane to its middle stops a negative sum from borrowing of its neighbour.
        packed = sum(products, self._biases) ^ self._middles
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, weights: Weights) -> None:
        self._first, *self._later = map(_Layer, weights["layers"])
        self._inputs = {
            name: (low, high, row)
            for (name, (low, high)), row in zip(
                weights["ranges"].items(), self._first.rows, strict=True
            )
        }

    def judge(self, features: Features) -> tuple[float, float]:
        """The attacker's chance of winning, and the score still to come."""
        products = []
        for name, value in features.items():
            if value and (known := self._inputs.get(name)):
                low, high, row = known
                products.append(
                    row * int(_ONE * (low if value < low else high if value > high else value))
                )
        sums = self._first.sums(products)
        for layer in self._later:
            sums = layer.sums(
                [row * (it // _ONE) for row, it in zip(layer.rows, sums, strict=True) if it > 0]
            )
        leaning, gain, sharpness = (it / _ONE**2 for it in sums)
        # The lead goes round the layers, so that any par is judged rightly.
        lead = max(-FARTHEST, min(FARTHEST, features.get(LEAD, 0)))
        odds = (lead + gain) * exp(min(SHARPEST, sharpness)) + leaning
        return 1 / (1 + exp(min(50.0, -odds))), gain


@cache
def shipped() -> Network:
    return Network(json.loads(WEIGHTS.read_bytes()))

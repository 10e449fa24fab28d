"""Fits the network to games, by temporal differences with traces."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from game.ai.assault.judge.features import LEAD
from game.ai.assault.judge.network import SHARPEST, Network
from tools.judge.self_play import Record

Array = Any

HIDDEN = 40
TRACE = 0.92
"""For each step: how much of the target comes from the game, and not from the next judgement."""
EPOCHS = 36
BATCH = 512
RATE, DECAY = 2e-3, 0.05
GAIN_WEIGHT = 1.0
_RARE = 0.0005
"""The share of positions, at each end, that lie beyond an input's range."""


class Positions:
    """All the games' positions, end to end."""

    def __init__(self, records: Sequence[Record], inputs: list[str]) -> None:
        records = [it for it in records if it.positions]
        positions = [it for record in records for it in record.positions]
        self.seen = np.zeros((len(positions), len(inputs)), np.float32)
        for row, position in zip(self.seen, positions, strict=True):
            row[:] = [position.features.get(name, 0) for name in inputs]
        self.lead = self.seen[:, inputs.index(LEAD)].copy()
        self.score = np.array([it.score for it in positions], np.float32)
        self.strayed = np.array([it.strayed for it in positions])
        self.lengths = np.array([len(it.positions) for it in records])
        self.lasts = np.cumsum(self.lengths) - 1
        self.endings = np.array([(it.won, it.score) for it in records], np.float32)

    def targets(self, chance: Array, gain: Array, trace: float) -> Array:
        """The chance and the final score that each position should have been given."""
        judged, targets = np.stack([chance, self.score + gain], 1), np.zeros((len(gain), 2))
        later = self.endings.copy()
        for back in range(self.lengths.max()):
            games = self.lengths > back
            at = self.lasts[games] - back
            targets[at] = later[games]
            kept = np.where(self.strayed[at], 0, trace)[:, None]
            later[games] = kept * later[games] + (1 - kept) * judged[at]
        return targets.astype(np.float32)


def fit(records: Sequence[Record], seed: int) -> Network:
    inputs = sorted({name for it in records for at in it.positions for name in at.features})
    games, lots = Positions(records, inputs), np.random.default_rng(seed)
    low, high = np.quantile(games.seen, [_RARE, 1 - _RARE], axis=0).astype(np.float32)
    seen = games.seen.clip(low, high)
    mean, spread = seen.mean(0), np.maximum(seen.std(0), (high - low) / 6) + 1e-3
    seen = _with_bias((seen - mean) / spread)
    weights = [
        lots.normal(0, len(inputs) ** -0.5, (len(inputs) + 1, HIDDEN)).astype(np.float32),
        lots.normal(0, 0.02, (HIDDEN + 1, 3)).astype(np.float32),
    ]
    adam, taught = _Adam(weights), np.flatnonzero(~games.strayed)
    for epoch in range(EPOCHS):
        chance, outputs, _ = _forward(weights, seen, games.lead)
        targets = games.targets(chance, outputs[:, 0], TRACE if epoch else 1)
        targets[:, 1] -= games.score
        rate = RATE * (1.02 - epoch / EPOCHS)
        for batch in np.array_split(lots.permutation(taught), -(-len(taught) // BATCH)):
            adam.step(_slopes(weights, seen[batch], games.lead[batch], targets[batch]), rate)
    scaled = weights[0][:-1] / spread[:, None]
    hidden = np.vstack([scaled, weights[0][-1] - mean @ scaled])
    ranges = [(a, b) for a, b in _rounded(np.stack([low, high], 1))]
    return Network(inputs, ranges, _rounded(hidden.T), _rounded(weights[1].T))


def _forward(weights: list[Array], seen: Array, lead: Array) -> tuple[Array, Array, Array]:
    """As `Network.judge` does, for many positions."""
    hidden = _with_bias(np.maximum(0, seen @ weights[0]))
    outputs = hidden @ weights[1]
    odds = (lead + outputs[:, 0]) * np.exp(np.minimum(SHARPEST, outputs[:, 1])) + outputs[:, 2]
    return 1 / (1 + np.exp(-odds.clip(-30, 30))), outputs, hidden


def _slopes(weights: list[Array], seen: Array, lead: Array, targets: Array) -> list[Array]:
    """Of the chance's cross-entropy and the gain's squared error."""
    chance, outputs, hidden = _forward(weights, seen, lead)
    wrong, sharp = chance - targets[:, 0], np.exp(np.minimum(SHARPEST, outputs[:, 1]))
    at_outputs = np.stack(
        [
            wrong * sharp + GAIN_WEIGHT * (outputs[:, 0] - targets[:, 1]),
            wrong * sharp * (lead + outputs[:, 0]) * (outputs[:, 1] < SHARPEST),
            wrong,
        ],
        1,
    ).clip(-4, 4) / len(lead)
    at_hidden = (at_outputs @ weights[1][:-1].T) * (hidden[:, :-1] > 0)
    return [seen.T @ at_hidden, hidden.T @ at_outputs]


class _Adam:
    def __init__(self, weights: list[Array]) -> None:
        self._weights, self._steps = weights, 0
        self._moments = [(np.zeros_like(it), np.zeros_like(it)) for it in weights]

    def step(self, slopes: list[Array], rate: float) -> None:
        self._steps += 1
        for weight, slope, (mean, square) in zip(self._weights, slopes, self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            size = np.sqrt(square / (1 - 0.998**self._steps)) + 1e-8
            weight -= rate * (mean / (1 - 0.9**self._steps) / size + DECAY * weight)


def _with_bias(values: Array) -> Array:
    return np.hstack([values, np.ones((len(values), 1), np.float32)])


def _rounded(values: Array) -> list[list[float]]:
    return [[float(f"{it:.4g}") for it in row] for row in values]

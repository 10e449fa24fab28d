"""Fits the network to lines of play, by temporal differences with traces."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from game.ai.assault.judge.network import FARTHEST, LEAD, SHARPEST, Weights
from tools.judge.self_play import Lessons

Array = Any

HIDDEN = (64, 32)
TRACE = 0.72
"""For each position: the share of its target that comes from the line, not the next judgement."""
BATCH, PAIRS = 512, 128
EPOCHS, RATE = 9, 4e-3
DECAY = 50_000
"""Divided by the positions. With less he learns the luck of single games, and a search finds it."""
GAIN_WEIGHT = 2.0
FORK_WEIGHTS = (400.0, 10.0)
"""Of chance and gain. Shared luck cancels, so the difference between two lines is well known."""
BLUR = 0.4
"""Added to each input, in spreads, lest he learn a castle by heart. It halves by the end."""
CALIBRATING_EPOCHS, CALIBRATING_RATE, CALIBRATING_TRACE = 4, 1e-3, 0.9
CALIBRATING_FORK_WEIGHTS = (40.0, 1.0)
_HELD_OUT = 16
"""One opening in so many is not learned from."""
_GROSS = 0.2
"""A greater difference is a blunder, which is easy to tell, and is left out of the report."""
_RARE = 0.0005
"""The share of positions, at each end, that lie beyond an input's range."""


class Fitted(NamedTuple):
    weights: Weights
    report: str


class Positions:
    """Those of all the lines, end to end."""

    def __init__(self, lessons: Sequence[Lessons]) -> None:
        self.inputs = sorted({name for it in lessons for name in it.names})
        column = {name: index for index, name in enumerate(self.inputs)}
        self.seen = np.zeros((sum(len(it.widths) for it in lessons), len(column)), np.float32)
        forks, held_out, first = [], [], 0
        for number, it in enumerate(lessons):
            rows = np.repeat(np.arange(first, first + len(it.widths)), it.widths)
            columns = np.array([column[name] for name in it.names])
            self.seen[rows, columns[np.array(it.inputs)]] = np.array(it.values)
            forks.append(np.array(it.forks, int).reshape(-1, 2) + first)
            held_out.append(np.full(len(it.widths), number % _HELD_OUT == _HELD_OUT - 1))
            first += len(it.widths)
        self.forks, self.held_out = np.concatenate(forks), np.concatenate(held_out)
        self.lead = self.seen[:, column[LEAD]].clip(-FARTHEST, FARTHEST)
        self.score = np.array([it for its in lessons for it in its.scores], np.float32)
        lines = np.array([it for its in lessons for it in its.lines if it[0]], float)
        self.lengths, self.endings = lines[:, 0].astype(int), lines[:, 1:]
        self.lasts, self.is_open = np.cumsum(self.lengths) - 1, np.isnan(lines[:, 1])
        self.has_target = np.ones(first, bool)
        self.has_target[self.lasts[self.is_open]] = False

    def targets(self, judged: Array, trace: float) -> Array:
        """The chance and the gain that each position should have been given."""
        judged = np.stack([judged[:, 0], self.score + judged[:, 1]], 1)
        later = np.where(self.is_open[:, None], judged[self.lasts], self.endings)
        targets = np.zeros_like(judged)
        for back in range(self.lengths.max()):
            lines = np.flatnonzero(self.lengths > back)
            at = self.lasts[lines] - back
            targets[at] = later[lines]
            later[lines] = trace * later[lines] + (1 - trace) * judged[at]
        targets[:, 1] -= self.score
        return targets

    def batches(self, lots: np.random.Generator) -> Iterator[tuple[Array, float]]:
        """An epoch's rows, each batch with the two lines of some forks last; and the share done."""
        taught = np.flatnonzero(self.has_target & ~self.held_out)
        forks, count = self.forks[~self.held_out[self.forks[:, 0]]], -(-len(taught) // BATCH)
        for number, batch in enumerate(np.array_split(lots.permutation(taught), count)):
            pairs = forks[lots.integers(len(forks), size=PAIRS)]
            yield np.concatenate([batch, *pairs.T]), number / count


def fit(lessons: Sequence[Lessons], seed: int) -> Fitted:
    games, lots = Positions(lessons), np.random.default_rng(seed)
    seen, sample = games.seen, games.seen[:: 1 + len(games.seen) // 100_000]
    low, high = np.quantile(sample, [_RARE, 1 - _RARE], axis=0).astype(np.float32)
    low, high = np.minimum(0, low), np.maximum(0, high)
    sample = sample.clip(low, high)
    mean, spread = sample.mean(0), np.maximum(sample.std(0), (high - low) / 5) + 1e-3
    np.clip(seen, low, high, out=seen)
    seen -= mean
    seen /= spread
    sizes = pairwise((len(games.inputs), *HIDDEN, 3))
    layers = [lots.normal(0, it**-0.5, (it + 1, lanes)).astype(np.float32) for it, lanes in sizes]
    layers[-1] /= 10
    adam = _Adam(layers, DECAY / len(seen))
    for epoch in range(EPOCHS):
        targets = games.targets(_judged(layers, seen, games.lead), TRACE if epoch > 1 else 1)
        for rows, done in games.batches(lots):
            to_go = 1.01 - (epoch + done) / EPOCHS
            blurred = _blurred(seen[rows], BLUR * (0.5 + to_go / 2), lots)
            slopes = _slopes(layers, blurred, games.lead[rows], targets[rows], FORK_WEIGHTS)
            adam.step(slopes, RATE * to_go)
    report = _report(games, _judged(layers, seen, games.lead))
    scaled = layers[0][:-1] / spread[:, None]
    layers[0] = np.vstack([scaled, layers[0][-1] - mean @ scaled])
    ranges = dict(zip(games.inputs, _rounded(np.stack([low, high], 1)), strict=True))
    return Fitted({"ranges": ranges, "layers": [_rounded(it) for it in layers]}, report)


def calibrated(weights: Weights, lessons: Sequence[Lessons], seed: int) -> Fitted:
    """Heavy forks teach the first layer what to look for, but leave the chances some points out.

    So the later layers are fitted once more, mostly to how the games went.
    """
    games, lots = Positions(lessons), np.random.default_rng(seed)
    first, *layers = (np.array(it, np.float32) for it in weights["layers"])
    low, high = np.array([weights["ranges"][it] for it in games.inputs], np.float32).T
    seen = np.maximum(0, games.seen.clip(low, high) @ first[:-1] + first[-1])
    adam = _Adam(layers, 0)
    for epoch in range(CALIBRATING_EPOCHS):
        targets = games.targets(_judged(layers, seen, games.lead), CALIBRATING_TRACE)
        for rows, done in games.batches(lots):
            batch = seen[rows], games.lead[rows], targets[rows]
            slopes = _slopes(layers, *batch, CALIBRATING_FORK_WEIGHTS)
            adam.step(slopes, CALIBRATING_RATE * (1.01 - (epoch + done) / CALIBRATING_EPOCHS))
    return Fitted(
        {"ranges": weights["ranges"], "layers": [weights["layers"][0], *map(_rounded, layers)]},
        _report(games, _judged(layers, seen, games.lead)),
    )


def _blurred(seen: Array, blur: float, lots: np.random.Generator) -> Array:
    """The two positions of a fork alike, so that their difference is kept."""
    noise = (lots.random((len(seen) - PAIRS, seen.shape[1]), np.float32) - 0.5) * (blur * 12**0.5)
    return seen + np.vstack([noise, noise[-PAIRS:]])


def _forward(layers: list[Array], seen: Array, lead: Array) -> list[Array]:
    """As `Network.judge` does: each layer's input, and then the chance, gain and sharpness."""
    flow = [seen]
    for layer in layers:
        sums = flow[-1] @ layer[:-1] + layer[-1]
        flow.append(sums if layer is layers[-1] else np.maximum(0, sums))
    out = flow[-1]
    out[:, 2] = np.exp(np.minimum(SHARPEST, out[:, 2]))
    out[:, 0] = 1 / (1 + np.exp(-((lead + out[:, 1]) * out[:, 2] + out[:, 0]).clip(-30, 30)))
    return flow


def _judged(layers: list[Array], seen: Array, lead: Array) -> Array:
    parts = (slice(first, first + 4096) for first in range(0, len(seen), 4096))
    return np.concatenate([_forward(layers, seen[it], lead[it])[-1] for it in parts])


def _slopes(
    layers: list[Array], seen: Array, lead: Array, targets: Array, fork_weights: tuple[float, float]
) -> list[Array]:
    """The last rows are the veteran's lines of some forks, and then the others."""
    *flow, judged = _forward(layers, seen, lead)
    chance, gain, sharp = judged.T
    wrong, alone = judged[:, :2] - targets, len(seen) - 2 * PAIRS
    apart = (wrong[-PAIRS:] - wrong[alone:-PAIRS]).clip(-1, 1) * fork_weights
    wrong[alone:] = np.concatenate([-apart, apart])
    wrong[alone:, 0] *= (chance * (1 - chance))[alone:]
    odds, points = wrong.T
    to_gain = odds * sharp + GAIN_WEIGHT * points
    to_sharpness = odds * sharp * (lead + gain) * (sharp < np.exp(SHARPEST))
    back = np.stack([odds, to_gain, to_sharpness], 1).clip(-8, 8) / len(seen)
    slopes = []
    for layer, entering in zip(layers[::-1], flow[::-1], strict=True):
        slopes.append(np.vstack([entering.T @ back, back.sum(0)]))
        if layer is not layers[0]:
            back = (back @ layer[:-1].T) * (entering > 0)
    return slopes[::-1]


def _report(games: Positions, judged: Array) -> str:
    targets, held = games.targets(judged, 1)[:, 0], games.held_out & games.has_target
    own, other = games.forks[games.held_out[games.forks[:, 0]]].T
    if not len(own):
        return "too few openings to hold any out"
    said, came = judged[other, 0] - judged[own, 0], targets[other] - targets[own]
    said, came = said[fine := abs(said) < _GROSS], came[fine]
    return (
        f"{len(judged)} positions, {len(games.forks)} forks. Held out: squared error "
        f"{np.mean((judged[held, 0] - targets[held]) ** 2):.4f}; of a close fork he tells "
        f"{1 - np.mean((said - came) ** 2) / np.mean(came**2):.1%}, and "
        f"{said @ came / (said @ said):.0%} of what he foretells comes true"
    )


class _Adam:
    def __init__(self, weights: list[Array], decay: float) -> None:
        self._weights, self._decay, self._steps = weights, decay, 0
        self._moments = [(np.zeros_like(it), np.zeros_like(it)) for it in weights]

    def step(self, slopes: list[Array], rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / 200)
        for weight, slope, (mean, square) in zip(self._weights, slopes, self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            size = np.sqrt(square / (1 - 0.998**self._steps)) + 1e-8
            weight -= rate * mean / size
            weight[:-1] *= 1 - rate * self._decay


def _rounded(values: Array) -> list[list[float]]:
    return [[round(float(it), 4) + 0 for it in row] for row in values]

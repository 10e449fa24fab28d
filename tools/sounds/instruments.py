"""The things that make noise at a siege: wood, steel, stone, air, rope and horn."""

import math
from collections.abc import Callable
from random import Random

from tools.sounds.samples import (
    RATE,
    Curve,
    Signal,
    curve,
    decay,
    high_pass,
    low_pass,
    mix,
    noise,
    phases,
    resonate,
    shape,
    sine,
    steady,
    times,
)

# The overtones of each material, as multiples of its lowest.
WOOD = (1, 1.58, 2.41, 3.3, 4.72, 6.1)
STEEL = (1, 1.013, 1.47, 2.09, 2.11, 2.76, 3.43, 4.18, 5.4)
STONE = (1, 1.31, 1.83, 2.27, 3.1)


def burst(rng: Random, cutoff: float, seconds: float) -> Signal:
    return shape(low_pass(noise(rng, seconds), cutoff), decay(seconds))


def strike(rng: Random, material: tuple[float, ...], pitch: float, seconds: float) -> Signal:
    """A blow: a click of contact, then overtones of which the highest die first."""
    modes = [
        (0.0, ratio**-0.6, shape(sine(steady(pitch * ratio), seconds), decay(seconds / ratio**0.5)))
        for ratio in material
        if pitch * ratio < RATE * 0.45
    ]
    return mix(*modes, (0, 1.6, burst(rng, pitch * 8, min(seconds, 0.05))))


def thud(rng: Random, pitch: float, seconds: float) -> Signal:
    """A dull, heavy blow. The noise carries it on speakers too small for its pitch."""
    falling = curve((0, pitch * 2), (0.04, pitch), (seconds, pitch * 0.7))
    body = shape(sine(falling, seconds), decay(seconds))
    return mix((0, 1, body), (0, 0.9, burst(rng, pitch * 8, seconds * 0.7)))


def scatter(rng: Random, count: int, seconds: float, piece: Callable[[], Signal]) -> Signal:
    """Pieces landing, thick and loud at first, then thinning out."""
    shares = [rng.random() ** 1.7 for _ in range(count)]
    return mix(*[(s * seconds, (1 - 0.85 * s) * rng.uniform(0.4, 1), piece()) for s in shares])


def gravel(rng: Random, count: int, seconds: float, pitch: float) -> Signal:
    return scatter(
        rng, count, seconds, lambda: strike(rng, STONE, pitch * rng.uniform(0.5, 1.8), 0.035)
    )


def splinters(rng: Random, count: int, seconds: float) -> Signal:
    return scatter(rng, count, seconds, lambda: strike(rng, WOOD, rng.uniform(450, 1600), 0.045))


def whoosh(rng: Random, start: float, end: float, seconds: float) -> Signal:
    air = resonate(noise(rng, seconds), curve((0, start), (seconds, end)), (start + end) / 5)
    return shape(high_pass(air, min(start, end)), lambda t: math.sin(math.pi * t / seconds) ** 2)


def creak(rng: Random, first_rate: float, last_rate: float, seconds: float) -> Signal:
    """Timber sticking and slipping so many times a second."""
    rate = curve((0, first_rate), (seconds, last_rate))
    slips, time = [0.0 for _ in times(seconds)], 0.0
    while (index := int(time * RATE)) < len(slips):
        slips[index] = math.sin(math.pi * time / seconds) * rng.uniform(0.6, 1)
        time += rng.uniform(0.9, 1.1) / rate(time)
    return mix(*[(0, 1, resonate(slips, steady(pitch), 70)) for pitch in (340, 610, 1150)])


def pluck(rng: Random, pitch: float, seconds: float) -> Signal:
    """A string: a period of noise that is smoothed each time it comes round."""
    string = low_pass(noise(rng, 1 / pitch), 2500)
    period = len(string)
    for index in range(round(seconds * RATE) - period):
        string.append((string[index] + string[index + 1]) / 2)
    return shape(string, decay(seconds))


def buzz(pitch: Curve, brightness: Curve, seconds: float) -> Signal:
    """Lips or vocal folds: every harmonic, each `brightness` times as strong as the last."""
    result = []
    for time, phase in zip(times(seconds), phases(pitch, seconds), strict=True):
        ratio = brightness(time)
        result.append(math.sin(phase) / (1 - 2 * ratio * math.cos(phase) + ratio**2))
    return result


def horn(rng: Random, pitch: float, seconds: float, sag: float = 0.98) -> Signal:
    """One note, which is lipped up from below, brightens as it swells and sags as it ends."""
    bend = curve((0, 0.91), (0.06, 1), (seconds * 0.7, 1), (seconds, sag))
    breath = curve((0, 0), (0.04, 0.85), (seconds * 0.6, 1), (seconds * 0.8, 0.8), (seconds, 0))
    waver = rng.uniform(4.5, 6) * math.tau
    lips = buzz(
        lambda time: pitch * bend(time) * (1 + 0.003 * math.sin(waver * time)),
        lambda time: 0.3 + 0.46 * breath(time),
        seconds,
    )
    blown = mix((0, 1, lips), (0, 0.05, noise(rng, seconds)))
    return shape(resonate(blown, steady(1100), 900), breath)


def call(rng: Random, *notes: tuple[float, float]) -> Signal:
    """A horn's tune, from (pitch, length) pairs."""
    parts, start = [], 0.0
    for pitch, seconds in notes:
        parts.append((start, 1.0, horn(rng, pitch, seconds + 0.03)))
        start += seconds
    return mix(*parts)

"""Lists of samples, and the ways to shape and join them. Times are seconds, pitches hertz."""

import math
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from random import Random

RATE = 22050
LOUDNESS = 0.16  # RMS of a sound's loudest tenth of a second
CEILING = 0.89

Signal = list[float]
Curve = Callable[[float], float]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def curve(*points: tuple[float, float]) -> Curve:
    """Join (time, value) points with straight lines, level before the first and after the last."""
    moments = [time for time, _ in points]

    def value_at(time: float) -> float:
        after = bisect_right(moments, time)
        if after in (0, len(points)):
            return points[max(after - 1, 0)][1]
        (start, first), (end, last) = points[after - 1], points[after]
        return first + (last - first) * (time - start) / (end - start)

    return value_at


def steady(value: float) -> Curve:
    return lambda _time: value


def decay(seconds: float) -> Curve:
    """Rise in a millisecond and fall by 60 dB in the given time."""
    return lambda time: min(1.0, time * 1000) * math.exp(-6.9 * time / seconds)


def noise(rng: Random, seconds: float) -> Signal:
    return [rng.uniform(-1, 1) for _ in times(seconds)]


def phases(pitch: Curve, seconds: float) -> list[float]:
    return list(accumulate(math.tau * pitch(time) / RATE for time in times(seconds)))


def sine(pitch: Curve, seconds: float) -> Signal:
    return [math.sin(phase) for phase in phases(pitch, seconds)]


def shape(signal: Signal, envelope: Curve) -> Signal:
    return [sample * envelope(index / RATE) for index, sample in enumerate(signal)]


def scale(signal: Signal, peak: float = 1.0) -> Signal:
    gain = peak / max(map(abs, signal))
    return [sample * gain for sample in signal]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up signals, each given with its start time and its peak level."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, peak, signal in parts:
        for index, sample in enumerate(scale(signal, peak), round(start * RATE)):
            total[index] += sample
    return total


def low_pass(signal: Signal, cutoff: float) -> Signal:
    """Roll off at 12 dB an octave above the cutoff."""
    pull = 1 - math.exp(-math.tau * cutoff / RATE)
    for _ in range(2):
        signal = list(accumulate(signal, lambda held, new: held + pull * (new - held), initial=0.0))
    return signal[2:]


def high_pass(signal: Signal, cutoff: float) -> Signal:
    keep = math.exp(-math.tau * cutoff / RATE)
    result, held, previous = [], 0.0, 0.0
    for sample in signal:
        held, previous = keep * (held + sample - previous), sample
        result.append(held)
    return result


def resonate(signal: Signal, centre: Curve, bandwidth: float) -> Signal:
    """Pass through a moving two-pole resonance, whose gain well below the centre is one."""
    radius = math.exp(-math.pi * bandwidth / RATE)
    result, last, before = [], 0.0, 0.0
    for index, sample in enumerate(signal):
        feedback = 2 * radius * math.cos(math.tau * centre(index / RATE) / RATE)
        gain = 1 - feedback + radius**2
        last, before = gain * sample + feedback * last - radius**2 * before, last
        result.append(last)
    return result


def reverberate(signal: Signal, seconds: float, wet: float) -> Signal:
    """Add the echoes of stone walls, dying away in the given time."""
    dry = signal + [0.0] * round(seconds * RATE)
    total = [0.0] * len(dry)
    for delay in (653, 811, 947, 1103, 1327, 1559):  # primes, so that echoes never line up
        feedback = 0.001 ** (delay / RATE / seconds)
        line = dry.copy()
        for index in range(delay, len(line)):
            echo = feedback * line[index - delay]
            line[index] += echo
            total[index] += echo
    return mix((0, 1, dry), (0, wet, low_pass(total, 3000)))


def loudness(signal: Signal) -> float:
    """The RMS of the loudest tenth of a second."""
    window = RATE // 10
    energy = list(accumulate((sample**2 for sample in signal + [0.0] * window), initial=0.0))
    return math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)


def master(signal: Signal, level: float) -> Signal:
    """Remove offset and the silent tail, fade both ends, and bring to a share of LOUDNESS."""
    signal = scale(high_pass(signal, 35))
    audible = max(index for index, sample in enumerate(signal) if abs(sample) > 0.004)
    end = audible / RATE
    signal = shape(signal[: audible + 1], curve((0, 0), (0.002, 1), (end - 0.02, 1), (end, 0)))
    gain, limited = 1.0, signal
    for _ in range(4):  # the limiter takes back some of each gain
        gain *= level * LOUDNESS / loudness(limited)
        limited = [CEILING * math.tanh(sample * gain / CEILING) for sample in signal]
    return limited

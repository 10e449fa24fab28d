"""Men's voices, by formant synthesis: a buzz shaped by three moving resonances of the mouth."""

import math
from dataclasses import dataclass
from random import Random

from tools.sounds.instruments import buzz
from tools.sounds.samples import Signal, curve, high_pass, mix, noise, resonate, shape, steady

Formants = tuple[float, float, float]

# A shouting mouth is wide open, so the vowels' first formants are higher than in speech.
OH = (600, 950, 2500)
OO = (450, 820, 2400)
UH = (660, 1150, 2450)
IH = (460, 1950, 2600)
D = (220, 1650, 2650)
N = (260, 1500, 2550)
BANDWIDTHS = (90, 110, 170)


@dataclass(frozen=True)
class Pose:
    """The mouth at one moment of a word. `pitch` is a multiple of the speaker's own."""

    time: float
    formants: Formants
    level: float
    pitch: float


# Close vowels resonate less, so the second syllable is driven harder to match the first.
ODIN = (
    Pose(0.00, OH, 0.0, 0.85),
    Pose(0.05, OH, 1.0, 1.05),
    Pose(0.30, OH, 1.0, 1.15),
    Pose(0.42, OO, 0.9, 1.12),
    Pose(0.46, D, 0.05, 0.95),
    Pose(0.54, D, 0.05, 0.95),
    Pose(0.57, IH, 2.2, 1.05),
    Pose(0.84, IH, 2.0, 0.95),
    Pose(0.90, N, 1.4, 0.88),
    Pose(1.12, N, 0.0, 0.72),
)
GRUNT = (Pose(0, UH, 0, 1.1), Pose(0.025, UH, 1, 1.2), Pose(0.28, OO, 0, 0.65))
GROAN = (Pose(0, UH, 0, 1.1), Pose(0.25, OH, 1, 1.1), Pose(1.2, OO, 0, 0.7))
CHEER = (Pose(0, UH, 0, 0.85), Pose(0.12, UH, 1, 1.2), Pose(0.7, UH, 0.9, 1.3), Pose(1.2, OH, 0, 1))


def speak(rng: Random, word: tuple[Pose, ...], pitch: float) -> Signal:
    seconds = word[-1].time
    tune = curve(*[(pose.time, pose.pitch * pitch) for pose in word])
    tremor = rng.uniform(20, 35) * math.tau
    folds = buzz(lambda t: tune(t) * (1 + 0.015 * math.sin(tremor * t)), steady(0.86), seconds)
    voice = high_pass(mix((0, 1, folds), (0, 0.12, noise(rng, seconds))), 900)
    throat = rng.uniform(0.95, 1.05)
    for number, bandwidth in enumerate(BANDWIDTHS):
        centre = curve(*[(pose.time, pose.formants[number] * throat) for pose in word])
        voice = resonate(voice, centre, bandwidth)
    return shape(voice, curve(*[(pose.time, pose.level) for pose in word]))


def crowd(rng: Random, word: tuple[Pose, ...], pitch: float, men: int) -> Signal:
    """Many men, close enough in time that the consonants survive."""
    voices = [speak(rng, word, pitch * rng.uniform(0.75, 1.25)) for _ in range(men)]
    return mix(*[(rng.uniform(0, 0.04), rng.uniform(0.6, 1), voice) for voice in voices])

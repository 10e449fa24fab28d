"""Write the sounds to `assets/sounds/`: `python -m tools.sounds [NAME ...]`."""

import argparse
import wave
from array import array
from pathlib import Path
from random import Random

from tools.sounds.recipes import RECIPES
from tools.sounds.samples import RATE, loudness, master

SOUNDS = Path(__file__).parents[2] / "assets" / "sounds"


def synthesise(name: str) -> list[int]:
    """The 16-bit samples of a sound. Its name is its seed, so each run gives the same."""
    recipe, level = RECIPES[name]
    return [round(sample * 32767) for sample in master(recipe(Random(name)), level)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every sound")
    names = parser.parse_args().names or list(RECIPES)
    if unknown := set(names) - set(RECIPES):
        parser.error(f"no recipe for {', '.join(sorted(unknown))}; there are {', '.join(RECIPES)}")
    SOUNDS.mkdir(exist_ok=True)
    for name in names:
        samples = synthesise(name)
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(array("h", samples).tobytes())
        level = loudness([sample / 32767 for sample in samples])
        print(f"{name:12} {len(samples) / RATE:.2f} s  loudness {level:.3f}")


if __name__ == "__main__":
    main()

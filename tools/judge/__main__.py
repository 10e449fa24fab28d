"""Trains the judge again: uv run --with numpy python -m tools.judge [--seed N] [--keep FOLDER]

Do so when the rules, the veteran or the judge's features have changed. Each round plays more
openings with the judge of the last, and fits him to all so far; at the end he is calibrated. One
seed gives the same games, however many jobs play them.
"""

import json
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from tqdm import tqdm

from game.ai.assault.judge.network import WEIGHTS, Weights
from game.core.files import write_bytes
from tools.judge.fitting import Fitted, calibrated, fit
from tools.judge.self_play import Lessons, kept_lessons
from tools.workers import workers

ROUNDS = (200, 180, 220, 280)
"""The openings in each."""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, nargs="+", default=ROUNDS, metavar="OPENINGS")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="for the games, so that a broken run can go on")
    call = parser.parse_args()
    lessons, weights = list[Lessons](), None
    with workers(call.jobs) as each:
        for count in call.rounds:
            numbers = range(len(lessons), len(lessons) + count)
            played = each(partial(kept_lessons, call.keep, call.seed, weights), numbers)
            lessons += tqdm(played, total=count, leave=False, disable=None)
            weights = written_out(fit(lessons, call.seed))
    if weights:
        written_out(calibrated(weights, lessons, call.seed))


def written_out(fitted: Fitted) -> Weights:
    print(fitted.report, flush=True)
    written = json.dumps(fitted.weights, separators=(",", ":")).replace("],", "],\n")
    write_bytes(WEIGHTS, written.encode() + b"\n")
    return fitted.weights


if __name__ == "__main__":
    main()

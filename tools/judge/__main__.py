"""Trains the judge again: uv run --with numpy python -m tools.judge [--seed N] [--games N]

Do so when the rules, the veteran or the judge's features have changed. One seed gives the same
games, however many jobs play them.
"""

import json
from argparse import ArgumentParser
from dataclasses import asdict
from functools import partial

from tqdm import tqdm

from game.ai.assault.judge.network import WEIGHTS
from game.core.files import write_bytes
from tools.judge.fitting import fit
from tools.judge.self_play import GAMES_AN_OPENING, records_of
from tools.workers import workers


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=12_000)
    parser.add_argument("--jobs", type=int, default=2)
    call = parser.parse_args()
    openings = range(-(-call.games // GAMES_AN_OPENING))
    with workers(call.jobs) as each:
        played = tqdm(each(partial(records_of, call.seed), openings), total=len(openings))
        records = [record for its in played for record in its]
    weights = json.dumps(asdict(fit(records, call.seed)), separators=(",", ":"))
    write_bytes(WEIGHTS, weights.replace("],", "],\n").encode() + b"\n")


if __name__ == "__main__":
    main()

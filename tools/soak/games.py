"""Plays seeded random games, looking for a crash, a dead end, an endless game or a lost man."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import cycle, islice, repeat
from pathlib import Path
from typing import Any

from tqdm import tqdm

from game.core.dice import Dice
from game.core.game import Game
from game.core.sides import SIDES
from game.library.games import load_opening
from game.library.players import computer_player
from game.library.scenarios import all_scenarios
from tools.soak import failures

MOST_ACTIONS = 20_000
WHIMS = (100, 30, 10, 3)
"""In how many of a hundred choices a side is random. Pure chance seldom reaches the late game, so
the recruit makes the other choices."""

_opening = cache(load_opening)


def play(scenario: str, seed: int, folder: Path = failures.FOLDER) -> str | None:
    """The report of a failure, if there is one."""
    game: Game[Any] = _opening(scenario).begin(seed)
    dice = Dice.seeded("soak", seed)
    whim = {side: dice.lot(WHIMS) for side in SIDES}
    random, recruit = computer_player("random", seed), computer_player("recruit", seed)
    before = game
    try:
        while side := game.side:
            before = game.copy()
            player = random if dice.below(100) < whim[side] else recruit
            game.apply(player.choose(game.view()))
            if faults := game.state.faults():
                raise AssertionError(faults)
            if game.actions > MOST_ACTIONS:
                raise AssertionError("The game does not end.")
    except Exception:
        return failures.record(folder, f"{scenario}-{seed}", before)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="all of them by default")
    parser.add_argument("--games", type=int, default=10_000, help="shared among the scenarios")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    names = args.scenarios or [scenario.name for scenario in all_scenarios()]
    scenarios = list(islice(cycle(names), args.games))
    seeds = range(args.seed, args.seed + args.games)
    with ProcessPoolExecutor(args.jobs) as pool:
        reports = pool.map(play, scenarios, seeds, repeat(failures.FOLDER), chunksize=5)
        found = list(filter(None, tqdm(reports, total=args.games, disable=None)))
    failures.conclude(f"Played {dict(Counter(scenarios))}", found)


if __name__ == "__main__":
    main()

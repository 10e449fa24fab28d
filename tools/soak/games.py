"""Plays seeded random games, looking for a crash, a dead end, an endless game or a lost man.

Now and then a game is saved, and goes on from the save, which must be the same game.
"""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

from game.core.dice import Dice
from game.core.game import Game
from game.core.sides import SIDES
from game.library.games import load_game
from game.library.players import computer_player
from tools.soak import failures, sources

MOST_ACTIONS = 20_000
WHIMS = (100, 30, 10, 3)
"""In how many of a hundred choices a side is random. Pure chance seldom reaches the late game, so
a computer player makes the other choices."""
SAVED_ONE_IN = 200


def play(
    source: str, seed: int, folder: Path = failures.FOLDER, thorough: bool = False
) -> str | None:
    """The report of a failure, if there is one. A `thorough` game has saves and veterans in it."""
    dice = Dice.seeded("soak", seed)
    whim = {side: dice.lot(WHIMS) for side in SIDES}
    levels = ("recruit", "veteran") if thorough else ("recruit",)
    sober = {side: computer_player(dice.lot(levels), seed) for side in SIDES}
    random, before = computer_player("random", seed), None
    try:
        game = sources.begin(source, seed)
        while side := game.side:
            before = game.copy()
            player = random if dice.below(100) < whim[side] else sober[side]
            game.apply(player.choose(game.view()))
            if faults := game.state.faults():
                raise AssertionError(faults)
            if game.actions > MOST_ACTIONS:
                raise AssertionError("The game does not end.")
            if thorough and not dice.below(SAVED_ONE_IN):
                game = _reopened(game)
    except Exception:
        return failures.record(folder, sources.name_of(source, seed), before)
    return None


def _reopened(game: Game[Any]) -> Game[Any]:
    with TemporaryDirectory() as scratch:
        game.save(path := Path(scratch, "save.json"))
        loaded = load_game(path)
    if (loaded.state, loaded.stack, loaded.result) != (game.state, game.stack, game.result):
        raise AssertionError("Its save opens as another game.")
    return loaded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", help=sources.HELP)
    parser.add_argument("--games", type=int, default=10_000, help="shared among the sources")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    names = args.sources or sources.every_source()
    played = list(islice(cycle(names), args.games))
    seeds = range(args.seed, args.seed + args.games)
    with TemporaryDirectory() as home, ProcessPoolExecutor(args.jobs) as pool:
        os.environ["ESCALADE_HOME"] = home  # Zips are unpacked there.
        reports = pool.map(partial(play, thorough=True), played, seeds, chunksize=5)
        found = list(filter(None, tqdm(reports, total=args.games, disable=None)))
    failures.conclude(f"Played {dict(Counter(played))}", found)


if __name__ == "__main__":
    main()

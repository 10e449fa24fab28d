"""What a whole season's save costs: python -m tools.benchmark.season_save

The window saves on a second thread, so what a frame can feel is the longest that the thread holds
the interpreter. The floor is a save of one raid.
"""

from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import process_time, sleep
from typing import Any

from game import computer_player, load_game, new_game
from game.core.game import Game

_TIMES = 9


def _longest_hold(game: Game[Any], path: Path) -> float:
    saving, longest, before = Thread(target=game.save, args=(path,)), 0.0, process_time()
    saving.start()
    while saving.is_alive():
        sleep(0.0005)
        now = process_time()
        longest, before = max(longest, now - before), now
    return longest


def measure(name: str, game: Game[Any], path: Path) -> None:
    veteran = computer_player("veteran", game.notes["seed"])
    while game.side:
        game.apply(veteran.choose(game.view()))
    game.save(path)
    began = process_time()
    holds = [_longest_hold(game, path) for _ in range(_TIMES)]
    saved = process_time()
    load_game(path)
    print(
        f"{name}: {len(game.history)} steps, {path.stat().st_size / 2**20:.1f} MiB; a save takes "
        f"{(saved - began) / _TIMES * 1000:.0f} ms, and holds the interpreter for "
        f"{median(holds) * 1000:.0f} ms at a time; it opens in {process_time() - saved:.1f} s"
    )


def main() -> None:
    seasons = (new_game("season", seed) for seed in count())
    longest = next(it for it in seasons if it.state.months == it.state.rules.season.most_raids)
    with TemporaryDirectory() as folder:
        measure("one assault", new_game("assault", 1), Path(folder, "raid.json"))
        measure(f"a season of {longest.state.months} raids", longest, Path(folder, "season.json"))


if __name__ == "__main__":
    main()

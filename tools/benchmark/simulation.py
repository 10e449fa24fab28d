"""How fast the assault runs, beside Catanatron in the same run.

    uv run --with catanatron==3.2.1 python -m tools.benchmark.simulation

Times are CPU time on one core. The two take turns, round by round, and the median round counts.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from statistics import median
from time import process_time
from typing import Any

from game.core.game import Game
from game.library.games import Opening, load_opening
from game.library.players import computer_player

ROUNDS = 5
GAMES = 12
COPIES = 2000
MID_FIGHT_TURN = 5
MID_CATAN_ACTIONS = 500


def assault(opening: Opening, seed: int, last_turn: int | None = None) -> Game[Any]:
    """Between recruits, through the public API, with its history kept."""
    game, recruit = opening.begin(seed), computer_player("recruit", seed)
    while game.result is None and game.turn != last_turn:
        game.apply(recruit.choose(game.view()))
    return game


def catan(seed: int, actions: int | None = None) -> Any:
    """Between four random players."""
    catanatron = import_module("catanatron")
    game = catanatron.Game([catanatron.RandomPlayer(it) for it in catanatron.Color], seed=seed + 1)
    if actions is None:
        game.play()
    for _ in range(actions or 0):
        game.play_tick()
    return game


def per_second(work: Callable[[int], int], first: int, times: int) -> float:
    """`work` says how much it did."""
    began = process_time()
    done = sum(work(number) for number in range(first, first + times))
    return done / (process_time() - began)


def side_by_side(
    ours: Callable[[int], int], theirs: Callable[[int], int], times: int
) -> list[float]:
    rounds = [
        [per_second(work, first, times) for work in (ours, theirs)]
        for first in range(0, ROUNDS * times, times)
    ]
    return [median(rates) for rates in zip(*rounds, strict=True)]


def main() -> None:
    if find_spec("catanatron") is None:
        sys.exit(f"Catanatron is not installed.\n\n{__doc__}")
    opening = load_opening("assault")
    print(f"Catanatron {version('catanatron')}")
    turns, games = side_by_side(
        lambda seed: assault(opening, seed).turn, lambda seed: bool(catan(seed)), GAMES
    )
    print(f"{turns:.0f} turns a second, against {games:.1f} of its games:", end=" ")
    print(f"{turns / games:.1f} times as many")
    fight, board = assault(opening, 1, MID_FIGHT_TURN), catan(1, MID_CATAN_ACTIONS)
    ours, theirs = side_by_side(lambda _: bool(fight.copy()), lambda _: bool(board.copy()), COPIES)
    print(f"copy() takes {1000 / ours:.4f} ms, against its {1000 / theirs:.4f} ms")


if __name__ == "__main__":
    main()

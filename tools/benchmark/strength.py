"""How the computer players rank: python -m tools.benchmark.strength SCENARIO [A:B ...]

A pairing plays half its games in each seat, on the same seeds, and its figure is the mean over
both. A draw counts as half a win. A player against itself shows the balance of the sides.
The scenario `generated` is a new castle for each seed.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

from game.core.dice import Dice
from game.core.events import Result
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.library.players import characters, computer_player
from game.library.proportions import Proportion
from tools.benchmark.openings import opening_for
from tools.workers import Each, workers

LADDER = ("recruit:random", "veteran:recruit", "warlord:veteran", "veteran:veteran")


class Played(NamedTuple):
    result: Result
    turns: int
    thinking: dict[Side, list[float]]
    """CPU seconds that each side spent choosing, turn by turn."""


def play(call: Namespace, players: dict[Side, str], number: int) -> Played:
    seed = Dice.seeded("strength", call.seed, number).key
    game = opening_for(call, number).begin(seed)
    seated = {side: computer_player(who, seed) for side, who in players.items()}
    thinking: dict[Side, dict[int, float]] = {side: defaultdict(float) for side in SIDES}
    while game.result is None:
        view, began = game.view(), process_time()
        action = seated[view.side].choose(view)
        thinking[view.side][view.turn] += process_time() - began
        game.apply(action)
    return Played(game.result, game.turn, {side: [*thinking[side].values()] for side in SIDES})


def won(games: list[Played], side: Side) -> Proportion:
    winners = Counter(game.result.winner for game in games)
    return Proportion(winners[side] + winners[None] / 2, len(games))


def report_seat(who: str, side: Side, games: list[Played]) -> None:
    seconds = [turn for game in games for turn in game.thinking[side]] or [0.0]
    reasons = Counter(game.result.reason for game in games).most_common()
    print(f"  {who} as {side}: {won(games, side)}, {fmean(it.turns for it in games):.1f} turns")
    print(f"    CPU seconds a turn: {fmean(seconds):.3f} on average, {max(seconds):.3f} at worst")
    print("    " + ", ".join(f"{reason} {count}" for reason, count in reasons), flush=True)


def measure(call: Namespace, pairing: str, each: Each) -> None:
    who, _, enemy = pairing.partition(":")
    both = who != enemy and call.seat is None
    seats: tuple[Side, ...] = SIDES if both else (call.seat or ATTACKER,)
    numbers = range(max(1, call.games // len(seats)))
    print(f"{who} against {enemy}, {len(numbers) * len(seats)} games", flush=True)
    wins = 0.0
    for side in seats:
        players: dict[Side, str] = {ATTACKER: enemy, DEFENDER: enemy, side: who}
        games = list(each(partial(play, call, players), numbers))
        report_seat(who, side, games)
        wins += won(games, side).hits
    if both:
        print(f"  {who} in both seats: {Proportion(wins, len(numbers) * len(seats))}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario", metavar="SCENARIO")
    parser.add_argument("pairings", metavar="A:B", nargs="*", help=f"default: {' '.join(LADDER)}")
    parser.add_argument("--games", type=int, default=200, help="for each pairing, over both seats")
    parser.add_argument("--seat", choices=SIDES, help="play A on this side only")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--map", type=Path)
    parser.add_argument("--rules", type=Path)
    call = parser.parse_intermixed_args()
    cast = {it.name for it in characters(opening_for(call, 0).ruleset.name, ATTACKER)}
    pairings = call.pairings or [it for it in LADDER if cast.issuperset(it.split(":"))]
    with workers(call.jobs) as each:
        for pairing in pairings:
            measure(call, pairing, each)


if __name__ == "__main__":
    main()

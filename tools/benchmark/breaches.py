"""Who wins a siege between veterans, and how often by a gap: python -m tools.benchmark.breaches"""

from argparse import ArgumentParser
from statistics import fmean
from time import process_time

from game.core.sides import ATTACKER
from game.library.games import Opening, load_opening
from game.library.players import computer_player
from game.library.proportions import Proportion
from game.rules.works.state import Works


def has_stormed(state: Works) -> bool:
    """Whether anyone has come from outside into a breach or onto rubble in this move."""
    ways, places = state.castle.ways, state.castle.places
    used = (ways[name] for name in state.passed if name in ways)
    return any(way.inner in state.castle.gaps and places[way.outer].outside for way in used)


def play(opening: Opening, seed: int) -> tuple[bool, bool, int]:
    game, veteran, stormed = opening.begin(seed), computer_player("veteran", seed), False
    game.history.clear()
    while game.result is None:
        game.apply(veteran.choose(game.view()))
        stormed |= game.phase == "attacker_moves" and has_stormed(game.state)
    return game.result.winner == ATTACKER, stormed, game.turn


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=["engines", "muster", "giants"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000, help="that of the first game")
    call = parser.parse_args()
    for scenario in call.scenarios:
        opening, began = load_opening(scenario), process_time()
        games = [play(opening, call.seed + number) for number in range(call.games)]
        won, stormed, turns = zip(*games, strict=True)
        print(
            f"{scenario}: attackers win {Proportion(sum(won), call.games)}, "
            f"go in by a gap {Proportion(sum(stormed), call.games)}, {fmean(turns):.1f} turns, "
            f"{1000 * (process_time() - began) / sum(turns):.0f} ms a turn",
            flush=True,
        )


if __name__ == "__main__":
    main()

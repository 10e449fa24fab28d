"""How often each drill is won: by pressing Enter, by following its briefing, by a computer."""

import argparse
from typing import Any

from game.ai.player import Player
from game.client.screens.teaching.drills.files import Drill, all_drills
from game.client.screens.teaching.drills.judging import DrillJudge, Outcome, measure_of
from game.core.game import View
from game.core.machine import Action
from game.library.games import Opening
from game.library.players import computer_player
from tools.benchmark.drill_plans import BRIEFED


class Idle:
    """Presses Enter, and nothing else."""

    def choose(self, view: View[Any]) -> Action:
        return view.proposal()


def attempt(drill: Drill, opening: Opening, who: str, seed: int) -> Outcome:
    game, terms = drill.begin(opening, seed), drill.written
    measure = measure_of(game, terms)
    assert measure
    judge, opponent = DrillJudge(game, terms, measure), computer_player(terms.opponent, seed)
    own: dict[str, Player] = {"idle": Idle(), "briefed": BRIEFED[drill.name]}
    player = own.get(who) or computer_player(who, seed)
    while not (outcome := judge.outcome()):
        game.apply((player if game.side == terms.side else opponent).choose(game.view()))
        judge.referee()
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each player, from seed 0")
    parser.add_argument("--players", nargs="+", default=["idle", "briefed", "veteran"])
    arguments = parser.parse_args()
    print(f"| Drill | {' | '.join(arguments.players)} |")
    for drill in all_drills():
        opening, seeds = drill.opening(), range(arguments.games)
        wins = (
            sum(attempt(drill, opening, who, seed).won for seed in seeds)
            for who in arguments.players
        )
        print(f"| {drill.written.title} | {' | '.join(map(str, wins))} |")


if __name__ == "__main__":
    main()

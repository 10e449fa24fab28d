"""Whether the judge's chances come true: python -m tools.benchmark.judge [SCENARIO...]

Veterans play, and the chance at the start of each turn is put in one of ten bands. The scenario
`generated` is a new castle for every ten games. None of these games or castles was learned from.
"""

from argparse import ArgumentParser, Namespace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from game.ai.assault.judge import JUDGE
from game.ai.works import judge as works
from game.core.dice import Dice
from game.core.sides import ATTACKER
from game.library.players import computer_player
from game.rules.assault import victory
from tools.benchmark.openings import GENERATED, opening_for
from tools.workers import workers

BANDS = 10


class Judged(NamedTuple):
    chance: float
    won: bool
    miss: float
    """Of the expected score."""
    still_to_come: float


def play(call: Namespace, number: int) -> list[Judged]:
    seed = Dice.seeded("judge's trial", call.seed, number).key
    game, veteran = opening_for(call, number).begin(seed), computer_player("veteran", seed)
    judge = works.JUDGE if game.ruleset.name == "works" else JUDGE
    game.history.clear()
    outlooks = {}
    while game.result is None:
        if game.turn and game.turn not in outlooks:
            outlooks[game.turn] = judge.outlook(game.state), victory.score(game.state)
        game.rehearse(veteran.choose(game.view()))
    won, score = game.result.winner == ATTACKER, victory.score(game.state)
    return [
        Judged(it.chance, won, it.score - score, score - then) for it, then in outlooks.values()
    ]


def report(name: str, judged: list[Judged], by_band: bool) -> None:
    bands = [
        [it for it in judged if min(BANDS - 1, int(it.chance * BANDS)) == n] for n in range(BANDS)
    ]
    rows = [(fmean(it.chance for it in b), fmean(it.won for it in b), len(b)) for b in bands if b]
    wins, errors = fmean(it.won for it in judged), fmean((it.chance - it.won) ** 2 for it in judged)
    usual = fmean(it.still_to_come for it in judged)
    print(
        f"{name}: worst band out by {100 * max(abs(said - won) for said, won, _ in rows):.1f}; "
        f"Brier score {errors:.3f}, against {wins * (1 - wins):.3f} for the average; "
        f"score out by {fmean(abs(it.miss) for it in judged):.0f}, against "
        f"{fmean(abs(it.still_to_come - usual) for it in judged):.0f}",
        flush=True,
    )
    for said, won, positions in rows if by_band else ():
        print(f"  said {said:.1%}, won {won:.1%}, of {positions} positions")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    usual = ["assault", GENERATED, "motte", "engines"]
    parser.add_argument("scenarios", metavar="SCENARIO", nargs="*", default=usual)
    parser.add_argument("--games", type=int, default=1250, help="of each scenario")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.set_defaults(map=None, rules=None, games_a_castle=10)
    call, everything = parser.parse_args(), []
    with workers(call.jobs, call.games_a_castle) as each:
        for scenario in call.scenarios:
            call.scenario = scenario
            games = each(partial(play, call), range(call.games))
            everything += (judged := [it for game in games for it in game])
            report(call.scenario, judged, by_band=False)
    report("all", everything, by_band=True)


if __name__ == "__main__":
    main()

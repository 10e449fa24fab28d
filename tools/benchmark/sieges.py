"""The long siege and the field battle: python -m tools.benchmark.sieges SCENARIO [A:D ...]

A is the attacker and D the defender: a computer player, or one of `lazy_sieges`. With no pairings
it measures all that the scenario has targets for. A draw counts as half a win.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from time import process_time

from game.core.dice import Dice
from game.core.sides import ATTACKER, SIDES
from game.library.games import Opening, load_opening
from game.library.proportions import Proportion
from game.rules.campaign.events import CaseMade
from game.rules.risk.events import Risked
from tools.benchmark.lazy_sieges import player_named

SIEGES_FOR_VARIETY = 16
LAZY = {
    "risk": ("sit", "enter", "heap", "bold-charge", "careful", "bold"),
    "campaign": ("sit", "enter", "only=foul_water", "harp=foul_water", "greedy"),
}
BESIEGERS = ("only=bombard", "harp=bombard", "storm-daily")


def pairings_for(opening: Opening) -> Iterator[str]:
    yield "veteran:veteran"
    for who in (*LAZY[opening.ruleset.name], "recruit", "warlord"):
        yield from (f"{who}:veteran", f"veteran:{who}")
    yield from (f"{who}:veteran" for who in BESIEGERS if opening.ruleset.name == "campaign")


def measure(opening: Opening, pairing: str, games: int) -> None:
    names = dict(zip(SIDES, pairing.split(":"), strict=True))
    tally, endings, arguments = Counter[str](), Counter[str](), Counter[str]()
    seconds = dict.fromkeys(SIDES, 0.0)
    for number in range(games):
        seed = Dice.seeded("sieges", number).key
        game, stormed = opening.begin(seed), False
        game.history.clear()
        players = {side: player_named(who, seed) for side, who in names.items()}
        while game.result is None:
            view, began = game.view(), process_time()
            action = players[view.side].choose(view)
            seconds[view.side] += process_time() - began
            for event in game.apply(action):
                tally["volleys"] += isinstance(event, Risked) and event.shooting
                stormed |= event.subgame == "storm"
                if isinstance(event, CaseMade) and number < SIEGES_FOR_VARIETY:
                    arguments[event.effect] += 1
        tally.update({str(game.result.winner): 1, "turns": game.turn, "stormed": stormed})
        endings[game.result.reason] += 1
    wins = Proportion(tally[ATTACKER] + tally["None"] / 2, games)
    thought = " and ".join(f"{it / tally['turns']:.3f}" for it in seconds.values())
    print(f"{pairing}: the attacker wins {wins}; {thought} CPU seconds a turn")
    print(f"  {tally['turns'] / games:.1f} turns, {tally['volleys'] / games:.1f} volleys", end="; ")
    print(f"stormed in {tally['stormed']}; " * bool(tally["stormed"]), end="")
    print(", ".join(f"{reason} {count}" for reason, count in endings.most_common()), flush=True)
    if arguments and pairing == "veteran:veteran":
        name, most = arguments.most_common(1)[0]
        share = f"{name} is {most / arguments.total():.0%} of them"
        print(f"  {len(arguments)} different arguments in the first {SIEGES_FOR_VARIETY}; {share}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario", metavar="SCENARIO")
    parser.add_argument("pairings", metavar="A:D", nargs="*")
    parser.add_argument("--games", type=int, default=100, help="for each pairing")
    parser.add_argument("--map", type=Path)
    parser.add_argument("--rules", type=Path)
    call = parser.parse_intermixed_args()
    opening = load_opening(call.scenario, map=call.map, rules=call.rules)
    for pairing in call.pairings or pairings_for(opening):
        measure(opening, pairing, call.games)


if __name__ == "__main__":
    main()

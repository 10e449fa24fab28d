"""The long siege and the field battle: python -m tools.benchmark.sieges SCENARIO [A:D ...]

A is the attacker and D the defender: a computer player, or one of `lazy_sieges`. With no pairings
it measures all that the scenario has targets for. A draw counts as half a win.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import NamedTuple

from game.core.dice import Dice
from game.core.events import Event
from game.core.sides import ATTACKER, SIDES
from game.library.games import Opening, load_opening
from game.library.proportions import Proportion
from game.rules.assault.events import Shot
from game.rules.campaign.events import CaseMade
from game.rules.risk.events import Broke, Risked
from tools.benchmark.lazy_sieges import player_named

SIEGES_FOR_VARIETY = 16
LAZY = {
    "risk": ("sit", "enter", "heap", "no-charge", "bold-charge", "careful", "bold"),
    "campaign": ("sit", "enter", "only=foul_water", "harp=foul_water", "greedy"),
}
BESIEGERS = ("only=bombard", "harp=bombard", "storm-daily")


def pairings_for(opening: Opening) -> Iterator[str]:
    yield "veteran:veteran"
    for who in (*LAZY[opening.ruleset.name], "recruit", "warlord"):
        yield from (f"{who}:veteran", f"veteran:{who}")
    yield from (f"{who}:veteran" for who in BESIEGERS if opening.ruleset.name == "campaign")


class Record(NamedTuple):
    winner: str | None
    reason: str
    turns: int
    volleys: int
    stormed: bool
    arguments: list[str]
    seconds: list[float]
    """Of each side's thought."""
    breaks: Counter[bool]
    """Stands broken within bowshot, by whether their own throw did it."""


def play(opening: Opening, pairing: str, number: int) -> Record:
    seed = Dice.seeded("sieges", number).key
    game, events, seconds = opening.begin(seed), list[Event](), dict.fromkeys(SIDES, 0.0)
    game.history.clear()
    names = zip(SIDES, pairing.split(":"), strict=True)
    players = {side: player_named(who, seed) for side, who in names}
    while game.result is None:
        view, began = game.view(), process_time()
        action = players[view.side].choose(view)
        seconds[view.side] += process_time() - began
        events += game.apply(action)
    return Record(
        game.result.winner,
        game.result.reason,
        game.turn,
        _volleys(events),
        any(it.subgame == "storm" for it in events),
        [it.effect for it in events if isinstance(it, CaseMade)],
        list(seconds.values()),
        Counter(_breaks(events)),
    )


def _volleys(events: list[Event]) -> int:
    """In a storm, a side's arrows at one place in one turn are a volley."""
    stormy = {(it.turn, it.subturn, it.side, it.place) for it in events if isinstance(it, Shot)}
    return len(stormy) + sum(isinstance(it, Risked) and it.shooting for it in events)


def _breaks(events: list[Event]) -> Iterator[bool]:
    roll = None
    for event in events:
        if isinstance(event, Risked):
            roll = event
        elif isinstance(event, Broke) and roll and roll.zone in ("flight", "fight"):
            yield roll.unit == event.unit and roll.roll != "hero"


def report(pairing: str, records: list[Record]) -> None:
    games, winners = len(records), Counter(it.winner for it in records)
    wins, turns = (
        Proportion(winners[ATTACKER] + winners[None] / 2, games),
        sum(it.turns for it in records),
    )
    seconds = zip(*(it.seconds for it in records), strict=True)
    thought = " and ".join(f"{sum(it) / turns:.3f}" for it in seconds)
    print(f"{pairing}: the attacker wins {wins} of {games}; {thought} CPU seconds a turn")
    volleys, stormed = sum(it.volleys for it in records), sum(it.stormed for it in records)
    print(f"  {turns / games:.1f} turns, {volleys / games:.1f} volleys", end="; ")
    print(f"stormed in {stormed}; " * bool(stormed), end="")
    endings = Counter(it.reason for it in records).most_common()
    print(", ".join(f"{reason} {count}" for reason, count in endings), flush=True)
    own, other = (sum(it.breaks[whose] for it in records) / games for whose in (True, False))
    print(f"  stands broken in a game: {own:.1f} by their own throw, {other:.1f} by the enemy")
    arguments = Counter(name for it in records[:SIEGES_FOR_VARIETY] for name in it.arguments)
    if arguments and pairing == "veteran:veteran":
        name, most = arguments.most_common(1)[0]
        share = f"{name} is {most / arguments.total():.0%} of them"
        print(f"  {len(arguments)} different arguments in the first {SIEGES_FOR_VARIETY}; {share}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario", metavar="SCENARIO")
    parser.add_argument("pairings", metavar="A:D", nargs="*")
    parser.add_argument("--games", type=int, default=100, help="for each pairing")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--map", type=Path)
    parser.add_argument("--rules", type=Path)
    call = parser.parse_intermixed_args()
    opening = load_opening(call.scenario, map=call.map, rules=call.rules)
    for pairing in call.pairings or pairings_for(opening):
        numbers = range(call.first, call.first + call.games)
        report(pairing, [play(opening, pairing, number) for number in numbers])


if __name__ == "__main__":
    main()

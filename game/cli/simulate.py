"""Let computer players fight many games, with no window."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import WrongCall, add_game_choices, add_json, computer_named, count_up_to
from game.cli.output import SUCCEEDED, say, say_json, say_table
from game.core.errors import BadFile, Problem
from game.core.names import folded
from game.core.sides import ATTACKER, DEFENDER, Side

if TYPE_CHECKING:
    from game.library.simulation import Plan, Totals

MOST_GAMES = 1_000_000
MOST_JOBS = 1024
DEFAULT_PLAYERS = ("veteran", "recruit", "random")
"""The first of these that the ruleset has."""


def declare(parser: ArgumentParser) -> None:
    add_game_choices(parser, "a computer player (default: veteran if there is one, or recruit)")
    games, jobs = count_up_to(MOST_GAMES), count_up_to(MOST_JOBS)
    about = "how many games to play (default: 100)"
    parser.add_argument("--games", metavar="N", type=games, default=100, help=about)
    about = "how many to play at once, at most one a core (default: 1)"
    parser.add_argument("--jobs", metavar="N", type=jobs, default=1, help=about)
    about = "save each game in this folder, as game-0001.json and so on"
    parser.add_argument("--save-dir", metavar="DIR", type=Path, help=about)
    about = "write every event to this file, as a line of JSON"
    parser.add_argument("--events", metavar="OUT.jsonl", type=Path, help=about)
    add_json(parser)


def run(call: Namespace) -> int:
    from tqdm import tqdm

    from game.library.simulation import Totals, outcomes

    plan, totals = _plan(call), Totals()
    opening = plan.opening()
    with _writer(call.events) as write, closing(outcomes(plan, opening, call.jobs)) as played:
        # With `disable=None` there is a bar only on a terminal.
        for outcome in tqdm(played, total=plan.games, unit="game", disable=None, leave=False):
            totals.add(outcome)
            write(outcome.events)
    if call.json:
        say_json(totals.to_json())
    else:
        _say_totals(plan, totals)
    return SUCCEEDED


def _plan(call: Namespace) -> Plan:
    from game.core.dice import fresh_seed
    from game.library.scenarios import find_scenario
    from game.library.simulation import Plan

    scenario = find_scenario(call.scenario)
    attacker = _player(call.attacker, scenario.ruleset, ATTACKER)
    defender = _player(call.defender, scenario.ruleset, DEFENDER)
    return Plan(
        scenario,
        (attacker, defender),
        seed=fresh_seed() if call.seed is None else call.seed,
        games=call.games,
        map=call.map,
        rules=call.rules,
        save_dir=call.save_dir,
        keeps_events=call.events is not None,
    )


def _player(who: str | None, ruleset: str, side: Side) -> str:
    from game.library.players import HUMAN, characters

    if who is None:
        names = {character.name for character in characters(ruleset, side)}
        return next(name for name in DEFAULT_PLAYERS if name in names)
    if folded(who) == HUMAN:
        raise WrongCall(f"argument --{side}: A human needs the window. Use 'escalade play'.")
    return computer_named(who, ruleset, side)


@contextmanager
def _writer(path: Path | None) -> Iterator[Callable[[str], object]]:
    if path is None:
        yield lambda text: None
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield file.write
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadFile(Problem(str(path), f"It cannot be written: {error.strerror}.")) from error


def _say_totals(plan: Plan, totals: Totals) -> None:
    summary = totals.to_json()
    rows = [("Winner", "Games", "Share")]
    for winner, wins in summary["wins"].items():
        rows.append((winner.capitalize(), str(wins), f"{wins / totals.games:.1%}"))
        rows += [
            (f"  {reason}", str(count), f"{count / totals.games:.1%}")
            for (side, reason), count in totals.endings.most_common()
            if side == winner
        ]
    attacker, defender = plan.players
    say(f"{plan.scenario.title}: {attacker} attacks, {defender} defends, seed {plan.seed}.", "")
    say_table(rows, "<>>")
    say("", f"A game lasts {summary['mean_turns']:.1f} turns on average.")

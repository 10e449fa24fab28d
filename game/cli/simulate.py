"""Let computer players fight many games, with no window."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import (
    WrongCall,
    add_game_choices,
    add_json,
    computer_named,
    count_up_to,
    file_ending_in,
)
from game.cli.output import INTERRUPTED, SUCCEEDED, complain, games_bar, say_json, writing_to
from game.cli.overwriting import refuse_overwriting
from game.cli.par_finding import find_par
from game.cli.simulation_table import say_report
from game.core.files import noting_reads, write_bytes
from game.core.names import folded
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted

if TYPE_CHECKING:
    from game.library.simulation import Simulation, Totals

MOST_GAMES = 1_000_000
MOST_JOBS = 1024
DEFAULT_PLAYERS = ("veteran", "recruit", "random")
"""The first of these that the ruleset has."""


def declare(parser: ArgumentParser) -> None:
    add_game_choices(parser, "a computer player or a script (default: veteran)")
    games, jobs = count_up_to(MOST_GAMES), count_up_to(MOST_JOBS)
    about = "how many games to play (default: 100)"
    parser.add_argument("--games", metavar="N", type=games, default=100, help=about)
    about = "how many to play at once, at most one a core (default: all cores)"
    parser.add_argument("--jobs", metavar="N", type=jobs, default=MOST_JOBS, help=about)
    about = "play every game again under these house rules, and set the figures side by side"
    parser.add_argument("--compare", metavar="FILE", type=Path, help=about)
    about = "play the games a few times over, to find a par at which each side wins half"
    parser.add_argument("--fair-par", action="store_true", help=about)
    about = "draw the figures in this file; it needs no display"
    parser.add_argument("--chart", metavar="OUT.png", type=file_ending_in(".png"), help=about)
    about = "save each game in this folder, as game-0001.json and so on"
    parser.add_argument("--save-dir", metavar="DIR", type=Path, help=about)
    about = "write every event to this file, as a line of JSON"
    parser.add_argument("--events", metavar="OUT.jsonl", type=Path, help=about)
    add_json(parser)


def run(call: Namespace) -> int:
    from game.library.simulation import Totals

    with noting_reads() as inputs:
        plans = [_plan(call)]
        if call.compare:
            plans.append(replace(plans[0], rules=call.compare, save_dir=None, keeps_events=False))
        for plan in plans:
            complain(*plan.opening().notices)  # A bad file is refused before any output is begun.
    if call.fair_par:
        return find_par(call, plans[0])
    if outputs := list(_outputs(call, plans[0])):
        refuse_overwriting([*inputs, *plans[0].scenario.map_files()], outputs)
    totals = [Totals() for _ in plans]
    _play(call, plans, totals)
    if (played := totals[0].games) < call.games:
        complain(f"Stopped after {played} of {counted(call.games, 'game')}.")
    if played:
        _report(call, plans, totals)
    return SUCCEEDED if played == call.games else INTERRUPTED


def _outputs(call: Namespace, plan: Simulation) -> Iterator[tuple[str, Path]]:
    named = {"--events": call.events, "--chart": call.chart, "--save-dir": call.save_dir}
    given = {flag: path for flag, path in named.items() if path}
    yield from given.items()
    if call.save_dir:
        # Of up to a million saves, only those whose names are in use can meet another file.
        in_use = [Path(os.path.realpath(path)) for path in given.values()]
        with suppress(OSError):
            in_use += Path(os.path.realpath(call.save_dir)).iterdir()
        yield from (("--save-dir", path) for path in plan.saves_named_like(in_use))


def _play(call: Namespace, plans: list[Simulation], totals: list[Totals]) -> None:
    """Until all are played, or Ctrl-C."""
    from game.library.simulation import outcomes

    with (
        suppress(KeyboardInterrupt),
        _writer(call.events) as write,
        closing(outcomes(plans, call.jobs)) as played,
        games_bar(played, call.games) as shown,
    ):
        for game in shown:
            for its_totals, outcome in zip(totals, game, strict=True):
                its_totals.add(outcome)
            write(game[0].events)


def _report(call: Namespace, plans: list[Simulation], totals: list[Totals]) -> None:
    from game.library.simulation_report import SimulationReport

    report = SimulationReport.of(plans, totals)
    if call.json:
        compared = {"compared": totals[1].to_json()} if call.compare else {}
        say_json(totals[0].to_json() | compared)
    else:
        say_report(report)
    if call.chart:
        from game.client.draw.simulation_chart import chart

        write_bytes(call.chart, chart(report))


def _plan(call: Namespace) -> Simulation:
    from game.core.dice import fresh_seed
    from game.library.scenarios import find_scenario
    from game.library.simulation import Simulation

    scenario = find_scenario(call.scenario)
    attacker = _player(call.attacker, scenario.ruleset, ATTACKER)
    defender = _player(call.defender, scenario.ruleset, DEFENDER)
    return Simulation(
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
    with writing_to(str(path)):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield file.write

"""Many games between computer players, on one core or several."""

import json
import multiprocessing
import os
import re
import signal
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from game.core.dice import Dice
from game.core.events import Result
from game.core.history import events_of, turn_starts
from game.core.sides import SIDES, Side
from game.library.games import Opening, load_opening
from game.library.players import seat, seated
from game.library.proportions import Proportion
from game.library.scenario_file import Scenario

DRAW = "draw"
WINNERS = (*SIDES, DRAW)
_MOST_JOBS = 60
"""Windows can wait on no more processes at once."""


@dataclass(frozen=True)
class Simulation:
    """What to play. It is plain data, so that another process can be handed it."""

    scenario: Scenario
    players: tuple[str, str]
    """The attacker's and the defender's."""
    seed: int
    games: int
    map: Path | None = None
    rules: Path | None = None
    save_dir: Path | None = None
    keeps_events: bool = False
    par: int | None = None
    """In place of the rules' own."""

    def opening(self) -> Opening:
        changes = None if self.par is None else {"victory.par": self.par}
        return load_opening(self.scenario, map=self.map, rules=self.rules, switches=changes)

    def save_path(self, number: int) -> Path | None:
        return self.save_dir and self.save_dir / f"game-{number:04}.json"

    def saves_named_like(self, files: Iterable[Path]) -> list[Path]:
        """Those that it will write under the name of one of these files."""
        found = (re.fullmatch(r"game-(\d+)\.json", file.name.lower()) for file in files)
        numbers = sorted({int(it[1]) for it in found if it})
        return [path for it in numbers if 1 <= it <= self.games and (path := self.save_path(it))]


@dataclass(frozen=True)
class PlayedGame:
    result: Result
    turns: int
    losses: dict[Side, int]
    events: str
    """JSON, an event a line, if the plan keeps them."""


@dataclass
class Totals:
    """Nothing but `add` may be asked of it before the first game."""

    endings: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By winner and reason."""
    lengths: Counter[int] = field(default_factory=Counter)
    """By the turn in which they ended."""
    losses: Counter[Side] = field(default_factory=Counter)

    def add(self, outcome: PlayedGame) -> None:
        self.endings[outcome.result.winner or DRAW, outcome.result.reason] += 1
        self.lengths[outcome.turns] += 1
        self.losses.update(outcome.losses)

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def mean_turns(self) -> float:
        return sum(turns * games for turns, games in self.lengths.items()) / self.games

    def mean_losses(self, side: Side) -> float:
        return self.losses[side] / self.games

    def wins(self, winner: str) -> Proportion:
        return Proportion(
            sum(n for (who, _), n in self.endings.items() if who == winner), self.games
        )

    def to_json(self) -> dict[str, Any]:
        reasons: Counter[str] = Counter()
        for (_, reason), count in self.endings.items():
            reasons[reason] += count
        return {
            "games": self.games,
            "wins": {winner: self.wins(winner).hits for winner in WINNERS},
            "reasons": dict(sorted(reasons.items())),
            "mean_turns": self.mean_turns,
            "intervals": {it: [round(end, 4) for end in self.wins(it).interval] for it in WINNERS},
            "lengths": {str(turns): games for turns, games in sorted(self.lengths.items())},
            "mean_losses": {side: self.mean_losses(side) for side in SIDES},
        }


def outcomes(plans: Sequence[Simulation], jobs: int = 1) -> Generator[list[PlayedGame], None, None]:
    """Each game under every plan, on the same seed, so that they can be stopped and compared.

    They come in the games' order, and the same however many processes play them.
    """
    tasks = ((tuple(plans), number) for number in range(1, plans[0].games + 1))
    jobs = min(jobs, plans[0].games, os.cpu_count() or 1, _MOST_JOBS)
    if jobs == 1:
        openings = [plan.opening() for plan in plans]
        for _, number in tasks:
            yield [_play(*setting, number) for setting in zip(plans, openings, strict=True)]
        return
    with _deaf_to_ctrl_c():
        pool = multiprocessing.get_context("spawn").Pool(jobs, _leave_ctrl_c_to_the_parent)
    with pool:
        yield from pool.imap(_play_in_worker, tasks)


def _play(plan: Simulation, opening: Opening, number: int) -> PlayedGame:
    # Not seed + number, or runs with neighbouring seeds would share nearly all their games.
    game = opening.begin(Dice.seeded("simulate", plan.seed, number).key)
    seat(game, dict(zip(SIDES, plan.players, strict=True)))
    players = seated(game)
    while game.result is None:
        view = game.view()
        game.apply(players[view.side].choose(view))
    if path := plan.save_path(number):
        game.save(path)
    kept = events_of(game.history) if plan.keeps_events else ()
    lines = (json.dumps({"game": number} | event.to_json()) + "\n" for event in kept)
    # An army may still be mustering when play begins, so it is counted at its greatest.
    states = [
        game.history[index].state for turn, index in turn_starts(game.history).items() if turn
    ]
    losses = {
        side: max(it.strength(side) for it in (*states, game.state)) - game.state.strength(side)
        for side in SIDES
    }
    losses |= {side: men for side in SIDES if (men := game.state.losses(side)) is not None}
    return PlayedGame(game.result, game.turn, losses, "".join(lines))


_worker_opening = cache(Simulation.opening)


def _play_in_worker(task: tuple[tuple[Simulation, ...], int]) -> list[PlayedGame]:
    plans, number = task
    return [_play(plan, _worker_opening(plan), number) for plan in plans]


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers begun meanwhile are born deaf, and print no traceback if stopped as they start."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)

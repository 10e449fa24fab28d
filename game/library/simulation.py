"""Many games between computer players, on one core or several."""

import json
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from game.core.dice import Dice
from game.core.events import Result
from game.core.history import events_of
from game.core.sides import SIDES
from game.library.games import Opening, load_opening
from game.library.players import computer_player
from game.library.scenarios import Scenario

DRAW = "draw"


@dataclass(frozen=True)
class Plan:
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

    def opening(self) -> Opening:
        return load_opening(self.scenario, map=self.map, rules=self.rules)


@dataclass(frozen=True)
class Outcome:
    result: Result
    turns: int
    events: str
    """JSON, an event a line, if the plan keeps them."""


@dataclass
class Totals:
    games: int = 0
    turns: int = 0
    endings: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By winner and reason."""

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.turns += outcome.turns
        self.endings[outcome.result.winner or DRAW, outcome.result.reason] += 1

    def to_json(self) -> dict[str, Any]:
        wins = dict.fromkeys((*SIDES, DRAW), 0)
        reasons: Counter[str] = Counter()
        for (winner, reason), count in self.endings.items():
            wins[winner] += count
            reasons[reason] += count
        return {
            "games": self.games,
            "wins": wins,
            "reasons": dict(sorted(reasons.items())),
            "mean_turns": self.turns / self.games,
        }


def outcomes(plan: Plan, opening: Opening, jobs: int = 1) -> Generator[Outcome, None, None]:
    """In the games' order, and the same however many processes play them."""
    numbers = range(1, plan.games + 1)
    jobs = min(jobs, plan.games, os.cpu_count() or 1)
    if jobs == 1:
        yield from (_play(plan, opening, number) for number in numbers)
        return
    with multiprocessing.get_context("spawn").Pool(jobs, _leave_ctrl_c_to_the_parent) as pool:
        yield from pool.imap(partial(_play_in_worker, plan), numbers)


def _play(plan: Plan, opening: Opening, number: int) -> Outcome:
    # Not seed + number, or runs with neighbouring seeds would share nearly all their games.
    seed = Dice.seeded("simulate", plan.seed, number).key
    game = opening.begin(seed)
    game.notes["players"] = dict(zip(SIDES, plan.players, strict=True))
    players = {side: computer_player(who, seed) for side, who in game.notes["players"].items()}
    events = list(events_of(game.history))
    if plan.save_dir is None:
        game.history.clear()  # Only a save needs one, and it costs a copy of the state each step.
    while game.result is None:
        events += game.apply(players[game.side].choose(game.view()))
    if plan.save_dir is not None:
        game.save(plan.save_dir / f"game-{number:04}.json")
    kept = events if plan.keeps_events else ()
    lines = (json.dumps({"game": number} | event.to_json()) + "\n" for event in kept)
    return Outcome(game.result, game.turn, "".join(lines))


_worker_opening = cache(Plan.opening)


def _play_in_worker(plan: Plan, number: int) -> Outcome:
    return _play(plan, _worker_opening(plan), number)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

"""Fits the season's forecasts, in game/ai/season/weights.py: python -m tools.benchmark.forecasts

Veterans fight a few raids, with armies and works drawn by lot, at each of many places. They also
play whole seasons, for what they choose to buy is where a forecast's errors cost most. Run it
after a change to the veteran or to the rules of a raid.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from math import exp
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

from game.ai.season import weights
from game.ai.season.forecast import Shares, Traits, traits
from game.ai.season.veteran import Veteran
from game.core.dice import Dice
from game.core.game import Game
from game.core.sides import SIDES
from game.library.games import load_opening
from game.rules.castle.generator import KINDS
from game.rules.season import aftermath
from game.rules.season.state import Season
from tools.benchmark.raids_by_lot import landfalls

_FIRST_SEED = 50_000
_SWEEPS, _SHRINK = 80, 0.6
_HELPS = ("attackers", "ladders", "stone throwers", "siege towers", "ram cards")
"""So does every trait that begins with one of these."""
_HELP_DOES = Shares(silver=1, wins=1, dead=-1, killed=1, runs=-1)
_KILL_NOBODY = ("haste", "no bridge", "ditch", "wet moat", "hill")
"""They shorten a fight or put it off, and so may spare lives on either side."""


class Trial(NamedTuple):
    traits: Traits
    came_to: Shares


def trials(game: Game[Season], raids: int) -> Iterator[Trial]:
    lots = Random(game.notes["seed"])
    for state in islice(landfalls(game.state, lots), raids):
        yield _fought(Game.begin(game.ruleset, state, Dice(lots.getrandbits(48)), "raid"))


def in_a_season(game: Game[Season]) -> Iterator[Trial]:
    while game.side:
        if game.state.raid:
            yield _fought(game)
        else:
            game.apply(Veteran(game.dice.key).choose(game.view()))


def _fought(game: Game[Season]) -> Trial:
    """The raid that has just begun."""
    game.history.clear()
    state, veteran, done = game.state, Veteran(game.dice.key), len(game.state.reports)
    assert state.raid and state.target is not None
    place, hands = state.places[state.target], state.raid.cards.hands
    army, household = (replace(state.band(it), cards=hands[it]) for it in SIDES)
    guard = household if state.household_at == state.target else None
    known = traits(state.rules, army, place, state.alarm, guard)
    while not game.state.reports[done:]:
        game.apply(veteran.choose(game.view()))
    report = game.state.reports[done]
    came_to = Shares(
        (report.plunder - report.dropped) / place.silver,
        report.winner == "attacker",
        report.attacker.dead / report.attacker.men,
        report.defender.dead / report.defender.men,
        report.reason in aftermath.RUNNING,
    )
    return Trial(known, came_to)


def _sign(trait: str, figure: str) -> int:
    """Which way a trait must count, so that chance never has a forecast scorn a purchase."""
    if trait in (*KINDS, "any") or (figure in ("dead", "killed") and trait in _KILL_NOBODY):
        return 0
    return int(getattr(_HELP_DOES, figure)) * (1 if trait.startswith(_HELPS) else -1)


def fitted(played: list[Trial], figure: str) -> tuple[dict[str, float], float]:
    """A logistic regression, shrunk towards 0. Also gives the share of the variance explained."""
    names = dict.fromkeys(("any", *KINDS, *played[0].traits))
    columns = {name: [it.traits.get(name, 0) for it in played] for name in names}
    seen = [getattr(it.came_to, figure) for it in played]
    found, sums = dict.fromkeys(columns, 0.0), [0.0] * len(played)
    for _ in range(_SWEEPS):
        for name, column in columns.items():
            errors = [y - 1 / (1 + exp(-it)) for y, it in zip(seen, sums, strict=True)]
            pull = sum(map(mul, column, errors)) - _SHRINK * found[name]
            step = pull / (sum(map(mul, column, column)) / 5 + _SHRINK)
            if (found[name] + step) * _sign(name, figure) < 0:
                step = -found[name]
            found[name] += step
            sums = [it + step * x for it, x in zip(sums, column, strict=True)]
    return found, 1 - fmean(it * it for it in errors) / pvariance(seen)


def write(played: list[Trial]) -> None:
    fits = {figure: fitted(played, figure) for figure in Shares._fields}
    rows = (
        f'    "{name}": {tuple(round(it[name], 2) + 0 for it, _ in fits.values())},\n'
        for name in fits["silver"][0]
    )
    heading = (
        '"""Written by tools.benchmark.forecasts: what each trait adds to each of `Shares`."""'
    )
    table = f"WEIGHTS: dict[str, tuple[float, ...]] = {{\n{''.join(rows)}}}\n"
    Path(weights.__file__).write_text(f"{heading}\n\n{table}", newline="\n")
    for figure, (_, explained) in fits.items():
        print(f"{figure}: {explained:.0%} of the variance of {len(played)} raids")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--places", type=int, default=200)
    parser.add_argument("--raids", type=int, default=8, help="at each place")
    parser.add_argument("--seasons", type=int, default=60)
    call, opening = parser.parse_args(), load_opening("season")
    games = map(opening.begin, count(_FIRST_SEED))
    played = [it for game in islice(games, call.places) for it in trials(game, call.raids)]
    write(played + [it for game in islice(games, call.seasons) for it in in_a_season(game)])


if __name__ == "__main__":
    main()

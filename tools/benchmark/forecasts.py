"""Fits the season's forecasts, in game/ai/season/weights.py: python -m tools.benchmark.forecasts

Veterans fight a few raids, with armies and works drawn by lot, at each of many places. Run it
after a change to the veteran or to the rules of a raid.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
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
from game.library.games import load_opening
from game.rules.castle.generator import KINDS
from game.rules.season import aftermath, shire
from game.rules.season.state import Band, Report, Season, Walls
from game.rules.works.model import Card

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
    coast, lots = game.state, Random(game.notes["seed"])
    site = coast.seat if lots.random() < 0.2 else lots.randrange(coast.seat)
    place = coast.places[site]
    walls = _walls(lots, place.walls)
    for _ in range(raids):
        state = coast.copy()
        state.change_place(site, replace(place, walls=walls))
        for work in ("company", "company", "scorpion", "beacon"):
            if lots.random() < 0.25:
                shire.build(state, site, work)
        state.army, state.household = _army(lots), _household(lots)
        state.turn, state.alarm, state.target = 1, lots.randint(0, 8), site
        state.household_at = site if lots.random() < 0.5 else 0
        guard = state.household if state.household_at == site else None
        known = traits(state.rules, state.army, state.places[site], state.alarm, guard)
        report = _fought(Game.begin(game.ruleset, state, Dice(lots.getrandbits(48)), "raid"))
        came_to = Shares(
            (report.plunder - report.dropped) / place.silver,
            report.winner == "attacker",
            report.attacker.dead / report.attacker.men,
            report.defender.dead / report.defender.men,
            report.reason in aftermath.RUNNING,
        )
        yield Trial(known, came_to)


def _fought(game: Game[Season]) -> Report:
    game.history.clear()
    veteran = Veteran(game.dice.key)
    while not game.state.reports:
        game.apply(veteran.choose(game.view()))
    return game.state.reports[0]


def _walls(lots: Random, walls: Walls) -> Walls:
    for masonry in ("ditch", "no_bridge", "stone"):
        walls = (lots.random() < 0.25 and shire.rebuilt(walls, masonry)) or walls
    return walls


def _army(lots: Random) -> Band:
    men = lots.randint(34, 80)
    shares = {"berserk": lots.uniform(0, 0.13), "huscarl": lots.uniform(0.05, 0.3)}
    shares["archer"] = lots.uniform(0.1, 0.35)
    troops = {name: round(men * share) for name, share in shares.items()}
    troops["viking"] = men - sum(troops.values())
    engines = {it: lots.choice((0, 0, 0, 0, 1, 1, 2)) for it in ("great_trebuchet", "siege_tower")}
    engines["catapult"] = lots.choice((0, 0, 0, 1))
    pack: list[Card] = ["ladders", "ladders", "ladders", "battering_ram", "battering_ram"]
    return Band(
        tuple(it for it in troops.items() if it[1]),
        0,
        engines=tuple(it for it in engines.items() if it[1]),
        ladders=lots.randint(0, 16),
        cards=tuple(lots.sample(pack, lots.randint(0, 3))),
    )


def _household(lots: Random) -> Band:
    troops = (("knight", 4), ("spearman", 8), ("archer", 6))
    pack: list[Card] = ["tar", "tar", "tar", "reinforce", "brace"]
    men = tuple((name, lots.randint(1, most)) for name, most in troops)
    return Band(men, 0, cards=tuple(lots.sample(pack, lots.randint(0, 3))))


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
    parser.add_argument("--places", type=int, default=250)
    parser.add_argument("--raids", type=int, default=8, help="at each place")
    call, opening = parser.parse_args(), load_opening("season")
    seeds = range(_FIRST_SEED, _FIRST_SEED + call.places)
    write([it for seed in seeds for it in trials(opening.begin(seed), call.raids)])


if __name__ == "__main__":
    main()

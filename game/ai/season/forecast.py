"""What a raid between veterans comes to on average, without fighting it.

Each figure is a logistic curve over the raid's traits. `tools.benchmark.forecasts` fits them.
"""

from collections.abc import Iterable
from math import exp, log
from typing import NamedTuple

from game.ai.season.weights import WEIGHTS
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.season import fleet, shire
from game.rules.season.model import SeasonRules
from game.rules.season.state import Band, Place

Traits = dict[str, float]
_USUAL_ARMY, _USUAL_GUARD, _USUAL_TURNS, _USUAL_LADDERS = 60, 26, 9, 6
_ENOUGH = 2.55
"""The attackers' strength over the defenders', below which each man counts for far more."""
_NEXT_CARD = 0.4
"""What each of the attacker's cards does, beside the one of its kind before it."""


class Shares(NamedTuple):
    silver: float
    """Of the place's, that comes aboard."""
    wins: float
    dead: float
    """Of the attackers."""
    killed: float
    """Of the defenders."""
    runs: float


class Forecast(NamedTuple):
    """As the attackers have it."""

    silver: float
    """Less the shares of the men beyond the benches."""
    wins: float
    dead: float
    killed: float
    """As a share of the defenders."""
    runs: float


def forecast(
    rules: SeasonRules, army: Band, place: Place, alarm: int, household: Band | None = None
) -> Forecast:
    """With a `household`, if it waits there."""
    sums = [0.0] * len(Shares._fields)
    for name, amount in traits(rules, army, place, alarm, household).items():
        if amount:
            sums = [it + amount * weight for it, weight in zip(sums, WEIGHTS[name], strict=True)]
    silver, wins, dead, killed, runs = (1 / (1 + exp(max(-30, min(30, -it)))) for it in sums)
    kept = 1 - float(fleet.shared_out(rules, army))
    return Forecast(silver * kept * place.silver, wins, dead * army.men, killed, runs)


def traits(
    rules: SeasonRules, army: Band, place: Place, alarm: int, household: Band | None
) -> Traits:
    attackers = _strength(rules, ATTACKER, _men_of(army))
    defenders = _strength(rules, DEFENDER, (*place.troops, *_men_of(household)))
    turns, walls = shire.relief_after(rules, alarm, place), place.walls
    engines = [(rules.engines[kind], count) for kind, count in army.engines]
    stones = sum(max(1, it.blow.strength - 5) / 4 * n for it, n in engines if it.blow)
    cards = household.cards if household else ()
    rushes, rams = army.cards.count("ladders"), army.cards.count("battering_ram")
    too_few = max(0, log(_ENOUGH * defenders / attackers))
    cut_off = walls.ditch != "none" and not walls.bridged
    return {
        "any": 1,
        place.castle: 1,
        "attackers": log(attackers / _USUAL_ARMY),
        "too few": too_few,
        "defenders": log(defenders / _USUAL_GUARD),
        "haste": _USUAL_TURNS / turns - 1,
        "ladders": log((1 + army.ladders) / (1 + _USUAL_LADDERS)),
        "no ladder": not (army.ladders or rushes),
        "stone throwers": stones**0.75,
        "siege towers": sum(count for it, count in engines if it.carries) ** 0.75,
        "ladders cards": 1 - _NEXT_CARD**rushes,
        "ram cards": 1 - _NEXT_CARD**rams,
        "stone": not walls.timber,
        "ditch": walls.ditch != "none",
        "wet moat": walls.ditch == "moat",
        "no bridge": cut_off,
        "hill": walls.hill and walls.ditch == "none",
        "engines on the walls": sum(count for _, count in place.engines),
        "tar cards": cards.count("tar") ** 0.75,
        "tar, on too few": cards.count("tar") ** 0.75 * too_few,
        "other cards": (len(cards) - cards.count("tar")) ** 0.75,
    }


def _men_of(band: Band | None) -> Iterable[tuple[str, float]]:
    """A deed makes a man worth about a third more."""
    return (*band.troops, *((it.troop, 1 + len(it.deeds) / 3) for it in band.named)) if band else ()


def _strength(rules: SeasonRules, side: Side, men: Iterable[tuple[str, float]]) -> float:
    """In plain fighters. A bow is worth more behind a wall than before it."""
    troops, bow = rules.forces.of(side), 0.1 if side == ATTACKER else 0.5
    plain = 0.7 if side == ATTACKER else 0.8
    return max(
        1, sum(n * max(0.2, plain + 0.3 * troops[it].melee + bow * troops[it].bow) for it, n in men)
    )

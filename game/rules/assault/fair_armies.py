"""The armies that fight over a new castle, and its handicap, as changes to the stock rules."""

from random import Random
from typing import NamedTuple

from game.rules.castle.generator import NewCastle
from game.rules.castle.generator.kinds import KINDS
from game.rules.castle.model import Castle

_HOST = {"berserk": 0.1, "huscarl": 0.2, "archer": 0.3}
_GARRISONS = (
    {"knight": 0.1, "spearman": 0.2, "archer": 0.3},
    {"knight": 0.07, "spearman": 0.13, "archer": 0.45},
    {"knight": 0.16, "spearman": 0.26, "archer": 0.22},
    {"knight": 0.05, "spearman": 0.15, "archer": 0.25},
)
"""Shares of the whole. The rest are militia."""
_ODDS_ON_ONE_WARD, _ODDS_ON_MORE = (2.0, 2.6), (2.5, 3.1)
_STOUT_DOORS = {"gate": 40, "keep": 24}
"""For a castle whose keep would otherwise fall in most games, so that no par could be fair."""

WEIGHTS = {
    "any castle": 0.35,
    "stout doors": 0.5,
    "attackers to a defender": 0.59,
    "crenels to a defender": -0.04,
    "inner crenels to a defender": -0.93,
    "knights": 0.0,
    "sections of wall": -0.13,
    "timber": 0.01,
    "hard going": -0.12,
    "wide moat": -0.39,
    "moat to fill": 0.51,
    "barbican": -0.96,
    "inner ward": 1.0,
    "towers": -0.48,
    "towers behind a moat": 0.3,
    "towers and an inner ward": 0.06,
}
"""What each trait adds to the handicap, for each defender. tools.benchmark.handicaps fits them."""


class Muster(NamedTuple):
    host: int
    garrison: int
    shares: dict[str, float]


def muster_for(new: NewCastle) -> Muster:
    chance = Random(f"armies {new.kind} {new.seed}")
    garrison = chance.randint(*KINDS[new.kind].garrison)
    odds = chance.uniform(*(_ODDS_ON_MORE if len(new.castle.wards) > 1 else _ODDS_ON_ONE_WARD))
    return Muster(round(garrison * odds), garrison, chance.choice(_GARRISONS))


def armies_for(new: NewCastle) -> dict[str, object]:
    castle, muster = new.castle, muster_for(new)
    host, garrison, shares = muster
    baskets = {"baskets": min(18, host // 5) if castle.stretches else 0}
    found = traits(castle, muster)
    handicap = sum(WEIGHTS[name] * it for name, it in found.items())
    return {
        "forces": {
            "attacker": _shared(host, _HOST, "viking"),
            "defender": _shared(garrison, shares, "militia"),
        },
        "ladders": {"pool": max(6, round(host / 7.5))},
        **({"ram": dict(_STOUT_DOORS)} if found["stout doors"] else {}),
        "victory": {"handicap": round(garrison * handicap)},
        "deployments": {"attacker": {"ladders_and_ram": baskets, "the_gate": dict(baskets)}},
    }


def traits(castle: Castle, muster: Muster) -> dict[str, float]:
    """What was found to move the veterans' scores away from the usual par."""
    walls = castle.outer_walls
    crenels = sum(len(it.crenels) for it in walls)

    def share(*grounds: str) -> float:
        feet = ((it, castle.places[it.overhangs].ground) for it in walls if it.overhangs)
        held = (it for it, below in feet if not set(grounds).isdisjoint(below + it.ground))
        return sum(len(it.crenels) for it in held) / crenels

    gates, moated = castle.outer_gates, castle.gates_are_moated
    barbican = any(castle.places[it].plunder is not None for it in castle.wards)
    inner_ward = len(castle.wards) - barbican > 1
    inner_crenels = sum(len(it.crenels) for it in castle.inside if not it.sides)
    towers = sum(not it.keep for it in castle.of_kind("room"))
    soft = not (moated or barbican or inner_ward) and (towers < 3 or len(gates) > 1)
    return {
        "any castle": 1,
        "stout doors": soft,
        "attackers to a defender": muster.host / muster.garrison - 2.5,
        "crenels to a defender": crenels / muster.garrison - 2,
        "inner crenels to a defender": inner_crenels / muster.garrison,
        "knights": 10 * muster.shares["knight"] - 1,
        "sections of wall": len(walls) / 4 - 1,
        "timber": share("timber"),
        "hard going": share("hill", "marsh"),
        "wide moat": share("wet_moat", "double_ditch"),
        "moat to fill": moated,
        "barbican": barbican,
        "inner ward": inner_ward,
        "towers": towers / 3,
        "towers behind a moat": moated * towers / 3,
        "towers and an inner ward": inner_ward * towers / 3,
    }


def _shared(men: int, shares: dict[str, float], rest: str) -> dict[str, dict[str, int]]:
    counts = {troop: max(1, round(men * share)) for troop, share in shares.items()}
    counts[rest] = men - sum(counts.values())
    return {troop: {"men": count} for troop, count in counts.items()}

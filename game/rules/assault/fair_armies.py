"""The armies that fight over a new castle, as changes to the stock rules."""

from random import Random

from game.rules.castle.generator import NewCastle
from game.rules.castle.generator.kinds import KINDS

_HOST = {"berserk": 0.1, "huscarl": 0.2, "archer": 0.3}
_GARRISONS = (
    {"knight": 0.1, "spearman": 0.2, "archer": 0.3},
    {"knight": 0.07, "spearman": 0.13, "archer": 0.45},
    {"knight": 0.16, "spearman": 0.26, "archer": 0.22},
    {"knight": 0.05, "spearman": 0.15, "archer": 0.25},
)
"""Shares of the whole. The rest are militia."""


def armies_for(new: NewCastle) -> dict[str, object]:
    chance = Random(f"armies {new.kind} {new.seed}")
    garrison = chance.randint(*KINDS[new.kind].garrison)
    host = round(garrison * chance.uniform(2.6, 3))
    baskets = min(18, host // 5) if new.castle.stretches else 0
    return {
        "forces": {
            "attacker": _shared(host, _HOST, "viking"),
            "defender": _shared(garrison, chance.choice(_GARRISONS), "militia"),
        },
        "ladders": {"pool": max(6, round(host / 7.5))},
        "deployments": {
            "attacker": {"ladders_and_ram": {"baskets": baskets}, "the_gate": {"baskets": baskets}}
        },
    }


def _shared(men: int, shares: dict[str, float], rest: str) -> dict[str, dict[str, int]]:
    counts = {troop: max(1, round(men * share)) for troop, share in shares.items()}
    counts[rest] = men - sum(counts.values())
    return {troop: {"men": count} for troop, count in counts.items()}

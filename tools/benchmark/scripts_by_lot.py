"""Scripts drawn by lot, for the hunt for exploits and for the judge's training."""

from random import Random
from typing import Any

from game.ai.assault.doctrine import Attack, Defence
from game.core.sides import ATTACKER, Side

_SHARES = ["0", "1/15", "1/5", "1/3"]
CHOICES: dict[Side, dict[str, list[Any]]] = {
    "attacker": {
        "sides": [1, 2, 3, 99],
        "walls": ["longest", "shortest"],
        "at_gate": ["0", "3/10", "1/2", "4/5"],
        "baskets": [0, 15, 18, 22],
        "ram": ["weigh", "always", "never"],
        "price": [0.7, 2, 4, 30],
        "feints": [True, False],
        "swings": [True, False],
        "archers": ["shoot", "climb"],
        "stands_off": [0.4, 1.2, 100],
        "plunder": ["weigh", "take", "refuse"],
    },
    "defender": {
        "walls": ["threatened", "all", "strongest"],
        "gives_up": [0, 1, 2, 99],
        **dict.fromkeys(
            ("keep", "keep_in_danger", "reserve", "carriers", "gatehouse", "gate"), _SHARES
        ),
        "slits": [0, 0.6, 2],
        "crouches": ["weigh", "always", "never"],
        "sallies_at": [1, 6, 100],
        "denies": [0, 4, 12],
        "towers": [0, 1, 3],
        "gives_ground": [True, False],
        "falls_back_at": [None, 3, 12],
    },
}


def changed(
    plan: str | Attack | Defence, side: Side, chance: Random, keys: int
) -> Attack | Defence:
    model, choices = Attack if side == ATTACKER else Defence, CHOICES[side]
    kept = {} if isinstance(plan, str) else plan.model_dump(mode="json", exclude_defaults=True)
    drawn = {key: chance.choice(choices[key]) for key in chance.sample(list(choices), keys)}
    return model.model_validate(kept | drawn)

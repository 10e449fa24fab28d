"""What a benchmark's games begin from."""

from argparse import Namespace
from functools import cache, lru_cache

from game.library.games import Opening, load_opening
from game.library.generating import generated_opening

GENERATED = "generated"

_loaded, _generated = cache(load_opening), lru_cache(maxsize=4)(generated_opening)


def opening_for(call: Namespace, number: int) -> Opening:
    """A scenario, or for `GENERATED` a new castle for every so many games."""
    if call.scenario == GENERATED:
        return _generated(1000 * call.seed + number // getattr(call, "games_a_castle", 1))
    return _loaded(call.scenario, map=call.map, rules=call.rules)

"""On import: every season has two raids, on one small castle, so that the suite stays quick.

Set WHOLE_SEASONS=1 to test them as they are played.
"""

import os
from functools import cache

from game.rules.castle.generator import new_castle
from game.rules.season import castles, coast

months_in = coast.months_in
"""The real one."""
RULES = {}
"""For the generic suite."""

if not os.environ.get("WHOLE_SEASONS"):
    RULES = {"victory.last_turn": 6, "forces.attacker.viking.men": 6, "fleet.fewest_men": 20}
    _minster = cache(lambda: new_castle(3, "minster"))
    castles.castle_to_order = lambda *order: _minster()
    coast.months_in = lambda calendar, dice: 2

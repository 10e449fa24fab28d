"""The veteran in a storm, where there is no plunder and only the keep matters."""

from fractions import Fraction

from game.ai.assault.doctrine import Defence
from game.ai.player import Advice
from game.ai.works.commander import SiegeCommander
from game.core.game import View
from game.core.machine import Done
from game.rules.works.state import Works

DEFENCE = Defence(keep_in_danger=Fraction(1, 4), falls_back_at=6)


def advise(view: View[Works], seed: int) -> Advice:
    state = view.state
    if view.phase == "attacker_sets_up" and (state.castle.gaps or state.open_doors):
        return Advice(Done(), "Begin: the army stands before the ways in.")
    return SiegeCommander(seed, defence=DEFENCE, plugs=not state.swept).advise(view)

"""In a raid, siege works' players fight. The season changes how they set up and leave."""

from fractions import Fraction
from math import ceil
from typing import Any

from game.ai.assault.commander import Commander
from game.ai.player import Advice
from game.ai.works import delegating
from game.core.game import View
from game.core.odds import chances
from game.core.sides import ATTACKER
from game.rules.assault import leaving, morale, plunder, relief, rolls, victory
from game.rules.assault.actions import Leave
from game.rules.season import aftermath, fleet
from game.rules.season.state import Season
from game.rules.works.state import Works

MAN = 3.5
"""What a dead man costs to replace, in silver."""
NEAR_A_TEST = 4
"""Deaths."""
REPULSED = 1 / 4
"""The share of the army that is dead, at which an attack with nobody inside has failed."""


def set_up(raid: View[Any], seed: int) -> Advice:
    """As in an assault, with or without engines: it is the ram that opens the doors to silver."""
    return delegating.set_up(Commander(seed).advise(raid), raid.state)


def time_to_go(view: View[Season]) -> Advice | None:
    raid = view.state.raid
    if raid is None or view.phase != "attacker_moves" or raid.leaving:
        return None
    at_stake = loss_by_running(view.state, raid)
    chase = leaving.pursuers(raid) * float(chances(rolls.pursuer_kills, raid.rules)[True])
    cheaper = f"running would lose {at_stake} silver, and the pursuit about {chase:.0f} men"
    if relief.arrives_after(raid) == raid.turn:
        if at_stake > chase * (MAN if view.turn < view.state.months else 1):
            return Advice(Leave(), f"Leave before the relief comes: {cheaper}.")
        return None
    if must_stay(view.state):
        return None
    inside = any(raid.men_at[ATTACKER][it.id] for it in raid.castle.inside)
    if not inside and raid.dead(ATTACKER) >= REPULSED * len(raid.setup.army[ATTACKER]):
        return Advice(Leave(), "Leave: the walls have held, and the men are wanted next month.")
    spare = morale.deaths_to_spare(raid, ATTACKER)
    worst = raid.tests_taken[ATTACKER] and spare is not None and spare <= NEAR_A_TEST
    if worst and plunder.taken(raid) > raid.setup.par:
        return Advice(
            Leave(), "Leave: the army is near breaking, and the plunder is worth keeping."
        )
    return None


def must_stay(state: Season) -> bool:
    """In the last raid, to leave short of par is to lose the season."""
    if state.turn < state.months or state.raid is None:
        return False
    return plunder.taken(state.raid) < plunder_wanted(state, state.raid)


def plunder_wanted(state: Season, raid: Works) -> int:
    """The least with which to leave the last raid, if no more men die."""
    kept = max(Fraction(1, 100), 1 - fleet.shared_out(state.rules, state.army))
    ransom = state.kind_of(state.seat).spoils.ransom
    to_win_it = raid.setup.par + 1 + raid.dead(ATTACKER)
    return min(ceil(state.wanted / kept), max(to_win_it, ceil((state.wanted - ransom) / kept)))


def loss_by_running(state: Season, raid: Works) -> int:
    rules = state.rules
    silver = plunder.taken(raid) + sum(plunder.worth_of(raid, at) for at in plunder.in_hand(raid))
    gear = (
        rules.fleet.ladder_cost * len(raid.variant.pooled_ladders(raid)) * (victory.lead(raid) > 0)
    )
    if state.turn == state.months:
        return aftermath.dropped(state, silver)
    engines = sum(rules.engines[kind].cost * count for kind, count in state.army.engines)
    return aftermath.dropped(state, silver) + gear + engines

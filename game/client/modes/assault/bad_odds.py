"""Whether a move would feed men into fights that they can hardly win."""

from game.client.contract.readouts import percent
from game.client.modes.assault import odds
from game.core.game import View
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rules.assault import marching, pairing
from game.rules.assault.actions import Advance, Move
from game.rules.assault.events import Moved
from game.rules.assault.state import Assault

HOPELESS = 3
"""Our dead for each of theirs."""
DEADLY = 0.5
"""The chance of death, in the worst of the fights."""


def warning(view: View[Assault], *orders: Advance | Move) -> str | None:
    """For the attacker. It weighs all the fights in the places that the men would come to."""
    if marching.is_far_off(view.state) or not orders or view.refusal(orders[0]):
        return None
    trial = view.sample(0)
    goals = {it.to for order in orders for it in trial.apply(order) if isinstance(it, Moved)}
    after = trial.state
    fights = {
        fight: odds.losers(after, fight)
        for fight in pairing.all_fights(after)
        if after.place[fight.attackers[0]] in goals and fight.attackers[0] not in after.climbers()
    }
    if not fights:
        return None
    worst = max(fights, key=lambda it: fights[it].get(ATTACKER, odds.NEVER))
    kills, dies = (fights[worst].get(it, odds.NEVER) for it in (DEFENDER, ATTACKER))
    won, lost = (sum(it.get(side, 0) for it in fights.values()) for side in (DEFENDER, ATTACKER))
    if dies < DEADLY or lost < HOPELESS * won:
        return None
    ours, theirs = (after.name_of(after.place_of(worst.men_of(it)[0])) for it in SIDES)
    whom = f" the men on the {theirs}" * (theirs != ours)
    return (
        f"At the {ours} your men would fight{whom} at bad odds: {percent(kills)} to kill and "
        f"{percent(dies)} to die{', in the worst fight' * (len(fights) > 1)}."
    )

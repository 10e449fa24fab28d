"""The attacker's set-up: ladders, the gate, or both."""

from fractions import Fraction

from game.ai.assault import clock
from game.ai.assault.attack import gate
from game.ai.assault.doctrine import Attack
from game.ai.player import Advice
from game.core.dice import Dice
from game.core.machine import Done
from game.core.sides import ATTACKER
from game.core.words import counted
from game.rules.assault import setting_up
from game.rules.assault.actions import Deploy
from game.rules.assault.deployments import deploy_attackers, stands_as
from game.rules.assault.model import AttackerDeployment
from game.rules.assault.state import Assault

EVERY_SIDE = 99
LADDERS = AttackerDeployment(title="Ladders", sides=EVERY_SIDE)
OF_THE_OPEN = 0.7
"""The share of the plunder before the doors that ladders alone can hope to score."""
WORTH_PLANNING = 0.6
"""The least chance of being through the gate in time, for a plan to be built on it."""
MEN_TO_SPARE = 3
"""Defenders to a crenel, at which ladders alone are hopeless."""


def set_up(state: Assault, doctrine: Attack, dice: Dice) -> Advice:
    if doctrine.sides is None:
        plan = dice.lot(sound_plans(state, doctrine))
    else:
        shape = {key: getattr(doctrine, key) for key in ("sides", "walls", "at_gate", "baskets")}
        plan = LADDERS.model_copy(update=shape)
    return advice_for(state, deploy_attackers(state, plan))


def advice_for(state: Assault, deploy: Deploy) -> Advice:
    if stands_as(state, deploy):
        return Advice(Done(), "Begin: the army stands as planned, out of bowshot.")
    sides = counted(len({post.place for post in deploy.posts}), "side")
    crenels, garrison = len(state.castle.crenels), state.strength("defender")
    if (chance := _chance_at_the_gate(state, deploy)) is None:
        why = f"{garrison} defenders must then spread over up to {crenels} crenels"
        return Advice(deploy, f"Set up for ladders on {sides}: {why}.")
    why = f"it has a {chance:.0%} chance to let you in before relief or nightfall"
    return Advice(deploy, f"Set up on {sides}, with the ram for the gate: {why}.")


def sound_plans(state: Assault, doctrine: Attack) -> list[AttackerDeployment]:
    """Those worth drawing lots among, so that the garrison cannot know what is coming."""
    sides = len(state.castle.of_kind("start"))
    plans = [LADDERS]
    if doctrine.ram == "never" or not (way := gate.approach(state)):
        return plans
    short = gate.baskets_short(state, way.edge)
    for fronts, share in (
        (sides - 1, Fraction(1, 3)),
        (sides - 2, Fraction(2, 5)),
        (1, Fraction(2, 3)),
    ):
        shape = {"sides": max(1, fronts), "at_gate": share, "baskets": short + short // 5}
        plan = LADDERS.model_copy(update=shape)
        chance = _chance_at_the_gate(state, deploy_attackers(state, plan))
        if chance is not None and chance >= WORTH_PLANNING:
            plans.insert(0, plan)
    in_the_open = sum(it.worth for it in state.setup.hoards.values() if it.kind in ("wall", "ward"))
    needs_doors = OF_THE_OPEN * in_the_open < state.setup.par or _is_too_narrow(state)
    return plans[:-1] if needs_doors and plans[:-1] else plans


def _is_too_narrow(state: Assault) -> bool:
    """Whether ladders reach so little of the richest ward's wall that it will always be manned."""
    hoards = state.setup.hoards
    wards = [at for at, it in hoards.items() if it.kind == "ward"]
    richest = max(wards, key=lambda at: hoards[at].worth, default=None)
    walks = (it for it in state.castle.walk_above.values() if not it.wards or richest in it.wards)
    return sum(len(it.crenels) for it in walks) * MEN_TO_SPARE <= state.strength("defender")


def _chance_at_the_gate(state: Assault, deploy: Deploy) -> float | None:
    """That it is broken in time. None where nobody goes for it."""
    state = state.copy()
    setting_up.deploy(state, ATTACKER, deploy)
    if not deploy.crew or not (way := gate.approach(state)):
        return None
    return clock.lasts_until(state, gate.turn_of_entry(state, way, len(deploy.baskets)))

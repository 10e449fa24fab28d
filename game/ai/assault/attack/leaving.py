"""Whether the attacker goes back to his ships after this turn."""

from collections.abc import Iterator
from math import exp, factorial

from game.ai.assault import clock
from game.ai.assault.attack import gate, prizes, routes
from game.ai.assault.doctrine import Attack
from game.ai.assault.estimates import estimates
from game.ai.assault.marching import attackers_inside
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import plunder, relief, victory
from game.rules.assault.actions import Leave
from game.rules.assault.leaving import pursuers
from game.rules.assault.state import Assault

SAFE = 0.93
"""A chance of keeping the lead that is not worth bettering."""


def advice(state: Assault, doctrine: Attack) -> Advice | None:
    if doctrine.plunder == "refuse" or not plunder.taken(state) or not clock.turns_left(state):
        return None
    if (lead := victory.lead(state)) <= 0:
        hope = any(it.worth > 0 for it in _prizes_left(state)) or _can_wipe_out(state)
        return None if hope else _leave("nothing is left that could turn the score")
    toll = prizes.toll(state)
    chase = estimates(state.rules).pursuer * pursuers(state)
    keeps = chance_to_keep(lead, toll + chase)
    why = f"a lead of {lead} should outlast this turn and the pursuit {keeps:.0%} of the time"
    if keeps >= SAFE and doctrine.plunder == "take":
        return _leave(why)
    worth, turns = max(_prizes_left(state), key=lambda it: it.worth / it.turns)
    if worth <= toll * turns and keeps >= _by_waiting(state, lead, toll):
        return _leave(f"nothing left is worth its cost, and {why}")
    if keeps >= SAFE > chance_to_keep(lead, toll * (turns + 1) + chase + 1):
        return _leave(f"{why}, and more plunder would stake it")
    return None


def _by_waiting(state: Assault, lead: int, toll: float) -> float:
    """The chance of keeping a lead until a relief that is in sight, after which nobody pursues."""
    if relief.arrives_after(state) is None:
        return 0.0
    return chance_to_keep(lead, toll * (clock.turns_left(state) + 1))


def chance_to_keep(lead: int, toll: float) -> float:
    """Deaths are rare things among many men, so their number is Poisson's."""
    if lead > 3 * toll + 10:
        return 1.0
    if toll > 50:
        return float(lead > toll)
    return sum(exp(-toll) * toll**dead / factorial(dead) for dead in range(lead))


def _leave(why: str) -> Advice:
    return Advice(Leave(), f"Leave after this turn: {why}.")


def _can_wipe_out(state: Assault) -> bool:
    held = [at for at, men in state.men_at[DEFENDER].items() if men]
    open_to = routes.moves_to(state, [it.id for it in state.castle.of_kind("courtyard")])
    return all(at in open_to for at in held)


def _prizes_left(state: Assault) -> Iterator[prizes.Prize]:
    castle, defenders = state.castle, state.men_at[DEFENDER]
    yield prizes.Prize(0, 1)
    reach = routes.moves_to(state, [it.id for it in castle.inside if state.men_at[ATTACKER][it.id]])
    walls = 0.0
    for at, hoard in plunder.untaken(state).items():
        if hoard.kind == "wall":
            walls += max(0, hoard.worth - prizes.DEATHS_PER_GUARD * len(defenders[at]))
        elif hoard.kind == "ward" or at in reach:
            turns = reach.get(at, 3) + len(defenders[at]) ** 0.5
            yield prizes.Prize(hoard.worth - len(defenders[at]) / 2, max(1, turns - 1))
    yield prizes.Prize(walls, 1.5 if attackers_inside(state) else 3)
    if any(at in reach for at in castle.keep):
        yield prizes.Prize(prizes.OUTRIGHT, 2)
    if (after := gate.turns_to_bring_in(state)) is not None:
        yield from (prizes.room_behind(state, it, after) for it in prizes.shut_doors_inside(state))

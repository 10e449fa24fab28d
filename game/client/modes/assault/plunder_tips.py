"""What the coach says to an attacker who is over the wall: what to take, and when to go."""

from collections.abc import Sequence
from typing import Any

from game.ai.assault.attack import leaving
from game.ai.assault.doctrine import Attack
from game.ai.assault.marching import idle, send
from game.client.modes.assault import bad_odds
from game.client.modes.assault.errands import Errand, Now, errand_tip
from game.client.modes.base.lesson import LookAt, Press, Tip
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import moving, plunder, victory
from game.rules.assault.actions import Leave
from game.rules.assault.events import Plundered


def _is_offered(now: Now) -> bool:
    """With men picked, their buttons take the place of the army's."""
    return any(it.does == Leave() and not it.refusal for it in now.controls.commands())


def _leaves_safely(now: Now) -> bool:
    """Whether the veteran would go now, and win by it."""
    return bool(leaving.advice(now.state, Attack(plunder="take"))) and victory.lead(now.state) > 0


def _can_go(now: Now, men: Sequence[int], to: str) -> bool:
    """And not to their deaths."""
    if not send(now.state, ATTACKER, men, to):
        return False
    return not bad_odds.warning(now.view, moving.able(now.state, ATTACKER, men, to))


def _to_the_courtyard(now: Now) -> Errand | None:
    state, untaken = now.state, plunder.untaken(now.state)
    for at in (at for at, hoard in untaken.items() if hoard.kind == "ward"):
        beside = (idle(state, ATTACKER, it) for it in state.castle.places[at].links)
        for men in sorted(beside, key=len, reverse=True):
            if _can_go(now, men, at):
                guarded = ", once its guards are dead" * bool(state.men_at[DEFENDER][at])
                why = f"The {state.name_of(at)} is worth {untaken[at].worth}{guarded}."
                return Errand(f"{why} A stair or a gap lets only a few through in a move.", men, at)
    return None


def _to_a_bare_wall(now: Now) -> Errand | None:
    state = now.state
    yards = (it.id for it in state.castle.of_kind("courtyard") if not state.men_at[DEFENDER][it.id])
    spare = [man for yard in yards for man in idle(state, ATTACKER, yard)[1:]]
    for at, hoard in plunder.untaken(state).items() if not state.leaving else ():
        bare = not state.men_at[ATTACKER][at] and not state.men_at[DEFENDER][at]
        if bare and hoard.kind == "wall" and send(state, ATTACKER, spare[-1:], at):
            why = f"Nobody holds the {state.name_of(at)}. One man can take its {hoard.worth}."
            return Errand(why, spare[-1:], at)
    return None


def _to_a_held_wall(now: Now) -> Errand | None:
    """For when the courtyard was not enough."""
    state, untaken = now.state, plunder.untaken(now.state)
    yards = (it.id for it in state.castle.of_kind("courtyard") if it.id not in untaken)
    for men in (idle(state, ATTACKER, yard) for yard in yards if not state.leaving):
        held = (
            at for at, it in untaken.items() if it.kind == "wall" and state.men_at[DEFENDER][at]
        )
        for at in sorted(held, key=lambda at: len(state.men_at[DEFENDER][at])):
            if _can_go(now, men, at):
                why = f"You need more. Clear the {state.name_of(at)}, and its plunder is yours."
                return Errand(why, men, at)
    return None


def _standing(now: Now) -> str:
    state = now.state
    score = str(victory.score(state)).replace("-", "\N{MINUS SIGN}")
    return (
        f"Plunder! You have taken {plunder.taken(state)} and lost {state.dead(ATTACKER)}, so your "
        f"score is {score}, and it must pass {state.setup.par}. The top line always "
        "says who would win now. Walls alone are never enough."
    )


PLUNDERED: Tip[Any] = Tip(
    "plunder", _standing, LookAt("status"), when=lambda now: now.seen(Plundered)
)
TO_THE_COURTYARD = errand_tip("to the courtyard", ATTACKER, _to_the_courtyard)
TO_THE_WALLS = (
    errand_tip("to a bare wall", ATTACKER, _to_a_bare_wall),
    errand_tip("to a held wall", ATTACKER, _to_a_held_wall),
)
LEAVE: Tip[Any] = Tip(
    "leave",
    lambda now: (
        f"You lead by {victory.lead(now.state)}: enough for one more turn, and for the stragglers "
        "cut down as you go. Press Leave, and the score decides when this turn ends. Towers and "
        "keep hold more, but need the ram, and time."
    ),
    Press("Leave"),
    ("attacker_moves",),
    lambda now: _leaves_safely(now) and _is_offered(now),
    repeats=True,
)

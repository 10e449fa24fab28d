"""The ways in which an assault ends, and the score that decides who has won."""

from typing import Literal

from game.core.machine import Order, Resign
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.assault import plunder
from game.rules.assault.events import AssaultResult
from game.rules.assault.state import Assault

Level = Literal["major", "minor"]


def score(state: Assault) -> int:
    return plunder.taken(state) - state.dead(ATTACKER)


def lead(state: Assault) -> int:
    """How far the score is above par. The attackers need 1."""
    return score(state) - state.setup.par


def verdict(state: Assault) -> tuple[Side, Level]:
    """If the assault ended now."""
    ahead = lead(state)
    major = abs(ahead) >= state.rules.victory.major_margin
    return ATTACKER if ahead > 0 else DEFENDER, "major" if major else "minor"


def end(play: Play[Assault], reason: str, outright: Side | None = None) -> None:
    state = play.state
    winner, level = verdict(state)
    if outright:
        winner, level = outright, "major"
    play.finish(
        AssaultResult(
            winner=winner, level=level, reason=reason, score=score(state), par=state.setup.par
        )
    )


def end_if_wiped_out(play: Play[Assault]) -> bool:
    men_at = play.state.men_at
    if not any(men_at[ATTACKER].values()):
        end(play, "routed")
    elif not any(men_at[DEFENDER].values()):
        end(play, "taken", ATTACKER)
    else:
        return False
    return True


def end_if_taken(play: Play[Assault]) -> bool:
    """Or if a side is wiped out."""
    men_at, keep = play.state.men_at, play.state.castle.keep
    if any(men_at[ATTACKER][it] for it in keep) and not any(men_at[DEFENDER][it] for it in keep):
        end(play, "taken", ATTACKER)
        return True
    return end_if_wiped_out(play)


def _resign(play: Play[Assault], side: Side, order: Resign) -> None:
    end(play, "withdrew" if side == ATTACKER else "taken", ENEMY[side])


RESIGN = Order(Resign, apply=_resign)

"""The ways in which an assault ends."""

from typing import Literal

from game.core.events import Result
from game.core.machine import Order, Resign
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault.actions import Sack
from game.rules.assault.state import Assault

ENDINGS: dict[str, tuple[Side, Literal["major", "minor"]]] = {
    "taken": (ATTACKER, "major"),
    "sacked": (ATTACKER, "minor"),
    "relieved": (DEFENDER, "minor"),
    "nightfall": (DEFENDER, "minor"),
    "routed": (DEFENDER, "major"),
    "withdrew": (DEFENDER, "major"),
}


def end(play: Play[Assault], reason: str) -> None:
    winner, level = ENDINGS[reason]
    play.finish(Result(winner=winner, level=level, reason=reason))


def end_if_wiped_out(play: Play[Assault]) -> bool:
    for side in SIDES:
        if not any(play.state.men_at[side].values()):
            end(play, "routed" if side == ATTACKER else "taken")
            return True
    return False


def end_if_taken(play: Play[Assault]) -> bool:
    """Or if a side is wiped out."""
    men_at = play.state.men_at
    keep = [place.id for place in play.state.castle.inside if place.keep]
    if any(men_at[ATTACKER][it] for it in keep) and not any(men_at[DEFENDER][it] for it in keep):
        end(play, "taken")
        return True
    return end_if_wiped_out(play)


def in_the_bailey(state: Assault, side: Side) -> int:
    """How many of a side are on the walks or in the courtyard."""
    return sum(len(state.men_at[side][place.id]) for place in state.castle.bailey)


def can_sack(state: Assault) -> bool:
    rules = state.rules.victory
    return (
        in_the_bailey(state, ATTACKER) >= rules.sack_attackers
        and in_the_bailey(state, DEFENDER) <= rules.sack_defenders
    )


SACK: Order[Assault, Sack] = Order(Sack, apply=lambda play, side, order: end(play, "sacked"))
RESIGN: Order[Assault, Resign] = Order(
    Resign, apply=lambda play, side, order: end(play, "withdrew" if side == ATTACKER else "taken")
)

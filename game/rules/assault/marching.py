"""One order that marches the army to the moat, over as many turns as that takes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from game.core.errors import IllegalAction
from game.core.machine import Action, Order, Phase
from game.core.play import Play
from game.core.sides import ATTACKER, Side
from game.rules.assault import checks, relief, shooting
from game.rules.assault.actions import Advance, March, Shoot
from game.rules.assault.deployments import too_few_baskets
from game.rules.assault.state import Assault

S = TypeVar("S", bound=Assault)


def is_far_off(state: Assault) -> bool:
    """Whether nobody has yet come to the moat."""
    attackers, places = state.men_at[ATTACKER], state.castle.places
    return all(places[at].kind in ("start", "hill") for at, men in attackers.items() if men)


def goes_on(state: Assault) -> bool:
    """It stops at the moat, and for anything that might change the plan."""
    if state.march_began_with is None or not is_far_off(state) or relief.arrives_after(state):
        return False
    lost_baskets = len(state.baskets) < state.march_began_with
    short_handed = 0 < len(state.crew) < state.rules.ram.least_crew
    return not (short_handed or (lost_baskets and too_few_baskets(state, len(state.baskets))))


def with_march(move: Phase[S]) -> Phase[S]:
    """The attacker's move, in which a march is its own advance and then its own volley."""
    orders = {order.action: order for order in move.orders}
    advance, shoot = orders[Advance], orders[Shoot]

    def check(state: S, side: Side, order: March) -> None:
        checks.refuse_if(_refusal(state, advance))

    def enter(play: Play[S]) -> None:
        assert move.enter
        move.enter(play)
        if not goes_on(play.state) or _refusal(play.state, advance):
            play.state.march_began_with = None

    def leave(play: Play[S]) -> None:
        if play.state.march_began_with is not None:
            assert advance.apply and shoot.apply
            advance.apply(play, ATTACKER, Advance())
            shoot.apply(play, ATTACKER, shooting.proposal(play.state, ATTACKER))
        if move.leave:
            move.leave(play)

    def options(state: S, side: Side) -> Iterator[Action]:
        yield from move.options(state, side)
        yield from [] if _refusal(state, advance) else [March()]

    return replace(
        move,
        orders=(*move.orders, Order(March, check, _begin, ends_step=True)),
        options=options,
        waits=lambda state: state.march_began_with is None,
        enter=enter,
        leave=leave,
    )


def _refusal(state: S, advance: Order[S, Advance]) -> str | None:
    if not is_far_off(state):
        return f"Your men have come to the {'moat' if state.castle.has_moat else 'walls'} already."
    try:
        assert advance.check
        advance.check(state, ATTACKER, Advance())
    except IllegalAction as refused:
        return str(refused)
    return None


def _begin(play: Play[S], side: Side, order: March) -> None:
    play.state.march_began_with = len(play.state.baskets)

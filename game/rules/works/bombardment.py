"""Before turn 1 the engines shoot alone. A side is asked only when it has something to decide."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.errors import IllegalAction
from game.core.machine import Action, Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.works import cards, crews, engines, scrambling
from game.rules.works.actions import Aim, StandClear, Strike
from game.rules.works.events import BombardmentBegan
from game.rules.works.state import Works


def is_due(state: Works) -> bool:
    """Whether there will be any, as far as can be told before the engines are set up."""
    shooting = any(engine.rules.blow for engine in state.setup.engines)
    return bool(state.rules.siegecraft.bombardment and (shooting or state.buying.unbought))


def goes_on(state: Works) -> bool:
    more = state.engines.rounds < state.rules.siegecraft.bombardment
    return more and any(_can_shoot(state, side) for side in SIDES)


def begin_step(play: Play[Works], side: Side) -> None:
    state = play.state
    if side == ATTACKER:
        state.engines.rounds += 1
        rounds = state.rules.siegecraft.bombardment
        play.emit(BombardmentBegan(round=state.engines.rounds, of=rounds))
    if not all(engines.is_open_to(state, aim) for aim in _aims(state, side)):
        state.engines.call_back(side)


def waits(state: Works, side: Side) -> bool:
    if side in state.engines.keeping_on:
        return False
    return has_orders_to_give(state, side) or cards.might_play(state, side, "brace")


def has_orders_to_give(state: Works, side: Side) -> bool:
    return _can_shoot(state, side) or (side == DEFENDER and any(clearings(state)))


def options(state: Works, side: Side) -> Iterator[Action]:
    yield replace(engines.proposal(state, side), keep_on=True)
    yield from engines.options(state, side)
    yield from crews.offers(state, side)
    if side == DEFENDER:
        yield from clearings(state)
        yield from cards.plays(state, side, "brace")


def clearings(state: Works) -> Iterator[StandClear]:
    for wall in state.damage.points:
        if not _cannot_clear(state, wall):
            yield StandClear(wall)


def shoot(play: Play[Works], side: Side) -> None:
    engines.shoot_all(play, _aims(play.state, side))


def _aims(state: Works, side: Side) -> list[Aim]:
    aims = state.engines.aims.items()
    return [Aim(who, at) for who, at in aims if state.setup.engines[who].side == side]


def _can_shoot(state: Works, side: Side) -> bool:
    manned = (state.setup.engines[it.engine].rules.blow for it in crews.offers(state, side))
    return engines.has_choice(state, side) or any(manned)


def _lay(play: Play[Works], side: Side, order: Strike) -> None:
    engines.lay(play.state, side, order)
    play.state.engines.keeping_on += (side,) * order.keep_on


def _cannot_clear(state: Works, wall: str) -> str | None:
    part = state.castle.parts.get(wall)
    if part is None or part.kind != "wall" or state.is_down(wall) or not state.damage.of(wall):
        return "In the bombardment, men leave only a damaged wall."
    if not state.men_on(part, DEFENDER):
        return f"Nobody stands on the {part.name}."
    return None if _shelter(state, wall) else f"The men on the {part.name} have nowhere to go."


def _shelter(state: Works, wall: str) -> str | None:
    """The sound part of their own walk, or else the ground behind it."""
    walk, places = state.castle.parts[wall].top, state.castle.places
    near = scrambling.refuges(state, DEFENDER, wall)
    return next((at for at in near if at == walk or places[at].kind == "courtyard"), None)


def _check_clearing(state: Works, side: Side, order: StandClear) -> None:
    if why := _cannot_clear(state, order.wall):
        raise IllegalAction(why)


def _clear(play: Play[Works], side: Side, order: StandClear) -> None:
    while to := _shelter(play.state, order.wall):
        scrambling.flee(play, side, order.wall, to)


LAY = Order(Strike, engines.check, _lay, ends_step=True)
STAND_CLEAR = Order(StandClear, _check_clearing, _clear)

"""Other men step in at an engine for those of its crew who are dead."""

from collections.abc import Iterator, Sequence

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import Side
from game.rules.assault import checks
from game.rules.works import engines
from game.rules.works.actions import StandIn
from game.rules.works.events import StoodIn
from game.rules.works.state import Works


def vacancies(state: Works, engine: int) -> int:
    if engine in state.engines.docked or engine not in state.engines.at:
        return 0
    return state.setup.engines[engine].rules.crew - len(state.crew_of(engine))


def short_handed(state: Works, side: Side) -> list[int]:
    own = (it for it in sorted(state.engines.at) if state.setup.engines[it].side == side)
    return [engine for engine in own if vacancies(state, engine)]


def cannot_serve(state: Works, engine: int, man: int) -> str | None:
    if man in state.stand_ins_of(engine):
        return None
    if trait := state.is_(man, "stupid", "large", "colossal", "cavalry"):
        return f"That {state.setup.men[man].title} is {trait}, and cannot serve an engine."
    if state.place[man] != (place := state.engines.at[engine]):
        return f"The {state.setup.engines[engine].rules.title} is at the {state.name_of(place)}."
    if man in state.baskets or man in state.crew:
        return "A man cannot serve an engine with a full basket or the ram in his hands."
    if man in state.locked() or man in state.climbers():
        return "A man in a melee or on a ladder cannot serve an engine."
    return state.variant.forbids(state, man, "move")


def filled(state: Works, engine: int, among: Sequence[int] | None = None) -> StandIn | None:
    """The order that fills its empty places, the poorest fighters first; None if nobody can."""
    if among is None:
        among = state.men_at[state.setup.engines[engine].side][state.engines.at[engine]]
    serving = state.stand_ins_of(engine)
    able = (it for it in among if it not in serving and not cannot_serve(state, engine, it))
    poorest = state.setup.best_first(able)[::-1]
    poorest.sort(key=state.setup.archers.__contains__)
    more = poorest[: vacancies(state, engine)]
    return StandIn(engine, (*serving, *more)) if more else None


def offers(state: Works, side: Side) -> Iterator[StandIn]:
    return filter(None, (filled(state, engine) for engine in short_handed(state, side)))


def _check(state: Works, side: Side, order: StandIn) -> None:
    engines.own_engine(state, side, order.engine)
    if order.men:
        checks.own_men(state, side, order.men)
    room = vacancies(state, order.engine) + len(state.stand_ins_of(order.engine))
    if len(order.men) > room or not room:
        wanted = f"only {checks.count_of_men(room)}" if room else "nobody"
        raise IllegalAction(f"The {state.setup.engines[order.engine].rules.title} needs {wanted}.")
    for man in order.men:
        checks.refuse_if(cannot_serve(state, order.engine, man))


def _stand_in(play: Play[Works], side: Side, order: StandIn) -> None:
    state = play.state
    before = state.stand_ins_of(order.engine)
    for man in before:
        del state.engines.stand_ins[man]
    state.engines.stand_ins |= dict.fromkeys(order.men, order.engine)
    if state.turn:
        state.moved.update(order.men)
    if new := tuple(man for man in order.men if man not in before):
        play.emit(StoodIn(side=side, engine=order.engine, who=new))


STAND_IN = Order(StandIn, _check, _stand_in)

"""The buttons that put men to an engine in place of its dead crew."""

from collections.abc import Iterator, Sequence

from game.client.modes.base.mode import Command
from game.core.sides import Side
from game.core.words import counted
from game.rules.works import crews
from game.rules.works.actions import StandIn
from game.rules.works.state import Works


def crew_commands(state: Works, side: Side, picked: Sequence[int] = ()) -> Iterator[Command]:
    """For the men who are picked or, with none, for the poorest fighters beside the engines."""
    if orders := fillings(state, side, picked):
        men = counted(sum(len(it.men) - len(state.stand_ins_of(it.engine)) for it in orders))
        name = _named(state, [it.engine for it in orders])
        hint = f"Tie {men} to the {name} in place of the dead, until you free them."
        yield Command(f"Man the {name}", orders, "N", hint)
    served = sorted(set(state.engines.stand_ins.values())) if state.turn and not picked else ()
    if own := [it for it in served if state.setup.engines[it].side == side and state.crew_of(it)]:
        hint = f"Those who stood in at the {_named(state, own)} can move again next turn."
        yield Command("Free the new crew", tuple(StandIn(it, ()) for it in own), hint=hint)


def fillings(state: Works, side: Side, picked: Sequence[int] = ()) -> tuple[StandIn, ...]:
    """For every engine that can be given men, the worst off first."""
    orders: list[StandIn] = []
    for engine in sorted(crews.short_handed(state, side), key=lambda it: len(state.crew_of(it))):
        among = picked or state.men_at[side][state.engines.at[engine]]
        free = [man for man in among if not any(man in it.men for it in orders)]
        orders += filter(None, [crews.filled(state, engine, free)])
    return tuple(orders)


def _named(state: Works, engines: Sequence[int]) -> str:
    return "engines" if engines[1:] else state.setup.engines[engines[0]].rules.title

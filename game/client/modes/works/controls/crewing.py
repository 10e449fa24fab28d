"""The buttons that put men to an engine in place of its dead crew."""

from collections.abc import Iterator, Sequence

from game.client.modes.base.mode import Command
from game.core.sides import Side
from game.core.words import counted
from game.rules.works import crews
from game.rules.works.actions import StandIn
from game.rules.works.state import Works


def crew_commands(state: Works, side: Side, picked: Sequence[int] = ()) -> Iterator[Command]:
    """For the men who are picked or, with none, for the poorest fighters beside an engine."""
    orders = (crews.filled(state, it, picked or None) for it in crews.short_handed(state, side))
    if order := min(
        filter(None, orders), key=lambda it: len(state.crew_of(it.engine)), default=None
    ):
        title = state.setup.engines[order.engine].rules.title
        men = counted(len(order.men) - len(state.stand_ins_of(order.engine)))
        hint = f"Tie {men} to the {title} in place of its dead crew, until you let them go."
        yield Command(f"Man the {title}", order, "N", hint)
    for engine in sorted(set(state.engines.stand_ins.values())) if state.turn else ():
        if state.setup.engines[engine].side == side and state.crew_of(engine) and not picked:
            title = state.setup.engines[engine].rules.title
            hint = "Those who stood in for its crew can move again next turn."
            yield Command(f"Leave the {title}", StandIn(engine, ()), hint=hint)

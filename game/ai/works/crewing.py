"""Keeping engines manned."""

from collections.abc import Iterator

from game.ai.assault.marching import idle, ordered, some, toward
from game.ai.player import Advice
from game.core.sides import ENEMY, Side
from game.rules.works import crews
from game.rules.works.state import Works

SPARE_MELEE = 1
"""No better fighter is tied to an engine."""


def orders(state: Works, side: Side) -> Iterator[Advice | None]:
    """A silent engine gets a man from where it stands, or from the next place if it is quiet."""
    for engine in crews.short_handed(state, side):
        rules, at = state.setup.engines[engine].rules, state.engines.at[engine]
        silent = not state.crew_of(engine)
        if state.men_at[ENEMY[side]][at] or (rules.carries and not silent):
            continue
        spare = [it for it in state.men_at[side][at] if state.setup.men[it].melee <= SPARE_MELEE]
        if order := crews.filled(state, engine, spare):
            whole = len(order.men) - len(state.stand_ins_of(engine)) == crews.vacancies(
                state, engine
            )
            if silent or whole:
                who = some(state, [it for it in order.men if it not in state.engines.stand_ins])
                yield Advice(order, f"Put {who} to the {rules.title}: it is short of crew.")
        elif silent and rules.blow and state.turn and not state.castle.places[at].outside:
            yield _fetch(state, side, at, rules.title)


def _fetch(state: Works, side: Side, at: str, title: str) -> Advice | None:
    places, enemy = state.castle.places, state.men_at[ENEMY[side]]
    for near in places[at].links:
        if not enemy[near] and not enemy.get(places[near].overhangs or ""):
            men = [it for it in idle(state, side, near) if state.setup.men[it].melee <= SPARE_MELEE]
            if move := toward(state, side, men[-1:], at):
                return ordered(state, move, f"the {title} has no crew")
    return None

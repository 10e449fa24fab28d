"""What must be true of any siege works, beyond what is true of any assault."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.core.sides import SIDES

if TYPE_CHECKING:
    from game.rules.works.state import Works


def faults(state: Works) -> Iterator[str]:
    places = state.castle.places
    if any(list(state.men_at[side]) != list(places) for side in SIDES):
        yield "the men's places are not those of the castle"
        return
    for man, at in enumerate(state.place):
        if at and state.variant.bars(state, man, places[at]):
            yield "a man stands where he cannot"
    if any(
        state.place[man] != state.engines.at.get(tower)
        for man, tower in state.engines.aboard.items()
    ):
        yield "a man is aboard a tower that is elsewhere"
    if not set(state.engines.at.values()) <= places.keys():
        yield "an engine is nowhere"
    if not state.cards.ladders.union(state.engines.bridges) <= state.ladders.keys():
        yield "a bridge or a ladder leads nowhere"
    for side in SIDES:
        if len(state.cards.hands[side]) > len(state.unplayed(side)):
            yield f"the {side} holds more cards than there are"

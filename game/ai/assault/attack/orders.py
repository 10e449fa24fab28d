"""The attacker's move."""

from collections.abc import Iterator

from game.ai.assault import archery
from game.ai.assault.attack import approach, gate, inside, leaving
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Attack
from game.ai.player import Advice
from game.core.sides import ATTACKER
from game.rules.assault.state import Assault


def move(state: Assault, own: Detachment, doctrine: Attack) -> Advice:
    return next(filter(None, _orders(state, own, doctrine)))


def _orders(state: Assault, own: Detachment, doctrine: Attack) -> Iterator[Advice | None]:
    """The most urgent first; None where a thought came to nothing."""
    yield leaving.advice(state, doctrine)
    yield from inside.orders(state, own, doctrine)
    yield from gate.orders(state, own, doctrine)
    yield from approach.orders(state, own, doctrine, gate.set_aside(state, own))
    volleys = archery.volleys(state, ATTACKER, _holding_fire(state, doctrine) | own.others)
    yield archery.end_the_move(state, ATTACKER, volleys)


def _holding_fire(state: Assault, doctrine: Attack) -> set[int]:
    """A man who has shot neither crosses the moat nor swings the ram."""
    attackers, holding = state.men_at[ATTACKER], set[int]()
    if doctrine.archers == "climb":
        holding.update(man for edge in state.castle.of_kind("edge") for man in attackers[edge.id])
    if state.ram and len(hands := attackers[state.ram]) <= state.rules.ram.most_crew and state.crew:
        holding.update(hands)
    return holding

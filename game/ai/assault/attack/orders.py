"""The attacker's move, and whether to leave with the plunder."""

from collections.abc import Iterator

from game.ai.assault import archery
from game.ai.assault.attack import approach, gate, inside
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Attack
from game.ai.assault.estimates import estimates
from game.ai.player import Advice
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted
from game.rules.assault import morale
from game.rules.assault.actions import Sack
from game.rules.assault.state import Assault

TURNS_TO_THE_KEEP = 4


def move(state: Assault, own: Detachment, doctrine: Attack) -> Advice:
    return next(filter(None, _orders(state, own, doctrine)))


def _orders(state: Assault, own: Detachment, doctrine: Attack) -> Iterator[Advice | None]:
    """The most urgent first; None where a thought came to nothing."""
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


def plunder(state: Assault, doctrine: Attack) -> Advice:
    left = counted(state.strength(DEFENDER), "defender")
    risk = 1 - estimates(state.rules).unrelieved(state.turn, state.turn + TURNS_TO_THE_KEEP)
    if doctrine.plunder == "refuse":
        return Advice(Done(), f"Press on: only the keep will do, and it has at most {left}.")
    if risk:
        why = f"{TURNS_TO_THE_KEEP} more turns for the keep run a {risk:.0%} risk of being too late"
        return Advice(Sack(), f"Take the plunder: {why}.")
    nerve = morale.thresholds(state, ATTACKER)[state.tests_taken[ATTACKER] :]
    to_spare = nerve[0] - len(state.setup.army[ATTACKER]) + state.strength(ATTACKER) if nerve else 0
    if (
        doctrine.plunder == "weigh"
        and to_spare > 2 * state.strength(DEFENDER)
        and _has_a_way_in(state)
    ):
        why = f"no relief is near, and {left} would have to kill {to_spare} to test your nerve"
        return Advice(Done(), f"Press on for the keep: {why}.")
    return Advice(
        Sack(), f"Take the plunder: it is a sure victory, and {left} could yet deny you more."
    )


def _has_a_way_in(state: Assault) -> bool:
    """The ram is inside, or no keep's door is shut."""
    castle = state.castle
    shut = any(it.barrier == "keep" and state.is_shut(it.id) for it in castle.doors)
    has_ram = state.ram is not None and not castle.places[state.ram].outside
    return any(place.keep for place in castle.inside) and (has_ram or not shut)

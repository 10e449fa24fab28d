"""One order that brings the whole attacking army on."""

from collections.abc import Iterable, Iterator

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, Side
from game.rules.assault import moving
from game.rules.assault.actions import Advance, Move
from game.rules.assault.castle import Place
from game.rules.assault.state import Assault


def next_move(state: Assault) -> Move | None:
    """The foremost move of an advance that is still to be made."""
    return next(_moves(state), None)


def _moves(state: Assault) -> Iterator[Move]:
    """Each is worked out only when asked for, so that it may use the room left by the last."""
    for kind in ("foot", "edge", "hill", "start"):
        for place in state.castle.of_kind(kind):
            if men := [it for it in state.men_at[ATTACKER][place.name] if it not in state.moved]:
                for group, to in _aims(state, place, men):
                    group = [man for man in group if man not in state.moved]
                    if group and (move := _whole(state, group, to)):
                        yield move


def _whole(state: Assault, men: list[int], to: str) -> Move | None:
    """A move of as many as can go, unless it would take the crew from the ram."""
    march = moving.plan(state, ATTACKER, men, to)
    carrying = len(state.crew) >= state.rules.ram.least_crew and men[0] in state.crew
    if not march.going or (carrying and march.carriers < state.rules.ram.least_crew):
        return None
    return Move(tuple(march.going), to)


def _aims(state: Assault, place: Place, men: list[int]) -> Iterator[tuple[list[int], str]]:
    """Who goes where, the most urgent first."""
    castle, setup = state.castle, state.setup
    near = [castle.places[name] for name in place.links]
    ahead = [it for it in near if it.sides == place.sides]
    crew = [man for man in men if man in state.crew]
    baskets = [man for man in men if man in state.baskets]
    rest = setup.best_first(man for man in men if man not in crew and man not in state.baskets)
    fighters = [man for man in rest if man not in setup.archers]
    if place.kind == "start":
        yield from _each((baskets, crew, rest), [it for it in ahead if it.kind == "hill"])
    elif place.kind == "hill":
        edges = [it for it in ahead if it.kind == "edge"]
        fronts = [it for it in edges if it.gate]
        unfilled = [it for it in fronts if state.needs_earth(it.name)]
        yield from _each([baskets], unfilled or edges)
        yield from _each([crew], [it for it in fronts if it not in unfilled])
        yield from _each([rest], [it for it in edges if not it.gate])
    elif place.kind == "edge" and place.gate and state.needs_earth(place.name):
        yield from _each([rest], [it for it in ahead if it.kind == "edge"])
    elif place.kind == "edge":
        feet = [it for it in ahead if it.kind == "foot" and it.gate == place.gate]
        yield from _each((crew, fighters), feet)
    elif place.gate:
        inside = sorted((it for it in near if not it.outside), key=lambda it: it.kind)
        yield from _each((crew, rest), inside)


def _each(groups: Iterable[list[int]], places: list[Place]) -> Iterator[tuple[list[int], str]]:
    return ((group, place.name) for group in groups for place in places)


def _check(state: Assault, side: Side, advance: Advance) -> None:
    if next_move(state) is None:
        raise IllegalAction("Nobody who has yet to move can advance.")


def bring_on(play: Play[Assault], side: Side, advance: Advance) -> None:
    for move in _moves(play.state):
        moving.move_men(play, side, move)


ADVANCE = Order(Advance, _check, bring_on)

"""One order that brings the whole attacking army on."""

from collections.abc import Container, Iterable, Iterator

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, Side
from game.rules.assault import moving
from game.rules.assault.actions import Advance, Move
from game.rules.assault.state import Assault
from game.rules.castle.model import Castle
from game.rules.castle.places import Place

_BEFORE_THE_MOAT = ("start", "hill", "edge")


def next_move(state: Assault, but: Container[int] = ()) -> Move | None:
    """The foremost move of an advance that is still to be made, by any men `but` these."""
    return next(_moves(state, but), None)


def ram_is_stranded(state: Assault, baskets: Iterable[int]) -> bool:
    """Whether the moat at the gate still needs earth, and no basket is coming on the ram's side."""
    places = state.castle.places
    if state.ram is None or places[state.ram].kind not in _BEFORE_THE_MOAT:
        return False
    sides = places[state.ram].sides
    fronts = [it for it in state.castle.of_kind("edge") if it.gate and it.sides == sides]
    coming = any(places[state.place_of(man)].sides == sides for man in baskets)
    return bool(fronts) and not coming and all(state.needs_earth(it.id) for it in fronts)


def _moves(state: Assault, but: Container[int] = ()) -> Iterator[Move]:
    """Each is worked out only when asked for, so that it may use the room left by the last."""
    for kind in ("foot", "edge", "hill", "start"):
        for place in state.castle.of_kind(kind):
            there = state.men_at[ATTACKER][place.id]
            if men := [it for it in there if it not in state.moved and it not in but]:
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
    near = [castle.places[at] for at in place.links]
    ahead = [it for it in near if it.sides == place.sides]
    crew = [man for man in men if man in state.crew]
    baskets = [man for man in men if man in state.baskets]
    rest = setup.best_first(man for man in men if man not in crew and man not in state.baskets)
    fighters = [man for man in rest if man not in setup.archers]
    if place.sides not in castle.fronts and place.kind != "foot":
        yield from _each((baskets, crew, fighters), _round_to_a_front(castle, place))
    if place.kind == "start":
        yield from _each((baskets, crew, rest), [it for it in ahead if it.kind == "hill"])
    elif place.kind == "hill":
        edges = [it for it in ahead if it.kind == "edge"]
        fronts = [it for it in edges if it.gate and not state.needs_earth(it.id)]
        yield from _each([baskets], _for_baskets(state, edges))
        yield from _each([crew], fronts)
        yield from _each([rest], [it for it in edges if not it.gate])
    elif place.kind == "edge":
        feet = [it for it in ahead if it.kind == "foot"]
        for foot in [it for it in feet if it.gate == place.gate] or feet:
            yield crew, foot.id
            unmoved = [man for man in fighters if man not in state.moved]
            yield unmoved[: _room_beside_the_ram(state, foot)], foot.id
        if place.gate:  # It is the only road for the baskets and the ram, so nobody lingers.
            aside = [it for it in ahead if it.kind == "edge" and not it.gate]
            waiting = () if state.needs_earth(place.id) or _ram_is_due(state) else fighters
            yield from _each([[man for man in rest if man not in waiting]], aside)
    elif place.gate or not castle.gaps.keys().isdisjoint(place.links):
        inside = sorted((it for it in near if not it.outside), key=lambda it: it.kind)
        yield from _each((crew, rest), inside)


def _round_to_a_front(castle: Castle, place: Place) -> list[Place]:
    """Where water bars the way, the next place towards a side where it does not."""
    fronts = [castle.moves_to(it.id) for it in castle.of_kind("edge") if it.sides in castle.fronts]

    def distance(at: str) -> int:
        return min((moves[at] for moves in fronts if at in moves), default=0)

    near = [castle.places[at] for at in place.links if distance(at) < distance(place.id)]
    return [it for it in near if it.kind == place.kind and not it.gate]


def _for_baskets(state: Assault, edges: list[Place]) -> list[Place]:
    """The moat at a gate is filled first. Baskets that are not needed there keep out of its way."""
    unfilled = [it for it in edges if it.gate and state.needs_earth(it.id)]
    return unfilled or [it for it in edges if not it.gate]


def _ram_is_due(state: Assault) -> bool:
    """Whether it is manned, and has yet to cross the moat."""
    kind = state.castle.places[state.ram].kind if state.ram else None
    return bool(state.crew) and kind in _BEFORE_THE_MOAT


def _room_beside_the_ram(state: Assault, foot: Place) -> int:
    kept = len(state.crew) if foot.gate and _ram_is_due(state) else 0
    return max(0, state.room_in(foot.id) - kept)


def _each(groups: Iterable[list[int]], places: list[Place]) -> Iterator[tuple[list[int], str]]:
    return ((group, place.id) for group in groups for place in places)


def _check(state: Assault, side: Side, advance: Advance) -> None:
    if next_move(state) is None:
        raise IllegalAction("Nobody who has yet to move can advance.")


def bring_on(play: Play[Assault], side: Side, advance: Advance) -> None:
    for move in _moves(play.state):
        moving.move_men(play, side, move)


ADVANCE = Order(Advance, _check, bring_on)

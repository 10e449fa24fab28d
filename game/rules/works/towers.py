"""Siege towers carry a unit to the wall, and drop a bridge on it."""

from collections.abc import Iterator, Sequence
from math import dist

from game.board.grid import flood
from game.core.errors import IllegalAction
from game.core.machine import Action, Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import advance, checks, victory
from game.rules.assault.actions import Advance
from game.rules.castle.places import RINGS
from game.rules.works import charging, engines
from game.rules.works.actions import Embark, Haul
from game.rules.works.events import Hauled
from game.rules.works.state import Works


def rolling(state: Works) -> list[int]:
    """The siege towers that have yet to reach a wall."""
    return [
        engine
        for engine in sorted(state.engines.at)
        if state.setup.engines[engine].rules.carries and engine not in state.engines.docked
    ]


def cannot_embark(state: Works, tower: int, man: int) -> str | None:
    if state.engines.aboard.get(man) == tower:
        return None
    if trait := state.is_(man, "colossal", "cavalry"):
        return f"That {state.setup.men[man].title} is {trait}, and cannot ride in a tower."
    if state.place[man] != state.engines.at[tower]:
        return f"The tower stands at the {state.name_of(state.engines.at[tower])}."
    if man in state.baskets or man in state.crew:
        return "A man cannot board with a full basket or the ram in his hands."
    busy = man in state.moved or man in state.locked() or man in state.climbers()
    return state.variant.forbids(state, man, "move") or (
        "Boarding is a man's move." if busy else None
    )


def best_unit(state: Works, tower: int, among: Sequence[int]) -> tuple[int, ...]:
    able = state.setup.best_first(man for man in among if not cannot_embark(state, tower, man))
    return tuple(able[: state.setup.engines[tower].rules.carries])


def embark(state: Works, tower: int, men: Sequence[int]) -> None:
    for man in state.riders_of(tower):
        del state.engines.aboard[man]
    state.engines.aboard |= dict.fromkeys(men, tower)
    if state.turn:
        state.moved.update(men)


def cannot_haul(state: Works, tower: int, to: str) -> str | None:
    origin, castle = state.engines.at[tower], state.castle
    if tower in state.engines.hauled:
        return "The tower has already moved."
    if not (crew := state.crew_of(tower)):
        return "The tower has no crew left to push it."
    links = castle.places[origin].links.get(to, ())
    if not links or not castle.places[to].outside:
        return f"The tower cannot reach the {state.name_of(to)} in one move."
    if not links[0].ram or (links[0].moat and not state.is_filled(origin)):
        return "A tower crosses the moat only where baskets have filled it."
    if castle.places[to].kind == "foot" and not free_crenels(state, to):
        return f"There is no wall above the {state.name_of(to)} with room for its bridge."
    if state.room_in(to) < len(crew) + len(state.riders_of(tower)):
        return f"There is no room for the tower and its men at the {state.name_of(to)}."
    return None


def free_crenels(state: Works, foot: str) -> list[int]:
    walk = state.castle.walk_above.get(foot)
    crenels = state.castle.crenels
    return [
        it for it in (walk.crenels if walk else ()) if crenels[it].below and it not in state.ladders
    ]


def bridge_at(state: Works, foot: str, aim: int | None) -> tuple[int, ...]:
    """The crenels that a bridge would lie on. With no aim, those before the filled moat."""
    castle, free = state.castle, free_crenels(state, foot)
    if aim is None:
        earth = [tile for it in castle.stretches.values() if it.foot == foot for tile in it.tiles]
        ground = earth or castle.places[foot].tiles
        aim = min(free, key=lambda it: sum(dist(castle.crenels[it].tile, tile) for tile in ground))
    span = flood([aim], lambda it: (at for at in castle.crenels[it].beside if at in free))
    return tuple(span)[: state.rules.siegecraft.bridge]


def next_hauls(state: Works) -> Iterator[Haul]:
    """Each tower's step straight towards the wall."""
    places = state.castle.places
    for tower in rolling(state):
        origin = places[state.engines.at[tower]]
        ahead = [
            place.id
            for place in map(places.__getitem__, origin.links)
            if place.outside and place.sides == origin.sides and not place.gate
            if RINGS.index(place.kind) > RINGS.index(origin.kind)
        ]
        yield from [Haul(tower, to) for to in ahead if not cannot_haul(state, tower, to)][:1]


def options(state: Works) -> Iterator[Action]:
    for tower in rolling(state):
        place = state.engines.at[tower]
        links = state.castle.places[place].links
        yield from (Haul(tower, to) for to in links if not cannot_haul(state, tower, to))
        if state.riders_of(tower):
            yield Embark(tower, ())
        elif tower not in state.engines.hauled:
            unit = best_unit(state, tower, state.men_at[ATTACKER][place])
            yield from [Embark(tower, unit)] if unit else []


def can_advance(state: Works) -> bool:
    return any(next_hauls(state)) or advance.next_move(state) is not None


def _own_tower(state: Works, side: Side, tower: int) -> None:
    engines.own_engine(state, side, tower)
    if side == DEFENDER or not state.setup.engines[tower].rules.carries:
        raise IllegalAction("Only a siege tower moves, or carries men.")
    if tower in state.engines.docked:
        raise IllegalAction("That tower has dropped its bridge, and stays where it is.")


def _check_embarking(state: Works, side: Side, order: Embark) -> None:
    _own_tower(state, side, order.engine)
    if order.men:
        checks.own_men(state, side, order.men)
    if len(order.men) > (room := state.setup.engines[order.engine].rules.carries):
        raise IllegalAction(f"The tower carries only {checks.count_of_men(room)}.")
    for man in order.men:
        checks.refuse_if(cannot_embark(state, order.engine, man))


def _check_haul(state: Works, side: Side, order: Haul) -> None:
    _own_tower(state, side, order.engine)
    checks.known_place(state, order.to)
    checks.refuse_if(cannot_haul(state, order.engine, order.to))
    if order.crenel is not None and order.crenel not in free_crenels(state, order.to):
        raise IllegalAction("The bridge cannot be dropped on that crenel.")


def _haul(play: Play[Works], side: Side, order: Haul) -> None:
    state, (tower, to) = play.state, (order.engine, order.to)
    riders = state.setup.best_first(state.riders_of(tower))
    men = state.crew_of(tower) + riders
    state.engines.at[tower] = to
    state.engines.hauled |= {tower}
    for man in men:
        state.put(man, to)
    at_wall = state.castle.places[to].kind == "foot"
    bridge = bridge_at(state, to, order.crenel) if at_wall else ()
    play.emit(Hauled(engine=tower, to=to, bridge=bridge))
    if not bridge:
        return
    state.engines.docked |= {tower}
    for crenel in bridge:
        state.engines.bridges[crenel], state.ladders[crenel] = tower, ()
    charging.charge(play, tower, bridge)
    victory.end_if_wiped_out(play)


def _check_advance(state: Works, side: Side, order: Advance) -> None:
    if not can_advance(state):
        raise IllegalAction("Nobody who has yet to move can advance.")


def _advance(play: Play[Works], side: Side, order: Advance) -> None:
    for haul in next_hauls(play.state):
        _haul(play, side, haul)
        if play.result:
            return
    advance.bring_on(play, side, order)


EMBARK: Order[Works, Embark] = Order(
    Embark, _check_embarking, lambda play, side, order: embark(play.state, order.engine, order.men)
)
HAUL = Order(Haul, _check_haul, _haul)
ADVANCE = Order(Advance, _check_advance, _advance)

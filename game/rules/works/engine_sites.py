"""Once a side's men are set up, it puts its engines down."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import ATTACKER, ENEMY, Side
from game.rules.assault import baskets, checks, moving
from game.rules.castle.places import Place
from game.rules.works import engines, towers
from game.rules.works.actions import SiteEngine
from game.rules.works.state import Works


def engines_of(state: Works, side: Side) -> list[int]:
    return [index for index, engine in enumerate(state.setup.engines) if engine.side == side]


def cannot_site(state: Works, engine: int, place: Place) -> str | None:
    side, _, rules, crew = state.setup.engines[engine]
    if state.engines.at.get(engine) == place.id:
        return f"The {rules.title} stands there already."
    if side == ATTACKER and place.kind != "start":
        return "Engines are set up on a start line."
    if side != ATTACKER and place.kind not in ("roof", "courtyard"):
        return "The defenders' engines stand on a roof or in the courtyard."
    if rules.bolt and place.kind == "courtyard" and state.castle.of_kind("roof"):
        return f"A {rules.title} shoots flat, so it needs a roof to stand on."
    if place.kind == "roof" and place.id in state.engines.at.values():
        return "A roof bears only one engine."
    if state.room_in(place.id) < len(crew):
        return f"There is no room for its crew at the {place.name}."
    return None


def sites_for(state: Works, engine: int) -> list[Place]:
    return [
        place for place in state.castle.places.values() if not cannot_site(state, engine, place)
    ]


def site_all(play: Play[Works], side: Side) -> None:
    """Where they can do most good. An engine with nowhere to stand leaves its crew to fight."""
    state = play.state
    for engine in engines_of(state, side):
        if sites := sites_for(state, engine):
            _site(state, engine, max(sites, key=lambda it: _appeal(state, engine, it)).id)
            continue
        places = [it for it in state.castle.places.values() if not moving.barred(state, side, it)]
        for man in state.setup.engines[engine].crew:
            place = max(places, key=lambda it: (state.room_in(it.id) > 0, not it.crenels))
            free = (crenel for crenel in place.crenels if state.at_crenel[crenel] is None)
            state.put(man, place.id, next(free, None))


def options(state: Works, side: Side) -> Iterator[Action]:
    yield Done()
    for engine in engines_of(state, side):
        if engine in state.engines.at:
            yield from (SiteEngine(engine, place.id) for place in sites_for(state, engine))


def _appeal(state: Works, engine: int, place: Place) -> float:
    side, _, rules, _ = state.setup.engines[engine]
    castle = state.castle
    if side == ATTACKER:
        walls = [len(it.crenels) for it in castle.of_kind("walk") if it.sides == place.sides]
        appeal = min(max(walls, default=0), 7) * (1.0 + len(state.men_at[side][place.id]))
        # A tower keeps away from a wall that is being brought down, or has a tower already.
        there = (
            state.setup.engines[it].rules for it, at in state.engines.at.items() if at == place.id
        )
        taken = rules.carries and any(not it.bolt for it in there)
        return appeal / 100 if taken else appeal
    if not rules.bolt:
        return place.kind == "courtyard"
    facing = [it for it in castle.of_kind("start") if not set(it.sides).isdisjoint(place.sides)]
    return sum(len(state.men_at[ENEMY[side]][start.id]) for start in facing)


def _site(state: Works, engine: int, place: str) -> None:
    _, _, rules, crew = state.setup.engines[engine]
    left = state.engines.at.get(engine)
    towers.embark(state, engine, ())
    state.engines.at[engine] = place
    for man in crew:
        state.put(man, place)
    if rules.carries:
        _gather_men(state, engine, left)


def _gather_men(state: Works, tower: int, left: str | None) -> None:
    """The best there board it and the worst take baskets, from other start lines if need be."""
    place, castle = state.engines.at[tower], state.castle
    gate_sides = [foot.sides for foot in castle.of_kind("foot") if foot.gate]
    others = [state.engines.at[it] for it in towers.rolling(state)]
    if left and left not in others and castle.places[left].sides not in gate_sides:
        state.baskets.difference_update(state.men_at[ATTACKER][left])
    edges = castle.ring("edge", castle.places[place].sides[0])
    wanted = state.rules.siegecraft.tower_baskets * any(state.needs_earth(it.id) for it in edges)
    wanted = max(0, wanted - len(state.baskets.intersection(state.men_at[ATTACKER][place])))
    geared = state.baskets.union(state.crew, state.tied(ATTACKER))
    free = [
        it
        for it in state.variant.deployable(state, ATTACKER)
        if it not in geared and not state.variant.forbids(state, it, "climb")
    ]
    nearest = state.setup.best_first(free)[::-1]
    nearest.sort(key=lambda it: (state.place[it] != place, state.place[it] != left))
    for man in nearest[: wanted + state.setup.engines[tower].rules.carries]:
        if state.place[man] != place and state.room_in(place):
            state.put(man, place)
    towers.embark(state, tower, towers.best_unit(state, tower, state.men_at[ATTACKER][place]))
    able = (it for it in nearest if state.place[it] == place and not baskets.cannot_fill(state, it))
    state.baskets.update(list(able)[:wanted])


def _check(state: Works, side: Side, order: SiteEngine) -> None:
    if order.engine in engines_of(state, side) and order.engine not in state.engines.at:
        raise IllegalAction("There was nowhere for that engine to stand.")
    engines.own_engine(state, side, order.engine)
    checks.refuse_if(cannot_site(state, order.engine, checks.known_place(state, order.place)))


SITE: Order[Works, SiteEngine] = Order(
    SiteEngine, _check, lambda play, side, order: _site(play.state, order.engine, order.place)
)

"""Where the fighting is: what the camera frames, who fights whom, and how many stand where."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from math import dist, inf
from typing import TypeVar

from game.client.contract.shapes import Focus, Link, Point, Tag, central, centre, worn_by
from game.client.modes.assault import landmarks, odds
from game.client.modes.assault.pieces import figure
from game.client.modes.assault.stands import LADDER_LENGTH, Stands
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.words import counted
from game.rules.assault.actions import Fight, men_in
from game.rules.assault.state import Assault

A = TypeVar("A", bound=Assault)
_CROWD = 6
"""Fewer than this are counted at a glance."""
_APART = 3.1
"""Tiles between two men of one crowd, at most: a ladder or an engine may part them."""
_MARGIN = 0.75
_ACROSS = 2.6
"""Tiles between two fighters who have masonry between them."""


def focus(stands: Stands, state: Assault) -> Focus:
    """The castle, the ram and all who have come as far as the moat. It closes in at the walls.

    It is the same in every step, so that the camera has no cause to shift between two.
    """
    if not state.turn:
        return Focus()
    places = state.castle.places
    kinds = {man: places[state.place_of(man)].kind for man in stands.at}
    far = {man for man, kind in kinds.items() if kind in ("start", "hill")}.difference(state.crew)
    points = [at for man, at in stands.at.items() if man not in far]
    left_out = _idle_outworks(state) if far else set()
    points += [centre(it.tile) for it in state.castle.crenels if it.walk not in left_out]
    if left_out:  # The view would close in, and lose the towers on that side.
        points += [centre(tile) for it in state.castle.of_kind("roof") for tile in it.tiles]
    points += [stands.ground.up_ladder(it, LADDER_LENGTH - 1) for it in state.ladders]
    rest = [at for man, at in stands.at.items() if man in far]
    attackers = (kind for man, kind in kinds.items() if man in state.setup.army[ATTACKER])
    if {"start", "hill", "edge"}.issuperset(attackers):  # Until then, every man is in view.
        ram = [stands.ram[0]] if stands.ram else []
        points += [centre(it.tile) for it in state.castle.crenels if it.walk in left_out]
        return Focus(points, [*rest, *ram], _MARGIN, readable_rows=inf)
    return Focus(points, [*rest, *landmarks.riders(stands.ground, state)], _MARGIN)


def _idle_outworks(state: Assault) -> set[str]:
    """The walls of a barbican that nobody holds or comes at: they would crowd men out of view."""
    places, idle = state.castle.places, set()
    held = {at for side in SIDES for at, men in state.men_at[side].items() if men}
    beset = {it for at in held if places[at].outside for it in places[at].sides}
    for yard in sorted(state.castle.of_kind("courtyard"), key=lambda it: len(it.tiles))[:-1]:
        walks = {at for at in yard.links if places[at].crenels}
        sides = {it for at in walks for it in places[at].sides}
        if yard.plunder is not None and held.isdisjoint({yard.id, *walks}) and not sides & beset:
            idle |= walks
    return idle


def links(fights: Iterable[Fight], stands: Stands, state: Assault) -> Iterator[Link]:
    for fight in fights:
        if all(man in stands.at for man in fight.attackers + fight.defenders):
            losers = odds.losers(state, fight)
            kills = float(losers.get(DEFENDER, 0)), float(losers.get(ATTACKER, 0))
            yield Link(fight.attackers, fight.defenders, kills)


def paired(stands: Stands, state: A, fights: Iterable[Fight]) -> A | None:
    """A position to draw, in which these men face each other. None if they do already."""
    wanted = {it[:2]: it for it in fights}
    if wanted.keys() <= {it[:2] for it in stands.fights}:
        return None
    men = men_in(wanted.values())
    kept = [it for it in stands.fights if men.isdisjoint(it.attackers + it.defenders)]
    twin = state.copy()
    twin.fights = tuple(sorted([*kept, *wanted.values()]))
    return twin


def crossed_swords(stands: Stands, state: Assault) -> Iterator[tuple[Fight, Point]]:
    """Each fight across a tower or a gate, and the point half way."""
    for fight in (it for it in stands.fights if odds.spans_two_walks(state, it)):
        pairs = (
            it for it in product(fight.attackers, fight.defenders) if stands.at.keys() >= {*it}
        )
        far = [it for it in pairs if dist(stands.at[it[0]], stands.at[it[1]]) > _ACROSS]
        if far:
            yield fight, stands.middle(far[0])


def meetings(stands: Stands, state: Assault) -> Iterator[Tag]:
    """Men who fight from far apart need a word, or it seems a slip."""
    gates = [centre(*it.tiles) for it in state.castle.doors if it.barrier == "gate"]
    for _, at in crossed_swords(stands, state):
        what = "gate" if any(dist(at, it) < _ACROSS for it in gates) else "tower"
        yield Tag(at, f"a fight across the {what}", "quiet", minor=True)


def counts(stands: Stands, state: Assault) -> Iterator[Tag]:
    """Of each crowd out of the fighting, and of the attackers at each height of a wall."""
    idle, castle = stands.at.keys() - stands.ladder_of - stands.fighting, state.castle
    for side in SIDES:
        for place, men in state.men_at[side].items():
            if len(men) < 2 or not stands.at.keys() >= {*men}:
                continue
            rearward = partial(dist, stands.ground.front[place])
            for doing, bridged in (("climbing", False), ("on the bridge", True)):
                going_up = (it for it in men if it in stands.ladder_of)
                at = [stands.at[it] for it in going_up if stands.on_a_bridge(it) == bridged]
                if len(at) > 1:
                    yield Tag(max(at, key=rearward), f"{len(at)} {doing}", side, minor=not bridged)
            if castle.places[place].crenels:
                # Only beside climbers is it hard to see who is up.
                if side == ATTACKER and any(map(state.ladders.get, castle.places[place].crenels)):
                    middle = central([stands.at[it] for it in sorted(idle & {*men}) or men])
                    yield Tag(middle, f"{len(men)} on the wall", side, minor=True)
            elif len(men) >= _CROWD:
                walk = castle.walk_above.get(place)
                below = " below" * bool(side == ATTACKER and walk and state.men_at[side][walk.id])
                for crowd in _crowds([stands.at[man] for man in men if man in idle]):
                    if len(crowd) >= _CROWD:
                        words = counted(len(crowd)) + below
                        yield Tag(max(crowd, key=rearward), words, side, minor=True)


def _crowds(men: list[Point]) -> Iterator[list[Point]]:
    while men:
        crowd = [men.pop()]
        for one in crowd:
            crowd += [it for it in men if dist(it, one) <= _APART]
            men = [it for it in men if dist(it, one) > _APART]
        yield crowd


def troops(state: Assault, side: Side) -> list[tuple[str, str]]:
    setup = state.setup
    men = setup.best_first(state.living(side))
    kinds = Counter((figure(setup, man), setup.men[man].title) for man in men)
    return [(worn_by(picture, side), counted(n, title)) for (picture, title), n in kinds.items()]

"""Unengaged men get off a falling wall, to the refuge that their player picks."""

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import SIDES, Side
from game.rules.assault import checks, moving, walks
from game.rules.works import units
from game.rules.works.actions import Scramble
from game.rules.works.events import Scrambled
from game.rules.works.state import Works


def refuges(state: Works, side: Side, wall: str) -> dict[str, moving.Progress]:
    """Who would get to each place that any of them can reach, with pieces before stairs."""
    part, places = state.castle.parts[wall], state.castle.places
    if not (men := state.setup.best_first(state.men_on(part, side))):
        return {}
    # It is no move of theirs: it needs no move left, and it uses none up.
    fresh, walk = state.copy(), part.places[0]
    fresh.moved = set()
    shaky = [state.castle.parts[it].top for it in state.falling]
    near = sorted(places[walk].links, key=lambda at: places[at].kind == "courtyard")
    marches = {walk: _along_the_walk(state, side, men, wall)}
    marches |= {to: moving.plan(fresh, side, men, to) for to in near if to not in shaky}
    return {to: march for to, march in marches.items() if march.going}


def _along_the_walk(state: Works, side: Side, men: list[int], wall: str) -> moving.Progress:
    """To the other sections: in the bombardment, only to those that are sound."""
    march, section_at = moving.Progress(passed=state.passed.copy()), state.castle.section_at
    shunned = {wall, *state.falling, *(() if state.turn else state.damage.points)}
    for man in men:
        start = state.crenel[man]
        assert start is not None
        safe = [it for it in walks.reach(state, side, start) if section_at[it].id not in shunned]
        if (crenel := walks.nearest_free(state, safe, None, march.going.values())) is not None:
            march.going[man] = crenel
    return march


def choosers(state: Works, wall: str) -> list[Side]:
    """The sides whose men on a wall section have more than one refuge."""
    if state.rules.ruin.collapse != "scramble":
        return []
    part = state.castle.parts[wall]
    free = (it for it in SIDES if not units.are_engaged(state, it, state.men_on(part, it)))
    return [side for side in free if len(refuges(state, side, wall)) > 1]


def options(state: Works, side: Side) -> list[Scramble]:
    return [Scramble(to) for to in refuges(state, side, state.falling[0])]


def flee(play: Play[Works], side: Side, wall: str, to: str) -> None:
    march = refuges(play.state, side, wall)[to]
    play.state.passed = march.passed
    for man, crenel in march.going.items():
        play.state.put(man, to, crenel)
    play.emit(Scrambled(side=side, who=tuple(march.going), to=to))


def _check(state: Works, side: Side, order: Scramble) -> None:
    checks.known_place(state, order.to)
    if order not in options(state, side):
        raise IllegalAction(
            f"None of them can get to the {state.name_of(order.to)} before the wall falls."
        )


def _scramble(play: Play[Works], side: Side, order: Scramble) -> None:
    flee(play, side, play.state.falling[0], order.to)


SCRAMBLE = Order(Scramble, _check, _scramble)

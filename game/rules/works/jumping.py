"""Men stranded aloft, with no way down and no enemy in reach, may be ordered to jump."""

from collections.abc import Iterator

from game.board.grid import flood
from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import Side
from game.rules.assault import checks, moving, victory
from game.rules.assault.events import Moved
from game.rules.works import units
from game.rules.works.actions import Jump
from game.rules.works.state import Works
from game.rules.works.variant import ALOFT

Spot = int | str
"""A crenel, or a place that has none."""


def stranded_with(state: Works, man: int) -> list[int]:
    """His unit, if it is stranded: the men of his place who are cut off with him."""
    place, side = state.place_of(man), state.setup.men[man].side
    if not state.castle.gaps or state.castle.places[place].kind not in ALOFT:
        return []
    if not (reach := _cut_off_at(state, _spot_of(state, man))):
        return []
    there = [it for it, at in enumerate(state.place) if at and _spot_of(state, it) in reach]
    if any(it not in state.setup.army[side] for it in there):
        return []
    free = [it for it in there if state.place[it] == place and it not in state.moved]
    unit = [
        it
        for it in free
        if not state.variant.forbids(state, it, "move") and it not in state.locked()
    ]
    return unit if man in unit else []


def landings(state: Works, side: Side, unit: list[int]) -> list[str]:
    """The ground beside the part, where there is room."""
    places = state.castle.places
    part = state.castle.part_under(state.place_of(unit[0]), state.crenel[unit[0]])
    beside = dict(part.touches) if part else {}
    near = [at for at in beside if at in places] + [
        gap
        for gap, fallen in state.castle.gaps.items()
        if (part and fallen.places == part.places) or beside.keys() & fallen.places
    ]
    return [
        at
        for at in near
        if places[at].kind not in ALOFT and not moving.barred(state, side, places[at])
        if state.room_in(at) >= len(unit) and not state.variant.bars(state, unit[0], places[at])
    ]


def damage_of(state: Works, man: int) -> int:
    rules, on_wall = state.rules.ruin, state.crenel[man] is not None
    return rules.jump_damage if on_wall else rules.tower_jump_damage


def options(state: Works, side: Side) -> Iterator[Jump]:
    met: set[int] = set()
    for man in state.living(side) if state.castle.gaps and side not in state.troops.jumped else ():
        if man not in met and (unit := stranded_with(state, man)):
            met.update(unit)
            yield from (Jump(man, to) for to in landings(state, side, unit))


def _spot_of(state: Works, man: int) -> Spot:
    crenel = state.crenel[man]
    return state.place_of(man) if crenel is None else crenel


def _cut_off_at(state: Works, start: Spot) -> set[Spot]:
    """All that he can reach; or nothing, if he can reach the ground."""
    castle, grounded = state.castle, False

    def onward(spot: Spot) -> list[Spot]:
        nonlocal grounded
        place = castle.places[spot if isinstance(spot, str) else castle.crenels[spot].walk]
        if grounded := grounded or place.kind not in ALOFT:
            return []
        near: list[Spot] = [] if isinstance(spot, str) else list(castle.crenels[spot].beside)
        for to, links in place.links.items():
            leaving = (link for link in links if link.leaves_by in (None, spot))
            near += [to if link.enters_by is None else link.enters_by for link in leaving]
        return near

    reach = flood([start], onward)
    return set() if grounded else set(reach)


def _check(state: Works, side: Side, order: Jump) -> None:
    checks.own_men(state, side, (order.man,))
    checks.known_place(state, order.to)
    if side in state.troops.jumped:
        raise IllegalAction("Only one unit may be ordered to jump in a turn.")
    if not (unit := stranded_with(state, order.man)):
        raise IllegalAction("Only men with no way down, and no enemy in reach, will jump.")
    if order.to not in landings(state, side, unit):
        raise IllegalAction(f"They cannot land at the {state.name_of(order.to)}.")


def _jump(play: Play[Works], side: Side, order: Jump) -> None:
    state = play.state
    unit, damage = stranded_with(state, order.man), damage_of(state, order.man)
    state.troops.jumped += (side,)
    if not units.takes_heart(play, unit, before_jump=True):
        return
    state.moved.update(unit)
    for man in unit:
        state.put(man, order.to)
    play.emit(Moved(side=side, who=tuple(unit), to=order.to))
    units.damage_unit(play, unit, damage)
    victory.end_if_wiped_out(play)


JUMP = Order(Jump, _check, _jump)

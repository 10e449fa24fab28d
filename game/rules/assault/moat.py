"""Step 3: men who stood still at the moat's edge test their nerve to cross it."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, Side
from game.rules.assault import checks, ground, rolls, shooting, victory
from game.rules.assault.actions import CrossMoat, Group
from game.rules.assault.events import MoatTested
from game.rules.assault.state import Assault


def feet_across(state: Assault, edge: str) -> list[str]:
    """The wall feet that lie across the moat from a place."""
    return [at for at, links in state.castle.places[edge].links.items() if links[0].moat]


def cannot_cross(state: Assault, man: int) -> str | None:
    if not feet_across(state, state.place_of(man)):
        return "Only men at the moat's edge can cross it."
    if man in state.moved or man in state.shot:
        return (
            state.variant.forbids(state, man, "move")
            or "Crossing is a man's move: he must not have moved or shot this turn."
        )
    return "The ram's crew cannot take it across the moat." if man in state.crew else None


def waiting(state: Assault) -> dict[str, list[int]]:
    """The men who may test, at each edge."""
    found = {}
    for edge in state.castle.of_kind("edge"):
        if (men := state.men_at[ATTACKER][edge.id]) and feet_across(state, edge.id):
            busy = state.moved.union(state.shot, state.crew)
            if ready := [man for man in men if man not in busy]:
                found[edge.id] = ready
    return found


def has_choice(state: Assault) -> bool:
    men = [man for men in waiting(state).values() for man in men]
    if men and state.archers_stand_by and state.setup.archers.issuperset(men):
        return bool(proposal(state).groups)
    return bool(men)


def grouped(state: Assault, men: list[int]) -> CrossMoat:
    """Groups for as many of the men as there is room for, spread along the walls."""
    castle, size = state.castle, state.rules.moat.group
    at_edges: dict[str, list[int]] = {}
    for man in state.setup.best_first(men):
        at_edges.setdefault(state.place_of(man), []).append(man)
    groups, room = [], {foot.id: state.room_in(foot.id) for foot in castle.of_kind("foot")}

    def crowding(foot: str) -> float:
        return (len(castle.places[foot].tiles) - room[foot]) / castle.frontage(foot)

    for edge, left in at_edges.items():
        feet = [foot for foot in feet_across(state, edge) if castle.frontage(foot)]
        while left and (feet := [foot for foot in feet if room[foot]]):
            foot = min(feet, key=crowding)
            count = min(size, room[foot], len(left))
            groups.append(Group(tuple(left[:count]), foot))
            left, room[foot] = left[count:], room[foot] - count
    return CrossMoat(tuple(groups))


def proposal(state: Assault) -> CrossMoat:
    """All but the men at the gate, and but the archers while there are others to climb."""
    archers, places = state.setup.archers, state.castle.places
    going = []
    for edge, men in waiting(state).items():
        if not places[edge].gate:
            spared = archers if _has_fighters(state, places[edge].sides) else frozenset()
            going += [man for man in men if man not in spared and man not in state.baskets]
    return grouped(state, going)


def options(state: Assault, side: Side) -> Iterator[CrossMoat]:
    yield (proposed := proposal(state))
    everyone = grouped(state, [man for men in waiting(state).values() for man in men])
    yield from (order for order in dict.fromkeys((everyone, CrossMoat())) if order != proposed)


def _has_fighters(state: Assault, sides: tuple[str, ...]) -> bool:
    archers, places = state.setup.archers, state.castle.places
    return any(
        men and places[at].sides == sides and not archers.issuperset(men)
        for at, men in state.men_at[ATTACKER].items()
    )


def _check(state: Assault, side: Side, order: CrossMoat) -> None:
    checks.own_men(state, side, *(group.men for group in order.groups))
    sent: dict[str, int] = {}
    for men, to in order.groups:
        checks.known_place(state, to)
        if len(men) > state.rules.moat.group:
            raise IllegalAction(
                f"A group is at most {checks.count_of_men(state.rules.moat.group)}."
            )
        for man in men:
            checks.refuse_if(cannot_cross(state, man))
            if to not in feet_across(state, state.place_of(man)):
                raise IllegalAction(
                    f"The {state.name_of(to)} is not across the moat from these men."
                )
        sent[to] = sent.get(to, 0) + len(men)
        if sent[to] > (room := state.room_in(to)):
            raise IllegalAction(
                f"The {state.name_of(to)} has room for only {room} more."
                if room
                else f"The {state.name_of(to)} is full."
            )


def _test(play: Play[Assault], side: Side, order: CrossMoat) -> None:
    state = play.state
    for men, to in order.groups:
        morale = tuple([ground.nerve_to_cross(state, man, to) for man in men])
        dice, crossed = throw(
            play.dice_for("moat", state.place_of(men[0])), rolls.who_crosses, morale
        )
        play.emit(MoatTested(dice=dice, morale=morale, crossed=crossed, who=men, to=to))
        for man, across in zip(men, crossed, strict=True):
            if across:
                state.put(man, to)
                state.moved.add(man)
            elif not shooting.cannot_shoot(state, man):
                for at in shooting.targets(state, side, state.place_of(man))[:1]:
                    shooting.loose(play, side, [man], at)
    victory.end_if_wiped_out(play)


CROSS_MOAT = Order(CrossMoat, _check, _test, ends_step=True)

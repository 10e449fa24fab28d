"""The veteran sets giants and trolls at whatever opens soonest, and keeps them off his keep."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.assault.marching import idle, ordered, send, toward
from game.ai.player import Advice
from game.ai.works import aiming
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import moat
from game.rules.assault.actions import CrossMoat, Group
from game.rules.works.state import Works

DANGER = 3
"""The blows that a keep has left in it, when men are spent to save it."""
MOST_BLOWS = 6
"""A monster who would need more is better used as a fighter."""


def goals(state: Works) -> dict[int, str]:
    """The wall foot that each is bound for, until there is a way in on his side."""
    castle, found = state.castle, {}
    if not state.setup.smashers:
        return {}
    breaks = (castle.parts[it] for it, _ in state.damage.suffered if state.damage.is_open(it))
    opened = {side for it in breaks for side in it.sides}
    for man in state.setup.smashers:
        at, blow = state.place[man], state.setup.troops[man].blow
        if not at or not blow or not castle.places[at].outside or man in state.engines.aboard:
            continue
        if not opened.isdisjoint(castle.places[at].sides):
            continue
        moves, turns = castle.moves_to(at), dict[str, float]()
        for part in castle.parts.values():
            blows = aiming.blows_to_open(state, part, blow)
            for foot, _ in (
                part.touches if blows <= MOST_BLOWS and not state.is_down(part.id) else ()
            ):
                if foot in moves and castle.places[foot].kind == "foot":
                    turns[foot] = min(turns.get(foot, 99.0), moves[foot] + blows)
        if turns:
            found[man] = min(turns, key=turns.__getitem__)
    return found


def orders(state: Works) -> Iterator[Advice | None]:
    for man, goal in goals(state).items():
        at = state.place_of(man)
        if man not in state.moved and goal != at and goal not in moat.feet_across(state, at):
            why = f"the {state.setup.men[man].title} can break a way in"
            yield ordered(state, toward(state, ATTACKER, [man], goal), why, goal)


def cross(state: Works, advice: Advice) -> Advice:
    """The others' crossing, with each monster sent straight to his own mark."""
    order, own = advice.action, list[Group]()
    assert isinstance(order, CrossMoat)
    waiting = {man for men in moat.waiting(state).values() for man in men}
    bound = {
        man: foot
        for man, foot in goals(state).items()
        if man in waiting and foot in moat.feet_across(state, state.place_of(man))
    }
    groups = [it._replace(men=tuple(m for m in it.men if m not in bound)) for it in order.groups]
    for man, foot in bound.items():
        if sum(len(it.men) for it in groups + own if it.to == foot) < state.room_in(foot):
            own.append(Group((man,), foot))
    crossing = replace(order, groups=tuple(it for it in groups + own if it.men))
    reason = advice.reason if order.groups or not own else "Send the monsters over the moat."
    return Advice(crossing, reason)


def distract(state: Works) -> Iterator[Advice | None]:
    """The garrison's answer: no monster strikes masonry with an enemy in his place."""
    for at in sorted(_at_the_keep(state)):
        if not state.men_at[DEFENDER][at]:
            links = state.castle.places[at].links
            for near in sorted(links, key=lambda it: state.castle.places[it].keep):
                move = send(state, DEFENDER, idle(state, DEFENDER, near)[-1:], at)
                yield ordered(state, move, "the keep is not battered while he lives there")


def distracting(state: Works) -> set[int]:
    return {man for at in _at_the_keep(state) for man in state.men_at[DEFENDER][at][:1]}


def _at_the_keep(state: Works) -> set[str]:
    """The places from which a monster could soon bring it down."""
    keep = state.castle.part_at.get(state.castle.keep[0]) if state.castle.keep else None
    if keep is None or state.is_down(keep.id):
        return set()
    return {
        at
        for man in state.setup.smashers
        if (at := state.place[man]) in dict(keep.touches) and at
        if (blow := state.setup.troops[man].blow)
        if aiming.blows_to_open(state, keep, blow) <= DANGER
    }

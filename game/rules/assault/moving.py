"""Steps 1 and 2: men move from place to place. In set-up the same order goes anywhere allowed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.assault import checks, walks
from game.rules.assault.actions import Move
from game.rules.assault.events import Moved
from game.rules.assault.state import Assault
from game.rules.castle.places import Link, Place

_ANYWHERE = (Link(ram=True),)


@dataclass(slots=True)
class Progress:
    """How far an order to move can be obeyed."""

    going: dict[int, int | None] = field(default_factory=dict)
    """The men who can go, with the crenel at which each would stand."""
    passed: dict[str, int] = field(default_factory=dict)
    carriers: int = 0
    """How many of them are crew who could bring the ram."""
    refusal: str | None = None
    """Why the first man who cannot go, cannot."""


def begin_move(state: Assault, side: Side) -> None:
    army = state.setup.army[side]
    state.moved.difference_update(army)
    state.shot.difference_update(army)
    state.passed = {}
    if side == DEFENDER:
        state.moved.update(filter(state.is_stowing, state.goods.stowing))


def has_moved(state: Assault, man: int) -> str | None:
    """If so, why he cannot again."""
    if man not in state.moved:
        return None
    doing = "is stowing what he carried" if state.is_stowing(man) else "has already moved"
    return (
        state.variant.forbids(state, man, "move") or f"That {state.setup.men[man].title} {doing}."
    )


def cannot_move(state: Assault, man: int) -> str | None:
    if man not in state.moved and man in state.locked():
        return f"That {state.setup.men[man].title} must stay in his melee."
    return has_moved(state, man)


def plan(
    state: Assault, side: Side, men: Iterable[int], to: str, aim: int | None = None
) -> Progress:
    """Send the men in the order given, as far as they can go and there is room."""
    goal, march = state.castle.places[to], Progress(passed=state.passed.copy())
    if refusal := barred(state, side, goal):
        march.refusal = refusal
        return march
    room, locked = state.room_in(to), state.locked()
    stuck: set[str | None] = set()
    for man in men:
        origin = state.place[man]
        arrives = origin != to
        if march.refusal and (origin in stuck or (arrives and room <= 0)):
            continue
        if man in state.moved or man in locked:
            refusal = cannot_move(state, man)
        elif arrives and room <= 0:
            # Whatever keeps him from getting there at all is the more useful thing to say.
            refusal = _send(state, side, man, goal, aim, Progress(passed=march.passed.copy()))
            refusal = refusal or f"There is no more room at the {state.name_of(to)}."
        elif not (refusal := _send(state, side, man, goal, aim, march)):
            room -= arrives
        elif arrives and state.turn and _is_shut_off(state, side, man, goal, march):
            stuck.add(origin)
        march.refusal = march.refusal or refusal
    return march


def _is_shut_off(state: Assault, side: Side, man: int, goal: Place, march: Progress) -> bool:
    """Whether what stops a man would stop everyone in his place."""
    links = state.castle.places[state.place_of(man)].links.get(goal.id, ())
    return state.crenel[man] is None and all(
        _hindrance(state, side, man, link, march) for link in links
    )


def able(state: Assault, side: Side, men: Iterable[int], to: str, aim: int | None = None) -> Move:
    """The order for as many of the men as can go. It names nobody if none can."""
    return Move(tuple(plan(state, side, men, to, aim).going), to, aim)


def barred(state: Assault, side: Side, place: Place) -> str | None:
    if side == DEFENDER and place.outside:
        return state.rules.sides.say("{Defender} never {leave|leaves} the castle.")
    if side == ATTACKER and state.turn == 0 and place.kind != "start":
        return "Attackers set up on a start line, out of bowshot."
    return None


def destinations(state: Assault, side: Side, origin: str) -> list[str]:
    """Every place to which it is worth asking whether men can go."""
    places = state.castle.places
    near = places if state.turn == 0 else (origin, *places[origin].links)
    return [at for at in near if not barred(state, side, places[at])]


def options(state: Assault, side: Side) -> Iterator[Move]:
    """For each place and each troop in it, a move of as many as can go to each place in reach."""
    for origin, men in state.men_at[side].items():
        idle = tuple(man for man in men if man not in state.moved)
        troops: dict[str, tuple[int, ...]] = {}
        for man in idle:
            troop = state.setup.men[man].troop
            troops[troop] = (*troops.get(troop, ()), man)
        groups = dict.fromkeys([idle, *troops.values()] if state.turn else [idle])
        for to in destinations(state, side, origin) if idle else ():
            moves = dict.fromkeys(able(state, side, group, to) for group in groups)
            yield from (move for move in moves if move.men)


def _send(
    state: Assault, side: Side, man: int, goal: Place, aim: int | None, march: Progress
) -> str | None:
    """Add a man to the march by the first link that is open to him, or say why none is."""
    origin = state.place_of(man)
    if origin == goal.id:
        if not goal.crenels and man not in state.climbers():
            return f"That {state.setup.men[man].title} is at the {state.name_of(origin)} already."
        links: tuple[Link, ...] = (Link(enters_by=state.crenel[man] if state.turn else None),)
    else:
        links = state.castle.places[origin].links.get(goal.id, ()) if state.turn else _ANYWHERE
    if not links:
        return f"The {goal.name} is more than one move from the {state.name_of(origin)}."
    for link in links:
        refusal = None if link.is_clear else _hindrance(state, side, man, link, march)
        if refusal := refusal or state.variant.bars(state, man, goal, link):
            continue
        crenel = None
        if goal.crenels:
            entry = link.enters_by
            among = goal.crenels if entry is None else walks.reach(state, side, entry)
            crenel = walks.nearest_free(state, among, aim, march.going.values())
            if crenel is None:
                refusal = f"No free crenel of the {goal.name} can be reached."
                continue
        march.going[man] = crenel
        march.carriers += link.ram and man in state.crew
        if link.way:
            march.passed[link.way] = march.passed.get(link.way, 0) + 1
        return None
    return refusal


def _hindrance(state: Assault, side: Side, man: int, link: Link, march: Progress) -> str | None:
    if link.moat and not (link.ram and state.is_filled(state.place_of(man))):
        return "The moat is crossed in the Moat step, by men who stand still at its edge."
    if link.way:
        width = state.castle.ways[link.way].width
        if side == ATTACKER and state.is_shut(link.way):
            return f"The {state.name_of(link.way)} is shut."
        if march.passed.get(link.way, 0) >= width:
            men = checks.count_of_men(width)
            return f"The {state.name_of(link.way)} lets only {men} through in a turn."
    if link.through and state.men_at[ENEMY[side]][link.through]:
        return f"The enemy holds the {state.name_of(link.through)}."
    if link.leaves_by is None or (at := state.crenel[man]) is None:
        return None
    if state.men_at[ENEMY[side]][state.place_of(man)]:
        return (
            None if link.leaves_by in walks.reach(state, side, at) else "The enemy bars the walk."
        )
    return None


def _check(state: Assault, side: Side, move: Move) -> None:
    checks.own_men(state, side, move.men)
    checks.known_place(state, move.to)
    if move.crenel is not None and checks.crenel_numbered(state, move.crenel).walk != move.to:
        raise IllegalAction(f"That crenel is not on the {state.name_of(move.to)}.")
    checks.refuse_if(plan(state, side, move.men, move.to, move.crenel).refusal)


def move_men(play: Play[Assault], side: Side, move: Move) -> None:
    state = play.state
    march = plan(state, side, move.men, move.to, move.crenel)
    ram = march.carriers >= state.rules.ram.least_crew
    if ram:
        state.ram = move.to
        state.crew = tuple(man for man in state.crew if man in march.going)
    for man, crenel in march.going.items():
        state.put(man, move.to, crenel)
    if state.turn:
        state.passed = march.passed
        state.moved.update(march.going)
        play.emit(Moved(side=side, who=tuple(march.going), to=move.to, ram=ram))


MOVE = Order(Move, _check, move_men)

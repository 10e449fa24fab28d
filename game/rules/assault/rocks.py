"""Step 6: defenders who neither moved nor shot drop rocks on the men below them."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import checks, rolls, victory
from game.rules.assault.actions import Drop, DropRocks
from game.rules.assault.casualties import kill
from game.rules.assault.events import RockDropped
from game.rules.assault.state import Assault


def cannot_drop(state: Assault, man: int) -> str | None:
    if not state.castle.places[state.place_of(man)].overhangs:
        return "Rocks are dropped from a wall walk, or from above the gate."
    if man in state.moved or man in state.shot:
        return "A man who moved or shot this turn drops no rock."
    if man in state.crouched:
        return "A crouched man drops no rock."
    return "A man in a melee drops no rock." if state.fights and man in state.locked() else None


def on_ground(state: Assault, foot: str) -> list[int]:
    if state.men_at[DEFENDER][foot]:  # Below an inner wall it might fall on a friend.
        return []
    busy = state.climbers().union(state.locked(), state.variant.sheltered(state))
    return [man for man in state.men_at[ATTACKER][foot] if man not in busy]


def below(state: Assault, drop: Drop) -> list[int]:
    """The men on whom it may fall."""
    if drop.ladder is not None:
        return list(state.ladders[drop.ladder])
    foot = state.castle.places[state.place_of(drop.man)].overhangs
    return on_ground(state, foot) if foot else []


def choices(state: Assault) -> dict[int, list[Drop]]:
    """What each man who has a rock can drop it on: the fullest ladder first, the ground last."""
    found = {}
    for place in state.castle.inside:
        if place.overhangs and (men := state.men_at[DEFENDER][place.id]):
            if not state.men_at[ATTACKER][place.overhangs]:
                continue
            ground = bool(on_ground(state, place.overhangs))
            laden = any(map(state.ladders.get, place.crenels)) or state.rules.rocks.rock_reach
            for man in men:
                drops = [Drop(man, it) for it in _ladders_below(state, man)] if laden else []
                drops += [Drop(man)] * ground
                if drops and not cannot_drop(state, man):
                    found[man] = drops
    return found


def has_choice(state: Assault) -> bool:
    return any(state.ladders.values()) and any(len(drops) > 1 for drops in choices(state).values())


def options(state: Assault, side: Side) -> Iterator[DropRocks]:
    open_to = list(choices(state).values())
    best = tuple(drops[0] for drops in open_to)
    yield DropRocks(best)
    for index, drops in enumerate(open_to):
        yield from (DropRocks((*best[:index], other, *best[index + 1 :])) for other in drops[1:])
    yield DropRocks()


def drop_unless_choice(play: Play[Assault]) -> None:
    if not has_choice(play.state):
        _drop_all(play, DEFENDER, next(options(play.state, DEFENDER)))


def _ladders_below(state: Assault, man: int) -> list[int]:
    at = state.crenel[man]
    if at is None or not state.ladders:
        return []
    if not (state.ladders.get(at) or state.rules.rocks.rock_reach):
        return []
    near = [at]
    for _ in range(state.rules.rocks.rock_reach):
        near += [other for it in near for other in state.castle.crenels[it].beside]
    laden = [crenel for crenel in dict.fromkeys(near) if state.ladders.get(crenel)]
    laden = [
        crenel for crenel in laden if state.ladders[crenel][0] not in state.variant.sheltered(state)
    ]
    return sorted(laden, key=lambda crenel: -len(state.ladders[crenel]))


def _check(state: Assault, side: Side, order: DropRocks) -> None:
    checks.own_men(state, side, *((drop.man,) for drop in order.drops))
    open_to = choices(state)
    for drop in order.drops:
        checks.refuse_if(cannot_drop(state, drop.man))
        if drop not in open_to.get(drop.man, ()):
            raise IllegalAction("A rock falls only on men directly below.")


def _drop_all(play: Play[Assault], side: Side, order: DropRocks) -> None:
    for drop in order.drops:
        _drop(play, drop)
    victory.end_if_wiped_out(play)


def _drop(play: Play[Assault], drop: Drop) -> None:
    state, (man, ladder) = play.state, drop
    above = state.castle.places[state.place_of(man)]
    foot = above.overhangs
    assert foot is not None
    state.shot.add(man)  # A kill may free a comrade to drop his rock, and nobody has two.
    if not (marks := below(state, drop)):  # Earlier rocks have killed them all.
        return
    own = play.dice_for("rock", man)
    if ladder is None:
        dice, killed = throw(own, rolls.rock_kills_on_ground, state.rules)
        dead = [own.lot(marks)] if killed else []
    else:
        dice, killed = throw(own, rolls.rock_kills_on_ladder, state.rules, len(marks))
        dead = marks[:killed]
    play.emit(
        RockDropped(
            dice=dice,
            target="ground" if ladder is None else "ladder",
            men=len(marks),
            killed=killed,
            man=man,
            ladder=ladder,
            place=foot,
            ring=above.ring,
        )
    )
    for victim in dead:
        kill(play, victim, "rock")


DROP_ROCKS = Order(DropRocks, _check, _drop_all, ends_step=True)

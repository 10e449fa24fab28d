"""Step 4: parties at the wall foot raise ladders, and the defenders tip them."""

from collections.abc import Iterable, Iterator

from game.core.errors import IllegalAction
from game.core.machine import Action, Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import checks, ground, rolls
from game.rules.assault.actions import Party, RaiseLadders, TakeDownLadder
from game.rules.assault.events import LadderSet
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


def pushers(state: Assault, crenel: int) -> int:
    """The active defenders at a crenel or beside it."""
    garrison, count = state.setup.army[DEFENDER], 0
    for at in (crenel, *state.castle.crenels[crenel].beside):
        if (man := state.at_crenel[at]) is not None and man in garrison:
            count += man not in state.crouched
    return count


def at_foot(state: Assault, walk: Place) -> list[int]:
    """The men on the ground below a walk, the best first."""
    men = state.men_at[ATTACKER][walk.overhangs] if walk.overhangs else ()
    busy = state.climbers().union(state.crew, state.locked()) if men else ()
    return state.setup.best_first(
        it for it in men if it not in busy and not state.variant.forbids(state, it, "climb")
    )


def rungs_free(state: Assault, crenel: int) -> int:
    return state.rules.ladders.party - len(state.ladders.get(crenel, ()))


def cannot_set(state: Assault, crenel: int, others: Iterable[int] = ()) -> str | None:
    """Why no party can go to a crenel, when other parties go to `others`."""
    castle, rules = state.castle, state.rules.ladders
    at = castle.crenels[crenel]
    if at.below is None or not (walk := castle.places[at.walk]).overhangs:
        return "There is no ground below that crenel for a ladder."
    if crenel in state.ladders:
        return None if rungs_free(state, crenel) else "That ladder is full."
    in_use = {
        *state.variant.pooled_ladders(state),
        *(it for it in others if it not in state.ladders),
    }
    if not rules.pool or not rules.per_side:
        return "These rules allow no ladders."
    if len(in_use) >= rules.pool:
        return "Every ladder is in use."
    front = _front(walk)
    on_side = sum(_front(castle.whole.places[castle.crenels[it].walk]) == front for it in in_use)
    if on_side >= rules.per_side:
        return f"The {front} has no room for another ladder: {rules.per_side} is the most."
    return None


def cannot_send(state: Assault, party: Party) -> str | None:
    """Why these men cannot go up at a crenel, supposing that a ladder may stand there."""
    men, crenel = party
    walk = state.castle.places[state.castle.crenels[crenel].walk]
    if len(men) > (rungs := rungs_free(state, crenel)):
        return f"That ladder has room for only {checks.count_of_men(rungs)}."
    if not set(men).isdisjoint(state.crew):
        return "The ram's crew cannot join a ladder party."
    for man in men:
        if why := state.variant.forbids(state, man, "climb"):
            return why
    if not set(men).issubset(at_foot(state, walk)):
        return f"A party must be on the ground at the {state.name_of(walk.overhangs or walk.id)}."
    return None


def parties_at(state: Assault, crenels: Iterable[int]) -> RaiseLadders:
    """Parties for the crenels, while men last. Each is led by the best man still unchosen."""
    castle = state.castle
    by_walk: dict[str, list[int]] = {}
    for crenel in crenels:
        by_walk.setdefault(castle.crenels[crenel].walk, []).append(crenel)
    parties = []
    for walk, chosen in by_walk.items():
        men = iter(at_foot(state, castle.places[walk]))
        dealt: dict[int, list[int]] = {crenel: [] for crenel in chosen}
        for rung in range(state.rules.ladders.party):
            for crenel in chosen:
                if rung < rungs_free(state, crenel) and (man := next(men, None)) is not None:
                    dealt[crenel].append(man)
        parties += [Party(tuple(party), crenel) for crenel, party in dealt.items() if party]
    return RaiseLadders(tuple(parties))


def proposal(state: Assault) -> RaiseLadders:
    """As many full parties as there are men for, at the least guarded crenels."""
    chosen: list[int] = []
    for walk in state.castle.walk_above.values():
        if men := len(at_foot(state, walk)):
            for crenel in sorted(walk.crenels, key=lambda it: danger(state, it)):
                if men > 0 and not cannot_set(state, crenel, chosen):
                    chosen.append(crenel)
                    men -= rungs_free(state, crenel)
    return parties_at(state, chosen)


def has_choice(state: Assault) -> bool:
    return any(
        at_foot(state, walk) and any(_is_workable(state, crenel) for crenel in walk.crenels)
        for walk in state.castle.walk_above.values()
    )


def options(state: Assault) -> Iterator[Action]:
    yield (proposed := proposal(state))
    if proposed.parties:
        yield RaiseLadders()
    for walk in state.castle.walk_above.values():
        for crenel in walk.crenels if at_foot(state, walk) else ():
            if not cannot_set(state, crenel) and (one := parties_at(state, [crenel])) != proposed:
                yield one
    pooled = sorted(state.variant.pooled_ladders(state).items())
    yield from (TakeDownLadder(crenel) for crenel, men in pooled if not men)


def _front(walk: Place) -> str:
    """Each section of an inner wall is a side by itself."""
    return f"{walk.sides[0]} side" if walk.sides else walk.name


def _is_workable(state: Assault, crenel: int) -> bool:
    can_be_freed = any(not men for men in state.variant.pooled_ladders(state).values())
    return can_be_freed or not cannot_set(state, crenel)


def danger(state: Assault, crenel: int) -> tuple[int, int]:
    man = state.at_crenel[crenel]
    guard = 0
    if man is not None and man in state.setup.army[DEFENDER]:
        has_rock = not (man in state.moved or man in state.shot or man in state.crouched)
        guard = 2 + state.setup.men[man].melee + 3 * has_rock
    return guard, -1 if crenel in state.ladders else pushers(state, crenel)


def _check_parties(state: Assault, side: Side, order: RaiseLadders) -> None:
    checks.own_men(state, side, *(party.men for party in order.parties))
    chosen: list[int] = []
    for men, crenel in order.parties:
        checks.crenel_numbered(state, crenel)
        if crenel in chosen:
            raise IllegalAction("Only one party can go to a crenel.")
        checks.refuse_if(cannot_set(state, crenel, chosen))
        checks.refuse_if(cannot_send(state, Party(men, crenel)))
        chosen.append(crenel)


def _raise(play: Play[Assault], side: Side, order: RaiseLadders) -> None:
    state = play.state
    for men, crenel in order.parties:
        if crenel not in state.ladders:
            count, against = len(men), pushers(state, crenel)
            going = ground.below(state, crenel).ladder
            dice, up = throw(
                play.dice_for("ladder", crenel),
                rolls.ladder_goes_up,
                state.rules,
                count,
                against,
                going,
            )
            walk = state.castle.places[state.castle.crenels[crenel].walk]
            play.emit(
                LadderSet(
                    dice=dice,
                    men=count,
                    defenders=against,
                    up=up,
                    crenel=crenel,
                    place=walk.id,
                    ring=walk.ring,
                    ground=going,
                )
            )
            if up:
                state.ladders[crenel] = ()
    state.parties = tuple(party for party in order.parties if party.crenel in state.ladders)


def _check_taking_down(state: Assault, side: Side, order: TakeDownLadder) -> None:
    if order.crenel not in state.ladders:
        raise IllegalAction("No ladder stands there.")
    if order.crenel not in state.variant.pooled_ladders(state):
        raise IllegalAction("That one stays where it is.")
    if state.ladders[order.crenel]:
        raise IllegalAction("There are men on that ladder.")


def _take_down(play: Play[Assault], side: Side, order: TakeDownLadder) -> None:
    del play.state.ladders[order.crenel]


RAISE_LADDERS = Order(RaiseLadders, _check_parties, _raise, ends_step=True)
TAKE_DOWN_LADDER = Order(TakeDownLadder, _check_taking_down, _take_down)

"""The defender's orders to single men on the walks: where to stand, and whether to duck."""

from collections.abc import Iterator

from game.ai.assault.defence.threats import Threat
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Defence
from game.ai.assault.estimates import estimates
from game.ai.assault.marching import can_reach, ordered, send, some
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import swapping, walks
from game.rules.assault.actions import Crouch, StandUp
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

LADDER_TOLL = 2.0
"""What standing up to a ladder party is worth, in attackers."""
FEW_GAPS = 4
"""On a wall with more, the ladder would only be moved to the next."""
DEFENDER_WORTH = 2.5
"""In attackers."""


def free_to_move(state: Assault, own: Detachment, given_up: list[str]) -> dict[str, list[int]]:
    """By place, the best first. A man over a ladder or beside an attacker is where he is needed."""
    busy = own.busy | state.locked()
    busy.update(man for man in _in_the_breach(state) if state.place[man] not in given_up)
    return {
        at: state.setup.best_first(free)
        for at, men in state.men_at[DEFENDER].items()
        if men and (free := [man for man in men if man not in busy])
    }


def _in_the_breach(state: Assault) -> set[int]:
    busy = {man for crenel in state.ladders if (man := state.at_crenel[crenel]) is not None}
    for walk in state.castle.of_kind("walk"):
        for man in state.men_at[ATTACKER][walk.id]:
            busy.update(walks.enemies_next_to(state, ATTACKER, state.crenel[man] or 0))
    return busy


def meet_footholds(
    state: Assault, free: dict[str, list[int]], given_up: list[str]
) -> Iterator[Advice | None]:
    """The best man within a move goes to the head of each unguarded ladder."""
    for crenel in sorted(state.ladders, key=lambda it: -len(state.ladders[it])):
        walk = state.castle.places[state.castle.crenels[crenel].walk]
        if walk.id in given_up or state.room_in(walk.id) > FEW_GAPS:
            continue
        if state.at_crenel[crenel] is None and state.men_at[ATTACKER][walk.overhangs or walk.id]:
            near = [man for at in (walk.id, *walk.links) for man in free.get(at, ())[:1]]
            for man in state.setup.best_first(near):
                if can_reach(state, DEFENDER, man, walk, crenel):
                    move = send(state, DEFENDER, [man], walk.id, crenel)
                    yield ordered(state, move, "a foothold looms at an unguarded ladder")


def relieve(state: Assault, own: Detachment) -> Iterator[Advice]:
    """A much better fighter takes over a neighbour's melee."""
    men, locked = state.setup.men, state.locked()
    for swap in swapping.options(state, DEFENDER) if locked else ():
        gain = men[swap.man].melee - men[swap.other].melee
        if swap.other in locked and gain > 1 and own.busy.isdisjoint((swap.man, swap.other)):
            doing = f"Have the {men[swap.man].title} change places with the {men[swap.other].title}"
            yield Advice(swap, f"{doing}: he adds {gain} to that melee.")


def give_ground(state: Assault, own: Detachment) -> Iterator[Advice | None]:
    """Men who are not yet locked step back from a fight that the odds are against."""
    castle, men, busy = state.castle, state.setup.men, own.busy | state.locked()
    duel = estimates(state.rules).duel
    for walk in castle.of_kind("walk"):
        for man in state.men_at[DEFENDER][walk.id]:
            foes = [] if man in busy else _foes_at(state, state.crenel[man] or 0)
            if not foes:
                continue
            factors = tuple(men[foe].melee for foe in foes[:2])
            odds = duel(factors, (men[man].melee,), False, state.despair)
            if odds.kills <= odds.dies:
                continue
            for to in (walk, *(castle.places[at] for at in walk.links)):
                for crenel in to.crenels:
                    safe = state.at_crenel[crenel] is None and not _foes_at(state, crenel)
                    if (
                        safe
                        and not state.ladders.get(crenel)
                        and can_reach(state, DEFENDER, man, to, crenel)
                    ):
                        why = f"he would die {odds.kills:.0%} of the time, and only time is needed"
                        yield ordered(state, send(state, DEFENDER, [man], to.id, crenel), why)


def close_gaps(
    state: Assault, threats: dict[str, Threat], free: dict[str, list[int]]
) -> Iterator[Advice | None]:
    """While no rock is lost by it, break up the long gaps that a whole party could step into."""
    for at, threat in threats.items():
        if at in free and threat.next_turn and threat.now < 1:
            walk = state.castle.places[at]
            if len(gap := _longest_gap(state, walk)) > 2:
                for man in free[at]:
                    beside = state.castle.crenels[state.crenel[man] or 0].beside
                    if all(state.at_crenel[it] is not None for it in beside):
                        move = send(state, DEFENDER, [man], at, gap[len(gap) // 2])
                        yield ordered(state, move, f"{len(gap)} crenels in a row stand empty")


def best_crenel(state: Assault, walk: Place) -> int | None:
    """Where one more man does most: beside an attacker, or in the longest gap."""
    if state.men_at[ATTACKER][walk.id]:
        for crenel in walk.crenels:
            if state.at_crenel[crenel] is None and walks.enemies_next_to(state, DEFENDER, crenel):
                return crenel
    gap = _longest_gap(state, walk)
    return gap[len(gap) // 2] if gap else None


def stand_up(
    state: Assault, own: Detachment, threats: dict[str, Threat], doctrine: Defence
) -> Iterator[Advice]:
    for walk in state.castle.of_kind("walk") if state.crouched else ():
        men, threat = state.men_at[DEFENDER][walk.id], threats.get(walk.id)
        down = tuple(man for man in men if man in state.crouched and man not in own.busy)
        needed = doctrine.crouches == "never" or (threat and threat.weight)
        if down and needed and not _had_better_duck(state, walk, threat, doctrine):
            why = "a crouched man neither tips ladders, drops rocks nor shoots"
            yield Advice(StandUp(down), f"Stand up on the {walk.name}: {why}.")


def crouch(state: Assault, threats: dict[str, Threat], doctrine: Defence) -> Iterator[Advice]:
    for walk in state.castle.of_kind("walk"):
        up = tuple(it for it in state.men_at[DEFENDER][walk.id] if it not in state.crouched)
        if up and (toll := _had_better_duck(state, walk, threats.get(walk.id), doctrine)):
            why = f"a volley would kill {toll:.1f}, and standing gains less"
            yield Advice(Crouch(up), f"Have {some(state, up)} crouch on the {walk.name}: {why}.")


def _had_better_duck(
    state: Assault, walk: Place, threat: Threat | None, doctrine: Defence
) -> float:
    """What a volley would kill on a walk, if that outweighs its rocks and arrows; or else 0."""
    if doctrine.crouches == "never":
        return 0.0
    odds, archers, places = estimates(state.rules), state.setup.archers, state.castle.places
    toll = 0.0
    for at, enemies in state.men_at[ATTACKER].items():
        if enemies and (bows := len(archers.intersection(enemies))):
            place = places[at]
            if walk.id in place.sees or (place.kind == "start" and place.sides == walk.sides):
                toll += bows * odds.arrow[place.outside]
    bows = len(archers.intersection(state.men_at[DEFENDER][walk.id]))
    answer = bows * odds.arrow[False]
    if threat:
        rules = state.rules.ladders
        answer += LADDER_TOLL * min(rules.per_side, (threat.now + threat.next_turn) / rules.party)
    return toll if doctrine.crouches == "always" or toll * DEFENDER_WORTH > answer else 0.0


def _foes_at(state: Assault, crenel: int) -> list[int]:
    return walks.enemies_next_to(state, DEFENDER, crenel)


def _longest_gap(state: Assault, walk: Place) -> list[int]:
    longest: list[int] = []
    gap: list[int] = []
    for crenel in walk.crenels:
        gap = [*gap, crenel] if state.at_crenel[crenel] is None else []
        longest = gap if len(gap) > len(longest) else longest
    return longest

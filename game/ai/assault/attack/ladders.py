"""What a ladder party can expect at each crenel, and so where the ladders go."""

from typing import NamedTuple

from game.ai.assault import clock
from game.ai.assault.attack import prizes
from game.ai.assault.estimates import estimates
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted
from game.rules.assault import ground, ladders, plunder, ram, rocks, walks
from game.rules.assault.actions import AimRam, RaiseLadders, TakeDownLadder
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

FOOTHOLD = 0.45
"""A man who gets onto the wall, in dead defenders."""
WORTH_MOVING_A_LADDER = 0.3
ONCE_IN = 0.3
"""What is left of a defender's price when every ward has been plundered."""

Party = tuple[tuple[int, int], ...]
"""Each man's melee and morale, the first to climb first."""


class Prospect(NamedTuple):
    worth: float
    """In attackers' lives: what is gained, less those lost."""
    crenel: int


def price_now(state: Assault, price: float) -> float:
    """A dead defender scores nothing. He is worth only the plunder that his death opens up."""
    left = clock.turns_left(state)
    wards = [it.id for it in state.castle.of_kind("courtyard")]
    way_in_wanted = any(at not in state.goods.taken for at in wards)
    return price * min(1, left / 2) * (1 if way_in_wanted else ONCE_IN)


def share_of_plunder(state: Assault, walk: str) -> float:
    """What one dead defender brings of a wall's plunder. In the last turn, only the last does."""
    guards = len(state.men_at[DEFENDER][walk])
    if walk not in state.setup.hoards or walk in state.goods.taken:
        return 0.0
    return plunder.worth_of(state, walk) / max(1, guards) ** (1 if clock.turns_left(state) else 2)


def typical_party(state: Assault, men: list[int], parties: int) -> Party:
    """One of so many parties, dealt from men who are in order of merit."""
    who = state.setup.men
    dealt = men[(parties - 1) // 2 :: parties][: state.rules.ladders.party]
    return tuple([(who[man].melee, who[man].morale) for man in dealt])


def prospects(
    state: Assault,
    walk: Place,
    party: Party,
    price: float,
    foreseen: bool = False,
    most: int | None = None,
) -> list[Prospect]:
    """The best first. `foreseen` is before the defenders move, when any may have a rock."""
    odds, garrison = estimates(state.rules), state.setup.army[DEFENDER]
    found: list[tuple[float, int, int]] = []
    claimed, share = set[int](), share_of_plunder(state, walk.id)
    going, at_crenel, crenels = (
        ground.at(state, walk.overhangs),
        state.at_crenel,
        state.castle.crenels,
    )
    guards, size = state.men_at[DEFENDER][walk.id], len(party)
    for crenel in walk.crenels:
        if crenels[crenel].below is None:
            continue
        man = at_crenel[crenel]
        pushers = None if crenel in state.ladders else ladders.pushers(state, crenel)
        if man is not None and man in garrison:
            rock = man not in state.crouched if foreseen else not rocks.cannot_drop(state, man)
            guard = state.setup.men[man].melee
            _, kills, losses = odds.assault_on(party, pushers, guard, rock, state.despair, going)
            # His rock would otherwise have fallen on the men on the ground.
            worth = (price * (1 + FOOTHOLD) + share) * kills - losses + rock * odds.ground_rock
        else:
            reach = walks.reach(state, ATTACKER, crenel)
            room = [it for it in reach if at_crenel[it] is None and it not in claimed][:size]
            claimed.update(room)
            up, _, _ = odds.assault_on(party, pushers, None, False, False, going)
            worth = price * FOOTHOLD * up * (len(room) + 0.1) / size
            worth += share * up / size if not guards else 0
        found.append((-worth, len(found), crenel))
    return [Prospect(-worth, crenel) for worth, _, crenel in sorted(found)[:most]]


def aim_the_ram(state: Assault) -> Advice | None:
    doors = ram.doors_in_reach(state) if ram.has_choice(state) else []
    best = prizes.doors_by_worth(state, sorted(doors, key=lambda it: it.id))[:1]
    if not best or best == doors[:1]:
        return None
    why = "it opens the most plunder for the time that it takes"
    return Advice(AimRam(best[0].id), f"Aim the ram at the {best[0].name}: {why}.")


def raise_ladders(state: Assault, price: float) -> Advice:
    price = price_now(state, price)
    size, ranked, wanted = state.rules.ladders.party, [], {}
    for walk in state.castle.walk_above.values():
        if men := ladders.at_foot(state, walk):
            wanted[walk.id] = len(men)
            parties = max(1, min(state.rules.ladders.per_side, -(-len(men) // size)))
            ranked += prospects(state, walk, typical_party(state, men, parties), price)
    ranked.sort(key=lambda it: -it.worth)
    worths = {it.crenel: it.worth for it in ranked}
    chosen: list[int] = []
    for worth, crenel in ranked:
        at = state.castle.crenels[crenel].walk
        if worth <= 0 or wanted[at] <= 0 or not ladders.rungs_free(state, crenel):
            continue
        if not ladders.cannot_set(state, crenel, chosen):
            chosen.append(crenel)
            wanted[at] -= ladders.rungs_free(state, crenel)
        elif (idle := _idle_ladder(state, crenel, chosen, worths)) is not None:
            where = state.name_of(state.castle.crenels[idle].walk)
            why = f"a weaker crenel of the {state.name_of(at)} needs it"
            return Advice(TakeDownLadder(idle), f"Take down an empty ladder at the {where}: {why}.")
    order = ladders.parties_at(state, chosen)
    return Advice(order, _reason(state, order))


def _idle_ladder(
    state: Assault, crenel: int, chosen: list[int], worths: dict[int, float]
) -> int | None:
    """An empty ladder that is worth less where it is, and whose going frees one for a crenel."""
    for idle in sorted(state.ladders, key=lambda it: worths.get(it, -99)):
        lesser = worths.get(idle, -99) < worths[crenel] - WORTH_MOVING_A_LADDER
        if lesser and not state.ladders[idle] and idle not in chosen:
            without = state.copy()
            del without.ladders[idle]
            if not ladders.cannot_set(without, crenel, chosen):
                return idle
    return None


def _reason(state: Assault, order: RaiseLadders) -> str:
    if not order.parties:
        return "Send nobody up: no crenel that can take a ladder is worth the men it would cost."
    garrison = state.setup.army[DEFENDER]
    guards = [state.at_crenel[party.crenel] for party in order.parties]
    if unguarded := sum(man is None or man not in garrison for man in guards):
        why = f"no defender stands over {'it' if len(guards) == 1 else f'{unguarded} of them'}"
    else:
        why = "of the crenels in reach, these give the best odds of a kill"
    return f"Man {counted(len(guards), 'ladder')}, the bravest first so that others follow: {why}."

"""The defender's set-up and move: men go from where they are worth least to where most."""

from collections.abc import Iterator

from game.ai.assault import archery
from game.ai.assault.defence import strongrooms, walls
from game.ai.assault.defence.need import KEEP, Need
from game.ai.assault.defence.needs import needs, walls_given_up
from game.ai.assault.defence.threats import Threat, threats
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Defence
from game.ai.assault.estimates import estimates
from game.ai.assault.marching import attackers_inside, ordered, send
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault.actions import Move
from game.rules.assault.state import Assault

WORTH_MOVING = 0.05
"""A smaller gain is not worth the disorder."""
ROCK_WORTH = 0.8
"""A dead attacker, on the scale of the needs."""
EACH_FURTHER_MOVE = 0.8
TO_GET_ONE_THROUGH = 4
"""How many dash across a lost courtyard for an empty keep."""


def move(state: Assault, own: Detachment, doctrine: Defence) -> Advice:
    return next(filter(None, _orders(state, own, doctrine)))


def _orders(state: Assault, own: Detachment, doctrine: Defence) -> Iterator[Advice | None]:
    """The most urgent first; None where a thought came to nothing."""
    threat, inside = threats(state), attackers_inside(state)
    given_up = walls_given_up(state, doctrine)
    if strongrooms.falls_back(doctrine, inside) or (doctrine.walls == "strongest" and inside):
        given_up = [walk.id for walk in state.castle.of_kind("walk")]
    free = walls.free_to_move(state, own, given_up)
    if doctrine.gives_ground:
        yield from walls.give_ground(state, own)
    wanted = needs(state, doctrine, threat)
    yield from walls.meet_footholds(state, _not_under_orders(free, wanted), given_up)
    yield from _transfers(state, own, free, wanted, threat)
    yield from _out_of_harm(state, free, wanted)
    yield from _carriers(state, free, wanted)
    yield from walls.relieve(state, own)
    yield from walls.stand_up(state, own, threat, doctrine)
    yield from walls.close_gaps(state, threat, free)
    yield from walls.crouch(state, threat, doctrine)
    holding = _over_ladders(state) | own.others
    volleys = archery.volleys(state, DEFENDER, holding, doctrine.shoots == "gear")
    yield archery.end_the_move(state, DEFENDER, volleys)


def _not_under_orders(free: dict[str, list[int]], wanted: dict[str, Need]) -> dict[str, list[int]]:
    """Less those who hold a place that matters more than any wall."""
    return {at: men for at, men in free.items() if at not in wanted or wanted[at].worth < KEEP}


def _over_ladders(state: Assault) -> set[int]:
    """A rock down a ladder kills more than an arrow, so these men keep their hands for it."""
    attackers, places = state.men_at[ATTACKER], state.castle.places
    return {
        man
        for crenel in state.ladders
        if (man := state.at_crenel[crenel]) is not None
        and attackers[places[state.place_of(man)].overhangs or ""]
    }


def _transfers(
    state: Assault,
    own: Detachment,
    free: dict[str, list[int]],
    wanted: dict[str, Need],
    threat: dict[str, Threat],
) -> Iterator[Advice | None]:
    castle, held = state.castle, state.men_at[DEFENDER]
    rock = ROCK_WORTH * estimates(state.rules).ground_rock
    costs = {}
    for at in free:
        costs[at] = _loss(wanted, at, len(held[at]) - 1) + WORTH_MOVING
        if at in threat and threat[at].now >= 1:
            costs[at] += rock
    gains = []
    for goal, need in wanted.items():
        if (worth := need.of_man(len(held[goal]))) > 0 and state.room_in(goal):
            moves = castle.moves_to(goal)
            for origin, cost in costs.items():
                if origin != goal and origin in moves:
                    gain = worth * EACH_FURTHER_MOVE ** (moves[origin] - 1) - cost
                    if gain > 0:
                        gains.append((-gain, goal, origin))
    for _, goal, origin in sorted(gains):
        why = wanted[goal].why
        if origin in wanted and wanted[origin].worth < 0:
            why = wanted[origin].why
        order = _transfer(state, own, free[origin], goal, wanted, costs[origin])
        if order and order.to == goal:
            yield strongrooms.carry(state, list(order.men), goal)
        yield ordered(state, order, why, goal)


def _out_of_harm(
    state: Assault, free: dict[str, list[int]], wanted: dict[str, Need]
) -> Iterator[Advice | None]:
    """From a place that cannot be held, behind any door, though nobody is needed there."""
    places, attackers = state.castle.places, state.men_at[ATTACKER]
    for at in (at for at in free if at in wanted and wanted[at].worth < 0):
        for to in sorted(places[at].links, key=lambda it: not places[it].keep):
            if places[to].building and not attackers[to]:
                yield ordered(state, send(state, DEFENDER, free[at], to), wanted[at].why)


def _carriers(
    state: Assault, free: dict[str, list[int]], wanted: dict[str, Need]
) -> Iterator[Advice | None]:
    """Men left in a courtyard, but for a reserve, have nothing better to do."""
    for ward in state.castle.of_kind("courtyard"):
        if ward.id in free and (ward.id not in wanted or wanted[ward.id].who == "worst"):
            for room in strongrooms.safest(state, ward.id):
                yield strongrooms.carry(state, free[ward.id][::-1], room)


def _loss(wanted: dict[str, Need], at: str, left: int) -> float:
    return wanted[at].of_man(left) if at in wanted else 0.0


def _transfer(
    state: Assault,
    own: Detachment,
    free: list[int],
    goal: str,
    wanted: dict[str, Need],
    cost: float,
) -> Move | None:
    """As many as are worth more at the goal, one move of the way."""
    castle, held, need = state.castle, state.men_at[DEFENDER], wanted[goal]
    origin, moves = state.place_of(free[0]), castle.moves_to(goal)
    men = _picked(state, free, need)
    friction = cost - _loss(wanted, origin, len(held[origin]) - 1)
    fade = EACH_FURTHER_MOVE ** (moves[origin] - 1)
    for step in castle.places[origin].links if men else ():
        if moves[step] >= moves[origin]:
            continue
        if step in wanted and wanted[step].worth < 0:
            lies_empty = goal in castle.keep and not any(held[at] for at in castle.keep)
            if lies_empty and (short := TO_GET_ONE_THROUGH - len(held[step])) > 0:
                return send(state, DEFENDER, free[:short], step)
            continue
        on_the_way = 0 if step == goal else len(own.busy.intersection(held[step]))
        count = 0
        while count < len(men) and (
            fade * need.of_man(len(held[goal]) + on_the_way + count)
            > _loss(wanted, origin, len(held[origin]) - 1 - count) + friction
        ):
            count += 1
        crenel = walls.best_crenel(state, castle.places[step])
        if count and (move := send(state, DEFENDER, men[:count], step, crenel)):
            return move
    return None


def _picked(state: Assault, free: list[int], need: Need) -> list[int]:
    if need.who == "archers":
        return [man for man in free if man in state.setup.archers]
    if need.who == "best":
        return free
    worst_first = free[::-1]
    return sorted(worst_first, key=state.setup.archers.__contains__)

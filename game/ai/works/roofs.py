"""The towers of a built castle keep their plunder on the roof, up a stair from the wall."""

from collections.abc import Iterator

from game.ai.assault.attack import routes
from game.ai.assault.marching import idle, ordered, send
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import plunder, walks
from game.rules.works.state import Works

GUARDS = 2
"""How many the garrison keeps on a roof that the enemy is near."""
NEAR = 2


def laden(state: Works) -> dict[str, int]:
    """The worth on each roof that still has any."""
    hoards, taken = state.setup.hoards, state.goods.taken
    roofs = (it.id for it in state.castle.of_kind("roof") if it.id in hoards and not it.keep)
    return {roof: plunder.worth_of(state, roof) for roof in roofs if roof not in taken}


def holding(state: Works, side: Side) -> set[int]:
    roofs = laden(state) if side == ATTACKER else _threatened(state)
    return {man for roof in roofs for man in state.men_at[side][roof]}


def storm(state: Works) -> Iterator[Advice | None]:
    """The emptiest first: two men for each guard, or one for a bare roof."""
    attackers, defenders, places = (
        state.men_at[ATTACKER],
        state.men_at[DEFENDER],
        state.castle.places,
    )
    for roof, worth in sorted(laden(state).items(), key=lambda it: len(defenders[it[0]])):
        wanted = max(1, 2 * len(defenders[roof])) - len(attackers[roof])
        moves, why = routes.moves_to(state, [roof]), f"{worth} points of plunder lie there"
        for at in sorted(
            (it for it in moves if attackers[it] and 0 < moves[it] <= NEAR), key=moves.__getitem__
        ):
            men = _spare(state, at)
            if wanted > 0 and (places[at].kind != "roof" or at not in laden(state)):
                going = men[:wanted] if defenders[roof] else men[-1:]
                yield ordered(state, routes.toward(state, going, roof), why, roof)
            if moves[at] == 1:  # Those who have just come this far go up next turn.
                wanted -= len(state.moved.intersection(attackers[at]))


def descend(state: Works) -> Iterator[Advice | None]:
    """Men on a wall that is won go down at once, if enough are waiting below to follow them."""
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    won = [it for it in castle.of_kind("walk") if attackers[it.id] and not defenders[it.id]]
    coming = sum(len(attackers[at]) for it in won for at in (it.id, it.overhangs) if at)
    for walk in won:
        for at in walk.links:
            if at in walk.wards and at in plunder.untaken(state) and coming >= len(defenders[at]):
                move = send(state, ATTACKER, _spare(state, walk.id), at)
                yield ordered(state, move, "that makes room for those below")


def guard(state: Works) -> Iterator[Advice | None]:
    defenders = state.men_at[DEFENDER]
    for roof in _threatened(state):
        wanted = GUARDS - len(defenders[roof])
        why = f"its plunder, {laden(state)[roof]}, is not taken while a defender lives there"
        for at in state.castle.places[roof].links if wanted > 0 else ():
            yield ordered(
                state, send(state, DEFENDER, idle(state, DEFENDER, at)[:wanted], roof), why
            )


def _threatened(state: Works) -> list[str]:
    """Those that the enemy could be on after his next move or two."""
    attackers, castle = state.men_at[ATTACKER], state.castle
    inside = [it.id for it in castle.inside if attackers[it.id]]
    return [it for it in laden(state) if any(castle.moves_to(it)[at] <= NEAR for at in inside)]


def _spare(state: Works, at: str) -> list[int]:
    """Less those who face an enemy there, or are needed to take what lies there."""
    men, crenel = [it for it in idle(state, ATTACKER, at) if it not in state.crew], state.crenel
    foes = len(state.men_at[DEFENDER][at])
    if state.castle.places[at].crenels:
        men = [it for it in men if not walks.enemies_next_to(state, ATTACKER, crenel[it] or 0)]
        needed = int(at in plunder.untaken(state) and not foes)
    else:
        needed = max(2 * foes, 3 * (at in plunder.untaken(state)))
    return men[: max(0, len(state.men_at[ATTACKER][at]) - needed)]

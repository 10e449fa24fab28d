"""Ending a move: who shoots at what, and who saves his hands for something better."""

from game.ai.assault.estimates import Estimates, estimates
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.core.words import counted
from game.rules.assault import rocks, shooting
from game.rules.assault.actions import Shoot, Volley
from game.rules.assault.state import Assault

GEAR_WORTH = 2.0
"""A basket man or one of the ram's crew, on top of what his place makes him worth."""
NEARNESS = {"walk": 2, "courtyard": 1.6, "passage": 1.6, "foot": 1.3, "edge": 1.1}
"""What a mark is worth in each kind of place, against 1 elsewhere."""
PER_MELEE = 0.15


def volleys(state: Assault, side: Side, holding: set[int], picks_gear: bool = True) -> Shoot:
    """Every archer but those `holding` their fire, at the mark worth most."""
    odds, archers = estimates(state.rules), state.setup.archers
    worths: dict[str, tuple[float, int]] = {}
    for at, men in state.men_at[ENEMY[side]].items():
        if men and (exposed := shooting.exposed(state, ENEMY[side], at)):
            worths[at] = _worth(state, at, exposed, picks_gear), exposed[0]
    loosed = []
    for origin, men in state.men_at[side].items() if worths else ():
        if men and not archers.isdisjoint(men):
            marks = {
                at: worths[at][0] * _kill_chance(state, odds, worths[at][1], origin)
                for at in state.castle.places[origin].sees
                if at in worths
            }
            ready = shooting.archers_at(state, side, origin) if marks else []
            if ready := [man for man in ready if man not in holding]:
                loosed.append(Volley(tuple(ready), max(marks, key=marks.__getitem__)))
    return Shoot(tuple(loosed))


def end_the_move(state: Assault, side: Side, order: Shoot) -> Advice:
    shots = {volley.at: 0 for volley in order.volleys}
    for archers, at in order.volleys:
        shots[at] += len(archers)
    if shots:
        mark = max(shots, key=lambda it: (_gear_at(state, it) is not None, shots[it]))
        where = state.name_of(mark)
        reason = (
            f"Shoot, with {counted(shots[mark], 'arrow')} at {_gear_at(state, mark) or 'the men'} "
            f"at the {where}: the whole volley should kill {expected_kills(state, side, order):.1f}"
        )
    else:
        reason = "End the move: nobody would do more elsewhere, and no free archer has a mark"
    if side == DEFENDER:
        shooters = {man for volley in order.volleys for man in volley.archers}
        if dropping := len(rocks.choices(state).keys() - shooters):
            reason += f"; standing still keeps {counted(dropping, 'rock')}"
    return Advice(order, f"{reason}.")


def expected_kills(state: Assault, side: Side, order: Shoot) -> float:
    arrow, kills = estimates(state.rules).own_arrow, 0.0
    for archers, at in order.volleys:
        mark = shooting.exposed(state, ENEMY[side], at)[0]
        cover = shooting.has_cover(state, mark, state.place_of(archers[0]))
        men = state.setup.men
        kills += sum(arrow(cover, men[it].hits_on, men[mark].armour) for it in archers)
    return kills


def _kill_chance(state: Assault, odds: Estimates, mark: int, origin: str) -> float:
    cover = shooting.has_cover(state, mark, origin)
    return odds.own_arrow(cover, None, state.setup.men[mark].armour)


def _gear_at(state: Assault, at: str) -> str | None:
    if not state.baskets.isdisjoint(state.men_at[ATTACKER][at]):
        return "the basket men"
    return "the ram's crew" if at == state.ram and state.crew else None


def _worth(state: Assault, at: str, exposed: list[int], picks_gear: bool) -> float:
    men, kind = state.setup.men, state.castle.places[at].kind
    worth = NEARNESS.get(kind, 1) + PER_MELEE * sum([men[man].melee for man in exposed]) / len(
        exposed
    )
    if picks_gear and (state.baskets or state.crew):
        geared = sum([man in state.baskets or man in state.crew for man in exposed])
        worth += GEAR_WORTH * geared / len(exposed)
    return worth

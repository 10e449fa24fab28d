"""The points of a field battle: ground held round by round, men killed and stands broken."""

from typing import NamedTuple

from game.core.events import Result
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.risk.events import GroundHeld
from game.rules.risk.objectives import Objective
from game.rules.risk.state import FieldBattle


class Points(NamedTuple):
    ground: int
    kills: int
    stands_broken: int
    on_stands: int
    shames: int


def objectives(state: FieldBattle) -> list[Objective]:
    return state.ground.objectives if state.rules.scoring.ground and not state.in_siege else []


def men_in(state: FieldBattle, objective: Objective, side: Side) -> int:
    """Only those in the ranks of a stand count."""
    there = (it for it in state.units if it.side == side and it.tile in objective.tiles)
    return sum(unit.ranks for unit in there if state.is_a_stand(unit))


def holder(state: FieldBattle, objective: Objective) -> Side | None:
    lead = men_in(state, objective, ATTACKER) - men_in(state, objective, DEFENDER)
    return None if not lead else ATTACKER if lead > 0 else DEFENDER


def worth_to(state: FieldBattle, objective: Objective, side: Side) -> int:
    return objective.worth * state.rules.scoring.ground * (side in objective.sides)


def income(state: FieldBattle, side: Side) -> int:
    """What a side would score for ground, if the round ended now."""
    return sum(worth_to(state, it, side) for it in objectives(state) if holder(state, it) == side)


def score_ground(play: Play[FieldBattle]) -> None:
    state = play.state
    for index, objective in enumerate(objectives(state)):
        if (side := holder(state, objective)) and (gain := worth_to(state, objective, side)):
            state.ground_points[side] += gain
            play.emit(GroundHeld(side=side, objective=index, points=gain))


def points(state: FieldBattle, side: Side) -> Points:
    rules, enemy = state.rules.scoring, ENEMY[side]
    return Points(
        state.ground_points[side],
        rules.kill * sum(it.raised - it.alive for it in state.units if it.side == enemy),
        rules.stand_broken * sum(state.units[it].side == enemy for it in state.broken),
        rules.on_stand * state.on_stands(side),
        rules.shame * sum(state.units[it].side == enemy for it in state.shames),
    )


def lead(state: FieldBattle, side: Side) -> int:
    return sum(points(state, side)) - sum(points(state, ENEMY[side]))


def result_at_dusk(state: FieldBattle) -> Result:
    winner = max(SIDES, key=lambda side: lead(state, side))
    if not (margin := lead(state, winner)):
        return Result(winner=None, level=None, reason="dusk")
    major = margin >= state.rules.scoring.major_at
    return Result(winner=winner, level="major" if major else "minor", reason="dusk")

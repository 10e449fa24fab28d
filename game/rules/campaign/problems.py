"""Problems, and the men whom they make ineffective or drive away."""

from game.core.play import Play
from game.core.sides import DEFENDER, Side
from game.rules.campaign import hirelings
from game.rules.campaign.chronicle import record
from game.rules.campaign.events import ProblemsChanged
from game.rules.campaign.state import Fact, Siege
from game.rules.risk.state import FieldBattle


def inflict(play: Play[Siege], side: Side, problem: str) -> None:
    state = play.state
    if problem in state.problems[side]:
        return
    state.problems[side] += (problem,)
    state.facts += (Fact(side, state.turn, None, problem=problem),)
    count = len(state.problems[side])
    rises = count > state.at_dawn[side]
    leaving = sum(it.desert for it in state.rules.thresholds if it.problems == count and rises)
    if problem == state.rules.troubles.camp_lost:
        for number in hirelings.followers(state, side):
            hirelings.send_away(state, number)
    deserted = take_men(state.field, side, leaving)
    _changed(play, side, problem, deserted)
    record(play, "problem", whose=side, problem=problem, count=count, deserted=deserted)


def cure(play: Play[Siege], side: Side, problem: str) -> None:
    state = play.state
    if problem in state.problems[side]:
        state.problems[side] = tuple(it for it in state.problems[side] if it != problem)
        _changed(play, side, problem, 0)
        record(play, "cured", whose=side, problem=problem)
        if problem == state.rules.troubles.camp_lost:
            for number in hirelings.followers(state, side):
                hirelings.take_on(state, number)
        if problem == state.rules.troubles.leader_lost and not state.leader(side):
            _appoint(play, side)


def miss_leader(play: Play[Siege], side: Side, led_by: str | None) -> None:
    """For one who has gone with no save: in a storm, or with the last of his unit."""
    if led_by and not play.state.leader(side):
        inflict(play, side, play.state.rules.troubles.leader_lost)


def _appoint(play: Play[Siege], side: Side) -> None:
    field, hero = play.state.field, play.state.rules.troubles.new_leader
    units = [(not it.hero, it.ranks, number) for number, it in field.fighters(side)]
    if hero and units:
        field.change(number := max(units)[-1], hero=hero)
        record(play, "new_leader", side, unit=number)


def _changed(play: Play[Siege], side: Side, problem: str, deserted: int) -> None:
    problems = play.state.problems[side]
    stand_down(play.state, side)
    play.emit(
        ProblemsChanged(
            side=side,
            count=len(problems),
            deserted=deserted,
            problem=problem,
            gained=problem in problems,
        )
    )


def ineffective(state: Siege, side: Side) -> int:
    rules, problems = state.rules, state.problems[side]
    crowded = sum(it.ineffective for it in rules.thresholds if it.problems <= len(problems))
    return crowded + sum(rules.problems[name].ineffective for name in problems)


def stand_down(state: Siege, side: Side) -> None:
    """Make the right number of men ineffective, from the largest units."""
    field = state.field
    field.move_risk[side] = sum(state.rules.problems[it].move_risk for it in state.problems[side])
    field.good_heart = len(state.problems[DEFENDER]) < state.rules.good_heart_below
    for number, unit in field.army(side):
        if unit.idle:
            field.change(number, ranks=unit.ranks + unit.idle, idle=0)
    for _ in range(ineffective(state, side)):
        biggest = largest(field, side)
        if biggest is not None and (unit := field.units[biggest]).ranks > 1:
            field.change(biggest, ranks=unit.ranks - 1, idle=unit.idle + 1)


def largest(field: FieldBattle, side: Side) -> int | None:
    numbers = (number for number, _ in field.fighters(side))
    return max(numbers, key=lambda it: field.units[it].ranks, default=None)


def take_men(field: FieldBattle, side: Side, count: int, captured: bool = False) -> int:
    """For good, from the largest units. Gives how many there were to take."""
    for taken in range(count):
        if (number := largest(field, side)) is None:
            return taken
        remove_man(field, number, captured)
    return count


def remove_man(field: FieldBattle, number: int, captured: bool = False) -> None:
    """Between battles. An ineffective man steps up for a unit's last."""
    unit = field.units[number]
    steps_up = unit.ranks == 1 and unit.idle > 0
    field.change(
        number,
        ranks=unit.ranks - (not steps_up),
        idle=unit.idle - steps_up,
        captured=unit.captured + captured,
        hero=unit.hero if unit.alive > 1 else None,
    )

"""Step 8: losses try each side's nerve, and then the relief force may come."""

from math import ceil

from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, SIDES, Side
from game.rules.assault import leaving, rolls, victory
from game.rules.assault.events import MoraleTested
from game.rules.assault.state import Assault


def thresholds(state: Assault, side: Side) -> list[int]:
    """The number of dead at which each of a side's tests falls due."""
    army = len(state.setup.army[side])
    return [ceil(test.losses * army) for test in state.rules.morale]


def deaths_to_spare(state: Assault, side: Side) -> int | None:
    """How many more bring a side's next test: 0 if it is due, and None if there are no tests."""
    if not (due_at := thresholds(state, side)):
        return None
    return max(0, due_at[min(state.tests_taken[side], len(due_at) - 1)] - state.dead(side))


def take_tests(play: Play[Assault]) -> None:
    state = play.state
    if victory.end_if_taken(play):
        return
    tests = state.rules.morale
    for side in SIDES:
        army = len(state.setup.army[side])
        lost = state.dead(side)
        reached = sum(lost * it.losses.denominator >= it.losses.numerator * army for it in tests)
        if reached > state.tests_taken[side] or reached == len(tests) > 0:
            state.tests_taken[side], test = reached, tests[reached - 1]
            dice, failed = throw(play.dice_for("morale", side), rolls.morale_fails, test)
            limit = test.fails_up_to
            play.emit(
                MoraleTested(
                    dice=dice, side=side, lost=lost, of=army, failed=failed, fails_up_to=limit
                )
            )
            if side != ATTACKER:
                state.despair = failed
            elif failed:
                if state.rules.victory.rout_is_pursued:
                    leaving.pursue(play)
                victory.end(play, "routed")
                return

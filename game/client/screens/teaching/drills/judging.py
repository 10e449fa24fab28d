"""Whether a drill is over, and what it scored."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from game.client.modes.base.drilling import Measure, drilling_of
from game.client.screens.teaching.drills.goals import DrillTask
from game.core.events import CALLED_OFF, Result, TurnBegan
from game.core.game import Game
from game.core.history import Step, actions_in, turn_starts
from game.core.sides import ENEMY


@dataclass(frozen=True)
class Outcome:
    won: bool
    points: tuple[tuple[str, int, int], ...] = ()
    """What scored, how many of it, and the points for each."""

    @property
    def score(self) -> int:
        return sum(count * each for _, count, each in self.points)


def measure_of(game: Game[Any], task: DrillTask) -> Measure[Any] | None:
    drilling = drilling_of(game.ruleset.name)
    return drilling.measures.get(task.goal.measure) if drilling else None


class DrillJudge:
    def __init__(self, game: Game[Any], task: DrillTask, measure: Measure[Any]) -> None:
        self._game, self.task, self.measure = game, task, measure

    def referee(self) -> None:
        """Stop the game at the first turn's end that settles the drill."""
        game, task = self._game, self.task
        for turn, index in turn_starts(game.history).items():
            if turn > 1 and not game.result:
                reached = self._reached(game.history[index].state)
                if reached or turn > task.turns:
                    won = reached == bool(task.goal.reach)
                    winner = task.side if won else ENEMY[task.side]
                    self._stop(index, Result(winner=winner, level=None, reason=CALLED_OFF))

    def give_up(self) -> None:
        game = self._game
        result = Result(winner=ENEMY[self.task.side], level=None, reason=CALLED_OFF, turn=game.turn)
        game.history.append(Step(game.state.copy(), tuple(game.stack), (result,), None, True))
        game.result = result

    def outcome(self) -> Outcome | None:
        game, task = self._game, self.task
        if game.result is None:
            return None
        # The rules may end a game early. A minor victory is no way round a goal to be reached.
        evaded = task.goal.reach and game.result.level == "minor" and not self._reached(game.state)
        if game.result.winner != task.side or evaded:
            return Outcome(False)
        enemy, score = ENEMY[task.side], task.score
        slain = game.history[0].state.strength(enemy) - game.state.strength(enemy)
        points = (
            ("The goal", 1, score.goal),
            ("Turns to spare", task.turns - game.turn, score.turn_to_spare),
            ("Men left", game.state.strength(task.side), score.man_left),
            ("Enemies slain", slain, score.enemy_slain),
        )
        return Outcome(True, tuple(it for it in points if it[1] > 0 and it[2]))

    def _reached(self, state: Any) -> bool:
        return self.measure.count(state) >= self.task.goal.mark

    def _stop(self, index: int, result: Result) -> None:
        """The step that would have begun a new turn brings the result instead."""
        game = self._game
        last, step = game.history[index - 1 : index + 1]
        state = step.state.copy()
        state.turn = result.turn = last.state.turn
        events = (*takewhile(lambda it: not isinstance(it, TurnBegan), step.events), result)
        game.history[index:] = [
            replace(step, state=state, stack=last.stack, events=events, sealed=True)
        ]
        game.state, game.stack, game.result = state.copy(), list(last.stack), result
        game.actions = actions_in(game.history)

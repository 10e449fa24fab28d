"""Which companion a game has. Its notes say, so a save comes back as what it was."""

from game.client.screens.play.companion import Companion
from game.client.screens.play.scene import PlayScene
from game.client.screens.teaching.coach import Coach
from game.client.screens.teaching.course import lesson_in
from game.client.screens.teaching.drills.companion import DrillCompanion
from game.client.screens.teaching.drills.goals import task_of
from game.client.screens.teaching.drills.judging import DrillJudge, measure_of


def companion_for(scene: PlayScene) -> Companion:
    """A player who has changed sides plays an ordinary game."""
    game, humans = scene.game, scene.match.people
    if (lesson := lesson_in(game)) and humans == [lesson.side]:
        return Coach(scene, lesson)
    task = task_of(game)
    if task and humans == [task.side] and (measure := measure_of(game, task)):
        return DrillCompanion(scene, DrillJudge(game, task, measure), task.name)
    return Companion()

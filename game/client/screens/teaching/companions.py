"""Which companion a game has. Its notes say, so a save comes back as what it was."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.client.screens.play.companion import Companion
from game.client.screens.teaching.coach import LEARNT, Coach
from game.client.screens.teaching.drills.companion import Sergeant
from game.client.screens.teaching.drills.goals import terms_of
from game.client.screens.teaching.drills.judging import Judge, measure_of
from game.client.screens.teaching.finding import lesson_of

if TYPE_CHECKING:
    from game.client.screens.play.scene import PlayScene


def companion_for(scene: PlayScene) -> Companion:
    """A player who has changed sides plays an ordinary game."""
    game, humans = scene.game, scene.match.humans
    if isinstance(game.notes.get(LEARNT), list):
        lesson = lesson_of(game.ruleset.name)
        if lesson and humans == [lesson.side]:
            return Coach(scene, lesson)
    terms = terms_of(game)
    if terms and humans == [terms.side] and (measure := measure_of(game, terms)):
        return Sergeant(scene, Judge(game, terms, measure), terms.name)
    return Companion(scene)

"""Which companion a game has. Its notes say, so a save comes back as what it was."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.client.play.companion import Companion
from game.client.teaching.coach import LEARNT, Coach
from game.client.teaching.drills.judging import Judge, measure_of
from game.client.teaching.drills.sergeant import Sergeant
from game.client.teaching.drills.terms import terms_of
from game.client.teaching.finding import lesson_of

if TYPE_CHECKING:
    from game.client.play.scene import PlayScene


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

"""The guided games in their order, and which of them the player has been through.

Each of those leaves an empty file in `lessons-done` in his folder, so there is nothing to damage.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.client.modes.base.lesson import Lesson, lessons_of
from game.core.errors import BadFile
from game.core.files import is_file, write_bytes
from game.core.folders import user_data
from game.core.game import Game
from game.core.sides import ENEMY
from game.library import games
from game.library.players import HUMAN
from game.rules import RULESETS

LEARNT = "tips_learnt"
"""A game that has this note is a guided one."""
_COACHED = "side_coached"


def all_lessons() -> list[Lesson[Any]]:
    return [lesson for ruleset in RULESETS for lesson in lessons_of(ruleset)]


def begin_lesson(lesson: Lesson[Any]) -> Game[Any]:
    """Raises BadFile."""
    opening = games.load_opening(lesson.scenario, rules=lesson.house_rules)
    state = opening.state.copy()
    if lesson.arrange:
        lesson.arrange(state)
    game = replace(opening, state=state, phase=lesson.phase).begin(lesson.seed)
    seats = {lesson.side: HUMAN, ENEMY[lesson.side]: lesson.opponent}
    game.notes |= {"title": lesson.title, "players": seats, LEARNT: [], _COACHED: lesson.side}
    return game


def lesson_in(game: Game[Any]) -> Lesson[Any] | None:
    """A save that names no side is of its ruleset's first."""
    lessons = lessons_of(game.ruleset.name) if isinstance(game.notes.get(LEARNT), list) else []
    return next((it for it in lessons if game.notes.get(_COACHED, it.side) == it.side), None)


def is_done(lesson: Lesson[Any]) -> bool:
    with suppress(BadFile):
        return is_file(_tick_of(lesson))
    return False


def tick(lesson: Lesson[Any]) -> None:
    """Raises BadFile."""
    write_bytes(_tick_of(lesson), b"")


def next_lesson(after: Lesson[Any] | None = None) -> Lesson[Any] | None:
    """The first that is not done, looking on from this one and then from the start."""
    lessons = all_lessons()
    start = lessons.index(after) + 1 if after in lessons else 0
    return next(
        (it for it in lessons[start:] + lessons[:start] if not is_done(it) and it != after), None
    )


def _tick_of(lesson: Lesson[Any]) -> Path:
    return user_data() / "lessons-done" / f"{lesson.scenario}-{lesson.side}"

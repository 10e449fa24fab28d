"""The end of a guided game: its tick, and the offer of the next."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.modes.base.lesson import Lesson
from game.client.screens.ending.scene import ResultScene
from game.client.screens.play.scene import PlayScene
from game.client.screens.table.result_words import headline, verdict
from game.client.screens.teaching.course import all_lessons, is_done, next_lesson
from game.client.screens.teaching.drills.menu import open_drills
from game.client.screens.teaching.lessons_menu import play_lesson
from game.client.shell.dialog import Dialog
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Tick
from game.client.widgets.labels import Label
from game.client.widgets.layout import Flow, Row, Rule, spacer


class LessonDone(Dialog):
    width = 680

    def __init__(self, scene: PlayScene, lesson: Lesson[Any], problem: str | None) -> None:
        super().__init__(scene.app, f"{lesson.title}: done")
        self._scene, self._lesson, self._problem = scene, lesson, problem
        # An Enter meant for the last step must not begin a game.
        self.focus_key = "See the result" if scene.game.result else "Play on"

    def contents(self) -> list[Widget | None]:
        game, lessons = self._scene.game, all_lessons()
        ticks = (Tick(is_done(it)).sized(22, 22) for it in lessons)
        count = Label(f"{sum(map(is_done, lessons))} of {len(lessons)} guided games", theme.BOLD)
        if following := next_lesson(self._lesson):
            offer = f"Next: {following.title}. {following.description}"
            go_on = Button("Play the next", partial(play_lesson, self.app, following), primary=True)
        else:
            offer = "That was the last. The drills each set you one problem, with no coach."
            go_on = Button("Drills", self._drills, primary=True)
        lost = game.result and game.result.winner != self._lesson.side
        buttons = (
            go_on,
            Button("Try again", partial(play_lesson, self.app, self._lesson)) if lost else None,
            Button("See the result", self._result) if game.result else Button("Play on", self.back),
            Button("Main menu", self.app.home),
        )
        return [
            *self._how_it_ended(),
            Row(spacer(), *ticks, count, spacer(), gap=6),
            Label(self._problem, theme.SMALL, "bad") if self._problem else None,
            Rule(),
            Label(offer, theme.ITALIC, align="centre"),
            Flow(*buttons, gap=8, fill=True),
        ]

    def _how_it_ended(self) -> Iterator[Widget]:
        game, mode = self._scene.game, self._scene.mode
        if game.result:
            yield Label(headline(mode, game.state, game.result), theme.BOLD, align="centre")
            yield Label(verdict(mode, game.state, game.result), align="centre")

    def _result(self) -> None:
        self.app.pop()
        self.app.push(ResultScene(self.app, self._scene.game, self._scene.mode))

    def _drills(self) -> None:
        self.app.home()
        open_drills(self.app)

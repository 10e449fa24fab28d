"""The end of a guided game: its tick, and the offer of the next."""

from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.modes.base.lesson import Lesson
from game.client.screens.ending.scene import ResultScene
from game.client.screens.play.scene import PlayScene
from game.client.screens.table.playback import headline, verdict
from game.client.screens.teaching.course import all_lessons, is_done, next_lesson
from game.client.screens.teaching.drills.menu import DrillsMenu
from game.client.screens.teaching.lessons_menu import play_lesson
from game.client.shell.dialog import Dialog, telling_of_bad_files
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Tick
from game.client.widgets.labels import Label
from game.client.widgets.layout import Flow, Row, Rule, spacer


class LessonDone(Dialog):
    width = 600

    def __init__(self, scene: PlayScene, lesson: Lesson[Any], problem: str | None) -> None:
        super().__init__(scene.app, f"{lesson.title}: done")
        self._scene, self._lesson, self._problem = scene, lesson, problem
        self.focus_key = "See the result"  # An Enter meant for the last step must not begin a game.

    def contents(self) -> list[Widget | None]:
        game, mode, lessons = self._scene.game, self._scene.mode, all_lessons()
        assert game.result
        how = f"{headline(mode, game.state, game.result)}. {verdict(mode, game.state, game.result)}"
        ticks = (Tick(is_done(it)).sized(22, 22) for it in lessons)
        count = Label(f"{sum(map(is_done, lessons))} of {len(lessons)} guided games", theme.BOLD)
        if following := next_lesson(self._lesson):
            offer = f"Next: {following.title}. {following.description}"
            go_on = Button("Play the next", partial(play_lesson, self.app, following), primary=True)
        else:
            offer = "That was the last. The drills each set you one problem, with no coach."
            go_on = Button("Drills", self._drills, primary=True)
        result, home = Button("See the result", self._result), Button("Main menu", self.app.home)
        return [
            Label(how, align="centre"),
            Row(spacer(), *ticks, count, spacer(), gap=6),
            Label(self._problem, theme.SMALL, "bad") if self._problem else None,
            Rule(),
            Label(offer, theme.ITALIC, align="centre"),
            Flow(go_on, result, home, gap=8, fill=True),
        ]

    def _result(self) -> None:
        self.app.pop()
        self.app.push(ResultScene(self.app, self._scene.game, self._scene.mode))

    def _drills(self) -> None:
        self.app.home()
        with telling_of_bad_files(self.app, "The drills cannot be listed"):
            self.app.push(DrillsMenu(self.app))

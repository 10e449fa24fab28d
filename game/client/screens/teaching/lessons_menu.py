"""The list of guided games."""

from __future__ import annotations

from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.modes.base.lesson import Lesson
from game.client.screens.common.backdrop import page
from game.client.screens.common.map_thumbnail import Thumbnail
from game.client.screens.teaching.course import all_lessons, begin_lesson, is_done, next_lesson
from game.client.shell.app import App
from game.client.shell.dialog import telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Tick
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, spacer
from game.client.widgets.scroll import Scroll
from game.library import scenarios


class LessonsMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroll, self._next = Scroll(), next_lesson()
        self.focus_key = self._next and self._next.title
        self.lay_out()
        if self.focused:
            self.root.reveal(self.focused)

    def build(self) -> Widget:
        entries = map(self._entry, all_lessons())
        about = "A coach takes you through a short game, one thing at a time. The gilt one is next."
        listing = self._scroll.holding(Column(Label(about, theme.ITALIC), *entries, gap=10))
        footer = Row(Button("Back", self.back, hotkey="Esc"), spacer())
        return page("Learn to play", Panel(listing, "parchment", 18, True), footer, width=980)

    def _entry(self, lesson: Lesson[Any]) -> Widget:
        press, done = partial(play_lesson, self.app, lesson), is_done(lesson)
        begin = Button(lesson.title, press, primary=lesson is self._next, style=theme.HEADING)
        field = Thumbnail(scenarios.find_scenario(lesson.scenario).map).sized(118, 82)
        about = Column(
            Label(lesson.description), Label("Done", theme.BOLD, "good") if done else None, gap=0
        )
        return Row(
            Tick(done).sized(26, 26), field, begin.sized(280, 56), about.sized(grow=1), gap=16
        )


def play_lesson(app: App, lesson: Lesson[Any]) -> None:
    with telling_of_bad_files(app, "This lesson cannot be played"):
        app.play(begin_lesson(lesson))

"""The list of guided games."""

from __future__ import annotations

from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.modes.base.lesson import Lesson, lesson_of
from game.client.screens.common.backdrop import page
from game.client.screens.common.map_thumbnail import Thumbnail
from game.client.screens.teaching.coach import begin_lesson
from game.client.shell.dialog import telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, spacer
from game.client.widgets.scroll import Scroll
from game.library import scenarios
from game.rules import RULESETS


class LessonsMenu(Scene):
    def build(self) -> Widget:
        entries = map(self._entry, filter(None, map(lesson_of, RULESETS)))
        about = "A coach takes you through a short game, one thing at a time. Begin with the first."
        listing = Scroll(Column(Label(about, theme.ITALIC), *entries, gap=10))
        footer = Row(Button("Back", self.back, hotkey="Esc"), spacer())
        return page("Learn to play", Panel(listing, "parchment", 18, True), footer, width=980)

    def _entry(self, lesson: Lesson[Any]) -> Widget:
        begin = Button(lesson.title, partial(self._begin, lesson), style=theme.HEADING)
        field = Thumbnail(scenarios.find_scenario(lesson.scenario).map).sized(150, 104)
        return Row(field, begin.sized(280, 64), Label(lesson.description).sized(grow=1), gap=16)

    def _begin(self, lesson: Lesson[Any]) -> None:
        with telling_of_bad_files(self.app, "This lesson cannot be played"):
            self.app.play(begin_lesson(lesson))

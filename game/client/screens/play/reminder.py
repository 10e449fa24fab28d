"""The question before a step is ended with something plainly undone."""

from collections.abc import Callable
from dataclasses import replace

from game.client.shell.app import App
from game.client.shell.dialog import Message
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Option


class Reminder(Message):
    def __init__(self, app: App, label: str, undone: str, end: Callable[[], object]) -> None:
        super().__init__(app, label, undone, (label, end))

    def contents(self) -> list[Widget | None]:
        text, buttons = super().contents()
        asks = self.app.settings.reminders
        return [text, Option("Remind me of such things", "", asks, self._flip, tick=True), buttons]

    def _flip(self) -> None:
        self.app.settings = replace(self.app.settings, reminders=not self.app.settings.reminders)

"""A sheet of parchment over the scene beneath."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import pygame

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Centred, Column, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile

if TYPE_CHECKING:
    from game.client.shell.app import App


class Overlaid(Scene):
    """Darkens the scene beneath."""

    covers_all = False

    def draw(self, canvas: Canvas) -> None:
        width, height = canvas.surface.size
        shade = pygame.Surface((width, 8), depth=32)  # A blit multiplies much faster than a fill.
        shade.fill((120, 114, 112))
        canvas.surface.fblits([(shade, (0, y)) for y in range(0, height, 8)], pygame.BLEND_RGB_MULT)
        super().draw(canvas)


class Dialog(Overlaid):
    width = 480

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title = title

    @abstractmethod
    def contents(self) -> list[Widget | None]: ...

    def build(self) -> Widget:
        heading = Label(self.title, theme.HEADING._replace(size=24), align="centre")
        column = Column(heading, Rule(), *self.contents(), gap=10)
        sheet = Panel(column, "parchment", (24, 20), framed=True)
        return Centred(sheet.sized(self.width), margin=10)


class Message(Dialog):
    width = 560

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        yes: tuple[str, Callable[[], object]] | None = None,
        unwise: bool = False,
    ) -> None:
        super().__init__(app, title)
        self.text, self._yes = text, yes
        self._scroll = Scroll(Label(text), tallest=380)
        self._no, self._enter_agrees = "Cancel" if yes else "Close", bool(yes) and not unwise
        self.focus_key = yes[0] if yes and not unwise else self._no

    def contents(self) -> list[Widget | None]:
        no = Button(self._no, self.back, primary=not self._enter_agrees)
        yes = self._yes and Button(self._yes[0], self._agree, primary=self._enter_agrees)
        return [self._scroll, Row(spacer(), no, yes)]

    def _agree(self) -> None:
        self.app.pop()
        if self._yes:
            self._yes[1]()


def tell(app: App, title: str, text: str) -> None:
    app.push(Message(app, title, text))


def ask(
    app: App, title: str, question: str, yes: str, then: Callable[[], object], unwise: bool = False
) -> None:
    app.push(Message(app, title, question, (yes, then), unwise))


@contextmanager
def telling_of_bad_files(app: App, title: str) -> Iterator[None]:
    """A file at fault ends the block, with a message."""
    try:
        yield
    except BadFile as bad:
        tell(app, title, str(bad))

"""The rule book, open on the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import pygame
from pygame import Event

from game.client.draw import theme
from game.client.screens.common.backdrop import list_and_sheet
from game.client.screens.common.backdrop import page as framed
from game.client.screens.rule_book.pages import Page, page_for
from game.client.screens.rule_book.typeset import page_widget
from game.client.shell.app import App
from game.client.shell.dialog import telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, ListRow
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Panel, Row, spacer
from game.client.widgets.scroll import Scroll
from game.core.game import Game
from game.core.rules_model import RulesModel
from game.library import games, scenarios
from game.library.rulesets import book_of
from game.library.scenario_file import Scenario

_TURNS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


@dataclass(frozen=True)
class Volume:
    title: str
    write: Callable[[], Sequence[Page]]

    @cached_property
    def pages(self) -> Sequence[Page]:
        """Written when the volume is first opened."""
        return self.write()


def pages_of(ruleset: str, rules: RulesModel) -> list[Page]:
    # These bring in Jinja and markdown-it, which a game's first frame need not wait for.
    from game.client.screens.rule_book.markdown_pages import pages_in
    from game.client.screens.rule_book.rule_text import filled_in

    return pages_in(filled_in(ruleset, rules))


def open_at_step(app: App, game: Game[Any]) -> None:
    """The book of a game in progress, with the numbers that it is played by."""
    write = partial(pages_of, game.ruleset.name, game.state.setup.rules)
    volumes, stack = [Volume(str(game.notes.get("title", "")), write)], game.stack
    book = book_of(game.ruleset.name)
    if (inner := game.view().inner()) and (book.gather or book.welcome):
        write = partial(pages_of, inner.ruleset.name, inner.state.setup.rules)
        volumes, stack = [Volume("This battle", write), *volumes], list(inner.stack)
    app.push(Reader(app, volumes, page_for(volumes[0].pages, stack)))


def open_every_book(app: App) -> None:
    """Each ruleset's, as its first scenario plays it."""
    with telling_of_bad_files(app, "The rules cannot be read"):
        firsts: dict[str, Scenario] = {}
        for scenario in scenarios.all_scenarios():
            firsts.setdefault(scenario.ruleset, scenario)
        volumes = [
            Volume(it.title, partial(pages_of, it.ruleset, games.rules_in_force(it)))
            for it in firsts.values()
        ]
        app.push(Reader(app, volumes, 0))


class Reader(Scene):
    def __init__(self, app: App, volumes: Sequence[Volume], at: int) -> None:
        super().__init__(app)
        self._volumes, self._contents = volumes, Scroll()
        self._turned = False
        self._turn_to(volumes[0], at)

    @property
    def page(self) -> Page:
        return self._volume.pages[self._at]

    def build(self) -> Widget:
        entries = [entry for volume in self._volumes for entry in self._entries(volume)]
        last = len(self._volume.pages) - 1
        footer = Row(
            Button("Close", self.back, hotkey="Esc"),
            spacer(),
            Label("Page Up and Page Down scroll", theme.SMALL, "quiet"),
            _turner("Previous", "←", partial(self._turn, -1), self._at == 0),
            _turner("Next", "→", partial(self._turn, 1), self._at == last),
            gap=12,
        )
        body = list_and_sheet(
            self._contents, entries, 250, self._leaf.holding(page_widget(self.page))
        )
        return framed(f"Rules: {self._volume.title}", body, footer, width=1120)

    def lay_out(self) -> None:
        super().lay_out()
        if self._turned and self.focused:
            self._turned = False
            self.root.reveal(self.focused)

    def on_key(self, event: Event) -> bool:
        if self.app.keys.meant(event.key) == pygame.K_F1:
            self.back()
        elif event.key in _TURNS:
            self._turn(_TURNS[event.key])
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.stale = self._leaf.on_key(event)
        else:
            return False
        return True

    def _entries(self, volume: Volume) -> list[Widget]:
        """Only the open volume lists its pages."""
        entries: list[Widget] = []
        if len(self._volumes) > 1:
            press = partial(self._turn_to, volume, 0)
            entries.append(Button(volume.title, press, style=theme.SMALL_BOLD))
        for at, page in enumerate(volume.pages if volume is self._volume else ()):
            entry = _Entry(page, at == self._at, partial(self._turn_to, volume, at))
            entries.append(entry.keyed(("page", at)))
        return entries

    def _turn(self, by: int) -> None:
        if 0 <= self._at + by < len(self._volume.pages):
            self._turn_to(self._volume, self._at + by)

    def _turn_to(self, volume: Volume, at: int) -> None:
        self._volume, self._at, self._leaf = volume, at, Scroll()
        self.focus_key, self._turned = ("page", at), True
        self.refresh()


def _turner(label: str, key: str, turn: Callable[[], None], at_end: bool) -> Button:
    return Button(label, turn, hotkey=key, refusal="There are no more pages." if at_end else None)


class _Entry(ListRow):
    def __init__(self, page: Page, is_open: bool, turn: Callable[[], None]) -> None:
        mark = Icon(page.picture, 30) if page.picture else Widget().sized(30, 30)
        name = Label(page.title, theme.BOLD, theme.GOLD if is_open else "plain").sized(grow=1)
        super().__init__(page.title, turn, Panel(Row(mark, name), None, (8, 3)))
        self.lit = is_open

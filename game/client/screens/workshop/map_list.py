"""The workshop's first screen: every map, to preview or to copy."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.client.draw import theme
from game.client.screens.common.backdrop import list_and_sheet, page
from game.client.screens.common.file_browser import Browser, file_title
from game.client.screens.common.map_thumbnail import Thumbnail
from game.client.screens.workshop.armies import Armies
from game.client.screens.workshop.copy_dialog import CopyDialog
from game.client.screens.workshop.packing import pack_to_share
from game.client.screens.workshop.preview import MapPreview
from game.client.shell.app import App
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, spacer
from game.client.widgets.scroll import Scroll
from game.library import map_files, scenarios
from game.library.scenario_file import Scenario

_ADVICE = (
    "Make a copy of a scenario, and change its map in Tiled (free, from mapeditor.org). "
    "The preview shows what the rules make of it each time you save."
)


class _ListedMap(NamedTuple):
    title: str
    path: Path
    scenario: Scenario | None


class Workshop(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entries = list(_entries())
        self._chosen = self._entries[0]
        self._list = Scroll()
        self.focus_key = "Preview"

    def build(self) -> Widget:
        options = (
            Option(it.title, it.path.name, it == self._chosen, partial(self._choose, it))
            .keyed(it)
            for it in self._entries
        )  # fmt: skip
        _, path, scenario = self._chosen
        sheet = Column(Thumbnail(path).sized(grow=1), Label(_ADVICE, theme.SMALL, align="centre"))
        body = list_and_sheet(self._list, options, 300, sheet)
        browser = Browser(self.app, "Choose a map", map_files.MAP_SUFFIXES, self._preview)
        copying = CopyDialog(self.app, scenario, path, self._preview_copy) if scenario else None
        footer = Row(
            Button("Back", self.back, hotkey="Esc"),
            spacer(),
            Button("Armies", partial(self._show_armies, scenario)) if scenario else None,
            Button("Another map…", partial(self.app.push, browser)),
            Button("Pack to share", partial(pack_to_share, self.app, scenario))
            if scenario
            else None,
            Button("Make a copy to edit…", partial(self.app.push, copying)) if copying else None,
            Button("Preview", partial(self._preview, path, scenario), primary=True).sized(160),
        )
        return page("Map workshop", body, footer, width=1120)

    def _choose(self, entry: _ListedMap) -> None:
        self._chosen = entry
        self.refresh()

    def _preview(self, path: Path, scenario: Scenario | None = None) -> None:
        self.app.push(MapPreview(self.app, path, scenario))

    def _show_armies(self, scenario: Scenario) -> None:
        self.app.push(Armies(self.app, scenario))

    def _preview_copy(self, copy: Scenario) -> None:
        self._entries = list(_entries())
        self._choose(next((it for it in self._entries if it.path == copy.map), self._chosen))
        self._preview(copy.map, copy)


def _entries() -> Iterator[_ListedMap]:
    """The player's own first."""
    listed = sorted(scenarios.all_scenarios(), key=lambda scenario: scenario.shipped)
    yield from (_ListedMap(file_title(path), path, None) for path in map_files.loose_maps())
    for scenario in listed:
        yield _ListedMap(scenario.title, scenario.map, scenario)
        for other in scenario.other_maps:
            yield _ListedMap(f"{scenario.title}: {other.title}", other.path, scenario)

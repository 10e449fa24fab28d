"""The map preview: what the rules understood, and what is wrong, again at every save."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import Event

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour
from game.client.screens.common.desktop import open_in_tiled, show_folder
from game.client.screens.menus.new_game import NewGame
from game.client.screens.workshop.armies import Armies
from game.client.screens.workshop.copy_dialog import CopyDialog
from game.client.screens.workshop.map_view import Lens, MapView
from game.client.screens.workshop.watching import Watching
from game.client.shell.app import App
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.errors import Problem
from game.core.folders import MAPS
from game.core.words import counted, sentence
from game.library.scenario_file import Scenario
from game.library.watched_map import WatchedMap

_LENSES: dict[Lens, str] = {
    "Places": "Point at a place to learn of it; click, or use the arrow keys, to hold it.",
    "Links": "Each line is one move; an orange one meets a moat, gate or stair. Point at a place.",
    "Crenels": "Each dot holds one man. A ladder can stand where a green dot has a stalk.",
    "Sight": "Point at a place to see what its archers can shoot at.",
    "Picture": "The map as the players will see it.",
}


class MapPreview(Watching):
    def __init__(self, app: App, path: Path, scenario: Scenario | None = None) -> None:
        super().__init__(app)
        self.map = WatchedMap(path, scenario)
        self.view: MapView | None = None
        self._findings, self._details = Scroll(), Scroll()
        self._show()

    def tick(self, seconds: float) -> None:
        if self.map.poll():
            self._show()

    def back(self) -> None:
        if self.view and self.view.held:
            self.view.held = None
            self.refresh()
        else:
            super().back()

    def on_key(self, event: Event) -> bool:
        lenses = dict(enumerate(self._lenses(), pygame.K_1))
        if event.key in lenses:
            self._look_at(lenses[event.key])
        return event.key in lenses

    def build(self) -> Widget:
        nothing = Label("There is no map to show yet.", theme.ITALIC, align="centre")
        sheet = Column(
            self._findings.holding(Column(*self._verdict(), gap=4)).sized(grow=1),
            Rule(),
            self._details.holding(Column(*self._told(), gap=3)).sized(grow=1),
        )
        body = Row(
            (self.view or nothing).sized(grow=1),
            Panel(sheet, "parchment", (12, 10), framed=True).sized(310),
            stretch=True,
        )
        return Panel(Column(self._heading(), body.sized(grow=1), self._footer(), gap=6), pad=8)

    def _show(self) -> None:
        watched, earlier = self.map, self.view
        if watched.board and watched.readable:
            self.view = MapView(
                watched.board, watched.outline, lambda: self.app.devices.pointer, self.refresh
            )
            if earlier:
                self.view.go_on_from(earlier)
        if self.view:
            self.view.pins = [
                (number, it.tile, grave) for number, it, grave in self._found() if it.tile
            ]
        self.refresh()

    def _found(self) -> Iterator[tuple[int, Problem, bool]]:
        problems = self.map.problems
        notes = self.map.outline.notes if self.map.readable else ()
        for number, finding in enumerate((*problems, *notes), 1):
            yield number, finding, number <= len(problems)

    def _lenses(self) -> list[Lens]:
        outline = self.map.outline
        lacking = {
            "Links": not any(zone.links for zone in outline.zones),
            "Crenels": not outline.crenels,
            "Sight": not any(zone.sees for zone in outline.zones),
        }
        return [lens for lens in _LENSES if self.view and not lacking.get(lens)]

    def _look_at(self, lens: Lens) -> None:
        if self.view:
            self.view.lens = lens
            self.refresh()

    def _heading(self) -> Widget:
        scenario, lens = self.map.scenario, self.view and self.view.lens
        title = (f"{scenario.title}: " if scenario else "") + self.map.path.name
        buttons = (
            Button(it, partial(self._look_at, it), chosen=it == lens, hotkey=str(number))
            for number, it in enumerate(self._lenses(), 1)
        )
        name = Label(title, theme.HEADING, theme.GOLD).sized(height=34, grow=1)
        return Row(name, *buttons, gap=4)

    def _footer(self) -> Widget:
        path, scenario = self.map.path, self.map.scenario
        if scenario and path.is_relative_to(MAPS):
            copying = CopyDialog(self.app, scenario, path, self._go_to_copy)
            editing = [Button("Make a copy to edit…", partial(self.app.push, copying))]
        else:
            editing = [
                Button("Open folder", partial(show_folder, self.app, path.parent)),
                Button("Open in Tiled", partial(open_in_tiled, self.app, path)),
            ]
        refusal = "Mend the problems first." if self.map.problems else None
        return Row(
            Button("Back", self.app.pop, hotkey="Esc"),
            Label(_LENSES[self.view.lens], theme.SMALL, "quiet").sized(height=38, grow=1)
            if self.view
            else spacer(),
            Button("Armies", lambda: self.app.push(Armies(self.app, scenario)))
            if scenario
            else None,
            *editing,
            Button("Play", self._play, primary=True, refusal=refusal).sized(130),
        )

    def _verdict(self) -> Iterator[Widget]:
        count = len(self.map.problems)
        if not count:
            yield Label("Ready to play", theme.HEADING, "good")
            yield Label("Each save in Tiled shows here at once.", theme.SMALL, "quiet")
        else:
            yield Label(counted(count, "problem"), theme.HEADING, "bad")
        if self.view and not self.map.readable:
            words = "The latest save cannot be read. This is the last one that could."
            yield Label(words, theme.SMALL_BOLD, "bad")
        for number, finding, is_problem in self._found():
            title = f"{number}. {'' if is_problem else 'Note: '}{_where(finding)}"
            point = partial(self._point_to, finding)
            yield Option(title, finding.message, None, point).keyed(number)

    def _point_to(self, finding: Problem) -> None:
        if self.view and finding.tile:
            self.view.point_to(finding.tile)

    def _told(self) -> Iterator[Widget]:
        if self.view is None:
            return
        zone, tile = self.view.zone, self.view.tile
        if zone is None:
            yield Label("Places" if self.view.colours else "No places yet", theme.CAPTION)
            keys = (
                Row(_Swatch(colour).sized(14, 14), Label(kind, theme.SMALL).sized(104), gap=6)
                for kind, colour in self.view.colours.items()
            )
            yield Flow(*keys, gap=4)
        else:
            yield Label(sentence(zone.name), theme.BOLD)
            yield Label(zone.about or zone.kind, theme.SMALL)
            links = [f"{name} ({how})" if how else name for name, how in zone.links.items()]
            if self.view.lens == "Sight":
                yield Label(f"Sees: {', '.join(zone.sees) or 'nothing'}.", theme.SMALL, "quiet")
            elif links:
                yield Label(f"One move from: {', '.join(links)}.", theme.SMALL, "quiet")
        if tile:
            terrain = self.view.board.terrain_at(tile)
            yield Label(f"Tile {tile[0]},{tile[1]} is {terrain}.", theme.SMALL_BOLD)

    def _play(self) -> None:
        choosing = NewGame(self.app, self.map.scenario)
        choosing.use_map(self.map.path)
        self.app.push(choosing)

    def _go_to_copy(self, copy: Scenario) -> None:
        self.app.pop()
        self.app.push(MapPreview(self.app, copy.map, copy))


class _Swatch(Widget):
    def __init__(self, colour: Colour) -> None:
        super().__init__()
        self._colour = colour

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.rect, self._colour, theme.INK, radius=2)


def _where(finding: Problem) -> str:
    if finding.tile:
        return f"Tile {finding.tile[0]},{finding.tile[1]}"
    return Path(finding.file).name + (f", line {finding.line}" if finding.line else "")

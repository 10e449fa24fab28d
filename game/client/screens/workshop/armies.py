"""A scenario's two armies as they will look, and every figure with the name that picks it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from game.client.contract.shapes import worn_by
from game.client.draw import theme
from game.client.screens.common.backdrop import page
from game.client.screens.workshop.watching import Watching
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile
from game.core.files import noting_reads
from game.core.own_pictures import OwnPicture
from game.core.rules_model import FIGURES
from game.core.sides import ATTACKER, SIDES, Side
from game.core.words import sentence
from game.library.games import rules_in_force
from game.library.map_files import written_times
from game.library.scenario_file import Scenario, read_scenario

if TYPE_CHECKING:
    from game.client.shell.app import App

_TILE_WIDTH = 156
_ADVICE = (
    "In house rules, give a troop one of these names as its figure, or the name of your own PNG or "
    "SVG. This page follows the files as you save them."
)


class Armies(Watching):
    def __init__(self, app: App, scenario: Scenario) -> None:
        super().__init__(app)
        self._scenario, self._scroll = scenario, Scroll()
        self._side: Side = ATTACKER
        self._rules: Any = None
        """The last that could be read."""
        self._read()

    def tick(self, seconds: float) -> None:
        if written_times(self._files) != self._written:
            self._read()
            self.refresh()

    def build(self) -> Widget:
        theme.wear(*self._rules.sides.colours if self._rules else ())
        sheet = Column(
            Label(self._problem, theme.BOLD, "bad") if self._problem else None,
            *(self._armies() if self._rules else ()),
            Label("Every figure", theme.HEADING),
            Flow(
                *(
                    _tile(name, self._side, Label(name, theme.SMALL, align="centre"))
                    for name in FIGURES
                )
            ),
        )
        wearers = (
            Button(f"As {it}", partial(self._show_as, it), chosen=it == self._side) for it in SIDES
        )
        footer = Row(
            Button("Back", self.back, hotkey="Esc"),
            Label(_ADVICE, theme.SMALL, "quiet").sized(height=38, grow=1),
            *wearers,
        )
        body = Panel(self._scroll.holding(sheet), "parchment", 14, framed=True)
        return page("Armies and figures", body, footer, width=1220)

    def _armies(self) -> Iterator[Widget]:
        for side in SIDES:
            yield Label(self._rules.sides[side].title, theme.HEADING, side)
            yield Flow(*(_troop(side, *troop) for troop in self._rules.figures_of(side)))
        yield Rule()

    def _show_as(self, side: Side) -> None:
        self._side = side
        self.refresh()

    def _read(self) -> None:
        self._problem = ""
        with noting_reads() as self._files:
            try:
                self._rules = rules_in_force(read_scenario(self._scenario.path))
            except BadFile as bad:
                self._problem = str(bad)
        self._files.append(self._scenario.path.parent)  # A missing picture may be put there.
        self._written = written_times(self._files)


def _troop(side: Side, title: str, figure: str) -> Widget:
    name = figure.file_name if isinstance(figure, OwnPicture) else figure
    return _tile(
        figure,
        side,
        Label(sentence(title), theme.SMALL_BOLD, align="centre"),
        Label(name, theme.SMALL, "quiet", align="centre"),
    )


def _tile(figure: str, side: Side, *names: Widget) -> Widget:
    man = Icon(worn_by(f"figures/{figure}", side), 72).sized(_TILE_WIDTH, 72)
    return Column(man, *names, gap=0).sized(_TILE_WIDTH)

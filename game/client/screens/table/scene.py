"""A game on the table: its board, its log, and the bars and the panel round them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.board.model import Tile
from game.client.board.input import BoardInput
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.mode import Box, Click, Mode
from game.client.screens.table.log import Log
from game.client.screens.table.notices import Notices
from game.client.screens.table.playback import Playback
from game.client.screens.table.readout_widgets import Steps, status_widget
from game.client.shell.app import App
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, Rule
from game.core.game import Game
from game.core.state import State
from game.rules import period_of

PANEL_WIDTH = 330
MARGIN_WIDTH = 322
TABLE = "table"
"""The key of the room that the board or a sheet takes."""
PANEL = "side panel"


class TableScene(Scene):
    """By itself it takes no orders."""

    playback: Playback

    def __init__(self, app: App, game: Game[Any], mode: Mode[Any], state: State) -> None:
        super().__init__(app)
        self.game, self.mode, self.period = game, mode, period_of(game.ruleset.name)
        self.board = BoardInput(mode, state, app.sound, self)
        self.log = Log(self.board.point_to)
        self.notices = Notices()

    def lay_out(self) -> None:
        theme.wear(*self.mode.sides(self.playback.state).colours)
        super().lay_out()

    def framed(
        self, buttons: Sequence[Widget | None], table: Widget, panel: Widget, bar: Widget
    ) -> Widget:
        """The buttons go in the top bar, after the steps of the turn."""
        strip = self.mode.strip(self.playback.state, self.playback.step.stack)
        top = Row(
            Label(strip.heading, theme.HEADING, theme.GOLD),
            Widget().sized(6),
            Steps(strip).keyed("steps").sized(grow=1),
            *(it and it.sized(None, 28) for it in buttons),
        )
        side = Panel(panel, pad=(12, 10)).keyed(PANEL).sized(PANEL_WIDTH)
        middle = Row(table.sized(grow=1), side, gap=0, stretch=True).sized(grow=1)
        return Column(Panel(top, pad=(12, 0)).sized(height=38), Rule(), middle, Rule(), bar, gap=0)

    def with_margin(self, margin: Widget | None = None) -> Widget:
        """The board, beside this margin or else the mode's own."""
        margin = margin or self.mode.margin(self.playback.state)
        column = margin and Panel(margin, pad=(10, 8)).sized(MARGIN_WIDTH)
        return Row(column, self.board.sized(grow=1), gap=0, stretch=True)

    def panel(self, above_log: Widget | None = None, *below_log: Widget) -> Widget:
        state = self.playback.state
        status = status_widget(self.mode.status(state), partial(self.mode.side_name, state))
        log = Panel(self.log, "parchment", (8, 7), framed=True)
        return Column(status.keyed("status"), above_log, log.keyed("log").sized(grow=1), *below_log)

    def draw_changes(self, canvas: Canvas) -> bool:
        if not self.board.stale:
            return False
        hinted = any(isinstance(w, Widget) and w.hint for w in (canvas.hovered, canvas.focused))
        if hinted or self.board not in self.widgets:
            self.draw(canvas)
        else:
            self.board.draw(canvas)
            self.draw_floating(canvas)
        self.board.stale = False
        return True

    def draw_floating(self, canvas: Canvas) -> None:
        if self is self.app.scene:
            shown, hover = self.board in self.widgets, self.board.hover
            room = self.board if shown else next(it for it in self.widgets if it.key == TABLE)
            self.notices.draw(
                canvas, room.rect, self.board.rect_of(hover) if hover and shown else None
            )
        super().draw_floating(canvas)

    def focus(self, widget: Widget) -> None:
        self.log.on_leave()
        if widget is not self.board:
            self.board.drop_cursor()
        super().focus(widget)

    # What the board asks and reports.

    @property
    def takes_orders(self) -> bool:
        return False

    @property
    def pointer(self) -> tuple[int, int]:
        return self.app.devices.pointer

    @property
    def shift(self) -> bool:
        return self.app.devices.shift

    def targets(self) -> Sequence[Tile]:
        return ()

    def hovered(self) -> None:
        tile = self.board.hover
        self.notices.tooltip = tile and self.mode.tooltip(self.playback.state, tile)

    def picked(self, pick: Click | Box) -> None:
        """A click or a box on the board."""

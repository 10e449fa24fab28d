"""A game on the table: its board, its log, and the bars and the panel round them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.board.model import Tile
from game.client.board.input import BoardInput
from game.client.contract.readouts import Standing, Status, Tooltip
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.mode import Box, Click, Mode
from game.client.screens.table.director import Director
from game.client.screens.table.inspector import Inspector
from game.client.screens.table.log import Log
from game.client.screens.table.notices import Notices, Pointed
from game.client.screens.table.playback import Playback
from game.client.screens.table.readout_widgets import Steps
from game.client.screens.table.result_words import headline
from game.client.screens.table.side_panel import SidePanel, Standings
from game.client.shell.app import App
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import ListRow
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, Rule, spacer
from game.core.game import Game
from game.core.sides import Side
from game.core.state import State
from game.rules import period_of

MARGIN_WIDTH = 322
TABLE = "table"
"""The key of the room that the board or a sheet takes."""
PANEL = "side panel"


class TableScene(Scene):
    """By itself it takes no orders."""

    playback: Playback
    rebinds = True

    def __init__(
        self, app: App, game: Game[Any], mode: Mode[Any], state: State, people: Collection[Side]
    ) -> None:
        super().__init__(app)
        self.game, self.mode, self.period = game, mode, period_of(game.ruleset.name)
        self.board = BoardInput(mode, state, app.sound, self)
        self.log = Log(self.board.point_to)
        self.notices, self.inspector = Notices(), Inspector()
        self.director = Director(self.board, self.notices, people)
        self.board.follows = app.settings.camera_follows
        self._tooltips: tuple[Tooltip | None, Tooltip | None] = None, None
        self._standings: Standings | None = None
        self._counted: Status | None = None
        self._chores: Iterator[None] | None = None

    @property
    def busy(self) -> bool:
        return self.board.animating or self.notices.busy

    def tick(self, seconds: float) -> None:
        self.board.follows = self.app.settings.camera_follows
        self.board.stale |= self.notices.busy or self.playback.behind
        self.stale |= self.notices.advance(seconds)
        self.board.tick(seconds * self.playback.pace, self.app.settings.animation_speed)

    def close(self) -> None:
        # A scene is freed only when cycles are next collected, long after the next has been drawn.
        self.board.close()

    def fold_log(self) -> None:
        self.app.remember(log_folded=not self.app.settings.log_folded)
        self.refresh()

    def tell_of(self, tile: Tile | None, order: Tooltip | None = None) -> None:
        """What a click would do floats by the pointer. What is there goes in the panel."""
        there = tile and self.mode.tooltip(self.board.staged or self.playback.state, tile)
        if there and order and there.odds and order.odds:  # One set of odds at a time.
            there = None
        self._tooltips = there or None, order
        self._share_out_tooltips()

    def _share_out_tooltips(self) -> None:
        there, order = self._tooltips
        fits = there and self.inspector.has_room_for(self.app.canvas, there)
        # With no key to show, it would ask a player who is pointing to point.
        named = there and not any(it.troops for it in self.inspector.strengths)
        self.inspector.tooltip = (
            there if fits else Tooltip(there.title) if there and named else None
        )
        self.notices.tooltip = order or (None if fits else there)

    def lay_out(self) -> None:
        if self._built_for is not self.app.canvas or self.stale:
            theme.wear(*self.mode.sides(self.playback.state).colours)
        if self._built_for is not self.app.canvas:
            super().lay_out()
            self._share_out_tooltips()  # The inspector may have changed its size.

    def framed(
        self, buttons: Sequence[Widget | None], table: Widget, panel: Widget, bar: Widget
    ) -> Widget:
        """The buttons go in the top bar, after the steps of the turn."""
        strip = self.mode.strip(self.playback.state, self.playback.stack)
        self._steps = Steps(strip)
        top = Row(
            Label(strip.heading, theme.HEADING, theme.GOLD),
            Widget().sized(6),
            self._steps.keyed("steps").sized(grow=1),
            *(it and it.sized(None, 27) for it in buttons),
        )
        self._side = side = Panel(panel, pad=(10, 8)).keyed(PANEL).sized(self.mode.panel_width)
        middle = Row(table.sized(grow=1), side, gap=0, stretch=True).sized(grow=1)
        return Column(Panel(top, pad=(12, 0)).sized(height=34), Rule(), middle, Rule(), bar, gap=0)

    def with_margin(self, margin: Widget | None = None) -> Widget:
        """The board, beside this margin if there is one."""
        column = margin and Panel(margin, pad=(10, 8)).sized(MARGIN_WIDTH)
        return Row(column, self.board.sized(grow=1), gap=0, stretch=True)

    def panel(
        self, above_log: Widget | None = None, *below_log: Widget, tracks: bool = True
    ) -> Widget:
        state, folded = self.playback.state, self.app.settings.log_folded
        status, briefing = self._status(), not self.mode.turn_of(state)
        self.inspector.strengths = status.strengths
        fold = self.said(f"{'open' if folded else 'fold'} ([F5])")
        words = Row(
            Label("Log", theme.CAPTION, theme.GOLD),
            spacer(),
            Label(fold, theme.FINE, "quiet"),
        )
        heading = ListRow("Log", self.fold_log, Panel(words, None, (4, 1)))
        log = None if folded else Panel(self.log, "parchment", (8, 6), framed=True).keyed("log")
        self._standings = Standings(status, partial(self.mode.side_name, state)).keyed("status")
        self._counted, self._chores = self.playback.status, None
        if own := tracks and self.mode.tracks(state):
            above_log = Column(own, above_log, gap=5)
        self._panel = SidePanel(
            self._standings, above_log, self.inspector, heading, log, below_log, briefing
        )
        return self._panel

    def _status(self) -> Status:
        """Once the game is over, nothing is said of what might yet happen."""
        state, result = self.playback.state, self.playback.result
        status = self.playback.status
        if not (result and status.standing):
            return status
        news = headline(self.mode, state, result)
        standing = result.winner and Standing(result.winner, news, "The game is over")
        return Status([replace(it, note="") for it in status.strengths], (), standing)

    def draw_changes(self, canvas: Canvas) -> bool:
        if not self.board.stale:
            return False
        hinted = any(isinstance(w, Widget) and w.hint for w in (canvas.hovered, canvas.focused))
        if hinted or self.board not in self.widgets:
            self.draw(canvas)
        else:
            self.board.draw_changes(canvas)
            if self.inspector.is_stale:
                self._draw_inspector(canvas)
            self._do_a_chore(canvas)
            self.draw_floating(canvas)
        return True

    def _draw_inspector(self, canvas: Canvas) -> None:
        if covered := self.inspector.overhang:
            with canvas.clipped(covered.union(self._panel.log.rect)):
                self._side.draw_ground(canvas)
                self._panel.log.draw(canvas)
        self.inspector.draw(canvas)

    def _do_a_chore(self, canvas: Canvas) -> None:
        behind = self.playback.status is not self._counted
        if not self._chores and (behind or (self.log.stale and self.log in self.widgets)):
            self._chores = self._catch_up(canvas)
        if not self._chores:
            self.board.paint_ahead()
        elif next(self._chores, self) is self:
            self._chores = None
        else:
            self.board.stale = True

    def _catch_up(self, canvas: Canvas) -> Iterator[None]:
        """The log and the panel follow a beat's blows in the next few frames, a part in each."""
        yield
        if self.log.stale and self.log in self.widgets:
            next(it for it in self.widgets if it.key == "log").draw(canvas)
            if self.inspector.overhang:
                self._draw_inspector(canvas)
            yield
        self._counted, status, standings = self.playback.status, self._status(), self._standings
        if standings is None or status == standings.status:
            return
        if not standings.change_to(canvas, status):
            self.refresh()
        yield
        with canvas.clipped(standings.rect.inflate(0, canvas.px(4))):
            self._side.draw_ground(canvas)
            standings.draw(canvas)
        yield
        self.inspector.strengths = status.strengths
        self._draw_inspector(canvas)

    def draw_floating(self, canvas: Canvas) -> None:
        if self is self.app.scene:
            if self.board in self.widgets:
                self.notices.draw(canvas, self.board.rect, self._pointed())
            else:
                table = next(it for it in self.widgets if it.key == TABLE)
                self.notices.draw(canvas, table.rect, None)
            self.notices.draw_banner(canvas, self._steps.rect)
        super().draw_floating(canvas)

    def _pointed(self) -> Pointed | None:
        board = self.board
        if not (self.notices.tooltip and board.hover and board.labels.room) or board.camera.flying:
            return None
        tile, room = board.rect_of(board.hover), board.labels.room
        return Pointed(tile, room, board.picked_rects(), board.order_leads_to())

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

    def said(self, text: str) -> str:
        return self.app.keys.said(text)

    def targets(self) -> Sequence[Tile]:
        return ()

    def hovered(self) -> None:
        self.tell_of(None if self.playback.behind else self.board.hover)

    def grabs(self, click: Click) -> bool:
        return False

    def picked(self, pick: Click | Box) -> None:
        """A click or a box on the board."""

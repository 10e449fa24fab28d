"""How the side panel's height is shared. The log always keeps some lines."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.client.contract.readouts import Status
from game.client.draw.canvas import Canvas
from game.client.screens.table.inspector import Inspector
from game.client.screens.table.readout_widgets import status_widget
from game.client.widgets.base import Widget
from game.client.widgets.layout import Column
from game.core.sides import Side

_GAP = 6
_LOG_LEAST, _LOG_WANTS, _LOG_KEEPS = 92, 132, 160
"""With its heading: what a sheet scrolls to leave it, what the status shrinks to leave it, and what
it has before the inspector gets more than it needs."""
_LOG_SHOWS = 34
"""What a long card leaves in view of it: the newest line."""
_SHEET_LEAST = 150
_INSPECTOR_LEAST, _INSPECTOR_MOST = 60, 150


class Standings(Widget):
    """The status, which can change between one build of the screen and the next."""

    def __init__(self, status: Status, name_of: Callable[[Side], str]) -> None:
        super().__init__(status_widget(status, name_of))
        self.status, self._name_of, self._brief = status, name_of, False

    def height_if(self, canvas: Canvas, width: int, brief: bool) -> int:
        if brief != self._brief:
            self._brief = brief
            self.children = [status_widget(self.status, self._name_of, brief)]
        return self.children[0].size(canvas, width)[1]

    def change_to(self, canvas: Canvas, status: Status) -> bool:
        """False if it no longer fits its place."""
        self.status, self.children = status, [status_widget(status, self._name_of, self._brief)]
        with canvas.laying_out():
            self.place(canvas, self.rect)
            return self.children[0].size(canvas, self.rect.width)[1] <= self.rect.height


class SidePanel(Widget):
    """From the top: the status, a sheet or the picks, the inspector, the log and the commands."""

    def __init__(
        self,
        standings: Standings,
        sheet: Widget | None,
        inspector: Inspector,
        heading: Widget,
        log: Widget | None,
        commands: Sequence[Widget],
        briefing: bool,
    ) -> None:
        """While the log has a `briefing` the inspector gives way to it."""
        self._standings, self._sheet, self._inspector = standings, sheet, inspector
        self.log = Column(heading, log and log.sized(grow=1), gap=2)
        self._commands = Column(*commands, gap=_GAP) if commands else None
        self._folded, self._briefing = log is None, briefing
        super().__init__(standings, sheet, self.log, inspector, self._commands)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, gap, width = rect, canvas.px(_GAP), rect.width
        sheet, commands = (
            it.size(canvas, width)[1] + gap if it else 0 for it in (self._sheet, self._commands)
        )
        heading = self.log.children[0].size(canvas, width)[1]
        least, wants = (
            heading if self._folded else canvas.px(it) for it in (_LOG_LEAST, _LOG_WANTS)
        )
        for brief in (False, True):
            status = self._standings.height_if(canvas, width, brief) + gap
            if (log := rect.height - status - sheet - commands) >= wants:
                break
        spare = max(0, sheet - canvas.px(_SHEET_LEAST))
        given = min(sheet, max(0, min(spare, least - log), heading - log))
        sheet, log = sheet - given, log + given
        inspector = self._inspector_height(canvas, log, heading)
        parts = self._standings, self._sheet, self._inspector, self.log, self._commands
        heights, top = (status, sheet, inspector, log - inspector, commands), rect.top
        for part, height in zip(parts, heights, strict=True):
            if part:
                above, below = gap * (part is self._commands), gap * (part is not self.log)
                part.place(canvas, Rect(rect.left, top + above, width, max(0, height - below)))
            top += height
        overhang = 0 if self._briefing or self._folded else log - canvas.px(_LOG_SHOWS)
        self._inspector.tallest = max(self._inspector.rect.height, overhang)
        self._inspector.shortest = inspector + heading  # Half a heading would look torn.

    def _inspector_height(self, canvas: Canvas, shared: int, heading: int) -> int:
        rows = max((len(it.troops) for it in self._inspector.strengths), default=0)
        if not (rows or self._inspector.has_board):
            return 0
        least = canvas.px(_GAP + max(_INSPECTOR_LEAST, 13 + 15 * rows))
        if self._folded:
            height = shared - heading
        else:
            height = min(canvas.px(_INSPECTOR_MOST), shared - canvas.px(_LOG_KEEPS))
            height = max(height, min(least, shared - canvas.px(_LOG_WANTS))) * (not self._briefing)
        return height if height >= least else 0

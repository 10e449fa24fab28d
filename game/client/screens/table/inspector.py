"""The part of the side panel that tells what is under the pointer, or else which troop is which."""

from collections.abc import Sequence
from contextlib import nullcontext

from pygame import Rect

from game.client.contract.readouts import Strength, Tooltip
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.screens.table.readout_widgets import tooltip_body
from game.client.widgets.base import Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Panel, Row

_LOG_KEEPS, _LOG_LEAST = 175, 130
"""The height that an open log has before the inspector gets more than it needs, and gets any."""
_LEAST, _BESIDE_LOG = 60, 122


class Inspector(Widget):
    """It draws itself afresh as the pointer moves, with no new build of the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.strengths: Sequence[Strength] = ()
        self.tooltip: Tooltip | None = None
        self.tallest = 0
        """A long tooltip may spill over the log, to this height."""
        self._drawn: Tooltip | None = None

    def has_room_for(self, canvas: Canvas, tooltip: Tooltip) -> bool:
        return bool(self.rect) and self._height_of(canvas, tooltip) <= self.tallest

    def disturbs_log(self, canvas: Canvas) -> bool:
        """Whether drawing it afresh would cover or uncover any."""
        heights = (self._height_of(canvas, it) for it in (self._drawn, self.tooltip))
        return self.is_stale and max(heights) > self.rect.height

    def _height_of(self, canvas: Canvas, tooltip: Tooltip | None) -> int:
        return _sheet(tooltip_body(tooltip)).size(canvas, self.rect.width)[1] if tooltip else 0

    @property
    def is_stale(self) -> bool:
        return self._drawn != self.tooltip

    def draw(self, canvas: Canvas) -> None:
        self._drawn = self.tooltip
        if self.rect:
            sheet = _sheet(tooltip_body(self.tooltip) if self.tooltip else self._key(canvas))
            height = max(self.rect.height, self._height_of(canvas, self.tooltip))
            sheet.place(canvas, self.rect.move_to(height=height))
            with canvas.afloat() if height > self.rect.height else nullcontext():
                sheet.draw(canvas)

    def _key(self, canvas: Canvas) -> Widget:
        longest = max((len(it.troops) for it in self.strengths), default=0)
        if not longest:
            return Column(Label("Point at anything to learn of it.", theme.SMALL, "quiet"))
        height = min(34, (self.rect.height / canvas.scale - 13) / longest)
        style = theme.SMALL._replace(size=14)

        def troops(strength: Strength) -> Widget:
            rows = (
                Row(
                    Icon(picture, height),
                    Label(words, style, strength.side).sized(None, height, 1),
                    gap=2,
                )
                for picture, words in strength.troops
            )
            return Column(*rows, gap=0).sized(grow=1)

        return Row(*map(troops, self.strengths), gap=2, stretch=True)


class InspectorAndLog(Widget):
    """They share what is left. Where that is little, or the log has a briefing, it has all."""

    def __init__(
        self, inspector: Inspector, heading: Widget, log: Widget | None, briefing: bool
    ) -> None:
        self._inspector, self._rest = inspector, Column(heading, log and log.sized(grow=1), gap=2)
        self._folded, self._briefing = log is None, briefing
        super().__init__(self._rest, inspector)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, gap = rect, canvas.px(4)
        rows = max((len(it.troops) for it in self._inspector.strengths), default=0)
        least = canvas.px(max(_LEAST, 13 + 15 * rows))
        if self._folded:
            height = rect.height - self._rest.size(canvas, rect.width)[1] - gap
        else:
            height = min(canvas.px(_BESIDE_LOG), rect.height - canvas.px(_LOG_KEEPS))
            height = max(height, min(least, rect.height - canvas.px(_LOG_LEAST)))
            height *= not self._briefing
        height = height if height >= least else -gap
        self._inspector.tallest = rect.height
        self._inspector.place(canvas, rect.move_to(height=max(0, height)))
        self._rest.place(canvas, rect.move(0, height + gap).clip(rect))


def _sheet(body: Widget) -> Widget:
    return Panel(body, "parchment", (8, 6), framed=True)

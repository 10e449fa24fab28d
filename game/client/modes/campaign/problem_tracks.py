"""Each side's problems, as a row of boxes that fill."""

from pygame import Rect

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row
from game.core.sides import SIDES, Side
from game.core.words import counted
from game.rules.campaign import problems
from game.rules.campaign.state import Siege

_BOX = theme.Style("text", 12)


def _consequence(state: Siege, count: int) -> str:
    """Of having so many problems."""
    if count >= state.rules.gives_up_at:
        return "give up"
    steps = [it for it in state.rules.thresholds if it.problems == count]
    idle, desert = sum(it.ineffective for it in steps), sum(it.desert for it in steps)
    return f"{desert} desert" if desert else f"+{idle} unfit" if idle else "\u2013"


class Track(Widget):
    """A box for each problem that a side could have, with what it would bring."""

    def __init__(self, state: Siege, side: Side) -> None:
        super().__init__()
        self._state, self._side, self.height = state, side, 22
        self.hint = (
            "Each problem fills the next box, and brings what is written in it. "
            "Some problems make men unfit besides."
        )

    def draw(self, canvas: Canvas) -> None:
        counts, gap = range(1, self._state.rules.gives_up_at + 1), canvas.px(3)
        labels = [_consequence(self._state, it) if len(counts) < 7 else str(it) for it in counts]
        widths = [canvas.font(_BOX).size(it)[0] for it in labels]
        spare, left = (self.rect.width + gap - sum(widths)) // len(counts), self.rect.x
        for count, words, width in zip(counts, labels, widths, strict=True):
            box = Rect(left, self.rect.y, width + spare - gap, self.rect.height)
            left, reached = box.right + gap, count <= len(self._state.problems[self._side])
            canvas.plate(
                box, theme.SIDE_FILL[self._side] if reached else theme.NIGHT, theme.BRASS, 3
            )
            ink = theme.WHITE if reached else canvas.ink("quiet")
            canvas.text(words, _BOX, ink, box, "centre")


def _track(state: Siege, side: Side) -> Widget:
    unfit, count = problems.ineffective(state, side), len(state.problems[side])
    toll = counted(count, "problem") + f", {unfit} unfit in all" * bool(unfit)
    words = f"{state.rules.sides[side].title}: {toll if count else 'no problems'}"
    return Column(Label(words, theme.SMALL, side), Track(state, side), gap=2)


def tracks(state: Siege) -> Widget:
    return Row(*(_track(state, side).sized(grow=1) for side in SIDES), gap=14)

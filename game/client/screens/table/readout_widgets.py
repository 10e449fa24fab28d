"""A mode's readouts as widgets: the phase strip, strengths, the selection and tooltips."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Rect

from game.client.contract.readouts import (
    Picked,
    Standing,
    Status,
    Strength,
    Strip,
    Tally,
    Tooltip,
    percent,
)
from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Size, Widget
from game.client.widgets.buttons import Button, ListRow
from game.client.widgets.labels import Bar, Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.core.sides import Side
from game.core.words import sentence

_BARS = theme.ON_WOOD | {"plain": theme.GOLD}
"""A full bar of cream would look empty on parchment."""


class Steps(Widget):
    """The steps of the turn. Where they do not all fit, those nearest the current one show."""

    def __init__(self, strip: Strip) -> None:
        super().__init__()
        self._steps, self._current = strip.steps, strip.current

    def measure(self, canvas: Canvas, room: int) -> Size:
        return room, canvas.px(26)

    def draw(self, canvas: Canvas) -> None:
        gap, current = canvas.px(15), self._current
        font = canvas.font(theme.BOLD)
        widths = {
            i: lettering.extent(s, font)[0] + canvas.px(14) for i, s in enumerate(self._steps)
        }
        while len(widths) > 1 and sum(widths.values()) + gap * (len(widths) - 1) > self.rect.width:
            del widths[max(widths, key=lambda index: abs(index - (current or 0)))]
        left = self.rect.left
        for index, width in widths.items():
            cell = Rect(left, self.rect.top, width, self.rect.height)
            if left > self.rect.left:
                between = Rect(left - gap, cell.top, gap, cell.height)
                canvas.text("\u203a", theme.BODY, canvas.ink("quiet"), between, "centre")
            if index == current:
                canvas.plate(cell, theme.GOLD, theme.GOLD)
                canvas.text(self._steps[index], theme.BOLD, theme.INK, cell, "centre")
            else:
                ink = canvas.ink("quiet" if index < (current or 0) else "plain")
                canvas.text(self._steps[index], theme.BODY, ink, cell, "centre")
            left += width + gap


def status_widget(status: Status, name_of: Callable[[Side], str], brief: bool = False) -> Widget:
    """Where it must be `brief`, each side has one line, and its note shows under the pointer."""
    tallies = [_tally(it, brief) for it in status.tallies]
    flow = Flow(*tallies, gap=4 if brief else 8, fill=True) if tallies else None
    strengths = (_strength(it, name_of(it.side), brief) for it in status.strengths)
    standing = _standing(status.standing) if status.standing else None
    return Column(standing, *strengths, flow, gap=3 if brief else 7)


def _standing(standing: Standing) -> Widget:
    words = Column(
        Label(standing.headline, theme.BOLD, align="centre"),
        Label(standing.detail, theme.SMALL, align="centre"),
        gap=0,
    )
    panel = Panel(words, theme.SIDE_FILL[standing.side] if standing.side else theme.BUTTON, (6, 3))
    panel.hint = standing.hint
    return panel


def _strength(strength: Strength, name: str, brief: bool) -> Widget:
    whole = max(1, strength.of)
    notches = [n / whole for n in strength.thresholds]
    bar = Bar(strength.left / whole, theme.SIDE_BAR[strength.side], notches)
    count = Label(f"{strength.left} of {strength.of}", theme.BOLD)
    if brief:
        side = Label(name, theme.CAPTION, strength.side).sized(104, 21)
        row = Row(side, bar.sized(None, 11, grow=1), count, gap=6)
        row.hint = sentence(strength.note) if strength.note else ""
        return row
    return Column(
        Row(Label(name, theme.CAPTION._replace(size=17), strength.side).sized(grow=1), count),
        bar,
        Label(strength.note, theme.SMALL, "quiet") if strength.note else None,
        gap=2,
    )


def _tally(tally: Tally, brief: bool) -> Widget:
    count = f"{tally.value}/{tally.of}" if tally.of else str(tally.value)
    words = Row(Label(tally.name, theme.SMALL, "quiet"), Label(count, theme.SMALL_BOLD), gap=5)
    bar = None
    if tally.of and isinstance(tally.value, int) and not brief:
        bar = Bar(tally.value / tally.of, theme.GOLD, height=6)
    column = Column(words, bar, gap=1)
    column.hint = tally.hint
    return column


def selection_widget(
    rows: Sequence[Picked],
    in_hand: Hashable,
    narrow: Callable[[Picked, int], None],
    keep_only: Callable[[Picked], None],
) -> Widget:
    """The row `in_hand` is the one that the minus and plus keys change."""

    def row(picked: Picked) -> Widget:
        tone = theme.GOLD if picked.key == in_hand else theme.CREAM
        name = Label(picked.name, theme.BODY, tone if picked.count else "quiet")
        face = Row(Icon(picked.picture, 28), name.sized(height=26, grow=1), gap=4)
        troop = ListRow(picked.name, partial(keep_only, picked), face).keyed(("troop", picked.key))
        troop.hint = "Take only these, or everyone again."
        fewer, more = (
            Button(sign, partial(narrow, picked, picked.count + by)).keyed((sign, picked.key))
            for sign, by in (("\u2212", -1), ("+", 1))
        )
        count = Label(f"{picked.count}/{picked.of}", theme.BOLD, align="centre").sized(58, 26)
        return Row(troop.sized(grow=1), fewer.sized(34, 26), count, more.sized(34, 26), gap=2)

    return Panel(Column(*map(row, rows), gap=1), None, (2, 1))


def tooltip_widget(tooltip: Tooltip) -> Widget:
    return Panel(tooltip_body(tooltip), "parchment", (11, 8), framed=True)


def tooltip_body(tooltip: Tooltip, style: theme.Style = theme.SMALL) -> Widget:
    odds = [
        Row(
            Label(percent(row.chance), theme.BOLD, row.tone, "right").sized(54),
            Bar(float(row.chance), _BARS[row.tone], height=8).sized(40, 8),
            Label(row.outcome, style),
            gap=7,
        )
        for row in tooltip.odds
    ]
    return Column(
        Label(tooltip.title, theme.BOLD),
        *(Label(line, style) for line in tooltip.lines),
        Rule() if odds else None,
        *odds,
        Label(tooltip.refusal, theme.SMALL_BOLD, "bad") if tooltip.refusal else None,
        gap=2,
    )

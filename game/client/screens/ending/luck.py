"""Each side's luck: what its rolls gave, against what they give on average."""

from collections.abc import Sequence
from fractions import Fraction

from game.client.contract.shapes import Tone
from game.client.draw import theme
from game.client.draw.theme import Style
from game.client.modes.base.epilogue import Luck
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, Rule
from game.core.sides import Side


def luck_table(rolls: Sequence[Luck], side: Side, name: str) -> Widget:
    own = [roll for roll in rolls if roll.side == side]
    kills = [roll for roll in own if roll.kills]

    def by_kind(some: list[Luck]) -> list[Widget]:
        kinds = dict.fromkeys(roll.kind for roll in some)
        return [_sum(kind, [it for it in some if it.kind == kind], theme.SMALL) for kind in kinds]

    heads = (Label(it, theme.SMALL, "quiet", "right") for it in ("got", "expected", "luck"))
    return Column(
        _row(Label(name, theme.CAPTION, side), *heads),
        Rule(),
        *by_kind(kills),
        _sum("All kills", kills, theme.SMALL_BOLD),
        *by_kind([roll for roll in own if not roll.kills]),
        gap=1,
    )


def _sum(kind: str, rolls: list[Luck], style: Style) -> Widget:
    got = sum(roll.got for roll in rolls)
    expected = round(sum((roll.expected for roll in rolls), Fraction()), 1)
    luck = got - expected
    tone: Tone = "plain" if abs(luck) < 1 else "good" if luck > 0 else "bad"
    signed = f"{float(luck):+.1f}".replace("-", "\u2212") if luck else "0.0"
    return _row(
        Label(kind, style),
        Label(str(got), style, align="right"),
        Label(f"{float(expected):.1f}", style, align="right"),
        Label(signed, style, tone, "right"),
    )


def _row(kind: Widget, *figures: Widget) -> Widget:
    cells = (it.sized(width) for it, width in zip(figures, (34, 70, 50), strict=True))
    return Row(kind.sized(grow=1), *cells, gap=4)

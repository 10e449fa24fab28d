"""The figures of simulated games as a picture, with no display."""

from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.draw.lettering import Align
from game.client.draw.theme import Colour, Style
from game.core.sides import SIDES
from game.library.simulation_report import SimulationReport

SIZE = (1280, 720)
_QUIET = theme.ON_PARCHMENT["quiet"]
_NEITHER: Colour = (104, 88, 66)
_LABELS, _FIGURES = 110, 150
"""The widths beside a bar."""


class ChartBar(NamedTuple):
    length: float
    """As a share of the axis."""
    figure: str
    interval: tuple[float, float] | None = None


class ChartGroup(NamedTuple):
    """A bar for each set of rules."""

    label: str
    whose: str
    bars: list[ChartBar]


def chart(report: SimulationReport) -> bytes:
    """A PNG."""
    return drawn(report).as_png()


def drawn(report: SimulationReport) -> Canvas:
    pygame.font.init()
    canvas = Canvas(Surface(SIZE, depth=32))
    canvas.surface.fill(theme.CREAM)
    _line(canvas, report.title, theme.TITLE, Rect(40, 20, 1200, 46))
    _line(canvas, f"{report.games}: {report.terms}", theme.BODY, Rect(40, 66, 760, 24), _QUIET)
    if report.verdict:
        _key(canvas, report)
        _line(canvas, report.verdict, theme.BOLD, Rect(40, 676, 1200, 26))
    _bars(canvas, Rect(40, 112, 580, 190), "Who won, with 95% intervals", _wins(report))
    _bars(canvas, Rect(660, 112, 580, 190), "Men lost in a game, on average", _losses(report))
    _bars(canvas, Rect(40, 326, 580, 334), "How games ended", _endings(report))
    _lengths(canvas, Rect(660, 326, 580, 334), report)
    return canvas


def _wins(report: SimulationReport) -> list[ChartGroup]:
    groups = []
    for winner in report.winners:
        shares = [totals.wins(winner) for _, totals in report.columns]
        bars = [ChartBar(it.rate, str(it), it.interval) for it in shares]
        groups.append(ChartGroup(winner.capitalize(), winner, bars))
    return groups


def _losses(report: SimulationReport) -> list[ChartGroup]:
    lost = {side: [totals.mean_losses(side) for _, totals in report.columns] for side in SIDES}
    most = max(1, *(men for means in lost.values() for men in means))
    return [
        ChartGroup(side.capitalize(), side, [ChartBar(men / most, f"{men:.1f}") for men in means])
        for side, means in lost.items()
    ]


def _endings(report: SimulationReport) -> list[ChartGroup]:
    groups = []
    for winner in report.winners:
        for reason in report.reasons(winner):
            shares = [it.endings[winner, reason] / it.games for _, it in report.columns]
            bars = [ChartBar(share, f"{share:.1%}, {winner}") for share in shares]
            groups.append(ChartGroup(reason.replace("_", " ").capitalize(), winner, bars))
    return groups


def _bars(canvas: Canvas, panel: Rect, heading: str, groups: list[ChartGroup]) -> None:
    body = _headed(canvas, panel, heading)
    pitch = min(72, body.height // len(groups))
    axis = Rect(body.left + _LABELS, body.top, body.width - _LABELS - _FIGURES, body.height)
    for row, (label, whose, bars) in enumerate(groups):
        thickness = min(26, (pitch - 8) // len(bars))
        top = body.top + row * pitch + (pitch - thickness * len(bars)) // 2
        _line(canvas, label, theme.BOLD, Rect(body.left, top, _LABELS - 6, thickness * len(bars)))
        for column, bar in enumerate(bars):
            track = Rect(axis.left, top + column * thickness, axis.width, thickness - 2)
            canvas.surface.fill(theme.PARCHMENT, track)
            filled = Rect(track.topleft, (ceil(bar.length * track.width), track.height))
            pygame.draw.rect(canvas.surface, _colour(whose, column), filled)
            if bar.interval:
                _whisker(canvas, track, *bar.interval)
            beside = Rect(track.right + 8, track.top, _FIGURES - 8, track.height)
            _line(canvas, bar.figure, theme.SMALL, beside)


def _whisker(canvas: Canvas, track: Rect, low: float, high: float) -> None:
    left, right = (track.left + round(end * track.width) for end in (low, high))
    strokes = [Rect(left, track.centery - 1, right - left, 2)]
    strokes += [Rect(end - 1, track.centery - 6, 2, 12) for end in (left, right)]
    for colour, halo in ((theme.CREAM, 2), (theme.INK, 0)):
        for stroke in strokes:
            canvas.surface.fill(colour, stroke.inflate(halo, halo))


def _lengths(canvas: Canvas, panel: Rect, report: SimulationReport) -> None:
    means = " and ".join(f"{totals.mean_turns:.1f}" for _, totals in report.columns)
    body = _headed(canvas, panel, f"The {report.period} on which they ended (mean {means})")
    plot = Rect(body.left + 44, body.top + 12, body.width - 44, body.height - 38)
    columns = [totals for _, totals in report.columns]
    turns = range(
        min(min(it.lengths) for it in columns), max(max(it.lengths) for it in columns) + 1
    )
    tallest = max(max(it.lengths.values()) / it.games for it in columns)
    step = next(it for it in (0.02, 0.05, 0.1, 0.25) if tallest <= 4 * it)
    lines = ceil(tallest / step - 1e-9)
    for line in range(lines + 1):
        y = plot.bottom - line * plot.height // lines
        canvas.surface.fill(theme.PARCHMENT_SHADE, (plot.left, y, plot.width, 1))
        _line(
            canvas,
            f"{line * step:.0%}",
            theme.SMALL,
            Rect(body.left, y - 9, 38, 18),
            _QUIET,
            "right",
        )
    pitch = plot.width / len(turns)
    width = max(1, min(40, int(0.8 * pitch / len(columns))))
    for index, turn in enumerate(turns):
        middle = round(plot.left + (index + 0.5) * pitch)
        for column, totals in enumerate(columns):
            height = ceil(totals.lengths[turn] / totals.games / (lines * step) * plot.height)
            left = middle - width * len(columns) // 2 + column * width
            pygame.draw.rect(
                canvas.surface, _colour("", column), (left, plot.bottom - height, width, height)
            )
        if index % ceil(len(turns) / 20) == 0:
            label = Rect(middle - 20, plot.bottom + 4, 40, 20)
            _line(canvas, str(turn), theme.SMALL, label, _QUIET, "centre")


def _key(canvas: Canvas, report: SimulationReport) -> None:
    for column, (name, _) in enumerate(report.columns):
        left = 820 + 210 * column
        for index, side in enumerate(SIDES):
            canvas.surface.fill(_colour(side, column), (left + 14 * index, 70, 14, 16))
        _line(canvas, name, theme.BODY, Rect(left + 36, 66, 170, 24))


def _headed(canvas: Canvas, panel: Rect, heading: str) -> Rect:
    """Gives what is left of the panel."""
    _line(canvas, heading, theme.PROMPT, Rect(panel.topleft, (panel.width, 28)))
    canvas.surface.fill(theme.BRASS, (panel.left, panel.top + 30, panel.width, 1))
    return Rect(panel.left, panel.top + 36, panel.width, panel.height - 36)


def _colour(whose: str, column: int) -> Colour:
    """The compared rules are the paler."""
    colour = next((theme.SIDE_FILL[side] for side in SIDES if side == whose), _NEITHER)
    return theme.mix(colour, theme.CREAM, 0.5 * column)


def _line(
    canvas: Canvas,
    text: str,
    style: Style,
    within: Rect,
    colour: Colour = theme.INK,
    align: Align = "left",
) -> None:
    text = lettering.elided(text, canvas.font(style), within.width)
    canvas.text(text, style, colour, within, align)

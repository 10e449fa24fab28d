"""The figures of simulated games, as a table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.output import say, say_table
from game.core.sides import SIDES, Side
from game.core.words import plural

if TYPE_CHECKING:
    from game.library.simulation import Totals
    from game.library.simulation_report import SimulationReport


def say_report(report: SimulationReport) -> None:
    say(f"{report.title}: {report.terms}.", "")
    rows = [_row(report, "Winner", lambda _: ("Games", "Share", "95% interval"))]
    if report.verdict:
        rows.insert(0, ("", *(cell for name, _ in report.columns for cell in ("", "", name))))
    for winner in report.winners:
        rows.append(_row(report, winner.capitalize(), _wins, winner))
        rows += [_row(report, f"  {it}", _ending, winner, it) for it in report.reasons(winner)]
    rows.append(_row(report, "", lambda _: ("", "", "")))
    rows.append(_row(report, "A game", lambda _: ("", "Mean", "Range")))
    rows.append(_row(report, plural(report.period).capitalize(), _length))
    rows += [_row(report, f"{side.capitalize()}s lost", _losses, side) for side in SIDES]
    say_table(rows, "<" + ">>>" * len(report.columns))
    say(*(("", report.verdict) if report.verdict else ()))


def _row(
    report: SimulationReport, label: str, cells: Callable[..., tuple[str, ...]], *of: str
) -> tuple[str, ...]:
    return (label, *(cell for _, totals in report.columns for cell in cells(totals, *of)))


def _wins(totals: Totals, winner: str) -> tuple[str, ...]:
    wins = totals.wins(winner)
    return str(wins.hits), f"{wins.rate:.1%}", wins.span


def _ending(totals: Totals, winner: str, reason: str) -> tuple[str, ...]:
    count = totals.endings[winner, reason]
    return str(count), f"{count / totals.games:.1%}", ""


def _length(totals: Totals) -> tuple[str, ...]:
    return "", f"{totals.mean_turns:.1f}", f"{min(totals.lengths)}-{max(totals.lengths)}"


def _losses(totals: Totals, side: Side) -> tuple[str, ...]:
    return "", f"{totals.mean_losses(side):.1f}", ""

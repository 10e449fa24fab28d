"""The figures of simulated games, as a table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.output import say, say_table
from game.core.sides import SIDES, Side
from game.core.words import plural

if TYPE_CHECKING:
    from game.library.simulation import Totals
    from game.library.trials import Trial


def say_trial(trial: Trial) -> None:
    say(f"{trial.title}: {trial.terms}.", "")
    rows = [_row(trial, "Winner", lambda _: ("Games", "Share", "95% interval"))]
    if trial.verdict:
        rows.insert(0, ("", *(cell for name, _ in trial.columns for cell in ("", "", name))))
    for winner in trial.winners:
        rows.append(_row(trial, winner.capitalize(), _wins, winner))
        rows += [_row(trial, f"  {it}", _ending, winner, it) for it in trial.reasons(winner)]
    rows.append(_row(trial, "", lambda _: ("", "", "")))
    rows.append(_row(trial, "A game", lambda _: ("", "Mean", "Range")))
    rows.append(_row(trial, plural(trial.period).capitalize(), _length))
    rows += [_row(trial, f"{side.capitalize()}s lost", _losses, side) for side in SIDES]
    say_table(rows, "<" + ">>>" * len(trial.columns))
    say(*(("", trial.verdict) if trial.verdict else ()))


def _row(
    trial: Trial, label: str, cells: Callable[..., tuple[str, ...]], *of: str
) -> tuple[str, ...]:
    return (label, *(cell for _, totals in trial.columns for cell in cells(totals, *of)))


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

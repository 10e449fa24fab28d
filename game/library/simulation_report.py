"""What a run of simulated games found, in the terms that the table and the chart share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from game.core.sides import ATTACKER, SIDES
from game.core.words import counted
from game.library.simulation import DRAW, WINNERS, Simulation, Totals
from game.rules import period_of


@dataclass(frozen=True)
class SimulationReport:
    title: str
    terms: str
    """Who played, how often, and from what seed."""
    period: str
    columns: tuple[tuple[str, Totals], ...]
    """The totals under each set of rules, with its name."""

    @classmethod
    def of(cls, plans: Sequence[Simulation], totals: Sequence[Totals]) -> Self:
        plan = plans[0]
        attacker, defender = (Path(who).name for who in plan.players)
        terms = f"{attacker} attacks, {defender} defends, seed {plan.seed}"
        names = (it.rules.name if it.rules else "stock rules" for it in plans)
        period = period_of(plan.scenario.ruleset)
        return cls(plan.scenario.title, terms, period, tuple(zip(names, totals, strict=True)))

    @property
    def games(self) -> str:
        return counted(self.columns[0][1].games, "game")

    @property
    def winners(self) -> tuple[str, ...]:
        drawn = any(totals.wins(DRAW).hits for _, totals in self.columns)
        return WINNERS if drawn else SIDES

    def reasons(self, winner: str) -> list[str]:
        """The commonest first."""
        endings = sum((totals.endings for _, totals in self.columns), Counter())
        return [reason for (who, reason), _ in endings.most_common() if who == winner]

    @property
    def verdict(self) -> str | None:
        """What the compared rules change, if there are any."""
        if len(self.columns) < 2:
            return None
        (_, usual), (name, changed) = self.columns
        lead, low, high = (
            100 * it for it in changed.wins(ATTACKER).lead_over(usual.wins(ATTACKER))
        )
        sure = "more than chance" if low > 0 or high < 0 else "which may be chance"
        shift = f"{lead:+.1f} points ({low:+.1f} to {high:+.1f})"
        return f"With {name} the attacker's share moves {shift}, {sure}."

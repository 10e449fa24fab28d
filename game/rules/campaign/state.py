"""A siege at one moment. Its armies always stand on the map, in `field`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal, Self

from game.board.model import Tile
from game.core.names import folded
from game.core.saves.codec import Shared
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.state import State
from game.rules.campaign.model import ArgumentStrength, CampaignRules
from game.rules.campaign.stand_ins import stand_ins
from game.rules.castle.damage import Damage
from game.rules.risk import state as risk

ReasonId = str | int
"""A reason's key in the rules, or the number of a fact that a player typed."""
Detail = bool | int | str | tuple[str | int, ...] | tuple[tuple[str, str | int], ...] | None
EntryKind = Literal[
    "argued", "gave_battle", "toll", "took", "unit_lost", "hero", "battered", "problem", "cured",
    "reinforced", "relief", "men_lost", "ransomed", "refused_terms", "ending", "quoted",
]  # fmt: skip


@dataclass(frozen=True)
class Setup(risk.Setup):
    rules: CampaignRules

    @cached_property
    def starts(self) -> dict[str, tuple[Tile, ...]]:
        found = stand_ins(self.ground, [it.at for _, it in self.rules.companies() if it.men])
        return self.ground.named() | {folded(name): it.tiles for name, it in found.items()}


@dataclass(frozen=True, slots=True)
class Fact:
    """Something established: an argument or happening by its key, a player's words, a problem."""

    side: Side
    day: int
    name: str | None
    text: str = ""
    cited: bool = False
    problem: str | None = None


@dataclass(frozen=True, slots=True)
class Case:
    """An argument as it was made today."""

    side: Side
    argument: str | None
    part: str | None
    reasons: tuple[ReasonId, ...]
    text: str
    counters: tuple[str, ...] = ()
    rating: ArgumentStrength | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing in the chronicle."""

    kind: EntryKind
    side: Side | None
    """Whose doing it is."""
    facts: tuple[tuple[str, Detail], ...]


@dataclass(frozen=True, slots=True)
class CalledBattle:
    """A battle that is about to be fought."""

    side: Side
    rounds: int
    night: bool = False


@dataclass(slots=True)
class Siege(State):
    setup: Annotated[Setup, Shared()]
    field: risk.FieldBattle
    problems: dict[Side, tuple[str, ...]]
    damage: Damage
    chronicle: list[tuple[Entry, ...]]
    """A page for every day that there could be, so that a save's steps stay small."""
    unwilling: dict[Side, int]
    """The last day on which each side will not attack."""
    turn: int = 0
    """The day."""
    facts: tuple[Fact, ...] = ()
    speaker: Side = ATTACKER
    cases: tuple[Case, ...] = ()
    called: CalledBattle | None = None
    muster: tuple[int, ...] = ()
    """Each unit's living men when the battle began."""
    held: tuple[tuple[str, Side], ...] = ()
    """And who held each place."""
    offers: tuple[Side, ...] = ()
    """Those whose terms await an answer."""
    gate_open: bool = False
    relief: tuple[int, ...] = ()
    """The units of the relieving force."""
    captives: tuple[tuple[int, str], ...] = ()
    """Heroes who are prisoners, each with his unit."""

    @property
    def rules(self) -> CampaignRules:
        return self.setup.rules

    @property
    def first_speaker(self) -> Side:
        """The second has heard the first, so the sides take turns."""
        return ATTACKER if self.turn % 2 else DEFENDER

    def copy(self) -> Self:
        return replace(
            self,
            field=self.field.copy(),
            problems=self.problems.copy(),
            damage=self.damage.copy(),
            chronicle=self.chronicle.copy(),
            unwilling=self.unwilling.copy(),
        )

    def name(self, side: Side) -> str:
        """To stand within a sentence: "the garrison"."""
        return self.rules.sides[side].the

    def establish(self, side: Side, name: str | None, text: str = "") -> None:
        self.facts += (Fact(side, self.turn, name, text),)

    def strength(self, side: Side) -> int:
        return sum(unit.alive for unit in self.field.units if unit.side == side)

    def faults(self) -> list[str]:
        return [*self.field.faults(), *self._faults()]

    def _faults(self) -> Iterator[str]:
        rules = self.rules
        for side, problems in self.problems.items():
            if len(set(problems) & rules.problems.keys()) < len(problems):
                yield f"the {side} has a problem twice, or one that is unknown"
        damaged = {*self.damage.points, *dict(self.damage.suffered)}
        if not damaged <= self.field.ground.floors.keys():
            yield "a damaged part is no part of the castle"
        if not 0 <= self.turn <= rules.days == len(self.chronicle) - 1:
            yield "the day is not one of the siege"
        if any(case.argument not in (None, *rules.arguments) for case in self.cases):
            yield "an argument is unknown"

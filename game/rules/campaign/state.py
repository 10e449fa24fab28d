"""A siege at one moment. Its armies always stand on the map, in `field`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from dataclasses import field as default
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from game.board.model import Tile
from game.core.names import folded
from game.core.saves.codec import Shared
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.state import State
from game.rules.campaign.model import ArgumentStrength, CampaignRules
from game.rules.campaign.ring import ring_ground, watched
from game.rules.campaign.stand_ins import stand_ins
from game.rules.castle.damage import Damage
from game.rules.castle.survey.gate_sides import with_gate_sides
from game.rules.risk import state as risk
from game.rules.works import book as works
from game.rules.works.model import WorksRules
from game.rules.works.setup import WorksSetup
from game.rules.works.state import Works

ReasonId = str | int
"""A reason's key in the rules, or the number of a fact that a player typed."""
Detail = bool | int | str | tuple[str | int, ...] | tuple[tuple[str, str | int], ...] | None
EntryKind = Literal[
    "argued", "gave_battle", "toll", "took", "unit_lost", "hero", "battered", "problem", "cured",
    "reinforced", "relief", "men_lost", "ransomed", "refused_terms", "ending", "quoted",
    "ripened", "found_out", "wages", "volley", "new_leader", "hirelings", "storm", "storm_ended",
]  # fmt: skip


@dataclass(frozen=True)
class Setup(risk.Setup):
    rules: CampaignRules
    storm_rules: WorksRules | None = None
    """Where the castle is stormed man by man."""

    @cached_property
    def storm_setup(self) -> WorksSetup:
        """Raises BadFile for a castle that cannot be assaulted."""
        assert self.storm_rules
        drawn = works.begin(self.storm_rules, self.board).setup
        board = with_gate_sides(drawn.board, drawn.castle)
        return works.begin(self.storm_rules, board).setup if board else drawn

    @cached_property
    def storm_parts(self) -> dict[str, str]:
        """The assault's part for each floor that a cannon can strike: the one most under it."""
        parts, found = self.storm_setup.castle.parts.values(), {}
        for floor in (it for it in self.ground.floors.values() if it.part):
            alike = (it for it in parts if (it.kind == "gate") == (floor.kind == "gate"))
            shared = {it.id: len(set(it.tiles).intersection(floor.tiles)) for it in alike}
            if any(shared.values()):
                found[floor.id] = max(shared, key=shared.__getitem__)
        return found

    @cached_property
    def ring(self) -> dict[str, frozenset[Tile]]:
        return ring_ground(self.ground, self.rules.zones)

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
    about: tuple[str, ...] = ()
    """The arguments that a player's words can be a reason for."""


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
    about: str | None = None
    stale: bool = False


@dataclass(frozen=True, slots=True)
class Scheme:
    """An argument that has succeeded, and takes days to bear fruit."""

    side: Side
    argument: str
    part: str | None
    ripe_on: int
    found_out: bool = False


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


def _each_side() -> dict[Side, dict[str, int]]:
    return {side: {} for side in SIDES}


@dataclass(slots=True)
class Siege(State):
    subgame_fields: ClassVar[tuple[str, ...]] = ("storm",)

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
    schemes: tuple[Scheme, ...] = ()
    spent: dict[Side, dict[str, int]] = default(default_factory=_each_side)
    """The last day of each reason's rest."""
    argued: dict[Side, dict[str, int]] = default(default_factory=_each_side)
    """The day on which each argument was last made."""
    silver: dict[Side, int] = default(default_factory=lambda: dict.fromkeys(SIDES, 0))
    unpaid: tuple[int, ...] = ()
    """The hired units that are owed wages."""
    at_dawn: dict[Side, int] = default(default_factory=lambda: dict.fromkeys(SIDES, 0))
    """How many problems each side had."""
    storm: Works | None = None
    earth: tuple[tuple[str, int], ...] = ()
    """What storms have left in each stretch of the moat."""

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
            spent={side: it.copy() for side, it in self.spent.items()},
            argued={side: it.copy() for side, it in self.argued.items()},
            silver=self.silver.copy(),
            at_dawn=self.at_dawn.copy(),
            storm=self.storm and self.storm.copy(),
        )

    def name(self, side: Side) -> str:
        """To stand within a sentence: "the garrison"."""
        return self.rules.sides[side].the

    def ring_gaps(self) -> list[str]:
        shut = watched(self.field)
        return [quarter for quarter in self.setup.ring if quarter not in shut]

    def leader(self, side: Side) -> str | None:
        return next((it.hero for _, it in self.field.army(side) if self.field.is_led(it)), None)

    def establish(self, side: Side, name: str | None, text: str = "") -> None:
        self.facts += (Fact(side, self.turn, name, text),)

    def strength(self, side: Side) -> int:
        field = self.field
        return sum(it.alive for it in field.units if it.side == side and field.troop(it).fights)

    def faults(self) -> list[str]:
        return [*self.field.faults(), *self._faults(), *(self.storm.faults() if self.storm else ())]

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
        if any(scheme.argument not in rules.arguments for scheme in self.schemes):
            yield "a scheme is unknown"
        if min(self.silver.values()) < 0:
            yield "a side has spent silver that it never had"

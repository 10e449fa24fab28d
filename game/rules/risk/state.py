"""A battle at one moment."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Self

from game.board.model import Board, Tile
from game.core.names import folded
from game.core.saves.codec import Shared
from game.core.sides import ATTACKER, SIDES, Side
from game.core.state import State
from game.rules.risk.battlefield import Battlefield
from game.rules.risk.floors import Floor
from game.rules.risk.march_steps import MarchSteps
from game.rules.risk.model import DangerZone, Formation, RiskRules, Stand, Troop


@dataclass(frozen=True)
class Setup:
    rules: RiskRules
    board: Board

    @cached_property
    def ground(self) -> Battlefield:
        return Battlefield(self.board)

    @cached_property
    def starts(self) -> dict[str, tuple[Tile, ...]]:
        return self.ground.named()

    def start(self, at: str) -> tuple[Tile, ...] | None:
        """The ground that a company's `at` stands for."""
        return self.starts.get(folded(at))

    @cached_property
    def march_steps(self) -> MarchSteps:
        return MarchSteps(self.ground, self.rules.move)


@dataclass(frozen=True, slots=True)
class Unit:
    """A company of one troop. Its number is its place in the battle's list."""

    title: str
    side: Side
    troop: str
    tile: Tile
    facing: int
    stand: Stand
    drill: Stand
    """The stand on which it began, and forms again overnight."""
    raised: int
    """Every man that it has had."""
    ranks: int
    """Men on the stand, or in the mob. With none, the unit is off the board."""
    stragglers: int = 0
    fled: int = 0
    """Alive, but out of this battle."""
    idle: int = 0
    """Ineffective, through the problems of a siege."""
    captured: int = 0
    hero: str | None = None
    standard: bool = False
    shamed: bool = False
    braved: DangerZone = "out"
    """The nearest zone that it has been in."""

    @property
    def men(self) -> int:
        """On the board and able to fight."""
        return self.ranks + self.stragglers

    @property
    def alive(self) -> int:
        return self.ranks + self.stragglers + self.fled + self.idle


@dataclass(frozen=True, slots=True)
class PendingDare:
    """A unit halted at a critical distance, and where it goes if it passes."""

    unit: int
    zone: DangerZone
    tile: Tile
    facing: int


@dataclass(frozen=True, slots=True)
class HeroBlow:
    """A blow that would kill a hero: the unit's own, or else one of a heroic troop."""

    unit: int
    hero: str | None


@dataclass(slots=True)
class FieldBattle(State):
    setup: Annotated[Setup, Shared()]
    units: list[Unit]
    last_round: int
    turn: int = 0
    """The round."""
    first: Side = ATTACKER
    side: Side = ATTACKER
    spent: tuple[int, ...] = ()
    """Units that have had their order in this side's turn."""
    fought: tuple[int, ...] = ()
    crossed: tuple[tuple[int, str], ...] = ()
    """Units that came into the castle this turn, each with its way in."""
    charged: tuple[int, ...] = ()
    """Units that entered the fight zone this turn."""
    check: PendingDare | None = None
    blows: tuple[HeroBlow, ...] = ()
    lulls: int = 0
    """How many turns in a row have passed with no order and no melee."""
    rash: tuple[Side, ...] = ()
    """Sides that have thrown too many sixes."""
    fates: tuple[tuple[int, str, str], ...] = ()
    """Each named hero who has thrown for his life: his unit, his name and what came of it."""
    ground_points: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    broken: tuple[int, ...] = ()
    """A unit for each time that its stand has broken within bowshot of the enemy."""
    shames: tuple[int, ...] = ()
    """A unit for each time that a hero of it has looked a fool or a coward."""
    # A siege sets the rest.
    in_siege: bool = False
    night: bool = False
    walls_barred: bool = False
    """The castle is stormed under other rules, so no besieger crosses its walls by these."""
    breached: tuple[str, ...] = ()
    """Parts with a way through: breaches, and gates that stand open."""
    bare: tuple[str, ...] = ()
    """Parts that give no cover."""
    holders: dict[str, Side] = field(default_factory=dict)
    """Who holds each place that matters, by the class of its area."""
    good_heart: bool = False
    """Defenders on a floor strike with a six more, and are struck with one fewer."""
    move_risk: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))

    @property
    def rules(self) -> RiskRules:
        return self.setup.rules

    @property
    def ground(self) -> Battlefield:
        return self.setup.ground

    def copy(self) -> Self:
        return replace(
            self,
            units=self.units.copy(),
            ground_points=self.ground_points.copy(),
            holders=self.holders.copy(),
            move_risk=self.move_risk.copy(),
        )

    def change(self, number: int, **changes: Any) -> Unit:
        unit = self.units[number] = replace(self.units[number], **changes)
        return unit

    def army(self, side: Side) -> list[tuple[int, Unit]]:
        """A side's units that are on the board, with their numbers."""
        return [(n, unit) for n, unit in enumerate(self.units) if unit.side == side and unit.ranks]

    def fighters(self, side: Side) -> list[tuple[int, Unit]]:
        return [(number, unit) for number, unit in self.army(side) if self.troop(unit).fights]

    def is_a_stand(self, unit: Unit) -> bool:
        """Whether it has the order and the men to hold ground."""
        return self.formation(unit) != "mob" and unit.ranks >= self.rules.rally.breaks_below

    def troop(self, unit: Unit) -> Troop:
        return self.setup.rules.troops[unit.troop]

    def floor_of(self, unit: Unit) -> Floor | None:
        return self.setup.ground.floor_at.get(unit.tile)

    def occupant(self, floor: Floor) -> Unit | None:
        return next((it for it in self.units if it.ranks and it.tile == floor.anchor), None)

    def formation(self, unit: Unit) -> Formation:
        return "floor" if unit.tile in self.setup.ground.castle else unit.stand

    def is_led(self, unit: Unit) -> bool:
        return unit.hero is not None and self.rules.heroes[unit.hero].leads

    def spare_stands(self, side: Side, stand: Stand) -> int:
        army = self.rules.forces.of(side)
        owned = army.formed_stands if stand == "formed" else army.loose_stands
        return owned - sum(unit.stand == stand for _, unit in self.army(side))

    def on_stands(self, side: Side) -> int:
        return sum(unit.ranks for _, unit in self.army(side) if self.formation(unit) != "mob")

    def sides_in(self, place: str) -> list[Side]:
        tiles = self.ground.places[place]
        return [side for side in SIDES if any(it.tile in tiles for _, it in self.fighters(side))]

    def settle_holders(self) -> None:
        """A place passes to a side that is alone in it."""
        for place in self.holders:
            if len(sides := self.sides_in(place)) == 1:
                self.holders[place] = sides[0]

    def raised(self, side: Side) -> int:
        return sum(it.raised for it in self.units if it.side == side and self.troop(it).fights)

    def strength(self, side: Side) -> int:
        return sum(it.men for it in self.units if it.side == side and self.troop(it).fights)

    def faults(self) -> list[str]:
        return list(self._faults())

    def _faults(self) -> Iterator[str]:
        ground = self.ground
        tiles = [unit.tile for unit in self.units if unit.ranks]
        if len(set(tiles)) < len(tiles):
            yield "two units share a tile"
        for unit in self.units:
            counts = unit.ranks, unit.stragglers, unit.fled, unit.idle, unit.captured
            if min(counts) < 0 or sum(counts) > unit.raised:
                yield f"the {unit.title} have men that they never had"
            if unit.stragglers and not unit.ranks:
                yield f"stragglers trail the {unit.title}, who are gone"
            floor = self.floor_of(unit)
            if unit.tile != floor.anchor if floor else unit.tile not in ground.open:
                yield f"the {unit.title} stand where nobody can"
            if unit.troop not in self.rules.troops or not 0 <= unit.facing < 8:
                yield f"the {unit.title} are of no troop, or face no way"
        waiting = [blow.unit for blow in self.blows] + ([self.check.unit] if self.check else [])
        if not all(0 <= n < len(self.units) and self.units[n].ranks for n in waiting):
            yield "a roll is owed by a unit that is gone"

"""A battle in progress. All but the outermost lists is frozen, so a copy is a few list copies."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from game.board.model import Board
from game.core.saves.codec import Shared
from game.core.sides import DEFENDER, ENEMY, SIDES, Side
from game.core.state import State
from game.rules.warband.army_lists import ListEntry
from game.rules.warband.bitboards import BitGrid, Mask, Spot, Spots, mask_of
from game.rules.warband.field import TidalGround, WarbandField
from game.rules.warband.ground.bare_field import BareField
from game.rules.warband.ground.layout import Layout
from game.rules.warband.model import Question, StandingChoice, Tide, WarbandRules
from game.rules.warband.profiles import BANDS, Profile, profile_of
from game.rules.warband.survey import survey


class SurvivingWarband(NamedTuple):
    """A warband that has come from an earlier battle, and so does not muster."""

    name: str
    units: tuple[ListEntry, ...]
    fatigue: int = 0
    """What its warlord starts with."""
    dice_lost: int = 0
    """How many melee dice his wounds cost him."""


@dataclass(frozen=True)
class Setup:
    rules: WarbandRules
    board: Board
    veterans: tuple[SurvivingWarband, ...] = ()
    bare: BareField | None = None
    """Until the ground is laid out."""

    @cached_property
    def field(self) -> WarbandField:
        return survey(self.rules, self.board)

    @cached_property
    def profiles(self) -> dict[str, Profile]:
        return {name: profile_of(self.rules, name) for name in self.rules.troops}

    @cached_property
    def goings(self) -> tuple[TidalGround, ...]:
        return tuple(map(self.field.going, self.rules.tides))

    @cached_property
    def lengths(self) -> tuple[int, ...]:
        """Of the bands, from the shortest."""
        return tuple(map(self.rules.tiles, BANDS))

    def warbands_of(self, side: Side) -> list[int]:
        return [index for index, it in enumerate(self.rules.warbands) if it.side == side]

    def forward(self, side: Side) -> int:
        """The way that a side faces as it deploys: 1 for south, and -1 for north."""
        ours, theirs = (
            self.field.stations[self.warbands_of(it)[0]].post for it in (side, ENEMY[side])
        )
        return 1 if (ours, side == DEFENDER) < (theirs, side != DEFENDER) else -1

    def veterans_of(self, warband: int) -> SurvivingWarband | None:
        name = self.rules.warbands[warband].name
        return next((it for it in self.veterans if it.name == name), None)


class Unit(NamedTuple):
    side: Side
    warband: int
    troop: str
    mustered: int
    men: tuple[int, ...]
    """The numbers of those who live."""
    spots: Spots = ()
    """Where each stands. Empty until the unit comes on, and once it is wiped out."""
    fatigue: int = 0
    acts: int = 0
    """Its activations this turn."""
    exertions: int = 0
    """Its moves and shots this turn."""
    came: int = 0
    """The turn on which it came on, if it was late."""


class BoxedDice(NamedTuple):
    """Dice in a box of a warband's board."""

    box: str
    dice: tuple[int, ...]


class WarbandOrders(NamedTuple):
    """A warband's orders dice, and what its warlord has still to give this turn."""

    hand: tuple[int, ...] = ()
    board: tuple[BoxedDice, ...] = ()
    rolled: int = 0
    """How many dice it has had this turn."""
    may_lead: bool = False
    keeps_abilities: bool = False
    """Whether the ready placing leaves its unspent abilities filled."""


class Stance(NamedTuple):
    """What a unit puts into a fight."""

    boxes: tuple[str, ...] = ()
    harden: bool = False
    """Spend a fatigue of the enemy's to raise its own armour."""
    expose: bool = False
    """Spend one to lower his."""
    guard: bool = False
    """Give up half its attack dice for extra saves."""
    shelter: bool = False
    """Let the men beside a warlord take his hits."""


class PendingActivation(NamedTuple):
    """An activation that waits for answers."""

    kind: Literal["march", "charge", "melee", "shot"]
    unit: int
    target: int = 0
    to: Spot = 0
    cut: bool | None = None
    attack: Stance | None = None
    defence: Stance | None = None


@dataclass(slots=True)
class WarbandBattle(State):
    setup: Annotated[Setup, Shared()]
    units: list[Unit]
    """Warband by warband, each led by its warlord."""
    commands: list[WarbandOrders]
    slaughter: dict[Side, int]
    """What each side has scored, in sixtieths of a point."""
    standing: dict[Side, dict[Question, StandingChoice]]
    turn: int = 0
    active: Side = DEFENDER
    deed: PendingActivation | None = None
    arriving: tuple[int, ...] = ()
    """The units that have just come on, and may yet be shifted along their edge."""
    draft: Layout | None = None
    """The ground, while the attacker is laying it out."""

    @property
    def rules(self) -> WarbandRules:
        return self.setup.rules

    @property
    def field(self) -> WarbandField:
        return self.setup.field

    @property
    def grid(self) -> BitGrid:
        return self.setup.field.grid

    @property
    def tide(self) -> Tide:
        return self.setup.rules.tides[max(0, self.turn - 1)]

    @property
    def going(self) -> TidalGround:
        return self.setup.goings[max(0, self.turn - 1)]

    @property
    def pending(self) -> PendingActivation:
        assert self.deed is not None, "answers are asked for only during a deed"
        return self.deed

    def copy(self) -> "WarbandBattle":
        return WarbandBattle(
            self.setup,
            self.units.copy(),
            self.commands.copy(),
            self.slaughter.copy(),
            {side: answers.copy() for side, answers in self.standing.items()},
            self.turn,
            self.active,
            self.deed,
            self.arriving,
            self.draft,
        )

    def strength(self, side: Side) -> int:
        return sum(len(unit.men) for unit in self.units if unit.side == side)

    def profile(self, unit: int) -> Profile:
        return self.setup.profiles[self.units[unit].troop]

    def fielded(self, side: Side) -> list[int]:
        """The side's units that are on the board."""
        return [index for index, unit in enumerate(self.units) if unit.side == side and unit.spots]

    def members(self, warband: int) -> list[int]:
        """A warband's units, the warlord first, wherever they are and dead or alive."""
        return [index for index, unit in enumerate(self.units) if unit.warband == warband]

    def warlord(self, warband: int) -> int:
        return next(index for index, unit in enumerate(self.units) if unit.warband == warband)

    def held_by(self, side: Side) -> Mask:
        return sum([mask_of(unit.spots) for unit in self.units if unit.side == side])

    def near_any(self, side: Side, distance: int) -> Mask:
        near, mask = self.grid.near, 0
        for unit in self.units:
            if unit.side == side:
                mask |= near(unit.spots, distance)
        return mask

    def within(self, one: int, other: int, distance: int) -> bool:
        reach = self.grid.near(self.units[one].spots, distance)
        return bool(reach & mask_of(self.units[other].spots))

    def is_exhausted(self, unit: int) -> bool:
        return self.units[unit].fatigue >= self.profile(unit).exhausted_at

    def least_fatigue(self, unit: int) -> int:
        """What no rest takes from a unit of a weary army."""
        weary = self.rules.army(self.units[unit].side).weary
        return min(weary, self.profile(unit).exhausted_at - 1)

    def name(self, unit: int) -> str:
        """Such as "Tostig" or "Tostig's bondi"."""
        profile, warband = self.profile(unit), self.rules.warbands[self.units[unit].warband]
        return profile.title if profile.leads else f"{warband.title}'s {profile.title}"

    def faults(self) -> list[str]:
        return list(_faults(self))


def _faults(state: WarbandBattle) -> Iterator[str]:
    spots = [spot for unit in state.units for spot in unit.spots]
    if len(set(spots)) < len(spots):
        yield "two men share a tile"
    elif sum(map(state.held_by, SIDES)) & ~state.going.passable:
        yield "a man stands where none can"
    for unit in state.units:
        if len(unit.men) > unit.mustered or (unit.spots and len(unit.spots) != len(unit.men)):
            yield "a unit has the wrong number of men"
        if not 0 <= unit.fatigue <= state.setup.profiles[unit.troop].exhausted_at:
            yield "a unit has more fatigue than it can, or less than none"
    if any(it.box not in state.rules.boxes for command in state.commands for it in command.board):
        yield "there are dice in a box that does not exist"

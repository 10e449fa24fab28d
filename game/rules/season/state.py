"""The coast, the two sides' men and silver, and what each raid has come to."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from game.board.model import Board
from game.core.dice import Dice
from game.core.saves.codec import Shared
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.state import State
from game.rules.season.model import Feat, Lane, PlaceKind, SeasonRules
from game.rules.works.actions import Counts
from game.rules.works.model import Card
from game.rules.works.state import Works

Ditch = Literal["none", "ditch", "moat"]


def total(counts: Counts) -> int:
    return sum(count for _, count in counts)


def joined(*several: Counts, by: int = 1) -> Counts:
    """The first, with the rest added `by` times over."""
    first, *rest = several
    held = dict(first)
    for name, count in (it for counts in rest for it in counts):
        held[name] = held.get(name, 0) + by * count
    return tuple(it for it in held.items() if it[1] > 0)


@dataclass(frozen=True)
class Walls:
    timber: bool
    ditch: Ditch
    bridged: bool
    hill: bool


@dataclass(frozen=True)
class OwnCastle:
    """One that a player has drawn."""

    title: str
    board: Board
    walls: Walls
    wards: int


@dataclass(frozen=True)
class Setup:
    rules: SeasonRules
    board: Board
    """The earl's castle, if it has one; otherwise nothing of it is played on."""
    earls: OwnCastle | None = None
    guests: tuple[OwnCastle, ...] = ()
    """Those that stand in place of new castles."""

    @property
    def own_castles(self) -> tuple[OwnCastle, ...]:
        return (self.earls, *self.guests) if self.earls else self.guests


@dataclass(frozen=True)
class Place:
    """Places are known by their index in `Season.places`."""

    name: str
    kind: str
    month: int
    """The one raid, from 1, in which it can be reached."""
    lane: Lane
    castle: str
    number: int
    """Its castle is made from the last two and its walls, when it is wanted."""
    walls: Walls
    silver: int
    troops: Counts
    engines: Counts = ()
    sooner: int = 0
    """Turns off the wait for relief."""
    carted: int = 0
    """The silver that has been taken inland from it."""
    works: tuple[str, ...] = ()
    own: int | None = None
    """Which of the set-up's own castles it is."""


@dataclass(frozen=True)
class NamedMan:
    name: str
    troop: str
    deeds: tuple[str, ...]


@dataclass(frozen=True)
class Band:
    """The attackers' army, or the earl's household."""

    troops: Counts
    silver: int
    named: tuple[NamedMan, ...] = ()
    engines: Counts = ()
    ladders: int = 0
    cards: tuple[Card | None, ...] = ()
    """For this month's raid. In a side's view, each of the enemy's is None."""

    @property
    def men(self) -> int:
        return total(self.troops) + len(self.named)


@dataclass(frozen=True)
class Unpaid:
    """Men who came for the fame of silver, to follow a name, to avenge, and from home."""

    volunteers: int = 0
    followers: int = 0
    avengers: int = 0
    from_home: int = 0


@dataclass(frozen=True)
class Tidings:
    """What the month has brought."""

    to_the_ships: Unpaid = Unpaid()
    to_the_household: Unpaid = Unpaid()
    taxes: int = 0
    aid: int = 0
    """From the king. Below 0, it is his levy."""


@dataclass(slots=True)
class Tally:
    """What is counted while a raid is fought."""

    feats: dict[Feat, dict[int, int]] = field(default_factory=dict)
    """Of each kind, how many each man has done."""
    turned_back: int = 0
    """At the moat."""
    over_the_wall: int = 0
    shot_by_engines: int = 0
    """Attackers."""

    def copy(self) -> "Tally":
        return replace(self, feats={feat: men.copy() for feat, men in self.feats.items()})


@dataclass(frozen=True)
class Deed:
    side: Side
    name: str
    troop: str
    deed: str
    count: int


@dataclass(frozen=True)
class Toll:
    """One side's part in a raid."""

    men: int
    dead: int
    fallen: tuple[str, ...] = ()
    """Those of the dead who had names."""
    wergild: int = 0
    engines_lost: Counts = ()


@dataclass(frozen=True)
class Fighting:
    """How a raid went at the walls, by which the shire's works are judged."""

    turned_back: int
    over_the_wall: int
    shot_by_engines: int
    walls_fell: int
    gate_broken: bool
    ditch_filled: bool
    relief_sighted: bool


@dataclass(frozen=True)
class Report:
    place: int
    household_at: int
    winner: Side
    level: Literal["major", "minor"]
    reason: str
    turns: int
    score: int
    par: int
    plunder: int
    dropped: int
    shares: int
    """Taken by the men beyond the benches."""
    ransom: int
    unplayed: int
    """The price of the attackers' cards that found no use, which they have back."""
    attacker: Toll
    defender: Toll
    household_dead: int
    ladders_lost: int
    deeds: tuple[Deed, ...]
    alarm: int
    """What it added, or took away."""
    fighting: Fighting
    sent: int
    """Home, before it."""
    spent: int
    shire_spent: int

    def toll(self, side: Side) -> Toll:
        return self.attacker if side == ATTACKER else self.defender

    @property
    def haul(self) -> int:
        """What came aboard."""
        return self.plunder - self.dropped - self.shares + self.ransom

    @property
    def takings(self) -> int:
        """What the chest gained."""
        return self.haul + self.unplayed - self.attacker.wergild


@dataclass(slots=True)
class Season(State):
    subgame_fields = ("raid",)

    setup: Annotated[Setup, Shared()]
    army: Band
    household: Band
    """Its silver is the shire's."""
    turn: int = 0
    """The month: each has one raid."""
    number: int = 0
    """The coast is drawn from it."""
    places: tuple[Place, ...] = ()
    course: tuple[int, ...] = (0,)
    """The share of par that stands for no raid, for one, and so on to the last."""
    home: int = 0
    sent: int = 0
    spent: int = 0
    """By the attackers, this month."""
    shire_spent: int = 0
    tidings: Tidings = Tidings()
    alarm: int = 0
    lost_taxes: int = 0
    household_at: int | None = None
    """None until it is posted, and in the attacker's view until he lands."""
    posted: bool = False
    target: int | None = None
    raid: Works | None = None
    tally: Tally = field(default_factory=Tally)
    reports: tuple[Report, ...] = ()

    @property
    def rules(self) -> SeasonRules:
        return self.setup.rules

    @property
    def months(self) -> int:
        return self.places[-1].month if self.places else 0

    @property
    def par(self) -> int:
        return self.course[-1]

    @property
    def seat(self) -> int:
        """The earl's castle."""
        return len(self.places) - 1

    @property
    def banked(self) -> int:
        """What would be at home if the season ended now."""
        return self.home + self.army.silver

    @property
    def wanted(self) -> int:
        """The silver that the attackers lack, to win."""
        return max(0, self.par + 1 - self.banked)

    def month_name(self, month: int) -> str:
        return self.rules.season.months[month - self.months - 1]

    def band(self, side: Side) -> Band:
        return self.army if side == ATTACKER else self.household

    def set_band(self, side: Side, band: Band) -> None:
        if side == ATTACKER:
            self.army = band
        else:
            self.household = band

    def kind_of(self, place: int) -> PlaceKind:
        return self.rules.coast.kinds[self.places[place].kind]

    def change_place(self, index: int, place: Place) -> None:
        self.places = (*self.places[:index], place, *self.places[index + 1 :])

    def reached_from(self, place: int | None) -> list[int]:
        """The ships cannot go between a river and an island in one month."""
        last = None if place is None else self.places[place]
        month, ends = (last.month + 1, {last.lane}) if last else (1, set())
        return [
            index
            for index, it in enumerate(self.places)
            if it.month == month and {it.lane, *ends} != {"river", "island"}
        ]

    @property
    def in_reach(self) -> list[int]:
        """Where the ships may land next."""
        return self.reached_from(self.reports[-1].place if self.reports else None)

    def copy(self) -> Self:
        return replace(self, raid=self.raid and self.raid.copy(), tally=self.tally.copy())

    def strength(self, side: Side) -> int:
        band = self.band(side)
        if side == ATTACKER and self.raid and len(self.reports) < self.turn:
            return max(0, band.men - self.raid.dead(side))
        return band.men

    def losses(self, side: Side) -> int:
        return sum(it.toll(side).dead for it in self.reports)

    def seen_by(self, side: Side) -> Self:
        seen, theirs = State.seen_by(self, side), self.band(ENEMY[side])
        seen.set_band(ENEMY[side], replace(theirs, cards=(None,) * len(theirs.cards)))
        if side == ATTACKER and self.target is None:
            seen.household_at = None
        return seen

    def guessed(self, dice: Dice) -> Self:
        guess = State.guessed(self, dice)
        unfound = self.posted and self.household_at is None
        for side in SIDES:
            band = self.band(side)
            if None in band.cards or (unfound and side == DEFENDER):
                cards = dice.shuffled(self.rules.pack_of(side))[: len(band.cards)]
                guess.set_band(side, replace(band, cards=tuple(cards)))
        if unfound:
            guess.household_at = dice.lot(self.in_reach)
        return guess

    def faults(self) -> list[str]:
        found = self.raid.faults() if self.raid else []
        for side in SIDES:
            band = self.band(side)
            if min(band.silver, band.ladders, *(count for _, count in band.troops)) < 0:
                found.append(f"the {side} has less than nothing")
            if len({it.name for it in band.named}) < len(band.named):
                found.append(f"two of the {side}'s men have one name")
        if len(self.reports) not in (self.turn, self.turn - 1):
            found.append("a month has gone by with no raid")
        return found

"""Where every man stands, and how far the assault has got."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import PlainSerializer

from game.board.model import Board
from game.core.saves.codec import Shared
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.state import State
from game.core.words import ProperName
from game.rules.assault import audit
from game.rules.assault.actions import Fight, Party, men_in
from game.rules.assault.hoards import Hoard, hoards_in
from game.rules.assault.model import AssaultRules
from game.rules.assault.par import par_for
from game.rules.assault.variant import Variant
from game.rules.castle.model import Castle

ManSet = Annotated[set[int], PlainSerializer(sorted)]
_NOBODY = frozenset[int]()


class Man(NamedTuple):
    """Men are known by their index in `Setup.men`."""

    side: Side
    troop: str
    title: str
    melee: int
    morale: int
    bow: bool
    hits_on: int
    armour: int

    @classmethod
    def of(cls, rules: AssaultRules, side: Side, name: str) -> Self:
        it = getattr(rules.forces, side)[name]
        hits_on = it.hits_on or rules.shooting.hits_on
        return cls(side, name, it.title, it.melee, it.morale, it.bow, hits_on, it.armour)


@dataclass(frozen=True)
class Setup:
    rules: AssaultRules
    board: Board
    castle: Castle

    @cached_property
    def men(self) -> tuple[Man, ...]:
        forces = self.rules.forces
        return tuple(
            Man.of(self.rules, side, name)
            for side, troops in zip(SIDES, (forces.attacker, forces.defender), strict=True)
            for name, troop in troops.items()
            for _ in range(troop.men)
        )

    @cached_property
    def army(self) -> dict[Side, range]:
        attackers = sum(man.side == ATTACKER for man in self.men)
        return {ATTACKER: range(attackers), DEFENDER: range(attackers, len(self.men))}

    @cached_property
    def archers(self) -> frozenset[int]:
        return frozenset(index for index, man in enumerate(self.men) if man.bow)

    @cached_property
    def named(self) -> tuple[int, ...]:
        return tuple(n for n, man in enumerate(self.men) if isinstance(man.title, ProperName))

    def arrow(self, archer: int, man: int, cover: bool) -> tuple[AssaultRules, bool, int, int]:
        """The terms of `rolls.arrow_kills`."""
        return self.rules, cover, self.men[archer].hits_on, self.men[man].armour

    @cached_property
    def hoards(self) -> dict[str, Hoard]:
        return hoards_in(self.castle, self.rules, len(self.army[DEFENDER]))

    @cached_property
    def par(self) -> int:
        return par_for(self.castle, self.hoards, self.rules, len(self.army[DEFENDER]))

    def best_first(self, men: Iterable[int]) -> list[int]:
        """By melee factor, then morale; archers come last among equals."""
        return sorted(men, key=self._ranks.__getitem__)

    @cached_property
    def _ranks(self) -> dict[int, int]:
        merit = [(-man.melee, -man.morale, man.bow) for man in self.men]
        in_order = sorted(range(len(merit)), key=merit.__getitem__)
        return {man: rank for rank, man in enumerate(in_order)}


@dataclass(slots=True)
class Goods:
    """What has become of the hoards."""

    taken: tuple[str, ...] = ()
    carried: dict[str, int] = field(default_factory=dict)
    """What each has gained or lost by carrying."""
    stowing: dict[int, int] = field(default_factory=dict)
    """The last turn in which each carrier is busy."""

    def copy(self) -> "Goods":
        return Goods(self.taken, self.carried.copy(), self.stowing.copy())


@dataclass(slots=True)
class Assault(State):
    variant: ClassVar[Variant[Any]] = Variant()

    setup: Annotated[Setup, Shared()]
    place: list[str | None]
    """Each man's place; None once he is dead. A man on a ladder counts as at its foot."""
    crenel: list[int | None]
    """Each man's crenel, while he is on a walk."""
    men_at: dict[Side, dict[str, tuple[int, ...]]]
    at_crenel: list[int | None]
    turn: int = 0
    ladders: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The men on each standing ladder, from the top down, by its crenel."""
    moved: ManSet = field(default_factory=set)
    shot: ManSet = field(default_factory=set)
    crouched: ManSet = field(default_factory=set)
    baskets: ManSet = field(default_factory=set)
    """The men whose baskets are full."""
    passed: dict[str, int] = field(default_factory=dict)
    """How many men have used each way in this move."""
    earth: dict[str, int] = field(default_factory=dict)
    """The tally of baskets at each stretch."""
    ram: str | None = None
    crew: tuple[int, ...] = ()
    ram_aimed_at: str | None = None
    battering: dict[str, int] = field(default_factory=dict)
    """The ram's tally at each door."""
    open_doors: tuple[str, ...] = ()
    parties: tuple[Party, ...] = ()
    """Those who wait at a standing ladder to take their escalade test."""
    fights: tuple[Fight, ...] = ()
    """Those about to be fought in the melee step; at all other times, those left undecided."""
    beaten: tuple[tuple[int, ...], ...] = ()
    """Pairs beaten by a lone man who has yet to pick which of them dies."""
    tests_taken: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    despair: bool = False
    goods: Goods = field(default_factory=Goods)
    garrison_unseen: bool = False
    """Until it sets up, where it stands means nothing."""
    archers_stand_by: bool = False
    """As the attacker's last `Shoot` had it."""
    leaving: bool = False
    """Whether the attackers have declared this turn their last."""
    relief_dice: tuple[tuple[int, int], ...] = ()
    """Those thrown ahead: the turn that each is for, and its face."""
    march_began_with: int | None = None
    """While the army marches to the moat, how many baskets it set out with."""

    @classmethod
    def empty(cls, setup: Setup, **more: Any) -> Self:
        """With nobody on the board."""
        men, castle = len(setup.men), setup.castle
        men_at = {side: {at: tuple[int, ...]() for at in castle.places} for side in SIDES}
        return cls(setup, [None] * men, [None] * men, men_at, [None] * len(castle.crenels), **more)

    @property
    def rules(self) -> AssaultRules:
        return self.setup.rules

    @property
    def castle(self) -> Castle:
        return self.setup.castle

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup, twin.turn, twin.despair = self.setup, self.turn, self.despair
        twin.place, twin.crenel = self.place.copy(), self.crenel.copy()
        men_at = self.men_at
        twin.men_at = {ATTACKER: men_at[ATTACKER].copy(), DEFENDER: men_at[DEFENDER].copy()}
        twin.at_crenel, twin.ladders = self.at_crenel.copy(), self.ladders.copy()
        twin.moved, twin.shot = self.moved.copy(), self.shot.copy()
        twin.crouched, twin.baskets = self.crouched.copy(), self.baskets.copy()
        twin.passed, twin.earth = self.passed.copy(), self.earth.copy()
        twin.ram, twin.crew, twin.ram_aimed_at = self.ram, self.crew, self.ram_aimed_at
        twin.battering, twin.open_doors = self.battering.copy(), self.open_doors
        twin.parties, twin.fights, twin.beaten = self.parties, self.fights, self.beaten
        twin.tests_taken = self.tests_taken.copy()
        twin.goods = self.goods.copy()
        twin.leaving, twin.relief_dice = self.leaving, self.relief_dice
        twin.march_began_with, twin.garrison_unseen = self.march_began_with, self.garrison_unseen
        twin.archers_stand_by = self.archers_stand_by
        return twin

    def strength(self, side: Side) -> int:
        return sum(map(len, self.men_at[side].values()))

    def dead(self, side: Side) -> int:
        return len(self.setup.army[side]) - self.strength(side)

    def is_stowing(self, man: int) -> bool:
        return self.goods.stowing.get(man, -1) >= self.turn

    def living(self, side: Side) -> list[int]:
        return [man for man in self.setup.army[side] if self.place[man] is not None]

    def place_of(self, man: int) -> str:
        place = self.place[man]
        assert place is not None, "a dead man is nowhere"
        return place

    def name_of(self, thing: str) -> str:
        """Of a place, way or part, by its id."""
        return self.castle.names[thing]

    def room_in(self, place: str) -> int:
        taken = len(self.men_at[ATTACKER][place]) + len(self.men_at[DEFENDER][place])
        return len(self.castle.places[place].tiles) - taken

    def locked(self) -> frozenset[int]:
        """The men in a melee that is undecided."""
        return _locked_in(self.fights) if self.fights else _NOBODY

    def climbers(self) -> set[int]:
        return set().union(*self.ladders.values())

    def is_filled(self, edge: str) -> bool:
        return self.earth.get(edge, 0) >= self.rules.moat.filled_at

    def needs_earth(self, edge: str) -> bool:
        return edge in self.castle.stretches and not self.is_filled(edge)

    def is_shut(self, way: str) -> bool:
        return self.castle.ways[way].barrier is not None and way not in self.open_doors

    def put(self, man: int, place: str | None, crenel: int | None = None) -> None:
        """Move a man, or with no place take him off the board, leaving what he cannot take."""
        men_at = self.men_at[self.setup.men[man].side]
        if (was := self.place[man]) is not None:
            index = (men := men_at[was]).index(man)
            men_at[was] = men[:index] + men[index + 1 :]
        if (was_at := self.crenel[man]) is not None:
            self.at_crenel[was_at] = None
        for ladder, men in self.ladders.items() if was_at is None else ():
            if man in men:
                self.ladders[ladder] = without(men, man)
        self.place[man], self.crenel[man] = place, crenel
        if place is not None:
            men_at[place] += (man,)
        if crenel is not None:
            self.at_crenel[crenel] = man
        else:
            self.crouched.discard(man)
        if man in self.crew and place != self.ram:
            self.crew = without(self.crew, man)

    def faults(self) -> list[str]:
        return list(audit.faults(self))


@lru_cache(maxsize=8)
def _locked_in(fights: tuple[Fight, ...]) -> frozenset[int]:
    return frozenset(men_in(fights))


def without(men: tuple[int, ...], man: int) -> tuple[int, ...]:
    return tuple([other for other in men if other != man])

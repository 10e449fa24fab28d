"""An assault, and beside it what has been bought, damage, engines, cards and troops' conditions."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, Self

from pydantic import PlainSerializer

from game.core.dice import Dice
from game.core.saves.codec import Shared
from game.core.sides import ENEMY, SIDES, Side
from game.rules.assault.state import Assault
from game.rules.castle.damage import Damage
from game.rules.castle.model import Castle
from game.rules.castle.parts import Part
from game.rules.works import audit
from game.rules.works.actions import Layout, Muster, Target
from game.rules.works.model import Card, Trait, WorksRules
from game.rules.works.setup import Purchases, WorksSetup
from game.rules.works.variant import WorksVariant

Numbers = Annotated[frozenset[int], PlainSerializer(sorted)]


@dataclass(slots=True)
class Buying:
    bought: Purchases
    """Those of the set-up. A save stores them with each step, to find that step's set-up."""
    unbought: tuple[Side | Literal["castle"], ...] = ()
    """Until the castle or an army is bought, the first of those that are ready stands in."""
    draft: Layout = ()
    """The castle as it is being laid out."""
    again: dict[Side, Muster] = field(default_factory=dict)
    """In a rematch, each side's list of the last game. The draft is then that game's castle."""

    def copy(self) -> Buying:
        return Buying(self.bought, self.unbought, self.draft, self.again.copy())


@dataclass(slots=True)
class Engines:
    at: dict[int, str] = field(default_factory=dict)
    """The place of each that is set up and not yet wrecked."""
    wounds: dict[int, int] = field(default_factory=dict)
    wrecks: dict[int, str] = field(default_factory=dict)
    aboard: dict[int, int] = field(default_factory=dict)
    """The siege tower that each carried man is in."""
    bridges: dict[int, int] = field(default_factory=dict)
    """The siege tower whose bridge lies on a crenel. To the assault's rules it is a ladder."""
    hauled: Numbers = frozenset()
    """The siege towers that have moved this turn."""
    docked: Numbers = frozenset()
    rounds: int = 0
    """Of bombardment, begun so far."""
    stand_ins: dict[int, int] = field(default_factory=dict)
    """The engine at which each man serves in a dead crewman's place."""
    aims: dict[int, Target] = field(default_factory=dict)
    """What each was last told to shoot at."""
    keeping_on: tuple[Side, ...] = ()
    """The sides that bombard without new orders, until something gives them cause to think."""

    def call_back(self, *sides: Side) -> None:
        self.keeping_on = tuple(it for it in self.keeping_on if it not in sides)

    def copy(self) -> Engines:
        return Engines(
            at=self.at.copy(),
            wounds=self.wounds.copy(),
            wrecks=self.wrecks.copy(),
            aboard=self.aboard.copy(),
            bridges=self.bridges.copy(),
            hauled=self.hauled,
            docked=self.docked,
            rounds=self.rounds,
            stand_ins=self.stand_ins.copy(),
            aims=self.aims.copy(),
            keeping_on=self.keeping_on,
        )


@dataclass(slots=True)
class CardsInPlay:
    hands: dict[Side, tuple[Card | None, ...]] = field(
        default_factory=lambda: dict.fromkeys(SIDES, ())
    )
    """In a side's view, each of the enemy's cards is None."""
    played: tuple[Card, ...] = ()
    ladders: Numbers = frozenset()
    """The crenels whose ladders a card put there."""
    tarred: Numbers = frozenset()
    running: Numbers = frozenset()
    """Reinforcements of this turn."""
    batterers: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Gates that a card damages again next turn, each with the unit that must still be there."""

    def copy(self) -> CardsInPlay:
        hands = self.hands.copy()
        return CardsInPlay(
            hands, self.played, self.ladders, self.tarred, self.running, self.batterers
        )


@dataclass(slots=True)
class TroopConditions:
    wounds: dict[int, int] = field(default_factory=dict)
    """Those taken by men who can take several."""
    silenced: Numbers = frozenset()
    stunned: Numbers = frozenset()
    """Men who lose their next move."""
    jumped: tuple[Side, ...] = ()

    def copy(self) -> TroopConditions:
        return TroopConditions(self.wounds.copy(), self.silenced, self.stunned, self.jumped)


@dataclass(slots=True, kw_only=True)
class Works(Assault):
    variant: ClassVar[WorksVariant] = WorksVariant()

    setup: Annotated[WorksSetup, Shared()] = field(kw_only=False)
    buying: Buying
    damage: Damage = field(default_factory=Damage)
    engines: Engines = field(default_factory=Engines)
    cards: CardsInPlay = field(default_factory=CardsInPlay)
    troops: TroopConditions = field(default_factory=TroopConditions)
    seized: tuple[str, ...] = ()
    """Gates that are open only because the attacker controls them."""
    falling: tuple[str, ...] = ()
    """Wall sections that have collapsed, and stand only until their men are told where to run."""
    swept: tuple[str, ...] = ()
    """In the storm of a long siege, the ways in that its cannon keeps clear of defenders."""

    def __post_init__(self) -> None:
        if self.buying.bought != self.setup.purchases:
            self.setup = self.setup.with_purchases(self.buying.bought)

    @classmethod
    def bare(cls, setup: WorksSetup) -> Self:
        """With nobody on the board."""
        return cls.empty(setup, buying=Buying(setup.purchases))

    @property
    def rules(self) -> WorksRules:
        return self.setup.rules

    @property
    def castle(self) -> Castle:
        return self.setup.ruins[self.damage.suffered]

    def copy(self) -> Self:
        twin = Assault.copy(self)
        twin.buying, twin.damage = self.buying.copy(), self.damage.copy()
        twin.engines, twin.cards = self.engines.copy(), self.cards.copy()
        twin.troops = self.troops.copy()
        twin.seized, twin.falling, twin.swept = self.seized, self.falling, self.swept
        return twin

    def seen_by(self, side: Side) -> Works:
        seen = self.copy()
        seen.cards.hands[ENEMY[side]] = (None,) * len(self.cards.hands[ENEMY[side]])
        return seen

    def guessed(self, dice: Dice) -> Works:
        guess = self.copy()
        for side, hand in self.cards.hands.items():
            if None in hand:
                guess.cards.hands[side] = tuple(dice.shuffled(self.unplayed(side))[: len(hand)])
        return guess

    def unplayed(self, side: Side) -> list[Card]:
        """What the other side can tell may still be in a hand."""
        pack = self.rules.pack_of(side)
        for card in self.cards.played:
            if card in pack:
                pack.remove(card)
        return pack

    def strength(self, side: Side) -> int:
        """An army that is yet to be bought has nobody, and one that is setting up has all."""
        if self.turn or self.engines.rounds:
            return Assault.strength(self, side)
        return 0 if side in self.buying.unbought else len(self.setup.army[side])

    def men_on(self, part: Part, side: Side) -> list[int]:
        men = (man for place in part.places for man in self.men_at[side].get(place, ()))
        return [man for man in men if part.kind != "wall" or self.crenel[man] in part.crenels]

    def is_down(self, part: str) -> bool:
        return part in self.falling or self.damage.is_down(part)

    def is_(self, man: int, *traits: Trait) -> Trait | None:
        """The first of the traits that a man has."""
        own = self.setup.troops[man].traits
        return next((trait for trait in traits if trait in own), None) if own else None

    def crew_of(self, engine: int) -> list[int]:
        """Its living crew, for as long as it needs them."""
        place = None if engine in self.engines.docked else self.engines.at.get(engine)
        men = (*self.setup.engines[engine].crew, *self.stand_ins_of(engine))
        return [man for man in men if place and self.place[man] == place]

    def stand_ins_of(self, engine: int) -> list[int]:
        return [man for man, serves in self.engines.stand_ins.items() if serves == engine]

    def riders_of(self, engine: int) -> list[int]:
        return [man for man, tower in self.engines.aboard.items() if tower == engine]

    def tied(self, side: Side) -> list[int]:
        """The men who go only where their engine goes."""
        engines = (it for it in self.engines.at if self.setup.engines[it].side == side)
        return [man for it in engines for man in (*self.crew_of(it), *self.riders_of(it))]

    def put(self, man: int, place: str | None, crenel: int | None = None) -> None:
        Assault.put(self, man, place, crenel)
        for engine_of in (self.engines.aboard, self.engines.stand_ins):
            if man in engine_of and (not place or place != self.engines.at.get(engine_of[man])):
                del engine_of[man]

    def faults(self) -> list[str]:
        return [*Assault.faults(self), *audit.faults(self)]

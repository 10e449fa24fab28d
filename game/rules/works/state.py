"""An assault with damage, engines and cards, and where its rules differ from the plain one's."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import PlainSerializer

from game.core.dice import Dice
from game.core.odds import chances
from game.core.play import Play
from game.core.saves.codec import Shared
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.assault import walks
from game.rules.assault.actions import Fight
from game.rules.assault.castle import Castle, Link, Place
from game.rules.assault.state import Assault, Deed, Footing
from game.rules.works import rolls
from game.rules.works.actions import Layout
from game.rules.works.charts import FINAL, Effect
from game.rules.works.events import Wounded
from game.rules.works.model import Card, Trait, WorksRules
from game.rules.works.parts import Part
from game.rules.works.ruins import RuinedCastle, Suffered
from game.rules.works.setup import Terms, WorksSetup

Sorted = PlainSerializer(sorted)
Numbers = Annotated[frozenset[int], Sorted]

ALOFT = ("walk", "roof", "room")

_BARRED_FROM: dict[Deed, tuple[tuple[Trait, ...], str]] = {
    "climb": (("large", "colossal", "cavalry"), "use a ladder"),
    "ram": (("stupid", "cavalry"), "use a ram"),
}


@dataclass(slots=True, kw_only=True)
class Works(Assault):
    setup: Annotated[WorksSetup, Shared()] = field(kw_only=False)
    terms: Terms | None = None
    """Those of the set-up. A save stores them with each step, to find that step's set-up."""
    unbought: tuple[Side | Literal["castle"], ...] = ()
    """Until the castle or an army is bought, the first of those that are ready stands in."""
    draft: Layout = ()
    """The castle as it is being laid out."""
    rounds: int = 0
    """Of bombardment, begun so far."""
    damage: dict[str, int] = field(default_factory=dict)
    suffered: Annotated[Suffered, Sorted] = frozenset()
    wounds: dict[int, int] = field(default_factory=dict)
    """Those taken by men who can take several."""
    engine_at: dict[int, str] = field(default_factory=dict)
    """The place of each engine that is set up and not yet wrecked."""
    engine_wounds: dict[int, int] = field(default_factory=dict)
    wrecks: dict[int, str] = field(default_factory=dict)
    hauled: Numbers = frozenset()
    """The siege towers that have moved this turn."""
    aboard: dict[int, int] = field(default_factory=dict)
    """The siege tower that each carried man is in."""
    bridges: dict[int, int] = field(default_factory=dict)
    """The siege tower whose bridge lies on a crenel. To the assault's rules it is a ladder."""
    docked: Numbers = frozenset()
    card_ladders: Numbers = frozenset()
    hands: dict[Side, tuple[Card | None, ...]] = field(
        default_factory=lambda: dict.fromkeys(SIDES, ())
    )
    """In a side's view, each of the enemy's cards is None."""
    played: tuple[Card, ...] = ()
    silenced: Numbers = frozenset()
    stunned: Numbers = frozenset()
    """Men who lose their next move."""
    tarred: Numbers = frozenset()
    running: Numbers = frozenset()
    """Reinforcements of this turn."""
    batterers: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Gates that a card damages again next turn, each with the unit that must still be there."""
    seized: tuple[str, ...] = ()
    """Gates that are open only because the attacker controls them."""
    jumped: tuple[Side, ...] = ()
    falling: tuple[str, ...] = ()
    """Walls that have collapsed, and stand only until their men have been told where to run."""

    def __post_init__(self) -> None:
        if self.terms is None:
            self.terms = self.setup.terms
        elif self.terms is not self.setup.terms and self.terms != self.setup.terms:
            self.setup = self.setup.on_terms(self.terms)

    @property
    def rules(self) -> WorksRules:
        return self.setup.rules

    @property
    def castle(self) -> Castle:
        return self.setup.ruins[self.suffered]

    @property
    def gaps(self) -> Mapping[str, Part]:
        """The breaches and heaps of rubble, by the names of their places."""
        castle = self.castle
        return castle.gaps if isinstance(castle, RuinedCastle) else {}

    def copy(self) -> Works:
        return Works(
            *self.copied_fields(),
            terms=self.terms,
            unbought=self.unbought,
            draft=self.draft,
            rounds=self.rounds,
            damage=self.damage.copy(),
            suffered=self.suffered,
            wounds=self.wounds.copy(),
            engine_at=self.engine_at.copy(),
            engine_wounds=self.engine_wounds.copy(),
            wrecks=self.wrecks.copy(),
            hauled=self.hauled,
            aboard=self.aboard.copy(),
            bridges=self.bridges.copy(),
            docked=self.docked,
            card_ladders=self.card_ladders,
            hands=self.hands.copy(),
            played=self.played,
            silenced=self.silenced,
            stunned=self.stunned,
            tarred=self.tarred,
            running=self.running,
            batterers=self.batterers,
            seized=self.seized,
            jumped=self.jumped,
            falling=self.falling,
        )

    def seen_by(self, side: Side) -> Works:
        seen = self.copy()
        seen.hands[ENEMY[side]] = (None,) * len(self.hands[ENEMY[side]])
        return seen

    def guessed(self, dice: Dice) -> Works:
        guess = self.copy()
        for side, hand in self.hands.items():
            if None in hand:
                guess.hands[side] = tuple(dice.shuffled(self.unplayed(side))[: len(hand)])
        return guess

    def unplayed(self, side: Side) -> list[Card]:
        """What the other side can tell may still be in a hand."""
        pack = self.rules.pack_of(side)
        for card in self.played:
            if card in pack:
                pack.remove(card)
        return pack

    def has(self, part: str, effect: Effect) -> bool:
        return (part, effect) in self.suffered

    def is_down(self, part: str) -> bool:
        return part in self.falling or any((part, effect) in self.suffered for effect in FINAL)

    def is_(self, man: int, *traits: Trait) -> Trait | None:
        """The first of the traits that a man has."""
        own = self.setup.troops[man].traits
        return next((trait for trait in traits if trait in own), None) if own else None

    def crew_of(self, engine: int) -> list[int]:
        """Its living crew, for as long as it needs them."""
        place = None if engine in self.docked else self.engine_at.get(engine)
        return [
            man for man in self.setup.engines[engine].crew if place and self.place[man] == place
        ]

    def riders_of(self, engine: int) -> list[int]:
        return [man for man, tower in self.aboard.items() if tower == engine]

    def tied(self, side: Side) -> list[int]:
        """The men who go only where their engine goes."""
        engines = (it for it in self.engine_at if self.setup.engines[it].side == side)
        return [man for it in engines for man in (*self.crew_of(it), *self.riders_of(it))]

    def level_of(self, place: str) -> int:
        """A gatehouse is part of its gate, and a room is a tower's upper floor."""
        at = self.castle.places[place]
        if at.kind == "roof":
            return 1 if at.overhangs else 2
        return int(at.kind == "walk" or place in self.setup.part_at)

    # Where the assault's rules ask.

    def deployable(self, side: Side) -> Sequence[int]:
        return [man for man in self.setup.army[side] if man not in self.setup.engine_of]

    def forbids(self, man: int, deed: Deed) -> str | None:
        if man in self.aboard:
            return "Men in a siege tower stay there until they are let out."
        engine = self.setup.engine_of.get(man)
        if engine is not None and man in self.crew_of(engine):
            return f"The crew stay with their {self.setup.engines[engine].rules.title}."
        if deed == "shoot":
            return "They are too shaken to shoot this turn." if man in self.silenced else None
        if deed in _BARRED_FROM and (trait := self.is_(man, *_BARRED_FROM[deed][0])):
            return (
                f"That {self.setup.men[man].title} is {trait}, and cannot {_BARRED_FROM[deed][1]}."
            )
        return None

    def bars(self, man: int, goal: Place, link: Link | None = None) -> str | None:
        if goal.kind in ALOFT and (trait := self.is_(man, "colossal", "cavalry")):
            return f"That {self.setup.men[man].title} is {trait}, and must stay on the ground."
        at = self.crenel[man]
        if link is None or link.leaves_by is None or at is None or not self.suffered:
            return None
        cut_off = self.has(self.place_of(man), "breach") and link.leaves_by not in walks.reach(
            self, self.setup.men[man].side, at
        )
        return "He cannot get along the broken walk." if cut_off else None

    def running_aim(self, man: int) -> Fraction | None:
        if man not in self.running:
            return None
        return chances(rolls.reaches, self.rules.cards.running_hits_on)[True]

    def sheltered(self) -> Collection[int]:
        if not self.bridges:
            return self.aboard
        return {*self.aboard, *(man for crenel in self.bridges for man in self.ladders[crenel])}

    def pooled_ladders(self) -> Mapping[int, tuple[int, ...]]:
        if not self.bridges and not self.card_ladders:
            return self.ladders
        others = self.card_ladders.union(self.bridges)
        return {crenel: men for crenel, men in self.ladders.items() if crenel not in others}

    def cover_in(self, place: str) -> bool | None:
        if not self.suffered:
            return None
        if (fallen := self.gaps.get(place)) is not None:
            return place == fallen.rubble
        part = self.setup.part_at.get(place)
        return False if part and self.has(part.name, "rampart_destroyed") else None

    def morale_of(self, man: int) -> int:
        return self.setup.men[man].morale + self.rules.cards.tar_courage * (man in self.tarred)

    def footing(self, fight: Fight) -> Footing:
        rules, held = self.rules.ruin, self.place_of(fight.defenders[0])
        attack = max(map(self._level, fight.attackers))
        defence = max(map(self._level, fight.defenders))
        if attack != defence:
            lead = rules.high_ground * abs(attack - defence)
            return Footing(False, (lead, 0) if attack > defence else (0, lead))
        if (fallen := self.gaps.get(held)) is not None and held == fallen.rubble:
            return Footing(False, (rules.obstacle, 0))
        bridged = not set(fight.attackers).isdisjoint(self.sheltered())
        return Footing(fight.foothold and not bridged)

    def survives(self, play: Play[Any], man: int) -> bool:
        left = self.setup.troops[man].wounds - self.wounds.get(man, 0) - 1
        if left:
            self.wounds[man] = self.wounds.get(man, 0) + 1
            play.emit(Wounded(side=self.setup.men[man].side, man=man, left=left))
        return left > 0

    def put(self, man: int, place: str | None, crenel: int | None = None) -> None:
        Assault.put(self, man, place, crenel)
        if man in self.aboard and place != self.engine_at.get(self.aboard[man]):
            del self.aboard[man]

    def faults(self) -> list[str]:
        return [*Assault.faults(self), *self._own_faults()]

    def _level(self, man: int) -> int:
        if self.is_(man, "colossal") or (self.bridges and man in self.sheltered()):
            return 1
        return self.level_of(self.place_of(man))

    def _own_faults(self) -> Iterator[str]:
        places = self.castle.places
        if any(list(self.men_at[side]) != list(places) for side in SIDES):
            yield "the men's places are not those of the castle"
            return
        for man, name in enumerate(self.place):
            if name and self.bars(man, places[name]):
                yield "a troop that cannot leave the ground is aloft"
        if any(self.place[man] != self.engine_at.get(tower) for man, tower in self.aboard.items()):
            yield "a man is aboard a tower that is elsewhere"
        if not set(self.engine_at.values()) <= places.keys():
            yield "an engine is nowhere"
        if not self.card_ladders.union(self.bridges) <= self.ladders.keys():
            yield "a bridge or a ladder leads nowhere"
        for side in (ATTACKER, DEFENDER):
            if len(self.hands[side]) > len(self.unplayed(side)):
                yield f"the {side} holds more cards than there are"

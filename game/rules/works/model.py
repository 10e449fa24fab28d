"""What `rules_data/works.yaml` adds to the rules of the assault."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core.errors import nearest_hint
from game.core.rules_model import MOST_MEN, Face, Men, Mistake, Modifier, Name, Prop, RulesModel
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault.model import AssaultRules, Few, Forces, Options, Troop
from game.rules.castle.charts import Blow, Charts

Trait = Literal["large", "colossal", "cavalry", "stupid"]
Card = Literal["tar", "reinforce", "brace", "ladders", "battering_ram"]
CARDS: dict[Side, tuple[Card, ...]] = {
    ATTACKER: ("ladders", "battering_ram"),
    DEFENDER: ("tar", "reinforce", "brace"),
}

Title = Annotated[str, Field(min_length=1, max_length=24)]
Points = Annotated[int, Field(ge=0, le=100_000)]
Price = Annotated[int, Field(ge=1, le=10_000)]
Might = Annotated[int, Field(ge=1, le=20)]
"""A strength or a toughness."""
Several = Annotated[int, Field(ge=0, le=12)]


class WorksTroop(Troop):
    toughness: Might = 3
    initiative: Annotated[int, Field(ge=1, le=7)] = 3
    """He dodges falling masonry on a roll below this."""
    wounds: Annotated[int, Field(ge=1, le=20)] = 1
    """How many killing blows it takes to kill him."""
    traits: tuple[Trait, ...] = ()
    blow: Blow | None = None
    """What he does to masonry with his bare hands."""
    cost: Price | None = None
    """With none, he cannot be bought."""
    most: Men = MOST_MEN
    """The most that one army may buy."""


class WorksForces(Forces):
    attacker: dict[str, WorksTroop]  # type: ignore[assignment]
    defender: dict[str, WorksTroop]  # type: ignore[assignment]

    def of(self, side: Side) -> dict[str, WorksTroop]:
        return self.attacker if side == ATTACKER else self.defender


class WorksOptions(Options):
    metal_gate: bool
    """Every gate is of metal."""
    muster: bool
    """Each side buys its army, in place of the set forces."""


class Hits(RulesModel):
    count: Several
    strength: Might


class EngineKind(RulesModel):
    title: Title
    figure: Prop
    """The picture that stands for it."""
    cost: Price
    """With its crew."""
    crew: Annotated[int, Field(ge=1, le=6)]
    toughness: Might
    wounds: Annotated[int, Field(ge=1, le=20)]
    hits_on: Face = 4
    blow: Blow | None = None
    """With none it does not shoot."""
    men_hit: Several = 1
    """How many men of a unit its stone hits."""
    bolt: bool = False
    """It shoots bolts, in place of stones."""
    carries: Several = 0
    """Makes it a siege tower, for this many men."""

    @model_validator(mode="after")
    def _has_one_use(self) -> Self:
        if bool(self.carries) == bool(self.blow):
            raise Mistake(
                "An engine needs either a 'blow' to shoot with, or men that it 'carries'."
            )
        return self


class Train(RulesModel):
    engines: dict[str, Several] = Field(default_factory=dict)
    cards: Several = 0
    """How many the side keeps, of those that it is dealt."""


class Trains(RulesModel):
    attacker: Train
    defender: Train


class Siegecraft(RulesModel):
    bombardment: Annotated[int, Field(ge=0, le=4)]
    """Rounds in which only engines shoot, before turn 1."""
    crewman: Name
    """The troop that crews engines."""
    short_handed: Modifier
    """To hit, for an engine that has lost any of its crew."""
    blind: Modifier
    """To hit, for the attacker's stones at anything inside the walls."""
    bridge: Annotated[int, Field(ge=1, le=5)]
    """How many crenels a siege tower's bridge spans."""
    tower_baskets: Men
    """How many men with baskets set up beside a siege tower."""
    tower_wrecked: Hits
    """What the unit aboard takes."""
    ram_strength: Might
    ram_heavier_with: Annotated[tuple[Few, ...], Field(max_length=6)]
    """The ram gains 1 strength for each of these numbers that its crew reaches."""
    colossal_sweep: Hits
    """What a colossal troop does to the men on a wall."""


class Ruin(RulesModel):
    collapse: Literal["crush", "scramble"]
    """What becomes of the men on a wall that falls."""
    silenced_on: Face
    """A severely shaken unit cannot shoot on this or more."""
    rampart_strength: Might
    fall_strength: Might
    """For men on a part that collapses, or who fail to dodge in a tower."""
    nearby_strength: Might
    topples_on: Face
    """Ruling: a falling tower strikes a neighbour on this or more."""
    toppling: Blow
    scramble_damage: Several
    jump_damage: Several
    tower_jump_damage: Several
    section_tiles: Annotated[int, Field(ge=2, le=9999)]
    """Ruling: a wall of more crenels than this is several sections."""
    breach_tiles: Annotated[int, Field(ge=1, le=9)]
    breach_width: Few
    """Ruling: how many men pass through a breach in a turn."""
    rubble_width: Few
    """Ruling: how many men climb onto rubble from one place in a turn."""
    obstacle: Modifier
    """Ruling: in melee, for attackers against men who hold rubble."""
    high_ground: Modifier
    """Ruling: in melee, for each level above the enemy."""


class CardRule(RulesModel):
    cost: Price
    copies: Annotated[int, Field(ge=0, le=4)]
    """In its side's pack."""


class Cards(RulesModel):
    pack: dict[Card, CardRule]
    hand: Annotated[int, Field(ge=0, le=5)]
    """Ruling: the most that a side may hold."""
    spare: Annotated[int, Field(ge=0, le=4)]
    """Ruling: how many more a side is dealt than it may keep."""
    tar: Hits
    tar_courage: Modifier
    running_hits_on: Face
    """Ruling: the arrow of a man who came as a reinforcement counts on this or more."""


class ReadyList(RulesModel):
    title: Title
    engines: dict[str, Several] = Field(default_factory=dict)
    cards: Annotated[tuple[Card, ...], Field(max_length=5)] = ()
    troops: dict[str, Annotated[int, Field(ge=0, le=999)]]
    """The points left buy men in these proportions."""


class Purse(RulesModel):
    points: Points
    most_men: Annotated[int, Field(ge=1, le=MOST_MEN)]
    most_engines: Several
    lists: Annotated[dict[str, ReadyList], Field(min_length=1, max_length=9)]


class Purses(RulesModel):
    attacker: Purse
    defender: Purse


class ReadyCastle(RulesModel):
    title: Title
    rows: Annotated[
        tuple[Annotated[str, Field(pattern=r"^[.WwTtGMK]{1,24}$")], ...],
        Field(min_length=1, max_length=24),
    ]
    """W is a wall, T a tower, G a gate and M a metal one, and a square of K the keep.

    A small w or t has a stair.
    """


class Quarters(RulesModel):
    wall: Men
    """And a gate."""
    tower: Men
    keep: Men


class Building(RulesModel):
    wall: Price
    tower: Price
    gate: Price
    metal_gate: Price
    keep: Price
    stair: Points
    pieces_per_stair: Few
    quarters: Quarters | None
    """How many of a bought garrison each piece houses. With none, only room limits it."""
    kept_for_men: Points
    """What a castle must leave of the defender's points."""
    standing_castle: Points | None
    """A flat price for a castle that the map has already. With none, it is priced by its pieces."""
    castles: Annotated[dict[str, ReadyCastle], Field(min_length=1, max_length=9)]


class WorksRules(AssaultRules):
    forces: WorksForces
    options: WorksOptions
    charts: Charts
    unit: Few
    """Ruling: the most men in a unit."""
    engines: Annotated[dict[str, EngineKind], Field(max_length=10)]
    train: Trains
    """What each side brings where forces are set."""
    siegecraft: Siegecraft
    ruin: Ruin
    cards: Cards
    muster: Purses
    building: Building

    def train_of(self, side: Side) -> Train:
        return self.train.attacker if side == ATTACKER else self.train.defender

    def purse_of(self, side: Side) -> Purse:
        return self.muster.attacker if side == ATTACKER else self.muster.defender

    def figures_of(self, side: Side) -> list[tuple[str, str]]:
        """With those who may be bought, and the engines' crews."""
        return [(it.title, it.figure) for it in self.forces.of(side).values()]

    def pack_of(self, side: Side) -> list[Card]:
        pack = self.cards.pack
        return [card for card in CARDS[side] if card in pack for _ in range(pack[card].copies)]

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        for side in SIDES:
            for mistake in self._mistakes_of(side):
                raise mistake
        return self

    def _mistakes_of(self, side: Side) -> Iterator[Mistake]:
        troops, crewman = self.forces.of(side), self.siegecraft.crewman
        if crewman not in troops:
            hint = nearest_hint(crewman, troops)
            yield Mistake(f"The {side} has no troop '{crewman}'. {hint}", "siegecraft", "crewman")
        yield from self._strange_engines(side, self.train_of(side).engines, "train", side)
        for name, ready in self.purse_of(side).lists.items():
            keys = "muster", side, "lists", name
            yield from self._strange_engines(side, ready.engines, *keys)
            for troop in ready.troops.keys() - troops:
                message = f"The {side} has no troop '{troop}'. {nearest_hint(troop, troops)}"
                yield Mistake(message, *keys, "troops", troop)
            for card in set(ready.cards).difference(CARDS[side]):
                yield Mistake(f"'{card}' is not one of the {side}'s cards.", *keys, "cards")

    def _strange_engines(self, side: Side, counts: dict[str, int], *keys: str) -> Iterator[Mistake]:
        for kind, count in counts.items():
            if kind not in self.engines:
                hint = nearest_hint(kind, self.engines)
                yield Mistake(f"There is no engine '{kind}'. {hint}", *keys, "engines", kind)
            elif count and side == DEFENDER and self.engines[kind].carries:
                yield Mistake("Only the attacker has siege towers.", *keys, "engines", kind)

"""What `rules_data/warband.yaml` and house rules may say."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core.rules_model import (
    AS_WRITTEN,
    NUMBER_OR_TEXT,
    Face,
    Figure,
    Mistake,
    Name,
    RulesModel,
    Share,
    fraction_that,
    must_name,
)
from game.core.side_rules import SideRules, Sides
from game.core.sides import SIDES, Side
from game.rules.warband.army_lists import fault_in_list

Band = Literal["very_short", "short", "medium", "long"]
ClassName = Literal["warlord", "hearthguard", "warriors", "levy"]
Rarity = Literal["common", "uncommon", "rare"]
Flood = Literal["open", "marsh", "impassable"]
Role = Literal["charging", "charged", "shooting", "shot_at"]
Question = Literal["march", "charge", "charging", "charged", "shooting", "shot_at"]
StandingChoice = Literal["ask", "ready", "never"]

Title = Annotated[str, Field(min_length=1, max_length=28)]
Text = Annotated[str, Field(max_length=400)]
ScenarioName = Annotated[str, Field(pattern=r"^[\w -]{1,60}$")]
Few = Annotated[int, Field(ge=0, le=12)]
Some = Annotated[int, Field(ge=1, le=24)]
Armour = Annotated[int, Field(ge=2, le=6)]
Shift = Annotated[int, Field(ge=-3, le=3)]

PARTS = 60
"""Every rate is a whole number of sixtieths, so the rules reckon in integers."""


PerMan = Annotated[
    Fraction,
    fraction_that(
        lambda it: it <= 12 and PARTS % it.denominator == 0,
        "Write a number from 0 to 12, or a fraction from halves to sixths: 1/3.",
    ),
    AS_WRITTEN,
    NUMBER_OR_TEXT,
]


class Bands(RulesModel):
    very_short: Annotated[int, Field(ge=2, le=24)]
    short: Some
    medium: Some
    long: Some

    @model_validator(mode="after")
    def _lengthen(self) -> Self:
        if not self.very_short <= self.short <= self.medium <= self.long:
            raise Mistake("Each band must be at least as long as the one before it.")
        return self


class Options(RulesModel):
    attacker_saves: bool
    """Ruling. With false, the attacker never saves a hit."""


class MapRules(RulesModel):
    layout: Literal["beck", "drawn"]
    """`beck` holds the map to Fulford's limits; `drawn` takes deployment from its areas."""
    size: Annotated[int, Field(ge=12, le=64)]
    """The side of a `beck` map, in tiles."""
    hill: Title
    """What the high ground is called."""


class Host(SideRules):
    people: Name
    held_back: Share = Fraction(0)
    """The share of each warband's units, rounded down, that come late."""
    arrives: Some = 2
    """The turn on which they do."""
    arrival_fatigue: Few = 0
    arrives_marching: bool = False
    """A late unit's first activation, on the turn that it comes, is free."""
    weary: Few = 0
    """Every unit begins with so much fatigue, and cannot rest below it."""

    def late_of(self, units: int) -> int:
        """How many of a warband's units, beside its warlord, come late. They are the last."""
        return int(units * self.held_back)


class Hosts(Sides):
    attacker: Host
    defender: Host


class ReadyList(RulesModel):
    title: Title
    units: tuple[tuple[Name, Some], ...]
    """Each is a troop and its number of men. The last of them are those held back."""


class Warband(RulesModel):
    name: Name
    title: Title
    side: Side
    warlord: Name
    """His troop."""
    points: Annotated[int, Field(ge=1, le=12)]
    ford: Literal["major", "minor"] = "major"
    """On a `beck` map, the ford by which it deploys."""
    camp: Name | None = None
    """On a `drawn` map, the name of its areas, if that is not its own."""
    hires: tuple[Name, ...] = ()
    """It may take one unit of one of these."""
    lists: Annotated[tuple[ReadyList, ...], Field(min_length=1, max_length=4)]


class Tide(RulesModel):
    major: Flood
    minor: Flood
    high: bool = False
    """It is high tide."""
    dark: bool = False
    """It is dark."""


class Ending(RulesModel):
    follows: Text
    marches_on: bool = False
    """Whether the attacker's army may fight the aftermath's scenario."""
    recruits: bool = False


class Victory(RulesModel):
    hill_points: Few
    defender_major: Ending
    defender_minor: Ending
    attacker_major: Ending
    attacker_minor: Ending
    draw: Ending


class Aftermath(RulesModel):
    scenario: ScenarioName
    """The name of the scenario that the survivors march on to."""
    story: Text
    injured_fatigue: Few
    injured_dice: Few
    lost_one_in: Some
    recruits: dict[ClassName, Few]


class TroopClass(RulesModel):
    men_a_point: Some
    armour: Armour
    shot_armour: Armour | None = None
    """Its armour against shots, if that differs."""
    melee: PerMan
    """Dice a man."""
    shooting: PerMan
    exhausted_at: Some
    orders_dice: Few
    """What each unit adds to its warband's roll."""
    worth: PerMan
    """Slaughter points a man."""


class Classes(RulesModel):
    warlord: TroopClass
    hearthguard: TroopClass
    warriors: TroopClass
    levy: TroopClass


class UnitSizes(RulesModel):
    least: Some
    most: Some


class Troop(RulesModel):
    title: Title
    figure: Figure
    """The picture that stands for one of them."""
    of_class: ClassName
    men: Some | None = None
    """It comes as a single unit of just this size."""
    points: Few | None = None
    """A price of its own, in place of its class's men a point."""
    armour: Armour | None = None
    melee: PerMan | None = None
    shooting: PerMan | None = None
    orders_dice: Few | None = None
    worth: PerMan | None = None
    move: Band = "medium"
    range: Band | None = None
    """How far it shoots, if it does."""
    missile: Literal["arrow", "stone", "javelin"] = "arrow"
    """What is seen to fly."""
    dane_axes: bool = False
    mounted: bool = False
    """Its armour against shots is 1 less."""
    piercing: bool = False
    """Its shots lower the target's armour by 1."""
    mercenary: bool = False
    """It is hired."""
    sings: bool = False
    """He is a bard."""


class OrdersRules(RulesModel):
    faces: Annotated[tuple[Rarity, ...], Field(min_length=6, max_length=6)]
    """What each of 1 to 6 counts as."""
    most_rolled: Few
    rare_buys: Few
    most_in_all: Few


class Fighting(RulesModel):
    shot_save: Face
    melee_save: Face
    warlord_ignores: Few
    reach: Band
    """Men this near the enemy unit add their dice to a melee."""


class OrdersBox(RulesModel):
    title: Title
    faces: Annotated[tuple[Rarity, ...], Field(min_length=1)]
    dice: Annotated[int, Field(ge=1, le=3)] = 1
    repeats: bool = False
    activates: tuple[ClassName, ...] = ()
    when: tuple[Role, ...] = ()
    ploy: Literal["friend", "enemy"] | None = None
    attack: Few = 0
    attack_a_man: PerMan = Fraction(0)
    saves: Few = 0
    armour: Shift = 0
    enemy_armour: Shift = 0
    fatigue: Shift = 0
    enemy_fatigue: Shift = 0
    stand: bool = False
    """The unit does not fall back though it loses; the enemy does."""
    shrugs: bool = False
    """What the enemy spends of the unit's fatigue does him no good."""
    within: Band | None = None
    every: bool = False
    in_marsh: bool = False
    only: Literal["mounted", "foot"] | None = None
    """The units that can use it, if not all."""
    feigns: bool = False
    """The nearest horsemen ride off, and the enemy unit, if warriors or levy, runs after them."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [bool(self.activates), bool(self.when), bool(self.ploy)].count(True) != 1:
            raise Mistake("A box needs just one of 'activates', 'when' and 'ploy'.")
        if self.feigns and (self.ploy != "enemy" or self.every):
            raise Mistake("A box that 'feigns' is a 'ploy' on one enemy.", "feigns")
        return self


class People(RulesModel):
    troops: tuple[Name, ...]
    board: Annotated[tuple[Name, ...], Field(max_length=14)]


class StandingAnswers(RulesModel):
    march: StandingChoice
    charge: StandingChoice
    shooting: StandingChoice
    shot_at: StandingChoice
    charging: StandingChoice
    charged: StandingChoice


class WarbandRules(RulesModel):
    bands: Bands
    options: Options
    ground: MapRules
    sides: Hosts
    warbands: tuple[Warband, ...]
    tides: Annotated[tuple[Tide, ...], Field(min_length=1, max_length=14)]
    """One row a turn."""
    victory: Victory
    aftermath: Aftermath
    classes: Classes
    units: UnitSizes
    troops: dict[str, Troop]
    orders: OrdersRules
    fighting: Fighting
    boxes: dict[str, OrdersBox]
    peoples: dict[str, People]
    standing_answers: StandingAnswers

    def army(self, side: Side) -> Host:
        return self.sides.attacker if side == "attacker" else self.sides.defender

    def people(self, side: Side) -> People:
        return self.peoples[self.army(side).people]

    def figures_of(self, side: Side) -> list[tuple[str, str]]:
        """The title and the figure of each troop that the side may muster."""
        own = [it for it in self.warbands if it.side == side]
        hired = (name for it in own for name in it.hires)
        names = dict.fromkeys((*(it.warlord for it in own), *self.people(side).troops, *hired))
        return [(self.troops[name].title, self.troops[name].figure) for name in names]

    def class_of(self, troop: str) -> TroopClass:
        its_class: TroopClass = getattr(self.classes, self.troops[troop].of_class)
        return its_class

    def tiles(self, band: Band) -> int:
        length: int = getattr(self.bands, band)
        return length

    @model_validator(mode="after")
    def _peoples_are_known(self) -> Self:
        for key, people in self.peoples.items():
            for troop in people.troops:
                must_name(troop, self.troops, "troop", "peoples", key, "troops")
            for box in people.board:
                must_name(box, self.boxes, "box", "peoples", key, "board")
            if len(set(people.board)) < len(people.board):
                raise Mistake("A box is on this board twice.", "peoples", key, "board")
        return self

    @model_validator(mode="after")
    def _warbands_are_legal(self) -> Self:
        for side in SIDES:
            must_name(self.army(side).people, self.peoples, "people", "sides", side)
            if not 1 <= sum(warband.side == side for warband in self.warbands) <= 2:
                raise Mistake(f"The {side} needs one warband or two.", "warbands")
        if len({warband.name for warband in self.warbands}) < len(self.warbands):
            raise Mistake("Two warbands have the same name.", "warbands")
        for index, warband in enumerate(self.warbands):
            for troop in (warband.warlord, *warband.hires):
                must_name(troop, self.troops, "troop", "warbands", index)
            if self.troops[warband.warlord].of_class != "warlord":
                raise Mistake(f"{warband.title}'s warlord must be a troop of class warlord.")
            for ready in warband.lists:
                if fault := fault_in_list(self, warband, ready.units):
                    raise Mistake(f"The ready list '{ready.title}' is not legal. {fault}")
        return self

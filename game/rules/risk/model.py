"""What `rules_data/land_rules.yaml`, `risk.yaml` and house rules may say."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core.rules_model import Figure, Mistake, Modifier, Name, RulesModel, must_name
from game.core.side_rules import Sides
from game.core.sides import SIDES, Side

DangerZone = Literal["out", "aware", "flight", "fight"]
Roll = Literal["rally", "move", "distance", "melee", "hero"]
Stand = Literal["formed", "loose", "mob"]
Formation = Literal["formed", "loose", "mob", "floor"]
Arm = Literal["infantry", "cavalry", "artillery"]
Fate = Literal["wounded", "captured", "fool", "coward"]

Title = Annotated[str, Field(min_length=1, max_length=32)]
Small = Annotated[int, Field(ge=0, le=12)]
Few = Annotated[int, Field(ge=1, le=12)]
Inches = Annotated[int, Field(ge=2, le=99)]
Worth = Annotated[float, Field(ge=0, le=20)]


class Troop(RulesModel):
    title: Title
    """What several of these men are called."""
    attacker_figure: Figure
    defender_figure: Figure
    arm: Arm = "infantry"
    nerve: Modifier = 0
    """Sixes added at every critical distance."""
    closing: Modifier = 0
    """Sixes added besides, to enter the fight zone."""
    melee: Modifier = 0
    bow: bool = False
    shooting: Modifier = 0
    """Sixes added when they shoot."""
    armour: Small = 0
    """Sixes taken from every shot at them."""
    heroes: bool = False
    """Whether each of these men has a hero's save."""
    fights: bool = True
    """Those who do not, such as camp followers, never strike, form up or hold a place."""
    hired: bool = False
    """In a siege they want wages."""


class Hero(RulesModel):
    title: Title
    figure: Figure
    leads: bool = False
    """He is a leader."""
    name: Title | None = None
    """What the chronicle calls him."""


class Company(RulesModel):
    title: Title
    troop: Name
    men: Small
    """With 0 the company stays at home."""
    stand: Stand
    at: Annotated[str, Field(min_length=1, max_length=60)]
    """The name of the map's area in which it starts."""
    hero: Name | None = None
    """One of its men is this hero."""
    standard: bool = False
    """It carries the standard."""


class Army(RulesModel):
    formed_stands: Small
    loose_stands: Small
    companies: Annotated[dict[str, Company], Field(max_length=16)]

    @model_validator(mode="after")
    def _has_men_and_stands(self) -> Self:
        present = [company for company in self.companies.values() if company.men]
        if not present:
            raise Mistake("An army needs a company with men in it.", "companies")
        for stand, owned in (("formed", self.formed_stands), ("loose", self.loose_stands)):
            if (used := sum(company.stand == stand for company in present)) > owned:
                message = f"{used} companies are {stand}, so the army needs {used} such stands."
                raise Mistake(message, f"{stand}_stands")
        return self


class Forces(RulesModel):
    attacker: Army
    defender: Army

    def of(self, side: Side) -> Army:
        return self.attacker if side == "attacker" else self.defender


class Zones(RulesModel):
    flight: Inches
    aware: Inches = Field(default_factory=lambda zones: min(99, zones.get("flight", 0) + 5))
    """By default, five more than the flight zone."""
    fight: Annotated[int, Field(ge=2, le=4)]

    @model_validator(mode="after")
    def _nest(self) -> Self:
        if not self.aware > self.flight > self.fight:
            raise ValueError("The aware zone must be the widest, and the fight zone the narrowest.")
        return self


class ByZone(RulesModel):
    out: Modifier
    aware: Modifier
    flight: Modifier
    fight: Modifier

    def at(self, zone: DangerZone) -> int:
        value: int = getattr(self, zone)
        return value


class ByFormation(RulesModel):
    formed: Modifier
    loose: Modifier
    mob: Modifier
    floor: Modifier

    def of(self, formation: Formation) -> int:
        value: int = getattr(self, formation)
        return value


class Curve(RulesModel):
    most_dice: Annotated[int, Field(ge=12, le=60)]
    sixes_count_as: Annotated[tuple[Small, ...], Field(min_length=1, max_length=12)]
    """What one six counts as, then two, and so on. More sixes than are listed are too many."""
    too_many_costs: Small
    """The men that too many sixes take out of the ranks."""


class Gait(RulesModel):
    inches: Annotated[int, Field(ge=0, le=8)]
    turns: Annotated[int, Field(ge=0, le=2)] = 0
    """Of 45 degrees each."""
    instead: Literal["nothing", "about_face", "pivot"] = "nothing"
    """What may be done in place of the free move."""


class Extra(RulesModel):
    inches: Annotated[int, Field(ge=0, le=8)] = 0
    turns: Annotated[int, Field(ge=0, le=2)] = 0


class RouteMarch(RulesModel):
    """Ruling: the inches that each arm goes far from the enemy, any way and with no roll."""

    infantry: Annotated[int, Field(ge=0, le=16)] = 0
    cavalry: Annotated[int, Field(ge=0, le=16)] = 0
    artillery: Annotated[int, Field(ge=0, le=16)] = 0
    unopposed: Annotated[int, Field(ge=1, le=3)] = 1
    """Times as far in a siege, while the enemy has nobody outside the walls."""


class MoveRules(RulesModel):
    harmless_ones: ByZone
    sixes: ByZone
    rough_ground: Modifier
    infantry: Gait
    cavalry: Gait
    artillery: Gait
    mob_inches: Annotated[int, Field(ge=1, le=8)]
    floors: Annotated[int, Field(ge=1, le=9)]
    """How many floors of the castle a unit goes through in a move."""
    extra: Annotated[tuple[Extra, ...], Field(min_length=1, max_length=8)]
    """What one six gives, then two, and so on."""
    rout_spares_one_in: Few
    route_march: RouteMarch = RouteMarch()


class RallyRules(RulesModel):
    harmless_ones: ByZone
    loose: Modifier
    reach: Few
    """Inches from a rally point within which a mob can form."""
    breaks_below: Few
    """The fewest men who keep a stand after a loss."""


class DistanceRules(RulesModel):
    harmless_ones: ByZone
    needed: ByZone
    formation: ByFormation
    closing: ByFormation
    leader: Modifier
    shamed: Modifier
    failure_costs: Small


class MeleeRules(RulesModel):
    harmless_ones: ByZone
    formation: ByFormation
    flanked: Modifier
    uphill: Modifier
    ladder: Modifier
    gate: Modifier
    breach: Modifier
    against_mob: Modifier
    cavalry_rides_down: Few
    """How many of a mob each of the cavalry's sixes kills."""
    into_flank: Modifier = 0
    """For striking a stand in its flank or rear."""
    charge: Modifier = 0
    """For a formed stand that has entered the fight zone this turn, on open ground."""


class ShootingRules(RulesModel):
    sixes: Modifier
    cover: Modifier
    archers_to_a_kill: Few
    height: Modifier = 0
    """For shooting down from a wall or tower."""


class HeroSaveRules(RulesModel):
    harmless_ones: ByZone
    struck_at: Few
    """Ruling: the men lost at a stroke at which a hero is struck."""
    fates: Annotated[tuple[Fate, ...], Field(min_length=1, max_length=8)]
    """For the first harmful one, the second, and so on."""


class Judgement(RulesModel):
    """In men killed. The computer chooses its dice by it, and it changes no rule."""

    runner: Worth
    inch: Worth
    rallied: Worth
    aware: Worth
    flight: Worth
    fight: Worth
    hero: Worth


class Scoring(RulesModel):
    """Ruling: the points of a field battle."""

    ground: Small = 0
    """Times the worth of each objective that is held when a round ends."""
    kill: Small = 0
    """For each enemy killed or taken."""
    stand_broken: Small = 0
    shame: Small = 0
    """For each time that a hero of the enemy's looks a fool or a coward."""
    on_stand: Small = 1
    """For each of one's own men who is on a stand."""
    major_at: Annotated[int, Field(ge=1, le=999)] = 999
    """The lead that makes a victory major."""


class RiskRules(RulesModel):
    sides: Sides
    forces: Forces
    troops: dict[str, Troop]
    heroes: dict[str, Hero]
    rounds: Annotated[int, Field(ge=1, le=50)]
    """Ruling: dusk falls after this many."""
    zones: Zones
    curve: Curve
    rally: RallyRules
    move: MoveRules
    distance: DistanceRules
    melee: MeleeRules
    shooting: ShootingRules
    hero_save: HeroSaveRules
    judgement: Judgement
    scoring: Scoring = Scoring()

    def companies(self) -> Iterator[tuple[tuple[str, ...], Company]]:
        """Every company that may take the field, with its keys in the file."""
        for side in SIDES:
            for name, company in self.forces.of(side).companies.items():
                yield ("forces", side, "companies", name), company

    def figures_of(self, side: Side) -> list[tuple[str, str]]:
        """The title and the figure of each troop and hero that the side begins with."""
        present = [it for it in self.forces.of(side).companies.values() if it.men]
        heroes = [self.heroes[it.hero] for it in present if it.hero]
        troops = dict.fromkeys(self.troops[it.troop] for it in present)
        named = [(it.title, getattr(it, f"{side}_figure")) for it in troops]
        return [(it.title, it.figure) for it in heroes] + named

    @model_validator(mode="after")
    def _companies_are_known(self) -> Self:
        for keys, company in self.companies():
            must_name(company.troop, self.troops, "troop", *keys, "troop")
            if company.hero is not None:
                must_name(company.hero, self.heroes, "hero", *keys, "hero")
        return self

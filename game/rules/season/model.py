"""What `rules_data/season.yaml` adds to the rules of siege works."""

from collections.abc import Collection
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core.rules_model import Mistake, Name, Prop, RulesModel, Share, must_name
from game.core.sides import ATTACKER, SIDES, Side
from game.rules.castle.generator.kinds import KINDS
from game.rules.works.model import Price, Several, Title, WorksRules

Lane = Literal["river", "shore", "island"]
LANES: tuple[Lane, ...] = ("river", "shore", "island")
"""From the land to the sea."""
Feat = Literal["melee", "arrows", "first"]
Gift = Literal["melee", "aim", "morale"]
Masonry = Literal["ditch", "no_bridge", "stone"]

Silver = Annotated[int, Field(ge=0, le=5000)]
Band = Annotated[int, Field(ge=0, le=60)]
Steps = Annotated[int, Field(ge=0, le=20)]
Raids = Annotated[int, Field(ge=2, le=8)]
Words = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=16)], ...],
    Field(min_length=1, max_length=200),
]
Troops = Annotated[dict[str, Band], Field(max_length=6)]


class Rank(RulesModel):
    at: Silver
    """Past par."""
    called: Annotated[str, Field(min_length=1, max_length=24)]


class Titles(RulesModel):
    """What the saga calls the winner."""

    attacker: Annotated[tuple[Rank, ...], Field(max_length=12)]
    defender: Annotated[tuple[Rank, ...], Field(max_length=12)]

    def of(self, side: Side) -> list[Rank]:
        """The lowest first."""
        return sorted(self.attacker if side == ATTACKER else self.defender, key=lambda it: it.at)


class Calendar(RulesModel):
    fewest_raids: Raids
    most_raids: Raids
    months: Words
    """A short season has the last of them."""
    par: Share
    """Of the silver of an average place in each month, added up."""
    major_margin: Annotated[int, Field(ge=1, le=5000)]
    """Silver this far from par is a major victory."""
    raid_par: Share
    """Of a place's silver."""
    titles: Titles
    own_castles: bool
    """Whether castles from the player's own maps and scenarios stand on the coast."""

    @model_validator(mode="after")
    def _fits_the_year(self) -> Self:
        if self.fewest_raids > self.most_raids:
            raise Mistake("fewest_raids cannot be more than most_raids.")
        if len(self.months) < self.most_raids:
            raise Mistake(f"Name a month for each of {self.most_raids} raids.")
        return self


class Spoils(RulesModel):
    ransom: Silver = 0
    men: Band = 0
    """Freed captives, who join the army."""
    calm: Steps = 0
    """Points off the alarm."""
    taxes: Silver = 0
    """Off the shire's taxes, for every month that is left."""
    engine: Name | None = None


class PlaceKind(RulesModel):
    title: Title
    picture: Prop
    castles: Annotated[tuple[Name, ...], Field(min_length=1, max_length=20)]
    """The kinds of new castle that it may be."""
    often: Steps = 1
    """Its weight when the coast is drawn."""
    last: bool = False
    """It is the earl's own, and ends the season."""
    silver: Annotated[int, Field(ge=20, le=5000)]
    men: Annotated[int, Field(ge=2, le=60)]
    troops: Troops
    """In these proportions."""
    alarm: Steps = 0
    """What a raid on it adds."""
    later: Steps = 0
    """Turns added to the wait for relief."""
    spoils: Spoils = Spoils()
    """What the attackers have besides its plunder, if they win the raid."""
    names: Words
    """A place's name goes in the braces."""

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        for castle in self.castles:
            must_name(castle.replace("_", "-"), KINDS, "kind of castle", "castles")
        if not any(self.troops.values()):
            raise Mistake("A place needs some troop to hold it.", "troops")
        return self


class Endings(RulesModel):
    river: Words
    shore: Words
    island: Words


class CoastRules(RulesModel):
    spread: Share
    """How far a place's silver and its men may each lie from those of its kind."""
    growth: Share
    """What each month adds to both."""
    timber_gate: Annotated[int, Field(ge=0, le=6)]
    """Added to the strength of the ram's blows, where the walls are of timber."""
    stone_doors: Steps
    """Added to the tally at which a door falls, where they are of stone."""
    kinds: Annotated[dict[str, PlaceKind], Field(max_length=12)]
    heads: Words
    """The first halves of names."""
    endings: Endings

    def drawn(self, last: bool) -> list[str]:
        """Each kind as many times as its weight."""
        return [key for key, it in self.kinds.items() if it.last == last for _ in range(it.often)]

    @model_validator(mode="after")
    def _has_places(self) -> Self:
        if not (self.drawn(last=True) and self.drawn(last=False)):
            raise Mistake("The coast needs a kind that is `last`, and one that is not.", "kinds")
        return self


class Fleet(RulesModel):
    berths: Annotated[int, Field(ge=10, le=150)]
    """The most men that the ships hold, the engines' crews included."""
    benches: Annotated[int, Field(ge=0, le=150)]
    """So many of them ask for none of the plunder."""
    share: Share
    """Of a raid's plunder, for each man beyond them."""
    fewest_men: Annotated[int, Field(ge=1, le=150)]
    """Men come from home to make a smaller army up to this."""
    avengers: Share
    """After a raid that is lost, this share of its dead come from home, unpaid."""
    silver: Silver
    """In the chest when it sets sail."""
    recruit: Name
    """The troop of the men who come unpaid."""
    fame: Price
    """Each so much silver sent home brings one of them, a month later."""
    for_hire: Troops
    """The most of each troop in one month."""
    engines: Annotated[tuple[Name, ...], Field(max_length=6)]
    """Those that can be bought."""
    most_engines: Annotated[int, Field(ge=0, le=6)]
    ladder_cost: Price
    most_ladders: Band
    dropped: Share
    """The share of its plunder that an army drops when it has to run."""


class Work(RulesModel):
    title: Annotated[str, Field(min_length=1, max_length=14)]
    cost: Price
    most: Annotated[int, Field(ge=0, le=3)] = 1
    """At one place."""
    troops: Annotated[dict[str, Several], Field(max_length=6)] = Field(default_factory=dict)
    """More men to hold it."""
    walls: Masonry | None = None
    engine: Name | None = None
    sooner: Steps = 0
    """Turns off the wait for relief."""
    carts: Share = Fraction(0)
    """The share of its silver that is taken inland, out of reach."""


class ShireRules(RulesModel):
    silver: Silver
    """At the start."""
    taxes: Silver
    """Each month after the first."""
    per_alarm: Silver
    """More taxes for each point of alarm."""
    aid: Share
    """The king sends this share of the attackers' lead over the course for par, or levies it."""
    most_men: Band
    """In the household."""
    heirs: Share
    """This share of its dead are replaced the next month, unpaid."""
    recruit: Name
    """The troop of those men."""
    for_hire: Troops
    """The most of each troop who join it in one month."""
    most_alarm: Steps
    at_home: Annotated[int, Field(ge=1, le=10)]
    """What a work's cost is multiplied by at the earl's castle."""
    soonest_relief: Annotated[int, Field(ge=1, le=99)]
    """The turns that are played, however great the alarm."""
    works: Annotated[dict[str, Work], Field(max_length=12)]


class DeedRules(RulesModel):
    does: Feat
    """Kills hand to hand or with rocks, kills with arrows, or is first over the wall."""
    needs: Annotated[int, Field(ge=1, le=20)] = 1
    """How many he must kill."""
    adds_to: Gift


class Naming(RulesModel):
    names: Words
    bynames: dict[str, Words]
    """By deed. A side earns only the deeds that it has bynames for."""


class Renown(RulesModel):
    most: Annotated[int, Field(ge=0, le=6)]
    """On each side."""
    followers: Several
    """The men of his own troop who join each of them every month."""
    wergild: Silver
    """What a side pays when one of them falls."""
    deeds: Annotated[dict[str, DeedRules], Field(max_length=10)]
    attacker: Naming
    defender: Naming

    def of(self, side: Side) -> Naming:
        return self.attacker if side == ATTACKER else self.defender


class SeasonRules(WorksRules):
    season: Calendar
    coast: CoastRules
    fleet: Fleet
    shire: ShireRules
    named: Renown

    def for_hire(self, side: Side) -> dict[str, int]:
        return self.fleet.for_hire if side == ATTACKER else self.shire.for_hire

    def recruit(self, side: Side) -> str:
        return self.fleet.recruit if side == ATTACKER else self.shire.recruit

    @model_validator(mode="after")
    def _seasons_names_are_known(self) -> Self:
        for side, section in zip(SIDES, ("fleet", "shire"), strict=True):
            troops = self.forces.of(side)
            must_name(self.recruit(side), troops, "troop", section, "recruit")
            _all_known(self.for_hire(side), troops, "troop", section, "for_hire")
            if free := [it for it in self.for_hire(side) if not troops[it].cost]:
                raise Mistake(f"'{free[0]}' is for hire, so give him a cost.", "forces", side)
        for side in SIDES:
            deeds = self.named.deeds
            _all_known(self.named.of(side).bynames, deeds, "deed", "named", side, "bynames")
        for engine in self.fleet.engines:
            must_name(engine, self.engines, "engine", "fleet", "engines")
        for key, kind in self.coast.kinds.items():
            _all_known(kind.troops, self.forces.defender, "troop", "coast", "kinds", key, "troops")
            if engine_won := kind.spoils.engine:
                must_name(engine_won, self.engines, "engine", "coast", "kinds", key, "spoils")
        shooting = [key for key, it in self.engines.items() if it.blow]
        for key, work in self.shire.works.items():
            _all_known(work.troops, self.forces.defender, "troop", "shire", "works", key, "troops")
            if work.engine:
                must_name(work.engine, shooting, "engine", "shire", "works", key, "engine")
        return self


def _all_known(names: Collection[str], among: Collection[str], what: str, *keys: str) -> None:
    for name in names:
        must_name(name, among, what, *keys, name)

"""What `rules_data/assault.yaml` and house rules may say."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core.rules_model import MOST_MEN, Face, Figure, Men, Modifier, RulesModel, Share, Tally
from game.core.side_rules import Sides
from game.core.sides import Side
from game.core.words import ProperName, with_plural
from game.rules.castle.places import MOST_WORTH

Chance = Annotated[int, Field(ge=0, le=6)]
"""The highest face on which a thing happens; 0 for never."""
Few = Annotated[int, Field(ge=1, le=99)]
Count = Annotated[int, Field(ge=0, le=999)]
Bonus = Annotated[int, Field(ge=0, le=6)]
Worth = Annotated[int, Field(ge=0, le=MOST_WORTH)]


class Troop(RulesModel):
    title: Annotated[str, Field(min_length=1, max_length=24)]
    """What one of these men is called."""
    plural: Annotated[str, Field(min_length=1, max_length=32)] | None = None
    """What several are called, if the game guesses wrong."""
    figure: Figure
    """The picture that stands for him: one of the game's, or a PNG or SVG beside this file."""
    men: Men
    melee: Modifier
    """Added to his die in melee."""
    morale: Annotated[int, Field(ge=1, le=7)] = 4
    """He crosses the moat, and climbs, on a roll below this."""
    bow: bool = False
    hits_on: Face | None = None
    """His arrows hit on this or more, in place of `shooting.hits_on`."""
    armour: Chance = 0
    """An arrow that hits him is turned on this or less. In cover he takes the better save."""
    named: bool = False
    """The title is one man's own name, and he is marked on the board."""

    @model_validator(mode="after")
    def _title_knows_its_plural(self) -> Self:
        if self.named:
            vars(self)["title"] = ProperName(self.title)
        elif self.plural:
            vars(self)["title"] = with_plural(self.title, self.plural)
        return self


class Forces(RulesModel):
    attacker: dict[str, Troop]
    defender: dict[str, Troop]

    @model_validator(mode="after")
    def _armies_fit(self) -> Self:
        for side, troops in (("attacker", self.attacker), ("defender", self.defender)):
            men = sum(troop.men for troop in troops.values())
            if not 1 <= men <= MOST_MEN:
                raise ValueError(f"The {side} has {men} men; a side needs 1 to {MOST_MEN}.")
        return self


class Options(RulesModel):
    mantlets: bool
    """Attackers have cover outside the walls."""
    relief: bool
    """A relief force may end the assault."""
    lookouts: bool
    """Ruling: the relief force is seen coming."""
    ground: bool
    """Ruling: marsh, hills, wide moats and timber count."""


class Shooting(RulesModel):
    hits_on: Face
    """An arrow hits on this or more."""
    saves_up_to: Chance
    """A man in cover who is hit lives on this or less."""


class Moat(RulesModel):
    group: Few
    """The most men who share one die."""
    filled_at: Tally
    """The tally of baskets that fills a stretch."""


class Ladders(RulesModel):
    pool: Count
    per_side: Count
    """The most that stand against one side of the castle."""
    party: Annotated[int, Field(ge=1, le=10)]
    """The most men in a party, and on a ladder."""
    per_man: Bonus
    """What each man who raises a ladder, or pushes at it, adds to his side's die."""
    follow_margin: Annotated[int, Field(ge=0, le=6)]
    """Ruling: how far above his morale a roll may be, for a man who is led up."""


class Ram(RulesModel):
    least_crew: Few
    most_crew: Few
    per_man: Bonus
    """What each man over the least crew adds to the die."""
    gate: Tally
    """The tally at which a gate falls."""
    keep: Tally
    """The tally at which the keep's door falls."""
    tower: Tally
    """The tally at which a tower's door falls."""

    @model_validator(mode="after")
    def _crew_fits(self) -> Self:
        if self.least_crew > self.most_crew:
            raise ValueError("The ram's least_crew cannot be more than its most_crew.")
        return self


class Rocks(RulesModel):
    ground_kills_on: Face
    """A rock kills a man on the ground on this or more."""
    ladder_kills_up_to: Annotated[tuple[Chance, ...], Field(max_length=10)]
    """For each man down a ladder, the highest face that kills him."""
    rock_reach: Annotated[int, Field(ge=0, le=3)]
    """Ruling: the crenels to either side that a rock reaches."""


class Melee(RulesModel):
    killing_lead: Annotated[int, Field(ge=1, le=12)]
    most_on_one: Annotated[int, Field(ge=1, le=4)]
    """The most men who fight one enemy."""
    pair_multiplies_by: Annotated[int, Field(ge=1, le=4)]
    """What two or more men on one multiply their die by."""
    foothold: Modifier
    """For attackers who fight for one."""
    despair: Modifier
    """For defenders who failed their last morale test."""


class Going(RulesModel):
    moat: Modifier = 0
    """Added to a man's morale when he tries the moat."""
    ladder: Modifier = 0
    """Added to the die of a party that raises a ladder."""
    climb: Modifier = 0
    """Added to a man's morale when he is to climb."""
    door: Annotated[int, Field(ge=-99, le=99)] = 0
    """Added to the tally at which a gate or door falls."""
    low: bool = False
    """Whether a foothold is fought for without its modifier."""


class Grounds(RulesModel):
    marsh: Going = Going()
    hill: Going = Going()
    wet_moat: Going = Going()
    double_ditch: Going = Going()
    timber: Going = Going()


class MoraleTest(RulesModel):
    losses: Share
    """The share of a side that is dead when it takes this test."""
    fails_up_to: Chance


class Relief(RulesModel):
    after_turns: Few
    arrives_on: Face
    warning: Annotated[int, Field(ge=1, le=9)]
    """Ruling: how many turns ahead the lookouts see it."""


class Plunder(RulesModel):
    wall: Worth
    """On each section of wall."""
    ward: Worth
    """In each courtyard."""
    tower: Worth
    keep: Worth
    for_garrison: Annotated[int, Field(ge=1, le=MOST_MEN)] | None
    """Those worths are for a garrison of so many, and grow with it. With none, they are fixed."""
    total: Worth | None
    """If given, all the plunder comes to this, in the same proportions."""
    portable: Share
    """The most of a courtyard's stores that can be carried off."""
    load: Share
    """The share of what can still be carried off that one man takes; at least 1."""
    stowing: Annotated[int, Field(ge=0, le=9)]
    """The moves that a carrier then loses."""


class Victory(RulesModel):
    last_turn: Few
    par: Worth | None
    """The score to beat; never less than the walls' plunder. With none, the castle decides it."""
    handicap: Annotated[int, Field(ge=-MOST_WORTH, le=MOST_WORTH)]
    """Added to a par that the castle decides."""
    pursuit_kills_up_to: Chance
    """When the attackers leave, each living defender kills one on this or less."""
    major_margin: Annotated[int, Field(ge=1, le=MOST_WORTH)]
    """A score this far from par is a major victory."""
    rout_is_pursued: bool = False
    """Attackers who break are chased like those who leave."""


class AttackerDeployment(RulesModel):
    title: Annotated[str, Field(min_length=1, max_length=24)]
    sides: Few
    """How many sides get ladder parties."""
    walls: Literal["longest", "shortest"] = "longest"
    """Which sides those are."""
    at_gate: Share = Fraction(0)
    """The share of the army that goes for the gate."""
    baskets: Men = 0
    """How many of those carry baskets. The ram's crew come from the rest."""


class DefenderDeployment(RulesModel):
    title: Annotated[str, Field(min_length=1, max_length=24)]
    keep: Share = Fraction(0)
    """The share of the garrison that waits in the keep."""
    reserve: Share = Fraction(0)
    """The share, the best fighters first, that waits in the courtyard."""
    gatehouse: Share = Fraction(0)
    """The share that stands above the gate."""
    faces_enemy: bool = True
    """Whether the rest man the walls that are threatened, or all walls alike."""


class Deployments(RulesModel):
    attacker: Annotated[dict[str, AttackerDeployment], Field(min_length=1, max_length=8)]
    defender: Annotated[dict[str, DefenderDeployment], Field(min_length=1, max_length=8)]


class AssaultRules(RulesModel):
    sides: Sides
    forces: Forces
    options: Options
    shooting: Shooting
    moat: Moat
    ladders: Ladders
    ram: Ram
    rocks: Rocks
    melee: Melee
    ground: Grounds
    """Ruling."""
    morale: Annotated[tuple[MoraleTest, ...], Field(max_length=10)]
    """The tests, by rising losses."""
    relief: Relief
    plunder: Plunder
    """Ruling."""
    victory: Victory
    """Ruling."""
    deployments: Deployments
    """Ready ways to set up. A side begins in its first."""

    def figures_of(self, side: Side) -> list[tuple[str, str]]:
        """The title and the figure of each troop in the side's set forces."""
        troops: dict[str, Troop] = getattr(self.forces, side)
        return [(it.title, it.figure) for it in troops.values() if it.men]

    @model_validator(mode="after")
    def _morale_tests_rise(self) -> Self:
        losses = [test.losses for test in self.morale]
        if losses != sorted(set(losses)) or 0 in losses:
            raise ValueError("List the morale tests by rising losses, each above 0.")
        return self

"""What `rules_data/campaign.yaml`, `arguments.yaml` and house rules may say."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from game.core.rules_model import Face, Mistake, Modifier, Name, Prop, RulesModel, must_name
from game.core.sides import Side
from game.rules.castle.charts import Blow, Charts, Effect
from game.rules.risk.battlefield import PLACES
from game.rules.risk.model import Company, Few, RiskRules, Small, Title

ArgumentStrength = Literal["very_strong", "strong", "average", "weak", "very_weak"]
STRENGTHS: Final[tuple[ArgumentStrength, ...]] = (
    "very_strong",
    "strong",
    "average",
    "weak",
    "very_weak",
)
Sentence = Annotated[str, Field(min_length=1, max_length=160)]
Names = Annotated[tuple[Name, ...], Field(max_length=12)]
Stems = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=30)], ...], Field(max_length=60)
]

ReasonTest = Literal[
    "holds",
    "guards",
    "problem",
    "problems",
    "fact",
    "day",
    "outnumber",
    "surround",
    "troop",
    "hero",
    "led",
    "cannon",
    "cannon_near",
    "ruins",
    "gate_open",
    "relief",
    "captives",
    "ring",
    "under_walls",
    "cannon_close",
    "silver",
    "unpaid",
]
ArgumentResult = Literal[
    "nothing",
    "inflict",
    "cure",
    "attack",
    "night_attack",
    "disobey",
    "truce",
    "bombard",
    "mine",
    "repair",
    "open_gate",
    "shut_gate",
    "reinforce",
    "relief",
    "desert",
    "capture",
    "ransom",
    "spy",
    "terms",
    "foil",
    "silver",
    "pay",
    "lure",
    "hire",
]
Place = Literal["camp", "bridge", "village", "castle"]
AIMED: Final = ("bombard", "mine", "repair")
"""Results that name a part of the castle."""
HAPPENINGS: Final = ("fought", "won", "rash", "refused_terms", "stormed")
"""Facts that come of play, and not of an argument."""


class ProblemRules(RulesModel):
    title: Title
    ineffective: Small = 0
    """Men who cannot fight while it lasts."""
    move_risk: Small = 0
    """So many fewer ones are harmless on a move roll."""


class Threshold(RulesModel):
    problems: Few
    ineffective: Small = 0
    """While a side has this many problems or more."""
    desert: Small = 0
    """Each time that the count rises to this."""


class Troubles(RulesModel):
    """The problems that come of play, with no argument."""

    battered: Name
    camp_lost: Name
    leader_shamed: Name
    leader_lost: Name
    new_leader: Name | None = None
    """The hero who takes command when that last problem is cured."""


class Cannon(RulesModel):
    blow: Blow
    shots: Few
    """In a day's bombardment."""
    mine: Blow
    kills_on: dict[Effect, Face]
    """Ruling: by the chart's effect, the lowest face that kills a man on the part."""
    topples_on: Face
    battered_at: Few
    """So many ruined parts are a problem."""
    repaired_to: Small
    """The most damage that is left on a part when it has been mended."""


class FirstHolders(RulesModel):
    camp: Side
    bridge: Side
    village: Side
    castle: Side


class Reason(RulesModel):
    says: Sentence
    """As its speaker puts it."""
    test: ReasonTest
    about: Literal["us", "them"] = "us"
    of: Name | None = None
    """The place, problem, fact, troop or hero that is tested."""
    at_least: Annotated[int, Field(ge=1, le=99)] = 1
    within: Annotated[int, Field(ge=1, le=99)] | None = None
    """A fact counts for so many days."""
    denied: bool = False
    """The reason is true when the test fails."""
    silver: Small = 0
    """What it costs to give. Such a reason needs no rest."""


class Argument(RulesModel):
    title: Title
    action: Sentence
    """What is claimed. `$we` and `$they` stand for the two sides."""
    fails: Sentence | None = None
    """What the chronicle says if it does not succeed."""
    found: Sentence | None = None
    """What it says when the enemy finds a scheme out."""
    ripens: Sentence | None = None
    """And what it says when a scheme bears fruit."""
    result: ArgumentResult
    of: Name | None = None
    """The problem that is inflicted or cured, the hero who spies, or the hired troop."""
    men: Few = 1
    """For a result that brings or takes men."""
    strength: ArgumentStrength
    side: Side | None = None
    """The only side that can argue it."""
    needs: Names = ()
    """Reasons that must be true before it can be argued."""
    reasons: Names = ()
    counters: Names = ()
    """Reasons that the opponent may bring, in his own words."""
    contradicts: Names = ()
    silver: Small = 0
    """What it costs if it succeeds or, for the result `silver`, what it brings."""
    days: Small = 0
    """With any it is a scheme, whose result comes so many days later unless it is foiled."""
    at: Literal[Place, "road", "ours", "theirs"] = "theirs"
    """Where a scheme is shown, if it is about no part."""
    picture: Prop | None = None
    """And by which drawing."""
    foils: Names = ()
    """The schemes that the result `foil` puts an end to."""
    routine: bool = False
    """It never grows stale."""


class Arguing(RulesModel):
    very_strong: Face
    strong: Face
    average: Face
    weak: Face
    very_weak: Face
    most_reasons: Annotated[int, Field(ge=1, le=6)]
    no_effect: ArgumentStrength
    """The strength of a free argument that has no effect, if nobody rates it."""
    rests: Small = 0
    """The days after a reason is given, for or against, on which it cannot be given again."""
    stale_for: Small = 0
    """The days after an argument is made on which it is a step weaker."""
    typed_steps: Annotated[int, Field(ge=1, le=4)] = 1
    """What a typed fact is worth as a reason."""

    def needed(self, strength: ArgumentStrength) -> int:
        face: int = getattr(self, strength)
        return face

    @model_validator(mode="after")
    def _can_be_rolled_off(self) -> Self:
        for strength in STRENGTHS:
            if self.needed(strength) == 1:
                raise Mistake("An argument must be able to fail: give 2 to 6.", strength)
        return self


class Searching(RulesModel):
    """Each night a side throws for each scheme against it that it has not found out."""

    finds_on: Face = 6
    alert_finds_on: Face = 6
    alert: Names = ()
    """Reasons of which any one makes a side alert."""


class Purses(RulesModel):
    attacker: Annotated[int, Field(ge=0, le=99)] = 0
    defender: Annotated[int, Field(ge=0, le=99)] = 0


class Words(RulesModel):
    """How typed words are read. An entry is the beginning of a word, or of several."""

    arguments: dict[str, Stems] = Field(default_factory=dict)
    reasons: dict[str, Stems] = Field(default_factory=dict)


class StormTroop(RulesModel):
    """A troop under the assault's rules."""

    title: Annotated[str, Field(min_length=1, max_length=24)]
    """What one of its men is called."""
    melee: Modifier
    morale: Annotated[int, Field(ge=1, le=7)]


class Storming(RulesModel):
    man_by_man: bool = False
    """A storm is fought under the assault's rules, and no besieger crosses a wall by any other."""
    turns: Annotated[int, Field(ge=1, le=99)] = 1
    """Then night falls."""
    rest: Small = 0
    """The days after a storm on which there cannot be another."""
    ladders: Small = 12
    ram_strength: Annotated[int, Field(ge=1, le=20)] = 6
    """Of its blow at a gate, on the damage chart."""
    gun_sweeps: bool = False
    """While the cannon can fire, no defender stands in a breach or an open gate."""
    rout_is_pursued: bool = False
    """Besiegers who break are chased like those who leave."""
    heart: Annotated[list[Annotated[int, Field(ge=0, le=6)]], Field(max_length=12)] = Field(
        default_factory=list
    )
    """Added to each defender's melee factor: with no problems, with one, and so on. Then 0."""
    troops: dict[str, StormTroop] = Field(default_factory=dict)
    """Any that is not here fights as a man of melee 0 and morale 4."""


class PlaceNames(RulesModel):
    castle: Title | None = None
    village: Title | None = None


class CampaignRules(RiskRules):
    days: Annotated[int, Field(ge=1, le=99)]
    extra_rounds: Few
    """Ruling: the length of a second attack, by day or by night."""
    places: FirstHolders
    relief: Annotated[dict[str, Company], Field(max_length=6)]
    problems: dict[str, ProblemRules]
    troubles: Troubles
    thresholds: Annotated[tuple[Threshold, ...], Field(max_length=12)]
    gives_up_at: Annotated[int, Field(ge=1, le=9)]
    cannon: Cannon
    charts: Charts
    arguing: Arguing
    reasons: dict[str, Reason]
    arguments: Annotated[dict[str, Argument], Field(min_length=1, max_length=200)]
    words: Words = Words()
    searching: Searching = Searching()
    silver: Purses = Purses()
    payday_every: Annotated[int, Field(ge=0, le=99)] = 0
    """So many days, each of the besiegers' hired companies wants a piece of silver. 0 is never."""
    evening_volley: Annotated[int, Field(ge=0, le=5)] = 0
    """The dice that each archer throws at an enemy who spends the evening within bowshot."""
    good_heart_below: Small = 0
    """With fewer problems than this, the defenders are in good heart."""
    names: PlaceNames = PlaceNames()
    """For the chronicle."""
    storm: Storming = Storming()

    def companies(self) -> Iterator[tuple[tuple[str, ...], Company]]:
        yield from super().companies()
        yield from ((("relief", name), company) for name, company in self.relief.items())

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        for key, name in self.troubles:
            what, known = (
                ("hero", self.heroes) if key == "new_leader" else ("problem", self.problems)
            )
            if name is not None:
                must_name(name, known, what, "troubles", key)
        for index, name in enumerate(self.searching.alert):
            must_name(name, self.reasons, "reason", "searching", "alert", index)
        for name in self.storm.troops:
            must_name(name, self.troops, "troop", "storm", "troops", name)
        for name in self.words.arguments:
            must_name(name, self.arguments, "argument", "words", "arguments", name)
        for name in self.words.reasons:
            must_name(name, self.reasons, "reason", "words", "reasons", name)
        subjects: dict[ReasonTest, tuple[str, list[str]]] = {
            "holds": ("place", [*PLACES]),
            "guards": ("place", [*PLACES]),
            "problem": ("problem", [*self.problems]),
            "fact": ("fact", [*self.arguments, *HAPPENINGS]),
            "troop": ("troop", [*self.troops]),
            "unpaid": ("troop", [*self.troops]),
            "hero": ("hero", [*self.heroes]),
        }
        for name, reason in self.reasons.items():
            if reason.test in subjects:
                what, among = subjects[reason.test]
                must_name(reason.of or "", among, what, "reasons", name, "of")
        for name, argument in self.arguments.items():
            self._check_argument(("arguments", name), argument)
        return self

    def _check_argument(self, keys: tuple[str, str], argument: Argument) -> None:
        if argument.result in ("inflict", "cure"):
            must_name(argument.of or "", self.problems, "problem", *keys, "of")
        if argument.result in ("lure", "hire"):
            must_name(argument.of or "", self.troops, "troop", *keys, "of")
        if argument.result == "spy":
            must_name(argument.of or "", self.heroes, "hero", *keys, "of")
        for key in ("needs", "reasons", "counters"):
            for index, name in enumerate(getattr(argument, key)):
                must_name(name, self.reasons, "reason", *keys, key, index)
        for key in ("contradicts", "foils"):
            for index, name in enumerate(getattr(argument, key)):
                must_name(name, self.arguments, "argument", *keys, key, index)

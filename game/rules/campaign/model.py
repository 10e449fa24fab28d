"""What `rules_data/campaign.yaml`, `arguments.yaml` and house rules may say."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from game.core.rules_model import Face, Mistake, Name, RulesModel
from game.core.sides import Side
from game.rules.castle.charts import Blow, Charts, Effect
from game.rules.risk.battlefield import PLACES
from game.rules.risk.model import Company, Few, RiskRules, Small, Title, must_name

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
]
AIMED: Final = ("bombard", "mine", "repair")
"""Results that name a part of the castle."""
HAPPENINGS: Final = ("fought", "won", "rash", "refused_terms")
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


class Argument(RulesModel):
    title: Title
    action: Sentence
    """What is claimed. `$we` and `$they` stand for the two sides."""
    result: ArgumentResult
    of: Name | None = None
    """The problem that is inflicted or cured."""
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


class Arguing(RulesModel):
    very_strong: Face
    strong: Face
    average: Face
    weak: Face
    very_weak: Face
    most_reasons: Annotated[int, Field(ge=1, le=6)]
    no_effect: ArgumentStrength
    """The strength of a free argument that has no effect, if nobody rates it."""

    def needed(self, strength: ArgumentStrength) -> int:
        face: int = getattr(self, strength)
        return face

    @model_validator(mode="after")
    def _can_be_rolled_off(self) -> Self:
        for strength in STRENGTHS:
            if self.needed(strength) == 1:
                raise Mistake("An argument must be able to fail: give 2 to 6.", strength)
        return self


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

    def companies(self) -> Iterator[tuple[tuple[str, ...], Company]]:
        yield from super().companies()
        yield from ((("relief", name), company) for name, company in self.relief.items())

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        for key, name in self.troubles:
            must_name(name, self.problems, "problem", "troubles", key)
        subjects: dict[ReasonTest, tuple[str, list[str]]] = {
            "holds": ("place", [*PLACES]),
            "guards": ("place", [*PLACES]),
            "problem": ("problem", [*self.problems]),
            "fact": ("fact", [*self.arguments, *HAPPENINGS]),
            "troop": ("troop", [*self.troops]),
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
        if argument.result == "spy":
            must_name(argument.of or "", self.heroes, "hero", *keys, "of")
        for key in ("needs", "reasons", "counters"):
            for index, name in enumerate(getattr(argument, key)):
                must_name(name, self.reasons, "reason", *keys, key, index)
        for index, name in enumerate(argument.contradicts):
            must_name(name, self.arguments, "argument", *keys, "contradicts", index)

"""What each side is called and what colour it wears, and sentences that agree with its name."""

import re
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from game.core import words
from game.core.colours import NAMED, Colour, are_alike, colour_of
from game.core.rules_model import Mistake, RulesModel
from game.core.sides import ATTACKER, DEFENDER, Side

_COMMON_NOUNS = re.compile(
    r"(attack|defend|besieg|raid|invad|villag)ers|rebels|outlaws|townsfolk|garrison|army|host|levy"
    r"|horde|guard|watch|militia|fyrd|company|crew|band|shire|town|castle|men"
    r"|(earl|duke|king|queen|baron|count|lord|bishop|sheriff)['’]s"  # noqa: RUF001
)
"""A title that begins with one of these loses its capital within a sentence."""
_MANY = re.compile(r"(?<![sui])s$|(ish|ch|ese|men|folk|people|swiss|(?<![^\W\d])rus)$")
_MARK = re.compile(
    r"(?<!\\)\{(?:(?P<many>[\w ']*)\|(?P<one>[\w ']*)"
    r"|(?P<article>[Aa]n? )?(?P<side>[Aa]ttacker|[Dd]efender)(?P<form>'s| man| men| title)?)\}"
)


def _a_colour(written: object) -> object:
    if not isinstance(written, str) or colour_of(written) is None:
        names = ", ".join(name for name in NAMED if name != "gray")
        raise ValueError(f'Write one of {names}, or a code in quotes, such as "#c03021".')
    return written


class SideRules(RulesModel):
    title: Annotated[str, Field(min_length=1, max_length=32)]
    """Its name, such as Normans."""
    colour: Annotated[str, BeforeValidator(_a_colour), Field(examples=list(NAMED))]
    """A name, such as green, or a code in quotes, such as "#c03021"."""
    called: Annotated[str, Field(min_length=1, max_length=40)] | None = None
    """Its name within a sentence, such as "the Normans", if the game guesses wrong."""
    plural: bool | None = None
    """Yes if they "win", and no if it "wins", if the game guesses wrong."""
    one: Annotated[str, Field(min_length=1, max_length=32)] | None = None
    """What one of its men is called, such as Norman, if the game guesses wrong."""

    @property
    def rgb(self) -> Colour:
        return colour_of(self.colour) or NAMED["grey"]

    @property
    def the(self) -> str:
        """Within a sentence: "the Vikings", "the garrison", "Wessex", "William's army"."""
        if self.called:
            return self.called
        first, *rest = self.title.split(" ")
        if first.lower() == "the" and rest:
            return " ".join(("the", *rest))
        if _COMMON_NOUNS.fullmatch(first.lower()):
            named = any(word[:1].isupper() for word in rest)
            return f"the {self.title if named else ' '.join((first.lower(), *rest))}"
        owned = re.search(r"['’]s? ", self.title)  # noqa: RUF001
        return self.title if owned or not (rest or self.is_plural) else f"the {self.title}"

    @property
    def is_plural(self) -> bool:
        if self.plural is not None:
            return self.plural
        noun = self.title.lower().partition(" of ")[0].rpartition(" ")[2]
        return bool(_MANY.search(noun)) and noun != "watch"

    @property
    def possessive(self) -> str:
        return self.the + ("'" if self.the.endswith("s") else "'s")

    def verb(self, many: str, one: str) -> str:
        return many if self.is_plural else one

    def does(self, many: str, one: str) -> str:
        """Such as "the Vikings win" or "the garrison wins"."""
        return f"{self.the} {self.verb(many, one)}"

    def _singular(self) -> str | None:
        """Only where the title is one word that plainly has one."""
        name = self.the.removeprefix("the ")
        if self.one or " " in name or not self.is_plural:
            return self.one
        if name.endswith("men"):
            return f"{name[:-3]}man"
        return name[:-1] if re.search(r"(?<![sui])(?<!ie|ve|xe|he|se)s$", name) else None


class Sides(RulesModel):
    attacker: SideRules
    defender: SideRules

    def __getitem__(self, side: Side) -> SideRules:
        return self.attacker if side == ATTACKER else self.defender

    @property
    def colours(self) -> tuple[Colour, Colour]:
        return self.attacker.rgb, self.defender.rgb

    def man(self, side: Side) -> str:
        """Such as "Viking", or else "attacker"."""
        return self[side]._singular() or side

    def men(self, side: Side) -> str:
        it = self[side]
        if not it.one and it._singular():
            return it.the.removeprefix("the ")
        return words.plural(self.man(side))

    def say(self, text: str, escape: Callable[[str], str] = str) -> str:
        """Fills in the marks, each of which takes a capital if it is written with one:

        `{attacker}` the Vikings; `{attacker's}` the Vikings'; `{attacker title}` Vikings;
        `{attacker man}` Viking; `{an attacker man}` a Viking; `{attacker men}` Vikings;
        `{win|wins}` whichever agrees with the side last named as a whole.
        """
        subject = self.attacker

        def filled(mark: re.Match[str]) -> str:
            nonlocal subject
            if not mark["side"]:
                return subject.verb(mark["many"], mark["one"])
            side: Side = ATTACKER if mark["side"].lower() == ATTACKER else DEFENDER
            if mark["form"] in (None, " title"):
                subject = self[side]
            said = self._form(side, mark["form"])
            said = words.one(said) if mark["article"] else said
            return escape(words.sentence(said) if mark[0][1].isupper() else said)

        return _MARK.sub(filled, text)

    def _form(self, side: Side, form: str | None) -> str:
        match form:
            case " man":
                return self.man(side)
            case " men":
                return self.men(side)
            case " title":
                return self[side].title
        return self[side].possessive if form else self[side].the

    @model_validator(mode="after")
    def _can_be_told_apart(self) -> Self:
        attacker, defender = self.attacker, self.defender
        if are_alike(attacker.rgb, defender.rgb):
            both = f"The attacker's {attacker.colour} and the defender's {defender.colour}"
            apart = next(name for name, it in NAMED.items() if not are_alike(it, attacker.rgb))
            raise Mistake(f"{both} are too alike to tell apart. Try {apart} for the defender.")
        return self

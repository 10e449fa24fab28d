"""The orders of a siege day. Between battles, units move by the land rules' `PlaceUnit`."""

from dataclasses import dataclass

from game.core.machine import Action
from game.rules.campaign.model import ArgumentStrength
from game.rules.campaign.state import ReasonId


@dataclass(frozen=True, slots=True)
class GiveBattle(Action):
    """Call for a battle today. `Done` declines."""


@dataclass(frozen=True, slots=True)
class Storm(Action):
    """Storm the castle today, man by man, where the rules have it so."""


@dataclass(frozen=True, slots=True)
class Argue(Action):
    """With `text` it is a free argument, and may then have no effect."""

    argument: str | None
    reasons: tuple[ReasonId, ...] = ()
    part: str | None = None
    text: str = ""
    about: str | None = None
    """For words with no effect: the argument that they are to be a reason for."""


@dataclass(frozen=True, slots=True)
class Counter(Action):
    """Bring reasons against the opponent's argument, which is then rated as a built one."""

    reasons: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Rate(Action):
    """Rate the opponent's free argument, as the table judges it."""

    strength: ArgumentStrength


@dataclass(frozen=True, slots=True)
class Answer(Action):
    """To an offer of terms."""

    accept: bool


@dataclass(frozen=True, slots=True)
class Pay(Action):
    """A piece of silver to a hired company."""

    unit: int

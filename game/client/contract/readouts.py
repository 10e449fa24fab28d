"""What a mode shows around the board: tooltips, the side panel and the phase strip."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from game.client.contract.shapes import Tone
from game.core.sides import Side


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to a certainty that it is not."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{float(chance):.0%}"


@dataclass(frozen=True)
class Odds:
    outcome: str
    chance: Fraction | float
    tone: Tone = "plain"


@dataclass(frozen=True)
class Tooltip:
    title: str
    lines: Sequence[str] = ()
    odds: Sequence[Odds] = ()
    refusal: str | None = None
    """Why a click here would do nothing."""


@dataclass(frozen=True)
class Strength:
    side: Side
    left: int
    of: int
    thresholds: Sequence[int] = ()
    """Numbers of men left at which the bar is notched."""
    note: str = ""
    troops: Sequence[tuple[str, str]] = ()
    """A picture and a few words for each troop, which make a key to the figures."""


@dataclass(frozen=True)
class Tally:
    """Shown as "Moat 35/50" over a thin bar, or as "Ladders 7" if it has no goal."""

    name: str
    value: int | str
    of: int | None = None
    hint: str = ""
    """What it means, shown while the pointer rests on it."""
    news: bool = True
    """Whether a change in it is worth telling to a player who waited."""


@dataclass(frozen=True)
class Standing:
    """Who would win if the game ended now."""

    side: Side | None
    headline: str
    detail: str
    hint: str = ""


@dataclass(frozen=True)
class Status:
    strengths: Sequence[Strength] = ()
    tallies: Sequence[Tally] = ()
    standing: Standing | None = None


@dataclass(frozen=True)
class Picked:
    """A row of the selection: `count` of the `of` men of one troop that were picked."""

    key: Hashable
    name: str
    picture: str
    count: int
    of: int


@dataclass(frozen=True)
class Strip:
    heading: str
    """Such as "Turn 4"."""
    steps: Sequence[str] = ()
    current: int | None = None

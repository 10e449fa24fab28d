"""The orders of the assault. Men and crenels are numbers; places and doors are ids."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.machine import Action
from game.core.sides import ATTACKER, Side

Men = tuple[int, ...]


class Post(NamedTuple):
    man: int
    place: str
    crenel: int | None = None


class Volley(NamedTuple):
    archers: Men
    at: str


class Group(NamedTuple):
    """Men who take one moat test, and the foot that they make for."""

    men: Men
    to: str


class Party(NamedTuple):
    """Men who set a ladder to a crenel, in the order in which they mean to climb."""

    men: Men
    crenel: int


class Drop(NamedTuple):
    """A rock, down the ladder at a crenel or, with none, on the ground below."""

    man: int
    ladder: int | None = None


class Fight(NamedTuple):
    attackers: Men
    defenders: Men
    foothold: bool = False

    def men_of(self, side: Side) -> Men:
        return self.attackers if side == ATTACKER else self.defenders


def men_in(fights: Iterable[Fight]) -> set[int]:
    return {man for fight in fights for man in fight.attackers + fight.defenders}


@dataclass(frozen=True, slots=True)
class Deploy(Action):
    """Set up a whole side afresh. The ram goes with its crew."""

    posts: tuple[Post, ...]
    baskets: Men = ()
    crew: Men = ()
    title: str = ""


@dataclass(frozen=True, slots=True)
class Move(Action):
    """On a walk the men take the free crenels nearest to `crenel`."""

    men: Men
    to: str
    crenel: int | None = None


@dataclass(frozen=True, slots=True)
class Advance(Action):
    """Every attacker who has yet to move comes one step nearer the moat, or on through the gate."""


@dataclass(frozen=True, slots=True)
class March(Action):
    """Ends the move. The army advances, turn after turn, until there is something to decide."""


@dataclass(frozen=True, slots=True)
class Swap(Action):
    """A man changes places with another on his walk."""

    man: int
    other: int


@dataclass(frozen=True, slots=True)
class Carry(Action):
    """Men in a courtyard each take a load of its stores to a tower or the keep."""

    men: Men
    to: str


@dataclass(frozen=True, slots=True)
class Crouch(Action):
    men: Men


@dataclass(frozen=True, slots=True)
class StandUp(Action):
    men: Men


@dataclass(frozen=True, slots=True)
class FillBaskets(Action):
    men: Men


@dataclass(frozen=True, slots=True)
class DropBaskets(Action):
    men: Men


@dataclass(frozen=True, slots=True)
class ManRam(Action):
    """Name the ram's crew, or with nobody lay it down."""

    crew: Men


@dataclass(frozen=True, slots=True)
class Shoot(Action):
    """Ends the side's move. Archers in no volley hold their fire."""

    volleys: tuple[Volley, ...] = ()
    stand_by: bool = False
    """Archers at the moat stay for want of a mark, so the Moat step need not ask for them alone."""


@dataclass(frozen=True, slots=True)
class CrossMoat(Action):
    groups: tuple[Group, ...] = ()


@dataclass(frozen=True, slots=True)
class TakeDownLadder(Action):
    crenel: int


@dataclass(frozen=True, slots=True)
class AimRam(Action):
    door: str


@dataclass(frozen=True, slots=True)
class RaiseLadders(Action):
    """Ends the step. A party at a standing ladder only fills it up."""

    parties: tuple[Party, ...] = ()


@dataclass(frozen=True, slots=True)
class DropRocks(Action):
    drops: tuple[Drop, ...] = ()


@dataclass(frozen=True, slots=True)
class PairOff(Action):
    """The fights in every open place where this side has more men."""

    fights: tuple[Fight, ...]


@dataclass(frozen=True, slots=True)
class Slay(Action):
    """One man of each pair that a lone man of this side has beaten."""

    men: Men


@dataclass(frozen=True, slots=True)
class Leave(Action):
    """Declare that the attackers go back to their ships when this turn has been fought."""

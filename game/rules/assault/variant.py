"""The rules that a game built on the assault may answer otherwise, with the assault's answers."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar

from game.core.play import Play
from game.core.sides import Side
from game.rules.assault.actions import Fight
from game.rules.castle.places import Link, Place

if TYPE_CHECKING:
    from game.rules.assault.state import Assault

S = TypeVar("S", bound="Assault")
Deed = Literal["move", "shoot", "climb", "ram"]


class Footing(NamedTuple):
    """What the ground does to a fight."""

    foothold: bool
    ground: tuple[int, int] = (0, 0)
    """Added to the attackers' score and to the defenders'."""


class Variant(Generic[S]):
    """Every step asks `state.variant`."""

    def deployable(self, state: S, side: Side) -> Sequence[int]:
        """The men whom a deployment posts."""
        return state.setup.army[side]

    def forbids(self, state: S, man: int, deed: Deed) -> str | None:
        """Why this man may not do what others in his place may."""
        return None

    def bars(self, state: S, man: int, goal: Place, link: Link | None = None) -> str | None:
        """Why this man may not stand in a place, or go there by a link."""
        return None

    def running_aim(self, state: S, man: int) -> Fraction | None:
        """If he may shoot although he has moved, the chance that his arrow counts."""
        return None

    def sheltered(self, state: S) -> Collection[int]:
        """The men whom no arrow or rock can hit, wherever they are."""
        return ()

    def pooled_ladders(self, state: S) -> Mapping[int, tuple[int, ...]]:
        """The standing ladders that came from the pool, and can go back to it."""
        return state.ladders

    def cover_of(self, state: S, man: int) -> bool | None:
        """Whether a man has cover, where the kind of his place does not decide."""
        return None

    def morale_of(self, state: S, man: int) -> int:
        return state.setup.men[man].morale

    def footing(self, state: S, fight: Fight) -> Footing:
        return Footing(fight.foothold)

    def survives(self, play: Play[S], man: int) -> bool:
        """Asked once for each blow that kills an ordinary man."""
        return False

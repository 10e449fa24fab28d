"""Where a step takes place, and what its men and places are called."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.client.contract.narration import (
    Litter,
    literal,
)
from game.client.contract.shapes import Piece, Point, central, centre
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.stands import LADDER_LENGTH, Stands
from game.client.modes.assault.words import in_short, named
from game.core.events import Event
from game.rules.assault.state import Assault

E = TypeVar("E", bound=Event)
FLIGHT = 0.35


class Setting:
    def __init__(self, ground: CastleTiles, state: Assault, before: Stands, after: Stands) -> None:
        self.ground, self.state, self.setup = ground, state, state.setup
        self.before, self.at = before, after.at | before.at
        self.wall_is_passed = before.attackers_are_inside

    def below(self, crenels: Iterable[int]) -> Point:
        """Half way up the middle one of these ladders."""
        return central([self.ground.up_ladder(it, LADDER_LENGTH / 2) for it in crenels])

    def named(self, men: Sequence[int]) -> str:
        return literal(named(self.setup, men))

    def name_of(self, thing: str) -> str:
        return literal(self.state.name_of(thing))

    def toll(self, struck: Sequence[int]) -> str:
        """What came of killing blows at these men."""
        return f"{literal(in_short(self.setup, struck))} killed"

    def size_of(self, man: int) -> float:
        return 1.2

    def door(self, part_id: str) -> Point:
        return centre(*self.setup.castle.ways[part_id].tiles)


def by_place(events: Sequence[E]) -> dict[str, list[E]]:
    """Those that happen nowhere in particular come under no name."""
    groups: dict[str, list[E]] = {}
    for event in events:
        groups.setdefault(getattr(event, "place", getattr(event, "to", "")), []).append(event)
    return groups


def lying(picture: str, at: Point, angle: float, size: float) -> Litter:
    return Litter(Piece(None, picture, at, round(angle / 15) * 15, size))

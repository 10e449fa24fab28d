"""Where the engines and parts of a step stand, and when its stone lands."""

from collections.abc import Sequence

from game.client.contract.narration import (
    Callout,
    Die,
    literal,
)
from game.client.contract.shapes import Point
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.narration.setting import Setting
from game.client.modes.works.pieces import size_of
from game.client.modes.works.stands import SiegeStands
from game.core.sides import Side
from game.core.words import counted, listed
from game.rules.works import events as e
from game.rules.works.actions import Target
from game.rules.works.state import Works

FLIGHT = 0.5


class SiegeSetting(Setting):
    def __init__(
        self, ground: CastleTiles, state: Works, before: SiegeStands, after: SiegeStands
    ) -> None:
        super().__init__(ground, state, before, after)
        self.works, self.was, self.now = state, before, after
        self.lands = 0.0
        """When the stone or the blow that is being told of arrives."""
        self.lethal: set[int] = set()
        self.moved: set[int] = set()

    def size_of(self, man: int) -> float:
        return size_of(self.works, man) or super().size_of(man)

    def toll(self, struck: Sequence[int]) -> str:
        dead = sorted(self.lethal.intersection(struck))
        wounds = [counted(len(struck) - len(dead), "wound")] * (len(struck) > len(dead))
        return listed([super().toll(dead), *wounds] if dead else wounds)

    def engine_at(self, engine: int) -> Point:
        return (self.now.engines | self.was.engines)[engine][0]

    def part_at(self, part_id: str) -> Point:
        return self.was.point_of(Target("part", part_id))

    def where(self, man: int) -> str:
        return self.name_of(self.was.place_of(man))

    def title_of(self, engine: int) -> str:
        return literal(self.works.setup.engines[engine].rules.title)

    def say(
        self, at: Point, text: str, dice: tuple[Die | int, ...], side: Side, matters: bool = True
    ) -> Callout:
        return Callout(at, text, dice, side if matters else "quiet", self.lands)

    def striker(self, blow: e.Swung) -> str:
        return "the ram" if blow.man is None else self.named([blow.man])

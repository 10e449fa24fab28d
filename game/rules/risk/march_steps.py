"""Everywhere that a unit could march over empty ground, and how many sixes each place takes."""

from functools import lru_cache
from typing import NamedTuple

from game.board.grid import shortest_lengths
from game.board.model import Tile
from game.rules.risk.battlefield import Battlefield
from game.rules.risk.facings import FACINGS, INCH, STEP_LENGTHS
from game.rules.risk.model import Arm, Extra, Gait, MoveRules

ROUNDING = INCH // 2 - 1
"""A slanting march is measured to the nearest inch."""


class MarchStep(NamedTuple):
    tile: Tile
    facing: int
    sixes: int
    after: int
    """The index of the step before it. The first, standing still, follows itself."""


class MarchSteps:
    def __init__(self, ground: Battlefield, rules: MoveRules) -> None:
        self._ground, self._rules = ground, rules
        self.of = lru_cache(maxsize=1024)(self._of)

    def _of(self, tile: Tile, facing: int, arm: Arm | None, inches: int = 0) -> list[MarchStep]:
        """For a stand of an arm or, with None, so many inches any way. Forerunners come first."""
        if arm is None:
            return self._any_way(tile, facing, inches)
        return self._drilled(tile, facing, getattr(self._rules, arm))

    def _any_way(self, start: Tile, facing: int, inches: int) -> list[MarchStep]:
        ways, limit = self._ground.ways, inches * INCH + ROUNDING
        lengths = shortest_lengths([start], ways, STEP_LENGTHS, limit)
        steps, index = [MarchStep(start, facing, 0, 0)], {start: 0}
        for length, tile in sorted(zip(lengths.values(), lengths, strict=True))[1:]:
            for way, stride in enumerate(STEP_LENGTHS):
                behind = ways[tile][way - 4]
                if behind in index and lengths[behind] + stride == length:
                    index[tile] = len(steps)
                    steps.append(MarchStep(tile, way, 0, index[behind]))
                    break
        return steps

    def _drilled(self, start: Tile, facing: int, gait: Gait) -> list[MarchStep]:
        needed, ways = _sixes_needed(gait, self._rules.extra), self._ground.ways
        instead = {"nothing": (), "about_face": ((facing + 4) % 8,), "pivot": FACINGS}[gait.instead]
        waiting = [(start, facing, 0, 0, 0)]
        waiting += [(start, way, gait.inches * INCH, gait.turns, 0) for way in instead]
        steps: list[MarchStep] = []
        shortest: dict[tuple[Tile, int, int], int] = {}
        for tile, way, length, turns, after in waiting:
            if shortest.get((tile, way, turns), length + 1) <= length:
                continue
            shortest[tile, way, turns], index = length, len(steps)
            steps.append(MarchStep(tile, way, needed[length, turns], after))
            ahead, further = ways[tile][way], length + STEP_LENGTHS[way]
            if ahead and (further, turns) in needed:
                waiting.append((ahead, way, further, turns, index))
            if (length, turns + 1) in needed:
                waiting.append((tile, (way + 1) % 8, length, turns + 1, index))
                waiting.append((tile, (way - 1) % 8, length, turns + 1, index))
        return steps


@lru_cache(maxsize=16)
def _sixes_needed(gait: Gait, extras: tuple[Extra, ...]) -> dict[tuple[int, int], int]:
    """The fewest for each length of march with each number of turns, if any are enough."""
    needed: dict[tuple[int, int], int] = {}
    for sixes, extra in enumerate((Extra(), *extras)):
        for length in range((gait.inches + extra.inches) * INCH + ROUNDING + 1):
            for turns in range(gait.turns + extra.turns + 1):
                needed.setdefault((length, turns), sixes)
    return needed

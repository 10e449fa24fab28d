"""The ground of a battle, as the rules use it."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.rules.warband.bitboards import BitGrid, Mask, Spot
from game.rules.warband.model import Tide


class DeploymentAreas(NamedTuple):
    """Where one warband deploys."""

    post: Mask
    """For its warlord."""
    camp: Mask
    """For its units."""
    entry: Mask
    """For those that come late."""


class TidalGround(NamedTuple):
    """The ground at one state of the tide."""

    passable: Mask
    marsh: Mask
    """With any flooded ford."""
    firm: Mask
    """What can be crossed at more than S."""


@dataclass(frozen=True, eq=False)
class WarbandField:
    grid: BitGrid
    hill: Mask
    marsh: Mask
    water: Mask
    obstacles: Mask
    major: Mask
    minor: Mask
    stations: tuple[DeploymentAreas, ...]
    bridges: Mask = 0

    def going(self, tide: Tide) -> TidalGround:
        passable, marsh = self.grid.everywhere & ~self.water & ~self.obstacles, self.marsh
        for ford, flood in ((self.major, tide.major), (self.minor, tide.minor)):
            passable &= ~ford if flood == "impassable" else -1
            marsh |= ford if flood == "marsh" else 0
        return TidalGround(passable, marsh, self.hill if tide.high else passable & ~marsh)

    def in_sight(self, one: Spot, other: Spot) -> bool:
        """The hill hides men from each other only if neither is on it."""
        on_hill = (self.hill >> one | self.hill >> other) & 1
        screens = self.obstacles if on_hill else self.obstacles | self.hill
        first, last = min(one, other), max(one, other)
        return not screens >> first & _line(self.grid.stride, *self._offset(first, last))

    def _offset(self, first: Spot, last: Spot) -> tuple[int, int]:
        (x, y), (u, v) = self.grid.tiles[first], self.grid.tiles[last]
        return u - x, v - y


@cache
def _line(stride: int, across: int, down: int) -> Mask:
    """The tiles between spot 0 and one that lies so far across and down from it."""
    steps = max(abs(across), down)
    spots = (round(down * n / steps) * stride + round(across * n / steps) for n in range(1, steps))
    return sum({1 << spot for spot in spots if spot > 0})

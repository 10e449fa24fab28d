"""Sets of tiles as the bits of one integer, which makes paths and ranges quick to find.

A spot is a tile's number, and a mask has that bit set for each of its tiles. Rows are one bit
wider than the board, so that a step off one edge never lands on the other.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import isqrt

from game.board.model import Tile

Spot = int
Spots = tuple[int, ...]
Mask = int


@lru_cache(maxsize=4096)
def mask_of(spots: Spots) -> Mask:
    return sum(1 << spot for spot in spots)


def spots_in(mask: Mask) -> list[Spot]:
    spots = []
    while mask:
        spots.append(top := mask.bit_length() - 1)
        mask ^= 1 << top
    return spots[::-1]


class BitGrid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.stride = width, height, width + 1
        self.tiles = [(spot % self.stride, spot // self.stride) for spot in range(self.size)]
        self.everywhere = self.mask((x, y) for x in range(width) for y in range(height))
        self.disc = cache(self._disc)
        self.near = lru_cache(maxsize=4096)(self._near)
        self.walk = lru_cache(maxsize=8192)(self._walk)
        self.gaps = lru_cache(maxsize=2048)(self._gaps)

    @property
    def size(self) -> int:
        return self.stride * self.height

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    def spot(self, tile: Tile) -> Spot:
        return tile[1] * self.stride + tile[0]

    def nearest_spot(self, x: float, y: float) -> Spot:
        column, row = min(max(round(x), 0), self.width - 1), min(max(round(y), 0), self.height - 1)
        return row * self.stride + column

    def mask(self, tiles: Iterable[Tile]) -> Mask:
        return sum({1 << self.spot(tile) for tile in tiles})

    def tiles_in(self, mask: Mask) -> list[Tile]:
        return [self.tiles[spot] for spot in spots_in(mask)]

    def middle(self, spots: Spots) -> tuple[float, float]:
        across = down = 0
        for spot in spots:
            x, y = self.tiles[spot]
            across, down = across + x, down + y
        return across / len(spots), down / len(spots)

    def gap(self, one: Spot, other: Spot) -> int:
        """The square of the distance."""
        (x, y), (u, v) = self.tiles[one], self.tiles[other]
        return (x - u) ** 2 + (y - v) ** 2

    def nearest(self, mask: Mask, to: Spot) -> Spot:
        """The tile of a mask, which must have one, that is nearest a spot."""
        if mask >> to & 1:
            return to
        radius = 1
        while not (close := mask & self.disc(to, radius)):
            radius += 1 + radius // 4
        (x, y), tiles = self.tiles[to], self.tiles
        gaps = [((tiles[it][0] - x) ** 2 + (tiles[it][1] - y) ** 2, it) for it in spots_in(close)]
        return min(gaps)[1]

    def beside(self, mask: Mask) -> Mask:
        """The tiles, and those that share an edge with them."""
        step = self.stride
        return (mask | mask << 1 | mask >> 1 | mask << step | mask >> step) & self.everywhere

    def around(self, mask: Mask) -> Mask:
        """The tiles, and those that share an edge or a corner with them."""
        row = (mask | mask << 1 | mask >> 1) & self.everywhere
        return (row | row << self.stride | row >> self.stride) & self.everywhere

    def patches(self, mask: Mask) -> list[Mask]:
        """The parts of a mask that hang together by their edges."""
        patches = []
        while mask:
            patch, grown = 0, mask & -mask
            while grown != patch:
                patch, grown = grown, self.beside(grown) & mask
            patches.append(patch)
            mask ^= patch
        return patches

    def _gaps(self, to: Spot) -> list[int]:
        """How far each spot is from a place in the ranks, which are broader than they are deep."""
        u, v = self.tiles[to]
        # From near a corner of the tile, so that even numbers of men make whole ranks.
        files = [2 * (5 * (x - u) - 2) ** 2 for x in range(self.stride)]
        ranks = [4 * (5 * (y - v) - 2) ** 2 for y in range(self.height)]
        return [across + down for down in ranks for across in files]

    def _disc(self, spot: Spot, radius: int) -> Mask:
        (x, y), mask = self.tiles[spot], 0
        for row in range(max(0, y - radius), min(self.height, y + radius + 1)):
            half = isqrt(radius**2 - (row - y) ** 2)
            left, right = max(0, x - half), min(self.width - 1, x + half)
            mask |= ((1 << right - left + 1) - 1) << row * self.stride + left
        return mask

    def _near(self, spots: Spots, radius: int) -> Mask:
        """Every tile within a straight distance of any of the spots."""
        mask = 0
        for spot in spots:
            mask |= self.disc(spot, radius)
        return mask

    def _walk(self, start: Mask, passable: Mask, distance: int) -> Mask:
        """Every tile that a path of so many tiles reaches. A diagonal step counts one and a half.

        A diagonal step needs one of the two tiles that it cuts between to be passable.
        """
        step = self.stride
        third, second, last = 0, start, start  # Reached with three, two and one half-tiles less.
        for _ in range(2 * distance - 1):
            across = (third << 1 | third >> 1) & passable
            down = (third << step | third >> step) & passable
            across, down = across | second, down | second
            steps = across << step | across >> step | down << 1 | down >> 1
            third, second, last = second, last, last | steps & passable
        return last


@cache
def grid_of(width: int, height: int) -> BitGrid:
    return BitGrid(width, height)

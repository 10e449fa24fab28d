"""The kinds of castle, and what each may be made of. A choice listed twice is twice as likely."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.rules.castle.generator import outlines

STONE, TIMBER = "stone", "timber"
NO_DITCH, DITCH, HALF_DITCH, DOUBLE_DITCH, WET_MOAT = "none", "ditch", "half", "double", "wet"
COAST, RIVER, HEADLAND, FOREST, FEN, MOOR = "coast", "river", "headland", "forest", "fen", "moor"
LAKE = "lake"
WATERSIDE = (COAST, RIVER, HEADLAND, LAKE)
_ANYWHERE = (*WATERSIDE, FOREST, FEN, MOOR)


@dataclass(frozen=True)
class Kind:
    title: str
    outline: Callable[[Random], outlines.Wards]
    names: tuple[str, ...]
    """The name of the place goes in the braces."""
    garrison: tuple[int, int]
    """The fewest men and the most."""
    keep: str = "keep"
    keep_sizes: tuple[tuple[int, int], ...] = ((5, 5), (6, 5), (7, 5))
    materials: tuple[str, ...] = (STONE,)
    gates: tuple[int, ...] = (1,)
    gatehouses: float = 1.0
    """The chance that the main gate has one."""
    towers: tuple[int, ...] = (0,)
    """The most that have rooms."""
    turrets: tuple[int, ...] = (0,)
    ditches: tuple[str, ...] = (DITCH, DITCH, WET_MOAT, HALF_DITCH, NO_DITCH, NO_DITCH)
    bridges: float = 0.5
    barbicans: float = 0
    hill: float = 0.5
    mound: bool = False
    """Whether the last ward stands on one."""
    settings: tuple[str, ...] = _ANYWHERE
    houses: tuple[str, ...] = ("hall e-w", "hall n-s", "cottage", "hut")
    built_over: float = 0.07
    """The share of the outer ward on which houses stand."""

    def ground(self, chance: Random) -> tuple[str, str]:
        """A setting, and a ditch that suits it."""
        setting = chance.choice(self.settings)
        dry = [it for it in self.ditches if it != WET_MOAT]
        ditch = chance.choice(dry if setting in (MOOR, HEADLAND) else self.ditches)
        return setting, WET_MOAT if setting == LAKE else ditch


KINDS = {
    "minster": Kind(
        "minster",
        outlines.precinct,
        ("{} Minster", "{} Abbey", "{} Priory"),
        (12, 16),
        keep="church",
        keep_sizes=((9, 7), (10, 7), (11, 7)),
        materials=(STONE, TIMBER),
        gates=(1, 2),
        gatehouses=0.3,
        ditches=(NO_DITCH,),
        hill=0.3,
        settings=(COAST, COAST, RIVER, HEADLAND, FEN, FOREST, LAKE),
        houses=("cottage", "hut", "hut", "small oak", "small beech"),
    ),
    "motte": Kind(
        "motte and bailey",
        outlines.motte_and_bailey,
        ("{} Motte", "{} Mount"),
        (16, 22),
        keep_sizes=((4, 4),),
        materials=(TIMBER, TIMBER, STONE),
        gatehouses=0.7,
        turrets=(0, 0, 2),
        ditches=(DITCH, DITCH, WET_MOAT),
        bridges=0.8,
        hill=0,
        mound=True,
    ),
    "ring-fort": Kind(
        "ring fort",
        outlines.ring,
        ("{} Ring", "{} Camp", "{} Rings"),
        (18, 26),
        keep="hall",
        keep_sizes=((7, 4), (6, 4), (5, 5)),
        materials=(TIMBER, TIMBER, STONE),
        gates=(1, 2, 2, 3),
        gatehouses=0.5,
        ditches=(DITCH, DOUBLE_DITCH, DOUBLE_DITCH, NO_DITCH),
        bridges=0.8,
        hill=0.8,
        houses=("hall e-w", "hall n-s", "hut", "hut"),
        built_over=0.12,
    ),
    "town": Kind(
        "walled town",
        outlines.borough,
        ("{}", "Market {}", "King's {}"),
        (28, 38),
        keep="moot hall",
        materials=(STONE, STONE, TIMBER),
        gates=(2, 2, 3),
        towers=(0, 1, 2),
        turrets=(2, 3, 4),
        bridges=1,
        hill=0.15,
        settings=(COAST, RIVER, RIVER, HEADLAND, FOREST),
        houses=("hall e-w", "hall n-s", "cottage", "cottage", "cottage", "hut"),
        built_over=0.24,
    ),
    "castle": Kind(
        "castle",
        outlines.one_ward,
        ("{} Castle",),
        (24, 34),
        towers=(3, 4, 4, 5),
        turrets=(0, 2, 4),
        barbicans=0.8,
    ),
    "stronghold": Kind(
        "castle of two wards",
        outlines.two_wards,
        ("{} Castle", "{} Hold"),
        (26, 36),
        keep_sizes=((5, 5), (6, 5), (4, 4)),
        gates=(1, 1, 2),
        towers=(3, 4, 5),
        turrets=(0, 2, 4),
        barbicans=0.3,
    ),
    "concentric": Kind(
        "concentric castle",
        outlines.rings,
        ("{} Castle", "Great {}"),
        (28, 38),
        keep_sizes=((5, 4), (4, 4), (6, 4)),
        towers=(0, 4, 4),
        turrets=(8,),
        barbicans=0.3,
        houses=("cottage", "hut"),
        built_over=0.03,
    ),
}

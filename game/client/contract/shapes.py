"""What a mode puts on the board. Distances are in tiles, and angles in degrees clockwise from up.

A picture is the path of an SVG under `assets/`, without its suffix: "figures/knight". One in
`figures/` is a man, who stands upright: his angle only turns him to the left or to the right.
"""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from math import atan2, degrees, dist, floor
from typing import Literal

from game.board.model import Tile
from game.core.sides import ATTACKER, Side
from game.core.state import State

Point = tuple[float, float]
"""(0, 0) is the board's top left corner, so the middle of tile (3, 4) is (3.5, 4.5)."""

Tone = Literal["plain", "good", "bad", "quiet", "attacker", "defender"]

Mark = Literal["selected", "ready", "dimmed"]
"""A bright line round the piece; a pip that says it has yet to act; faded."""

Pose = Literal["stand", "strike", "shoot", "climb", "crouch", "fall", "dead"]
"""A man with nothing to shoot has his weapon drawn back in "shoot", as if to strike or throw."""

RegionStyle = Literal["pickable", "selected", "destination", "target", "hovered"]
"""Dashed; a bright solid line; solid and dotted within; solid and hatched; a white glow."""


def worn_by(picture: str, side: Side | None) -> str:
    """The name of a picture in a side's colour, and of a man on that side's base."""
    return f"{picture.partition('@')[0]}@{side}" if side else picture


def centre(*tiles: Tile) -> Point:
    """The middle of one tile, or of several."""
    if len(tiles) == 1:
        return tiles[0][0] + 0.5, tiles[0][1] + 0.5
    return (
        sum(x for x, _ in tiles) / len(tiles) + 0.5,
        sum(y for _, y in tiles) / len(tiles) + 0.5,
    )


def central(points: Sequence[Point]) -> Point:
    """The one of these that is nearest to their middle, which itself may be empty ground."""
    middle = [sum(axis) / len(points) for axis in zip(*points, strict=True)]
    return min(points, key=lambda it: dist(it, middle))


def tile_at(point: Point) -> Tile:
    return floor(point[0]), floor(point[1])


def bearing(start: Point, end: Point) -> float:
    """The angle of a piece at `start` that faces `end`."""
    return degrees(atan2(end[0] - start[0], start[1] - end[1]))


@dataclass(frozen=True, slots=True)
class Badge:
    """A small picture that a piece carries. It turns and scales with the piece.

    A man's is placed as if he looked to the right, and is mirrored with him.
    """

    picture: str
    offset: Point = (0.0, 0.0)
    size: float = 0.5
    """Like the offset, in lengths of the piece."""


@dataclass(frozen=True, slots=True)
class Piece:
    """It glides when the piece with its key moves, and fades when no piece has that key."""

    key: Hashable
    picture: str
    at: Point
    angle: float = 0.0
    size: float = 1.3
    """The picture's longer side."""
    layer: int = 0
    """Higher layers are drawn later, and are found first by a click."""
    badges: tuple[Badge, ...] = ()
    dimmed: bool = False
    shadow: bool = True
    pickable: bool = True
    """Whether clicks and boxes report it."""
    side: Side | None = None
    """Whose colour it wears, and on whose base a man stands."""
    pose: Pose = "stand"
    factor: int | None = None
    """A melee factor, to show on a man's base."""
    on_base: bool = True
    """False for a man on his unit's tray, which shows his side."""

    @property
    def is_man(self) -> bool:
        return self.picture.startswith("figures/")


@dataclass(frozen=True, slots=True)
class Region:
    tiles: Collection[Tile]
    style: RegionStyle = "pickable"


@dataclass(frozen=True, slots=True)
class Wash:
    """A lasting colour over the ground, such as a tide."""

    tiles: frozenset[Tile]
    colour: tuple[int, int, int, int]
    pools: bool = False
    """It has round corners, and keeps within the banks to its north and south."""


@dataclass(frozen=True, slots=True)
class Arrow:
    start: Point
    end: Point
    tone: Tone = "plain"
    text: str = ""
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Tag:
    """A few words on the board, such as a tally. They stand as near as hides nobody."""

    at: Point
    text: str
    tone: Tone = "plain"
    gauge: tuple[int, int] | None = None
    """Wounds left, and of how many: a slim bar in place of words, which would hide the figure."""
    minor: bool = False
    """Small, and left out where there is no room close by."""


@dataclass(frozen=True)
class Overlay:
    """What helps the side to act, drawn over the position."""

    regions: Sequence[Region] = ()
    arrows: Sequence[Arrow] = ()
    tags: Sequence[Tag] = ()
    marks: Mapping[Hashable, Mark] = field(default_factory=dict)
    """By the keys of pieces."""
    ghosts: Sequence[Piece] = ()
    """Things planned, drawn half seen."""
    dim: bool = True
    """Whether ground outside the regions is darkened, if there are any."""
    staged: State | None = None
    """The position with its men where a plan would put them, shown in place of the true one."""
    odds: bool = True
    """False where the odds of the fights have no bearing on the choice, and would be in the way."""
    side: Side = ATTACKER
    """Whose chance to kill comes first in those odds."""


@dataclass(frozen=True, slots=True)
class Link:
    """A fight: the ground under its men is joined, and the odds stand beside it."""

    attackers: tuple[Hashable, ...]
    defenders: tuple[Hashable, ...]
    """The keys of their pieces."""
    kills: tuple[float, float]
    """The attacker's chance to kill, and the defender's."""


@dataclass(frozen=True)
class Focus:
    """The ground that matters. With no points, it is the whole board."""

    points: Sequence[Point] = ()
    extra: Sequence[Point] = ()
    """Shown too, the nearest first, for as long as the men stay large enough to read."""
    margin: float = 1.0
    towards: Point | None = None
    """The view leans this way as far as it can, rather than have the points in its middle."""
    readable_rows: float = 23.5
    """With more tiles than this down the view, men are too small to tell apart at a glance."""
    fixed: bool = False
    """It is all that ever matters on this board, so even a camera that follows nothing shows it."""
    stays: bool = False
    """Any view that shows the points will do, except the whole board, on which a game opens."""
    insists: bool = False
    """The camera frames it afresh, even between one player's own orders."""

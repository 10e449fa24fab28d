"""A castle's masonry while it is being laid out."""

from dataclasses import dataclass, field

from game.board.grid import patches
from game.board.model import Tile
from game.rules.castle.generator.arcs import arcs_of
from game.rules.castle.generator.shapes import Shape, bounds, box, grown, rim, stout, strip


class Unfit(Exception):
    """These chances make no good castle, so the next are tried."""


@dataclass(frozen=True)
class Gate:
    name: str
    at: Tile
    """One of its leaves."""
    out: Tile
    across: range
    """Its leaves, counted sideways from `at`."""
    depth: int
    """Tiles from its leaves to the end of its passage."""
    ward: int
    """The one that it leads into. Those of ward 0 are the outer gates."""
    covered: bool = False
    """By a barbican."""

    def lane(self, first: int, last: int, wider: int = 0) -> Shape:
        """The tiles from so far before it to so far; behind it is below 0."""
        across = range(self.across.start - wider, self.across.stop + wider)
        return strip(self.at, self.out, range(first, last + 1), across)


@dataclass(frozen=True)
class Building:
    name: str
    kind: str
    """The class of its area."""
    roof: Shape
    """Its whole footprint."""
    room: Shape = field(default_factory=set)
    door: tuple[Tile, Tile] | None = None
    """With the step out of it."""


class Plan:
    def __init__(self, outlines: list[Shape], timber: bool) -> None:
        self.timber = timber
        self.wards = [_clear_of(it, outlines[index + 1 :]) for index, it in enumerate(outlines)]
        self.curtain = set().union(*map(rim, self.wards))
        """The line of every wall, through gates and towers too."""
        self.enclosure = self.curtain.union(*self.wards)
        self.arcs = [list(arcs_of(ward)) for ward in self.wards]
        self.barbican: Shape = set()
        """Its yard."""
        self.back_gate: Gate | None = None
        """Of a barbican across the moat."""
        self.gates: list[Gate] = []
        self.buildings: list[Building] = []
        self.built: Shape = set()
        """All under a roof, and the gates."""
        self.kept_clear: Shape = set()
        """Ground before doors, gates and stairs."""
        self.sides: dict[str, Shape] = {}
        self.stairs: dict[Tile, Tile] = {}
        self.slits: dict[Tile, Tile] = {}
        """Each with the step towards its wall, as the stairs."""

    @property
    def walls(self) -> Shape:
        return self.curtain - self.built

    @property
    def whole(self) -> Shape:
        return self.enclosure | self.curtain | self.barbican | self.built

    @property
    def outer_gates(self) -> list[Gate]:
        return [gate for gate in self.gates if not (gate.ward or gate.covered)]

    def yard(self, ward: int | None = None) -> Shape:
        wards = [*self.wards, self.barbican] if ward is None else [self.wards[ward]]
        return set().union(*wards) - self.built

    def add(self, building: Building) -> None:
        self.buildings.append(building)
        self.built |= building.roof
        if building.door:
            self.kept_clear |= strip(*building.door, (1,), range(1))

    def has_nooks(self) -> bool:
        """Whether ground is shut in between wards, or cut off within one."""
        outside = grown(box(*bounds(self.whole)), 1.5) - self.whole
        return any(len(patches(it - self.built)) > 1 for it in (outside, *self.wards))

    def leaves_whole(self, footprint: Shape) -> bool:
        """Whether every ward would still be in one piece."""
        touched = (it - self.built - footprint for it in self.wards if it & footprint)
        return all(len(patches(yard)) == 1 for yard in touched)


def _clear_of(ward: Shape, inner: list[Shape]) -> Shape:
    pieces = patches(stout(ward - grown(set().union(*inner), 1.5), 3))
    return max(map(set, pieces), key=len)

"""Where a castle stands, and what is dug round it."""

from dataclasses import dataclass, replace
from random import Random

from game.board.grid import STRAIGHT
from game.board.model import Tile
from game.rules.castle.generator import kinds
from game.rules.castle.generator.kinds import Kind
from game.rules.castle.generator.plan import Plan
from game.rules.castle.generator.shapes import Shape, bounds, grown, hull, middle

_COUNTRY = 6
"""Tiles from the last ditch to the map's top and bottom."""
_WIDTH_TO_HEIGHT = 1.45


@dataclass(frozen=True)
class Site:
    setting: str
    seaward: Tile
    """Where the water or the marsh lies, if there is any."""
    ditch: str
    bridged: bool
    on_hill: bool
    mound: bool
    plot: Shape
    """The castle, and the ground between it and its first ditch."""
    moat: Shape
    works: Shape
    """All that is built or dug."""

    def frame(self) -> tuple[int, int, int, int]:
        """The map's left, top, width and height. It is wide, as a window is."""
        left, top, width, height = bounds(self.works)
        tall = height + 2 * _COUNTRY
        wide = max(width + 2 * (_COUNTRY + 2), round(_WIDTH_TO_HEIGHT * tall))
        left, top = left - (wide - width) // 2, top - _COUNTRY
        if self.setting in (kinds.COAST, kinds.RIVER):
            across, down = (3 * it for it in self.seaward)
            return left + min(0, across), top + min(0, down), wide + abs(across), tall + abs(down)
        return left, top, wide, tall

    def with_outwork(self, tiles: Shape) -> "Site":
        return replace(self, bridged=True, works=self.works | hull(tiles, 2))


def choose_site(chance: Random, plan: Plan, kind: Kind, setting: str, ditch: str) -> Site:
    fronts = [gate.out for gate in plan.outer_gates]
    backs = [step for step in STRAIGHT if step not in fronts]
    seaward = chance.choice([step for step in backs if step[0]] or backs)
    wet = ditch == kinds.WET_MOAT
    parts = [hull(it, wet) for it in _parts(plan, kind)]
    plot = set().union(*parts)
    moat, works = _ditches(plan, parts, ditch)
    bridged = bool(moat) and (setting == kinds.LAKE or chance.random() < kind.bridges)
    on_hill = not wet and setting != kinds.FEN and chance.random() < kind.hill
    return Site(setting, seaward, ditch, bridged, on_hill, kind.mound, plot, moat, works)


def _parts(plan: Plan, kind: Kind) -> list[Shape]:
    """Each ward with its walls and towers, and a strip outside the walls."""
    parts = []
    for yard in filter(None, (*plan.wards, plan.barbican)):
        walled = grown(yard, 1.5)
        berm = hull(walled, 2 if kind.mound and yard is plan.wards[-1] else 1)
        parts.append(berm.union(*(it.roof for it in plan.buildings if it.roof & walled)))
    return parts


def _ditches(plan: Plan, parts: list[Shape], ditch: str) -> tuple[Shape, Shape]:
    """With all the ground that they take in."""

    def ring(width: int) -> Shape:
        inside = set().union(*parts)
        parts[:] = [hull(it, width) for it in parts]
        return set().union(*parts) - inside

    if ditch == kinds.NO_DITCH:
        moat: Shape = set()
        ring(1)
    else:
        moat = ring(3 if ditch == kinds.WET_MOAT else 2)
    if ditch == kinds.DOUBLE_DITCH:
        ring(1)
        moat |= ring(2)
    if ditch == kinds.HALF_DITCH:
        (x, y), (across, down) = middle(plan.enclosure), plan.gates[0].out
        moat = {it for it in moat if (it[0] - x) * across + (it[1] - y) * down > -2}
    return moat, set().union(*parts)

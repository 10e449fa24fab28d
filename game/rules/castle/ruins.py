"""What breaches, rubble and broken gates make of a castle's places, links and sight."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from math import ceil
from typing import NamedTuple

from game.board.grid import around, fringe
from game.board.model import Tile
from game.rules.castle.damage import OPENING, Suffered
from game.rules.castle.model import Castle
from game.rules.castle.parts import Part, parts_of
from game.rules.castle.places import Crenel, Link, Place, Way, id_for

CUT_OFF = 99
"""How many moves away a place is when no way leads there any more."""
_RUINS_KEPT = 500


class GapSizes(NamedTuple):
    breach_tiles: int
    breach_width: int
    rubble_width: int


@dataclass(frozen=True)
class SectionedCastle(Castle):
    """Its long walls are several sections each, which stand or fall by themselves."""

    longest: int

    @classmethod
    def of(cls, castle: Castle, longest: int) -> "SectionedCastle":
        own = {field.name: getattr(castle, field.name) for field in fields(Castle)}
        return cls(**own, longest=longest)

    @cached_property
    def parts(self) -> dict[str, Part]:
        return parts_of(self.places, self.ways, self.longest)


@dataclass(frozen=True)
class RuinedCastle(Castle):
    before: Castle

    @cached_property
    def whole(self) -> Castle:
        return self.before

    def frontage(self, foot: str) -> int:
        into_gaps = [it for it in self.ways.values() if it.outer == foot and it.inner in self.gaps]
        ways_in = 0 if self.places[foot].gate else sum(way.width for way in into_gaps)
        return super().frontage(foot) + ways_in

    def moves_to(self, goal: str) -> dict[str, int]:
        moves = super().moves_to(goal)
        if len(moves) < len(self.places):
            moves.update({at: CUT_OFF for at in self.places if at not in moves})
        return moves


class Ruins(dict[Suffered, Castle]):
    """A castle in each state of damage, worked out when first looked up."""

    def __init__(self, whole: Castle, sizes: GapSizes) -> None:
        super().__init__()
        self.whole, self._sizes = whole, sizes

    def __missing__(self, suffered: Suffered) -> Castle:
        if len(self) > _RUINS_KEPT:
            self.clear()
        shape = frozenset(it for it in suffered if it[1] in OPENING)
        if shape != suffered:
            castle = self[shape]
        else:
            castle = _ruined(self.whole, shape, self._sizes) if shape else self.whole
        self[suffered] = castle
        return castle


def _ruined(castle: Castle, suffered: Suffered, sizes: GapSizes) -> Castle:
    wrecker = _Wrecker(castle)
    for part in castle.parts.values():
        if (part.id, "collapse") in suffered:
            wrecker.fell(part)
        elif (part.id, "breach") in suffered:
            wrecker.breach(part, _breach_crenels(castle, part, sizes.breach_tiles))
        elif (part.id, "broken") in suffered and (part.id, "crushed") not in suffered:
            gate = castle.ways[part.id]
            wrecker.ways[part.id] = replace(gate, width=ceil(gate.width / 2))
    wrecker.clear_away()
    for gap, part in wrecker.gaps.items():
        wrecker.open_up(gap, sizes.rubble_width if gap == part.rubble else sizes.breach_width)
    crenels = tuple(wrecker.crenels)
    return RuinedCastle(
        castle.sides, wrecker.places, wrecker.ways, crenels, castle.stretches, castle
    )


def _breach_crenels(castle: Castle, wall: Part, widest: int) -> tuple[int, ...]:
    """Where a wall gives way: as near its middle as can be, and clear of its stairs and slits."""
    walk = castle.places[wall.places[0]]
    size = max(1, min(widest, len(walk.crenels) // 2, len(wall.crenels) - 1))
    backed = fringe(tile for way in castle.ways.values() for tile in way.tiles)

    def run_from(middle: int) -> tuple[int, ...]:
        return tuple(sorted([it for it in castle.along_walk(middle) if it in wall.crenels][:size]))

    def awkwardness(run: tuple[int, ...]) -> tuple[int, float]:
        middle = (wall.crenels[0] + wall.crenels[-1]) / 2
        blocked = sum(castle.crenels[it].tile in backed for it in run)
        return blocked, abs(sum(run) / len(run) - middle)

    return min(map(run_from, wall.crenels), key=awkwardness)


class _Wrecker:
    def __init__(self, castle: Castle) -> None:
        self.places, self.ways = dict(castle.places), dict(castle.ways)
        self.crenels = list(castle.crenels)
        self.gaps: dict[str, Part] = {}
        self._whole = castle
        self._lost: set[int] = set()
        self._fallen: set[Tile] = set()

    def fell(self, part: Part) -> None:
        keep = self._whole.places[part.places[0]].keep
        if part.kind == "wall":
            self._cut(part, part.crenels)
        else:
            self._fallen.update(part.tiles)
            for floor in part.places:
                del self.places[floor]
        self._add_gap(part.rubble, part, part.tiles, keep)

    def breach(self, part: Part, crenels: tuple[int, ...]) -> None:
        self._cut(part, crenels)
        self._add_gap(part.breach, part, self._tiles_of(crenels))

    def _cut(self, wall: Part, crenels: tuple[int, ...]) -> None:
        self._lost.update(crenels)
        walk = self.places[wall.places[0]]
        if left := self._standing(walk.crenels):
            self.places[walk.id] = replace(walk, crenels=left, tiles=self._tiles_of(left))
        else:
            del self.places[walk.id]

    def clear_away(self) -> None:
        """Forget whatever led to or along what has gone."""
        by_towers = fringe(self._fallen, around)
        for index, crenel in enumerate(self.crenels):
            if index in self._lost:
                self.crenels[index] = Crenel(crenel.tile, crenel.walk, None, ())
                continue
            joins = [
                it for it in crenel.joins if not {crenel.tile, self.crenels[it].tile} <= by_towers
            ]
            self.crenels[index] = replace(
                crenel, beside=self._standing(crenel.beside), joins=self._standing(joins)
            )
        self.ways = {
            way.id: way
            for way in self.ways.values()
            if way.outer in self.places and way.inner in self.places
            if way.crenel not in self._lost
        }
        for place in self.places.values():
            links = {to: tuple(filter(self._holds, links)) for to, links in place.links.items()}
            links = {to: links for to, links in links.items() if links and to in self.places}
            sees = tuple(seen for seen in place.sees if seen in self.places)
            self.places[place.id] = replace(place, links=links, sees=sees)
        self._blind_slits()

    def open_up(self, gap_id: str, width: int) -> None:
        """Join a gap to the ground on both sides of it, as a gate passage is."""
        gap, part = self.places[gap_id], self.gaps[gap_id]
        near = fringe(gap.tiles)
        near_part = [self.places[it] for it, _ in part.touches if it in self.places]
        touching = [it for it in near_part if not near.isdisjoint(it.tiles)]
        feet, yards = (
            [it.id for it in touching if it.kind in kinds]
            or [it.id for it in near_part if it.kind in kinds]
            for kinds in (("foot", "inner foot"), ("courtyard",))
        )
        for yard in yards:
            self._add_way(f"mouth of the {gap.name}", gap.id, yard, width)
        for foot in feet:
            way = self._add_way(f"way into the {gap.name}", foot, gap.id, width)
            for yard in yards:
                self._link(foot, yard, Link(way, through=gap.id))
        self._let_in_sight(gap, feet, yards, wide=gap.id == part.rubble)

    def _let_in_sight(self, gap: Place, feet: list[str], yards: list[str], wide: bool) -> None:
        for other in list(self.places.values()):
            facing = not set(gap.sides).isdisjoint(other.sides) and other.kind != "start"
            if other.kind in ("walk", "roof", "courtyard") or (other.outside and facing):
                self._see(gap.id, other.id)
                self._see(other.id, gap.id)
            elif other.slits and not set(yards).isdisjoint(other.sees):
                self._see(other.id, gap.id)
            if other.id in feet or (wide and other.outside and facing):
                for yard in yards:
                    self._see(yard, other.id)
                    self._see(other.id, yard)

    def _blind_slits(self) -> None:
        """A recess in a wall that has fallen looks out on nothing."""
        in_walls = (gap for gap, part in self.gaps.items() if part.kind == "wall")
        buried = fringe(tile for gap in in_walls for tile in self.places[gap].tiles)
        for way in self.ways.values():
            recess = self.places[way.inner]
            if not way.barrier and recess.slits and not buried.isdisjoint(recess.tiles):
                self.places[recess.id] = replace(recess, slits=(), sees=())

    def _add_gap(self, gap: str, part: Part, tiles: tuple[Tile, ...], keep: bool = False) -> None:
        self.places[gap] = Place(gap, part.gap_names[gap], "passage", tiles, part.sides, keep=keep)
        self.gaps[gap] = part

    def _add_way(self, name: str, outer: str, inner: str, width: int) -> str:
        if id_for(name) in self.ways:
            name += f" from the {self.places[inner if outer in self.gaps else outer].name}"
        way = id_for(name)
        self.ways[way] = Way(way, name, outer, inner, width, ())
        self._link(outer, inner, Link(way))
        return way

    def _link(self, one: str, other: str, link: Link) -> None:
        for start, end in ((one, other), (other, one)):
            links = self.places[start].links
            links[end] = (*links.get(end, ()), link)

    def _see(self, looker: str, seen: str) -> None:
        place = self.places[looker]
        if seen not in place.sees:
            self.places[looker] = replace(place, sees=(*place.sees, seen))

    def _holds(self, link: Link) -> bool:
        if link.way:
            return link.way in self.ways
        if link.leaves_by is None or link.enters_by is None:
            return True
        end = self.crenels[link.leaves_by]
        return link.enters_by in end.beside + end.joins

    def _standing(self, crenels: Iterable[int]) -> tuple[int, ...]:
        return tuple(crenel for crenel in crenels if crenel not in self._lost)

    def _tiles_of(self, crenels: tuple[int, ...]) -> tuple[Tile, ...]:
        return tuple(self._whole.crenels[crenel].tile for crenel in crenels)

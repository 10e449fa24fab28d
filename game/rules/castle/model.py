"""The castle as every ruleset knows it: places, what leads where, wards and parts."""

from dataclasses import dataclass
from functools import cached_property

from game.board.grid import flood, fringe
from game.rules.castle.parts import Part, parts_of
from game.rules.castle.places import Crenel, Place, PlaceKind, Stretch, Way
from game.rules.castle.wards import Ward, wards_of

_MOST_REMEMBERED = 1000


@dataclass(frozen=True)
class Castle:
    sides: tuple[str, ...]
    places: dict[str, Place]
    ways: dict[str, Way]
    crenels: tuple[Crenel, ...]
    stretches: dict[str, Stretch]
    """By the id of their moat edge."""

    @cached_property
    def whole(self) -> "Castle":
        """As it stood before any of it fell."""
        return self

    @cached_property
    def parts(self) -> dict[str, Part]:
        """Its wall sections, towers and gates, standing or not."""
        return parts_of(self.places, self.ways) if self.whole is self else self.whole.parts

    @cached_property
    def part_at(self) -> dict[str, Part]:
        """By the id of its roof or room, or of the walk that it is the whole of."""
        whole = (it for it in self.parts.values() if it.kind != "wall" or it.id == it.top)
        return {place: part for part in whole for place in part.places}

    @cached_property
    def section_at(self) -> dict[int, Part]:
        """By crenel."""
        return {crenel: part for part in self.parts.values() for crenel in part.crenels}

    def part_under(self, place: str, crenel: int | None) -> Part | None:
        return self.part_at.get(place) if crenel is None else self.section_at[crenel]

    @cached_property
    def wards(self) -> dict[str, Ward]:
        """By the id of their courtyard."""
        return wards_of(self.whole.places, self.parts)

    @cached_property
    def gaps(self) -> dict[str, Part]:
        """Each breach and heap of rubble, which is a place of the kind `passage`, and its part."""
        possible = {gap: it for it in self.parts.values() for gap in (it.breach, it.rubble)}
        return {at: possible[at] for at in self.places if at not in self.whole.places}

    @cached_property
    def names(self) -> dict[str, str]:
        """By id: of every place, way and part that it has, has had, or would have if ruined."""
        names = {gap: name for part in self.parts.values() for gap, name in part.gap_names.items()}
        for things in (self.whole.places, self.whole.ways, self.ways, self.parts):
            names |= {key: thing.name for key, thing in things.items()}
        return names

    def parts_beside(self, part: Part) -> list[Part]:
        touched = dict(part.touches).keys()
        near = fringe(part.tiles)
        return [
            other
            for other in self.parts.values()
            if not touched.isdisjoint(other.places or (self.whole.ways[other.id].inner,))
            if other.kind != "wall" or not near.isdisjoint(other.tiles)
        ]

    def of_kind(self, kind: PlaceKind) -> tuple[Place, ...]:
        return self._by_kind.get(kind, ())

    def ring(self, kind: PlaceKind, side: str) -> list[Place]:
        """A side's places of one kind, but for those in front of a gate."""
        return [place for place in self.of_kind(kind) if side in place.sides and not place.gate]

    def frontage(self, foot: str) -> int:
        """How many men can try for the inside at once from a wall foot, but by a gate."""
        return len(self.walk_above[foot].crenels) if foot in self.walk_above else 0

    def moves_to(self, goal: str) -> dict[str, int]:
        """How many moves each place is from a goal, with every door open and no enemy about."""
        if goal not in self._moves:
            self._moves[goal] = flood([goal], lambda at: self.places[at].links)
        return self._moves[goal]

    def moves_inside(self, goals: tuple[str, ...], open_doors: tuple[str, ...]) -> dict[str, int]:
        """How far each place inside is from the nearest goal, for those whom doors stop."""
        if (known := self._inside.get((goals, open_doors))) is not None:
            return known
        places, shut = self.places, {door.id for door in self.doors}.difference(open_doors)

        def onward(at: str) -> list[str]:
            ways = places[at].links.items()
            return [it for it, links in ways if not places[it].outside and links[0].way not in shut]

        if len(self._inside) > _MOST_REMEMBERED:
            self._inside.clear()
        return self._inside.setdefault((goals, open_doors), flood(goals, onward))

    def along_walk(self, start: int, barred: tuple[int, ...] = ()) -> tuple[int, ...]:
        """The crenels of one walk that are joined to one of them, the nearest first."""
        if (known := self._along.get((start, barred))) is not None:
            return known
        crenels, walk = self.crenels, self.crenels[start].walk

        def onward(at: int) -> list[int]:
            return [
                it for it in crenels[at].beside if crenels[it].walk == walk and it not in barred
            ]

        if len(self._along) > _MOST_REMEMBERED + len(crenels):
            self._along.clear()
        reached = () if start in barred else tuple(flood([start], onward))
        return self._along.setdefault((start, barred), reached)

    @cached_property
    def doors(self) -> tuple[Way, ...]:
        """The gates and doors: the ways that stop attackers."""
        return tuple(way for way in self.ways.values() if way.barrier)

    @cached_property
    def outer_gates(self) -> tuple[Way, ...]:
        return tuple(it for it in self.doors if self.places[it.outer].outside)

    @cached_property
    def gates_are_moated(self) -> bool:
        """Whether no ram can reach one from the field until a stretch of the moat is filled."""
        feet = {it.foot for it in self.stretches.values()}
        return feet.issuperset(it.outer for it in self.outer_gates)

    @cached_property
    def inside(self) -> tuple[Place, ...]:
        return tuple(place for place in self.places.values() if not place.outside)

    @cached_property
    def keep(self) -> tuple[str, ...]:
        return tuple(place.id for place in self.inside if place.keep)

    @cached_property
    def has_moat(self) -> bool:
        links = (link for it in self.of_kind("edge") for to in it.links.values() for link in to)
        return any(link.moat for link in links)

    @cached_property
    def lies_open(self) -> bool:
        """Whether any way in from outside has no gate."""
        return any(self.places[it.outer].outside and not it.barrier for it in self.ways.values())

    @cached_property
    def walk_above(self) -> dict[str, Place]:
        """The wall section over each wall foot, inner ones too."""
        return {walk.overhangs: walk for walk in self.of_kind("walk") if walk.overhangs}

    @cached_property
    def outer_walls(self) -> tuple[Place, ...]:
        """The sections that a ladder can reach from the field."""
        return tuple(walk for walk in self.walk_above.values() if walk.sides)

    @cached_property
    def fronts(self) -> set[tuple[str, ...]]:
        """The sides from whose moat edge men can go on to a wall or a gate."""
        edges, feet = self.of_kind("edge"), {it.id for it in self.of_kind("foot")}
        return {edge.sides for edge in edges if not feet.isdisjoint(edge.links)}

    @cached_property
    def _by_kind(self) -> dict[PlaceKind, tuple[Place, ...]]:
        places = self.places.values()
        kinds = {place.kind for place in places}
        return {kind: tuple(place for place in places if place.kind == kind) for kind in kinds}

    @cached_property
    def _moves(self) -> dict[str, dict[str, int]]:
        return {}

    @cached_property
    def _along(self) -> dict[tuple[int, tuple[int, ...]], tuple[int, ...]]:
        return {}

    @cached_property
    def _inside(self) -> dict[tuple[tuple[str, ...], tuple[str, ...]], dict[str, int]]:
        return {}

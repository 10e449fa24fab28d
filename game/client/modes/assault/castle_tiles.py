"""The castle's places as ground to stand on: which tiles fill first, and which way men face."""

from collections.abc import Iterable
from math import atan2, cos, dist, pi, sin

from game.board.grid import beside
from game.board.model import Tile
from game.client.contract.shapes import (
    Point,
    Region,
    RegionStyle,
    bearing,
    central,
    centre,
    tile_at,
)
from game.rules.castle.model import Castle
from game.rules.castle.places import Place


class CastleTiles:
    def __init__(self, castle: Castle) -> None:
        self.castle = castle
        self.place_at = {tile: place for place in castle.places.values() for tile in place.tiles}
        self.place_round = {tile: it for it in castle.places.values() for tile in it.clutter}
        """For a hut or a well."""
        self.crenel_at = {
            castle.crenels[index].tile: index for it in castle.inside for index in it.crenels
        }
        self.door_at = {tile: door for door in castle.doors for tile in door.tiles}
        self._stairs = {tile for way in castle.ways.values() if way.stair for tile in way.tiles}
        self._middle = centre(*(crenel.tile for crenel in castle.crenels))
        self.front = {place.id: self._front(place) for place in castle.places.values()}
        self.onward = {
            door.outer: centre(*door.tiles)
            for door in reversed(castle.doors)
            if door.barrier == "gate" and castle.places[door.outer].kind == "courtyard"
        }
        """By courtyard, the gate that leads further in, before which attackers gather."""
        self.order = {place.id: self._order(place) for place in castle.places.values()}
        self._middles = {
            at: central([*map(centre, place.tiles)])
            if place.crenels
            else centre(*self.order[at][:6])
            for at, place in castle.places.items()
        }
        self._hoard_spots: dict[str, Point] = {}
        roofs = [it for it in castle.of_kind("roof") if it.keep] or castle.of_kind("roof")
        lookout = next(iter([*roofs, *castle.inside]))
        self.lookout = centre(self.order[lookout.id][-1])
        """Where the beacon stands."""

    def hoard_spot(self, at: str) -> Point:
        """Behind a wall's middle, off its stair; elsewhere as near the place's middle as can be."""
        if at not in self._hoard_spots:
            place = self.castle.places[at]
            middle = centre(*place.tiles)
            spot = min(map(centre, place.tiles), key=lambda it: dist(it, middle))
            behind = [
                centre(near)
                for tile in place.tiles * bool(place.crenels)
                for near in beside(tile)
                if (its := self.place_at.get(near)) and its.kind == "courtyard"
                if its.is_behind(place) and near not in self._stairs
            ]
            inward = min(behind, key=lambda it: dist(it, spot), default=None)
            if inward and dist(inward, spot) < 2:
                spot = inward
            self._hoard_spots[at] = spot
        return self._hoard_spots[at]

    def middle_of(self, at: str) -> Point:
        """Where a handful of men in a place would stand."""
        return self._middles[at]

    def tile_of(self, at: str) -> Tile:
        place = self.castle.places[at]
        return place.tiles[len(place.tiles) // 2] if place.crenels else self.order[at][0]

    def regions(self, places: Iterable[str], style: RegionStyle) -> list[Region]:
        return [Region(self.castle.places[at].tiles, style) for at in dict.fromkeys(places)]

    def outward(self, crenel: int) -> Point:
        """One tile's step from a crenel, away from the castle."""
        (x, y), below = self.castle.crenels[crenel].tile, self.castle.crenels[crenel].below
        dx, dy = (below[0] - x, below[1] - y) if below else (0, -1)
        if not (dx and dy):
            return dx, dy
        # On a slant there is a choice, so a ladder's foot can keep out of the water.
        turns = (atan2(dy, dx) + pi / 8 * it for it in (0, 1, -1, 2, -2))
        steps = [(cos(it), sin(it)) for it in turns]
        dry = (it for it in steps if self._is_open((x + 0.5 + 3 * it[0], y + 0.5 + 3 * it[1])))
        return next(dry, steps[0])

    def _is_open(self, at: Point) -> bool:
        return (place := self.place_at.get(tile_at(at))) is not None and not place.level

    def up_ladder(self, crenel: int, tiles_out: float) -> Point:
        (x, y), (dx, dy) = centre(self.castle.crenels[crenel].tile), self.outward(crenel)
        return x + dx * tiles_out, y + dy * tiles_out

    def facing(self, where: str, at: Point) -> float:
        """Men outside look at the castle, and men inside at the way in."""
        place = self.castle.places[where]
        if place.kind in ("roof", "room"):
            return round(bearing(self._middle, at) / 45) * 45
        origin = self.middle_of(where) if place.outside else self._middle
        return round(bearing(origin, self.front[where]) / 45) * 45

    def _front(self, place: Place) -> Point:
        """What the men of a place gather before."""
        castle = self.castle
        gates = [door for door in castle.doors if door.barrier == "gate"]
        for gate in gates:
            if place.gate and castle.places[gate.outer].gate == place.gate:
                return centre(*gate.tiles)
        if place.id in castle.walk_above:
            return centre(*castle.walk_above[place.id].tiles)
        if place.outside:
            walls = [it for it in castle.inside if it.sides == place.sides]
            walls = [it for it in walls if it.kind in ("walk", "passage")]
            return centre(*(tile for it in walls for tile in it.tiles)) if walls else self._middle
        if place.kind == "passage" and place.sides:  # A gap in the wall is held from its middle.
            (x, y), (i, j) = centre(*place.tiles), self._middle
            return x + (x - i) / 4, y + (y - j) / 4
        near = [gate for gate in gates if place.id == gate.inner or gate.inner in place.links]
        return centre(*near[0].tiles) if near else centre(*place.tiles)

    def _order(self, place: Place) -> list[Tile]:
        front = self.front[place.id]
        if place.kind == "roof":  # The outer battlements first.
            return sorted(place.tiles, key=lambda tile: -dist(centre(tile), self._middle))
        if place.kind == "passage":  # Nobody stands in the gate itself while there is other room.
            return sorted(place.tiles, key=lambda tile: (tile in self.door_at, dist(tile, front)))
        if place.outside:  # Gather round the nearest tile, or a long ring would be a thin line.
            front = min((centre(tile) for tile in place.tiles), key=lambda at: dist(at, front))
        return sorted(place.tiles, key=lambda it: (it in place.slits, dist(centre(it), front)))

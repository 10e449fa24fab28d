"""Where engines and their men are drawn."""

from functools import lru_cache
from math import dist

from game.board.grid import around
from game.board.model import Tile
from game.client.contract.shapes import Point, bearing, central, centre, tile_at
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.stands import Stands
from game.core.sides import SIDES
from game.rules.works.actions import Target
from game.rules.works.state import Works

APART = 3.0
"""Tiles between the middles of engines that share a place, where there is room."""
_BRIDGE_OUT, _TOWER_OUT = 1.0, 2.8
"""Tiles from the wall."""
_DECK = ((-0.45, -0.5), (0.45, -0.5), (-0.45, 0.45), (0.45, 0.45))
"""Where the men in a siege tower show. Further men stand behind the first."""


class SiegeStands(Stands):
    def __init__(self, ground: CastleTiles, state: Works) -> None:
        self.engines: dict[int, tuple[Point, float]] = {}
        """The middle and the angle of each engine and wreck."""
        self.bridges: dict[int, tuple[Point, float]] = {}
        """Likewise, of the bridge that each docked siege tower has dropped."""
        self._works = state
        super().__init__(ground, state)

    def engine_on(self, tile: Tile) -> int | None:
        standing = (it for it in self.engines if it in self._works.engines.at)
        near = ((dist(self.engines[it][0], centre(tile)), it) for it in standing)
        away, engine = min(near, default=(APART, None))
        return engine if away < 1.1 else None

    def point_of(self, target: Target) -> Point:
        if target.kind == "engine":
            return self.engines[int(target.id)][0]
        if target.kind == "men":
            place, men_at = str(target.id), self._works.men_at
            return self.aim_at(place, max(SIDES, key=lambda side: len(men_at[side][place])))
        part = self._works.castle.parts[str(target.id)]
        middle = centre(*part.tiles)
        return (
            min(map(centre, part.tiles), key=lambda at: dist(at, middle))
            if part.kind == "wall"
            else middle
        )

    def on_a_bridge(self, man: int) -> bool:
        return self.ladder_of.get(man) in self._works.engines.bridges

    def _lay_out_gear(self) -> None:
        super()._lay_out_gear()
        state = self._works
        places = state.engines.at | state.engines.wrecks
        for engine in sorted(places):
            self.engines[engine] = at, _ = self._docked(engine) or self._pitch(
                engine, places[engine]
            )
            under = (tile_at(at), *around(tile_at(at)))
            self._under_gear.update(it for it in under if dist(centre(it), at) < 1.2)
        for engine, (at, angle) in self.engines.items():
            for index, man in enumerate(state.setup.best_first(state.riders_of(engine))):
                (dx, dy), behind = _DECK[index % len(_DECK)], 0.12 * (index // len(_DECK))
                self.at[man], self.angle[man] = (at[0] + dx + behind, at[1] + dy - behind), angle
            for man in state.crew_of(engine):
                if man not in self.fighting:
                    self._stand(man, at, clear_of_gear=True)
        for man in state.setup.smashers:
            if state.place[man] and man not in self.at and state.is_(man, "colossal"):
                self._stand_tall(man)

    def _stand_tall(self, man: int) -> None:
        if man not in self.fighting:
            self._stand(man)
            self._under_gear.update(around(tile_at(self.at[man])))

    def _docked(self, engine: int) -> tuple[Point, float] | None:
        """It stands back from the wall, so that its bridge and who is on it can be seen."""
        bridge = [it for it, tower in self._works.engines.bridges.items() if tower == engine]
        if not bridge:
            return None
        ground = self.ground
        x, y = central([centre(ground.castle.crenels[it].tile) for it in bridge])
        dx, dy = ground.outward(bridge[0])
        angle = bearing((dx, dy), (0, 0))
        self.bridges[engine] = (x + dx * _BRIDGE_OUT, y + dy * _BRIDGE_OUT), angle
        at = x + dx * _TOWER_OUT, y + dy * _TOWER_OUT
        self._under_gear.update(around(tile_at(at)), around(tile_at((x + dx * 2, y + dy * 2))))
        return at, angle

    def _pitch(self, engine: int, where: str) -> tuple[Point, float]:
        ground, setup, place = self.ground, self._works.setup, self._works.castle.places[where]
        leads = bool(setup.engines[engine].rules.carries) or not place.outside
        size, others = (setup.board.width, setup.board.height), self.engines.values()
        tiles = _pitches(tuple(ground.order[where]), place.kind == "roof", leads, size)
        free = (it for it in tiles if it not in self._under_gear)
        clear = (it for it in free if all(dist(centre(it), at) >= APART for at, _ in others))
        at = centre(next(clear, tiles[0]))
        if place.kind == "courtyard":
            return at, round(bearing(centre(*place.tiles), at) / 90) * 90
        return at, ground.facing(where, at)


@lru_cache(maxsize=32)
def _pitches(tiles: tuple[Tile, ...], roof: bool, leads: bool, size: Tile) -> list[Tile]:
    """The best first: a siege tower in front, and those that shoot behind or beside the men."""
    own = set(tiles)

    def unfitness(tile: Tile) -> tuple[bool, float]:
        hemmed = not roof and sum(near in own for near in around(tile)) < 5
        hemmed |= not (0 < tile[0] < size[0] - 1 and 0 < tile[1] < size[1] - 1)
        return hemmed, abs(dist(tile, tiles[0]) - (0 if leads else 2 * APART))

    return sorted(tiles, key=unfitness)

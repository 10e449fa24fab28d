"""Where on the board each man and the ram are drawn. The rules know only places and crenels."""

from collections.abc import Container, Iterable
from functools import partial
from itertools import chain, filterfalse, islice
from math import cos, dist, radians, sin

from game.board.grid import around
from game.board.model import Tile
from game.client.contract.shapes import Point, bearing, central, centre, tile_at
from game.client.modes.assault.castle_tiles import CastleTiles
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import pairing, plunder, ram
from game.rules.assault.actions import Fight, men_in
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

LADDER_LENGTH = 2.8
RAM_LENGTH = 3.2


class Stands:
    def __init__(self, ground: CastleTiles, state: Assault) -> None:
        self.at: dict[int, Point] = {}
        self.angle: dict[int, float] = {}
        self.ladder_of: dict[int, int] = {}
        self.ram: tuple[Point, float] | None = None
        self.ground, self._state = ground, state
        self._taken: set[Tile] = set()
        self._under_gear: set[Tile] = set()
        self.fights = _as_they_will_be_fought(state)
        self.fighting = men_in(self.fights)
        self.sacks = {tile_at(ground.hoard_spot(at)): at for at in plunder.untaken(state)}
        """Where plunder is drawn, and the place that holds it. A wall's lies behind the wall."""
        self._under_gear.update(self.sacks)
        self._man_the_walls()
        self._lay_out_gear()
        for fight in self.fights:
            self._bring_together(fight)
        self._fill_the_places()
        for attackers, defenders, _ in self.fights:
            for men, enemies in ((attackers, defenders), (defenders, attackers)):
                self.angle |= {man: bearing(self.at[man], self.at[enemies[0]]) for man in men}
        if state.garrison_unseen:
            self.at = {man: at for man, at in self.at.items() if man in state.setup.army[ATTACKER]}

    def middle(self, men: tuple[int, ...]) -> Point:
        points = [self.at[man] for man in men]
        return sum(x for x, _ in points) / len(men), sum(y for _, y in points) / len(men)

    def place_of(self, man: int) -> str:
        return self._state.place_of(man)

    def on_a_bridge(self, man: int) -> bool:
        return False

    def man_on(self, tile: Tile) -> int | None:
        return next((man for man, at in self.at.items() if tile_at(at) == tile), None)

    def place_on(self, tile: Tile) -> Place | None:
        """The place meant by pointing at a tile. A sack stands for the place that holds it."""
        if tile in self.sacks and self.man_on(tile) is None:
            return self._state.castle.places[self.sacks[tile]]
        return self.ground.place_at.get(tile)

    def aim_at(self, place: str, side: Side) -> Point:
        """One of the men whom a shot at a place is meant for."""
        men = [self.at[man] for man in self._state.men_at[side][place] if man in self.at]
        return central(men) if men else self.ground.middle_of(place)

    @property
    def attackers_are_inside(self) -> bool:
        return any(
            self._state.men_at[ATTACKER][it.id]
            for it in self._state.castle.inside
            if it.kind != "passage"
        )

    def _man_the_walls(self) -> None:
        ground, state = self.ground, self._state
        for crenel, man in enumerate(state.at_crenel):
            if man is not None:
                (x, y), outside = ground.up_ladder(crenel, 0), ground.up_ladder(crenel, 1)
                self.angle[man] = bearing((x, y), outside)
                # A crowd below keeps a step back, or it would seem to be up there with him.
                self._under_gear.add(tile_at(outside))
                # Down a wall men stand in a zigzag, or each would hide the one behind him. Where
                # both sides are on it, the attackers keep to its outer edge.
                walk, out = state.place_of(man), outside[0] - x
                zig = (int(y) % 2 - 0.5) * abs(out)
                if state.men_at[ATTACKER][walk] and state.men_at[DEFENDER][walk]:
                    zig = out * (0.3 if man in state.setup.army[ATTACKER] else -0.7)
                self.at[man] = x + 0.44 * zig, y
        for crenel, climbers in state.ladders.items():
            self._under_gear.update(tile_at(ground.up_ladder(crenel, out)) for out in (1, 2, 3))
            gap = (LADDER_LENGTH - 0.6) / max(3, len(climbers) - 1)
            dx, dy = ground.outward(crenel)
            for rung, man in enumerate(climbers):
                # They lean out left and right in turn, or each would hide the one above.
                (x, y), lean = ground.up_ladder(crenel, 1 + rung * gap), 0.17 * (-1) ** rung
                self.at[man], self.ladder_of[man] = (
                    (x + lean * dy * bool(rung), y + lean * dx * bool(rung)),
                    crenel,
                )
                self.angle[man] = bearing(self.at[man], ground.up_ladder(crenel, 0))

    def _lay_out_gear(self) -> None:
        self._lay_the_ram()

    def _lay_the_ram(self) -> None:
        ground, state = self.ground, self._state
        if state.ram is None:
            return
        place = state.castle.places[state.ram]
        (x, y), angle = ground.middle_of(place.id), ground.facing(place.id, (0, 0))
        if doors := ram.doors_in_reach(state):
            (x, y), angle = _before(centre(*doors[0].tiles), place)
        elif gate := ground.onward.get(place.id):
            (x, y), angle = _before(gate, place)
        elif place.kind == "courtyard":
            struck = [state.castle.ways.get(it) for it in state.open_doors if it in state.battering]
            if broken := [it for it in struck if it and it.outer == place.id]:
                (x, y), angle = _before(centre(*broken[-1].tiles), place)
            else:
                angle += 180  # Men here face the gate by which it came.
        elif place.gate or place.kind == "passage":
            x, y = centre(*place.tiles)
        elif place.outside:  # The rings are too shallow for it to point at the castle.
            angle = round(angle / 90) * 90 + 90
            x, y = round(x), round(y)
        self.ram = (x, y), angle
        trunk = [_moved((x, y), angle, along / 2, 0) for along in range(-2, 3)]
        under = {tile_at(at) for at in trunk if dist(centre(tile_at(at)), at) < 0.4}
        self._under_gear.update(under.intersection(place.tiles))
        for index, man in enumerate(man for man in state.crew if man not in self.fighting):
            hold = _moved((x, y), angle, (1, 0, -1)[index // 2 % 3], 0.6 - index % 2 * 1.2)
            self._stand(man, hold, clear_of_gear=True)
            self.angle[man] = angle

    def _bring_together(self, fight: Fight) -> None:
        men = sorted(fight.defenders + fight.attackers, key=lambda man: man not in self.at)
        state, lead = self._state, men[0]
        if lead not in self.at and self._face_off(fight):
            return
        if lead not in self.at:
            enemy_place = state.place_of(fight.attackers[0])
            across = enemy_place != state.place[lead]
            self._stand(lead, self.ground.middle_of(enemy_place) if across else None)
        for man in men[1:]:
            if man not in self.at:
                self._stand(man, self.at[lead])
        # A little space between fights makes each plain to see.
        x, y = tile_at(self.at[lead])
        self._under_gear.update(((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))

    def _face_off(self, fight: Fight) -> bool:
        """In the open, the men of a fight stand in a row of their own, if there is room."""
        lone, others = sorted((fight.defenders, fight.attackers), key=len)
        men = (
            [others[0], *lone, *others[1:]] if others[1:] else [*fight.attackers, *fight.defenders]
        )
        if len(places := {self._state.place_of(man) for man in men}) > 1:
            return False
        tiles = self.ground.order[places.pop()]
        free, left = set(tiles) - self._taken, min(x for x, _ in tiles)

        def first_row(starts: Iterable[Tile], among: set[Tile]) -> list[Tile] | None:
            rows = ([(x + n, y) for n in range(len(men))] for x, y in starts)
            return next(filter(among.issuperset, rows), None)

        # In a press the pairs stand in columns, so that who faces whom is still plain.
        row = first_row(tiles, free - self._under_gear) or first_row(
            sorted(tiles, key=lambda it: (it[0] - left) % 2), free
        )
        if not row:
            return False
        self._taken.update(row)
        self._under_gear.update(near for tile in row for near in around(tile))
        self.at |= {man: centre(tile) for man, tile in zip(men, row, strict=True)}
        return True

    def _fill_the_places(self) -> None:
        state = self._state
        for at, place in state.castle.places.items():
            if not (men := state.men_at[DEFENDER][at] + state.men_at[ATTACKER][at]):
                continue
            waiting = [man for man in state.setup.best_first(men) if man not in self.at]
            archers = [man for man in waiting if man in state.setup.archers]
            for man, slit in zip(archers, place.slits, strict=False):
                self._stand(man, centre(slit))
            for side in (DEFENDER, ATTACKER):
                crowd = [it for it in waiting if it not in self.at and it in state.setup.army[side]]
                self._form_up(at, sorted(crowd, key=lambda man: man not in state.baskets))

    def _form_up(self, place: str, men: list[int]) -> None:
        """On the ground nearest the front, in files, with each troop together."""
        gate, attackers = self.ground.onward.get(place), self._state.setup.army[ATTACKER]
        if gate and men and men[0] in attackers:
            for man in men:
                self._stand(man, gate, clear_of_gear=True)
            spots = [self.at[man] for man in men]
        else:
            spots = self._take(self.ground.order[place], len(men), self._under_gear)
        if len(spots) > 2:
            wide = len({x for x, _ in spots}) >= len({y for _, y in spots})
            who = self._state.setup.men
            troops = list(dict.fromkeys(who[man].troop for man in men))
            men.sort(key=lambda it: (it not in self._state.baskets, troops.index(who[it].troop)))
            spots.sort(key=lambda it: it if wide else it[::-1])
        for man, at in zip(men, spots, strict=True):
            self.at[man], self.angle[man] = at, self.ground.facing(place, at)

    def _stand(self, man: int, near: Point | None = None, clear_of_gear: bool = False) -> None:
        at = self._state.place_of(man)
        tiles = self.ground.order[at]
        if near:
            tiles = sorted(tiles, key=partial(dist, (near[0] - 0.5, near[1] - 0.5)))
            tiles.sort(key=lambda it: it[1] == 0)  # There his head would be out of the view.
        [spot] = self._take(tiles, 1, self._under_gear if clear_of_gear or near is None else ())
        self.at[man], self.angle[man] = spot, self.ground.facing(at, spot)

    def _take(self, tiles: list[Tile], count: int, shunned: Container[Tile]) -> list[Point]:
        """The first that are free. The shunned are a last resort, taken from the back."""
        clear = (it for it in tiles if it not in shunned)
        rest = (it for it in reversed(tiles) if it in shunned)
        taken = list(islice(filterfalse(self._taken.__contains__, chain(clear, rest)), count))
        self._taken.update(taken)
        return list(map(centre, taken))


def _as_they_will_be_fought(state: Assault) -> tuple[Fight, ...]:
    """Men who have come up since the last melee will be paired in afresh."""
    fresh = pairing.all_fights(state)
    engaged = men_in(fresh)
    if len(engaged) <= len(state.locked()):  # As in the melee step, where a player pairs them.
        return state.fights
    return (*fresh, *(it for it in state.fights if engaged.isdisjoint(it.attackers + it.defenders)))


def _before(door: Point, place: Place) -> tuple[Point, float]:
    """Where a ram lies to strike a door, and which way it points."""
    step = min(map(centre, place.tiles), key=lambda at: dist(at, door))
    angle = round(bearing(step, door) / 90) * 90
    return _moved(door, angle, -RAM_LENGTH / 2 - 0.45, 0), angle


def _moved(at: Point, angle: float, ahead: float, aside: float) -> Point:
    turn = radians(angle)
    return (
        at[0] + ahead * sin(turn) + aside * cos(turn),
        at[1] - ahead * cos(turn) + aside * sin(turn),
    )

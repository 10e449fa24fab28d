"""Where a unit can go, and where its men would then stand."""

from functools import cached_property, lru_cache, reduce
from math import hypot
from operator import or_

from game.core.play import Play
from game.core.sides import ENEMY
from game.rules.warband.bitboards import Mask, Spot, Spots, mask_of
from game.rules.warband.events import Moved, MoveKind
from game.rules.warband.field import TidalGround, WarbandField
from game.rules.warband.formation import form_up, holds_together
from game.rules.warband.state import WarbandBattle

SHORT = 1
"""The band to which marsh and bog hold a move."""
_BLOCK = 4
"""The tiles from its aim within which the largest unit can form."""


def doomed_ground(state: WarbandBattle) -> Mask:
    """What the next tide will cover."""
    goings = state.setup.goings
    return state.going.passable & ~goings[state.turn].passable if state.turn < len(goings) else 0


def is_cut_off(state: WarbandBattle, unit: int) -> bool:
    """Whether no tide that is yet to come leaves it a way to the hill."""
    beyond = _cut_off(state.field, state.setup.goings[max(0, state.turn - 1) :])
    return not mask_of(state.units[unit].spots) & ~beyond


@lru_cache(maxsize=16)
def _cut_off(field: WarbandField, goings: tuple[TidalGround, ...]) -> Mask:
    ground = reduce(or_, (it.passable for it in goings))
    return sum(it for it in field.grid.patches(ground) if not it & field.hill)


def deadly_ground(state: WarbandBattle) -> Mask:
    """Where the next tide will drown men, or the marsh does now."""
    return doomed_ground(state) | (state.going.marsh if state.tide.high else 0)


def shift(play: Play[WarbandBattle], unit: int, spots: Spots, gait: MoveKind) -> None:
    state = play.state
    state.units[unit] = it = state.units[unit]._replace(spots=spots)
    tiles = tuple([state.grid.tiles[spot] for spot in spots])
    play.emit(Moved(side=it.side, unit=unit, gait=gait, tiles=tiles))


class Paths:
    """One unit's moves. Men pass through friends, but never next to an enemy they do not charge."""

    def __init__(self, state: WarbandBattle, unit: int, cut: bool = False, band: int | None = None):
        self._state, self._grid = state, state.grid
        side, self._spots = state.units[unit].side, state.units[unit].spots
        self._own, self._enemy = mask_of(self._spots), state.held_by(ENEMY[side])
        self._link = state.setup.lengths[0]
        self._free = ~(state.held_by(side) ^ self._own | self._enemy)
        self._clear = self._free & ~state.near_any(ENEMY[side], self._link)
        guarded = self._grid.around(self._enemy)
        # A man whom a melee has left beside the enemy must be able to step back from him.
        guarded &= ~self._grid.around(self._own & guarded) | self._enemy
        self._open = state.going.passable & ~guarded
        band = state.profile(unit).move if band is None else band
        lost = cut + state.tide.dark
        self.quick = state.setup.lengths[max(0, band - lost)]
        self.slow = state.setup.lengths[max(0, min(band, SHORT) - lost)]
        if self._own & ~state.going.firm:
            self.quick = self.slow

    @cached_property
    def destinations(self) -> Mask:
        """The tiles round which it may be told to form, short of a melee."""
        walk, reach = self._grid.walk, 0
        for ground, distance in self._paces(self._open):
            reach |= walk(self._own, ground, distance)
        return reach & self._clear

    def march(self, to: Spot) -> Spots | None:
        """Men keep out of marsh, and of the next tide's way, unless they are sent into it."""
        if not self.destinations:
            return None
        to = self._grid.nearest(self.destinations, to)
        shunned = (doomed_ground(self._state), self._state.going.marsh)
        doomed, marsh = (0 if ground >> to & 1 else ground for ground in shunned)
        hill = self._state.field.hill if self._state.field.hill >> to & 1 else -1
        for ground, distance in self._paces(self._open):
            reach = self._grid.walk(self._own, ground, distance) & self._clear
            if reach >> to & 1:
                dry = reach & ~doomed & ~marsh
                choices = (dry & hill & self._short_of_friends(to), dry & hill, dry)
                if spots := self._form(ground, distance, (*choices, reach & ~doomed, reach), to):
                    return spots
        return None

    def can_reach(self, target: int) -> bool:
        """A quick test that every charge passes, though not all that pass it can be made."""
        theirs = self._state.units[target].spots
        return bool(self._grid.near(theirs, self.quick + self._link) & self._own)

    def charge(self, target: int) -> Spots | None:
        if not self.can_reach(target):
            return None
        state, grid = self._state, self._grid
        theirs = state.units[target].spots
        contact, beside = grid.near(theirs, self._link), grid.around(mask_of(theirs))
        fighting = grid.near(theirs, state.rules.tiles(state.rules.fighting.reach))
        passable = self._open | beside & state.going.passable & ~self._enemy
        safe = ~state.going.marsh & ~doomed_ground(state)
        home = grid.nearest_spot(*grid.middle(self._spots))
        for ground, distance in self._paces(passable):
            reach = grid.walk(self._own, ground, distance) & self._free
            if not reach & contact:
                continue
            fronts = (beside & safe, contact & safe, contact)
            front = next(it & reach for it in fronts if it & reach)
            aim = grid.nearest(front, home)
            close = reach & grid.disc(aim, state.setup.lengths[SHORT] - 1)
            choices = (front & close, close & contact & safe, reach & fighting & safe, reach)
            spots = self._form(ground, distance, choices, aim)
            if spots and mask_of(spots) & contact:
                return spots
        return None

    def retreat(self, victor: int, quickly: bool = False) -> Spots | None:
        """Straight away from the victor, and clear of every enemy: by S, or else by M."""
        grid = self._grid
        pace = min(self.quick, self._state.rules.bands.medium) if quickly else self.slow
        (x, y), (u, v) = grid.middle(self._spots), grid.middle(self._state.units[victor].spots)
        scale = pace / (hypot(x - u, y - v) or 1)
        aim = grid.nearest_spot(x + (x - u) * scale, y + (y - v) * scale)
        safe = self.destinations & ~self._state.going.marsh & ~doomed_ground(self._state)
        return self.march(grid.nearest(safe, aim) if safe else aim)

    def _short_of_friends(self, aim: Spot) -> Mask:
        """The ground about a tile, less what lies behind another unit, so that no two mingle."""
        grid, start = self._grid, 1 << aim
        if len(self._spots) == 1 or not grid.disc(aim, _BLOCK - 1) & ~self._free:
            return -1
        direct, nearer = start, start
        for tiles in range(1, _BLOCK + 1):
            direct |= grid.walk(start, self._free & grid.everywhere, tiles) & ~nearer
            nearer = grid.walk(start, grid.everywhere, tiles)
        return direct

    def _paces(self, passable: Mask) -> list[tuple[Mask, int]]:
        """The whole unit goes quickly over firm ground, or slowly over any."""
        slowly = passable, self.slow
        if self.quick == self.slow:
            return [slowly]
        return [(passable & self._state.going.firm, self.quick), slowly]

    def _form(
        self, ground: Mask, distance: int, choices: tuple[Mask, ...], aim: Spot
    ) -> Spots | None:
        grid, spots = self._grid, self._spots
        gaps = grid.gaps(aim)
        men = sorted(range(len(spots)), key=lambda man: gaps[spots[man]])
        reaches = tuple([grid.walk(1 << spots[man], ground, distance) for man in men])
        formed = form_up(grid, reaches, choices, aim, self._link)
        if formed is None and not holds_together(grid, spots, self._link):
            # Losses have split the unit, and it closes up as well as it can.
            formed = form_up(grid, reaches, choices, aim, grid.width + grid.height)
        return formed and tuple([spot for _, spot in sorted(zip(men, formed, strict=True))])

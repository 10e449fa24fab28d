"""What stands on the board, and the colour of the tide."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache
from math import dist
from typing import NamedTuple

from pygame import FRect, Vector2

from game.board.model import Tile
from game.client.contract.shapes import Piece, Point, Tag, Tone, Wash, bearing, centre, worn_by
from game.client.modes.warband import trays
from game.client.modes.warband.words import FLOODS, has_tides
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.warband import orders
from game.rules.warband.bitboards import BitGrid, Mask, Spots, mask_of
from game.rules.warband.paths import doomed_ground
from game.rules.warband.state import Unit, WarbandBattle

_DEEP = (74, 116, 128, 235)
_FLOODED = (74, 112, 70, 120)
_BOG = (52, 96, 122, 70)
_NIGHT = (12, 16, 52, 80)
_LEAN = 0.36
"""In tiles. Less than a half, so that each man still stands on his own."""
_FIGURE = 1.3
_BODY = FRect(-0.4, -0.7, 0.8, 1.06)
"""What a figure covers about where he stands, in shares of his size."""
_HEADROOM = 0.8
"""Men are taller than their tiles, so those of the first row stand this far down the board."""
_LABEL = 3
"""From a ford's edge to the middle of its label."""
_ROOM_FOR_BOTH = 16
"""From the middle of one ford to that of the other."""


class _Look(NamedTuple):
    picture: str
    size: float
    angle: float
    rim: str
    banner: str
    layer: int
    """A lord is drawn over the men about him."""


def tiles_of(state: WarbandBattle, unit: int) -> list[Tile]:
    return [state.grid.tiles[spot] for spot in state.units[unit].spots]


def middle_of(state: WarbandBattle, unit: int) -> Point:
    return middle_at(state, state.units[unit].spots)


def middle_at(state: WarbandBattle, spots: Spots) -> Point:
    return _middle(state.grid, spots)


def tile_of(state: WarbandBattle, unit: int) -> Tile:
    """That of the man nearest its middle."""
    middle = middle_of(state, unit)
    return min(tiles_of(state, unit), key=lambda tile: dist(centre(tile), middle))


def unit_at(state: WarbandBattle, tile: Tile) -> int | None:
    """A gap between two men of a unit counts as its own, since their figures hide it."""
    x, y = tile
    for tiles in ([tile], [(x, y - 1), (x, y + 1)], [(x - 1, y), (x + 1, y)]):
        if all(map(state.grid.holds, tiles)):
            spots = {*map(state.grid.spot, tiles)}
            for index, unit in enumerate(state.units):
                if spots.issubset(unit.spots):
                    return index
    return None


def figure_at(state: WarbandBattle, side: Side, point: Point) -> int | None:
    """The unit of the side's foremost man whose picture covers a point. A rider's is tall."""
    covering = [
        (man.at[1], unit)
        for unit in state.fielded(side)
        for man in men_at(state, unit, state.units[unit].spots)
        if _BODY.collidepoint((Vector2(point) - man.at) / man.size)
    ]
    return max(covering)[1] if covering else None


def keys_of(state: WarbandBattle, unit: int) -> list[Hashable]:
    return [(unit, man) for man in state.units[unit].men]


def ground_of(state: WarbandBattle, unit: int) -> list[Tile]:
    """With the tiles round it, so that a mark on them shows beyond its tray."""
    return state.grid.tiles_in(state.grid.around(mask_of(state.units[unit].spots)))


def picture_of(state: WarbandBattle, troop: str, side: Side | None = None) -> str:
    return worn_by(f"figures/{state.rules.troops[troop].figure}", side)


def banner_of(state: WarbandBattle, side: Side) -> str:
    """Only Vikings fly the raven."""
    raven = state.rules.army(side).people == "vikings"
    return worn_by(f"props/banner_{ATTACKER if raven else DEFENDER}", side)


def die_picture(state: WarbandBattle, face: int) -> str:
    return f"props/order_{orders.rarity(state, face)}"


def men_at(state: WarbandBattle, unit: int, spots: Spots) -> list[Piece]:
    return [it for it in _unit_at(state, unit, spots) if it.is_man]


def ghosts_at(state: WarbandBattle, unit: int, spots: Spots) -> list[Piece]:
    """They have no tray, so each has his own base."""
    return [replace(it, on_base=True) for it in men_at(state, unit, spots)]


def pieces(state: WarbandBattle) -> Iterator[Piece]:
    for index, unit in enumerate(state.units):
        yield from _unit_at(state, index, unit.spots) if unit.spots else ()


def _unit_at(state: WarbandBattle, unit: int, spots: Spots) -> tuple[Piece, ...]:
    it, profile = state.units[unit], state.profile(unit)
    look = _Look(
        picture_of(state, it.troop),
        _FIGURE * (1.25 if profile.leads else 1) * (1.15 if profile.mounted else 1),
        _facing(state, unit, middle_at(state, spots)),
        trays.rim_of(state, it.warband),
        banner_of(state, it.side),
        1 if profile.leads else 0,
    )
    return _block(state.grid, unit, it._replace(spots=spots, acts=0, exertions=0), look)


@lru_cache(maxsize=128)
def _block(grid: BitGrid, number: int, unit: Unit, look: _Look) -> tuple[Piece, ...]:
    """Its tray, its men, its banner, which hides no man, and a drop for each fatigue."""
    middle, side = _middle(grid, unit.spots), unit.side
    men = {
        man: _closed_up(grid.tiles[spot], middle)
        for man, spot in zip(unit.men, unit.spots, strict=True)
    }
    found = [*trays.tray(number, side, look.rim, men)]
    found += [
        Piece(
            (number, man),
            look.picture,
            at,
            look.angle,
            look.size,
            layer=look.layer,
            side=side,
            on_base=False,
        )
        for man, at in men.items()
    ]
    if len(men) > 1:
        x, y = min(men.values(), key=lambda at: (round(at[1] - 0.5), -at[0]))
        at = x + 0.66, max(y - 0.7, _HEADROOM)
        found.append(Piece(("banner", number), look.banner, at, size=1.2, layer=-1, pickable=False))
    x, y = max(men.values(), key=lambda at: (round(at[1] - 0.5), -abs(at[0] - middle[0])))
    for drop in range(unit.fatigue):
        at = x + 0.42 * (drop - (unit.fatigue - 1) / 2), min(y + 0.55, grid.height - 0.3)
        key = "fatigue", number, drop
        found.append(Piece(key, "props/fatigue", at, 0, 0.6, 2, pickable=False))
    return tuple(found)


def tags(state: WarbandBattle) -> Iterator[Tag]:
    if has_tides(state.rules):
        yield from _ford_tags(state)
    for index, unit in enumerate(state.units):
        if unit.spots:
            leads, spent = state.profile(index).leads, state.is_exhausted(index)
            name = state.rules.warbands[unit.warband].title if leads else str(len(unit.men))
            if leads or spent or unit.mustered > 1:
                text = name + ", exhausted" * spent
                corner = max(tiles_of(state, index), key=lambda it: (it[1], -it[0]))
                yield Tag(centre(corner), text, unit.side, minor=not (leads or spent))


def _ford_tags(state: WarbandBattle) -> Iterator[Tag]:
    """Between the fords if both have room there, since the camera often leaves out the flanks."""
    field, tide, grid = state.field, state.tide, state.grid
    named = ("Major", field.major, tide.major), ("Minor", field.minor, tide.minor)
    fords = [it for it in named if it[1]]
    middles = [centre(*grid.tiles_in(ford)) for _, ford, _ in fords]
    for (name, ford, flood), (x, y), (other, _) in zip(fords, middles, middles[::-1], strict=True):
        inwards = abs(other - x) >= _ROOM_FOR_BOTH
        aside = max(column for column, _ in grid.tiles_in(ford)) + 1 - x + _LABEL
        aside *= 1 if (x < other) == inwards else -1
        aside *= 1 if _LABEL < x + aside < grid.width - _LABEL else -1
        shuts = state.turn and ford & doomed_ground(state)
        tone: Tone = "good" if flood == "open" and not shuts else "bad"
        yield Tag((x + aside, y), f"{name}: {'shuts next' if shuts else FLOODS[flood]}", tone)


def washes(state: WarbandBattle) -> Iterator[Wash]:
    field, going, tide = state.field, state.going, state.tide

    def tiles(mask: Mask) -> frozenset[Tile]:
        return frozenset(state.grid.tiles_in(mask))

    fords = field.major | field.minor
    yield Wash(tiles(fords & ~going.passable), _DEEP, pools=True)
    if has_tides(state.rules):
        yield Wash(tiles(fords & going.marsh), _FLOODED, pools=True)
    if tide.high:
        yield Wash(tiles(state.grid.everywhere & ~field.hill), _BOG)
    if tide.dark:
        yield Wash(tiles(state.grid.everywhere), _NIGHT)


def _closed_up(tile: Tile, middle: Point) -> Point:
    """Men lean towards their own unit, so that ground shows between it and the next."""
    x, y = Vector2(centre(tile)).move_towards(middle, min(_LEAN, dist(centre(tile), middle) / 5))
    return x, max(y, _HEADROOM)


@lru_cache(maxsize=256)
def _middle(grid: BitGrid, spots: Spots) -> Point:
    return centre(*(grid.tiles[spot] for spot in spots))


def _facing(state: WarbandBattle, unit: int, middle: Point) -> float:
    """Towards an enemy within a charge or two, and otherwise across the field."""
    side = state.units[unit].side
    enemies = [middle_of(state, enemy) for enemy in state.fielded(ENEMY[side])]
    nearest = min(enemies, key=lambda at: dist(at, middle), default=None)
    if nearest and dist(nearest, middle) < state.rules.bands.long:
        return round(bearing(middle, nearest) / 45) * 45
    return 0 if state.setup.forward(side) < 0 else 180

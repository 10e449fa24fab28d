"""What stands on the board, and the colour of the tide."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from math import dist

from pygame import Vector2

from game.board.model import Tile
from game.client.contract.shapes import Piece, Point, Tag, Tone, Wash, bearing, centre, worn_by
from game.client.modes.warband.words import FLOODS, has_tides
from game.core.sides import ENEMY, Side
from game.rules.warband import orders
from game.rules.warband.bitboards import BitGrid, Mask, Spots
from game.rules.warband.paths import doomed_ground
from game.rules.warband.state import WarbandBattle

_DEEP = (74, 116, 128, 235)
_FLOODED = (74, 112, 70, 120)
_BOG = (52, 96, 122, 70)
_NIGHT = (12, 16, 52, 80)
_LEAN = 0.36
"""In tiles. Less than a half, so that each man still stands on his own."""


def tiles_of(state: WarbandBattle, unit: int) -> list[Tile]:
    return [state.grid.tiles[spot] for spot in state.units[unit].spots]


def middle_of(state: WarbandBattle, unit: int) -> Point:
    return _middle(state.grid, state.units[unit].spots)


def tile_of(state: WarbandBattle, unit: int) -> Tile:
    """That of the man nearest its middle."""
    middle = middle_of(state, unit)
    return min(tiles_of(state, unit), key=lambda tile: dist(centre(tile), middle))


def unit_at(state: WarbandBattle, tile: Tile) -> int | None:
    spot = state.grid.spot(tile) if state.grid.holds(tile) else None
    return next((index for index, unit in enumerate(state.units) if spot in unit.spots), None)


def keys_of(state: WarbandBattle, unit: int) -> list[Hashable]:
    return [(unit, man) for man in state.units[unit].men]


def key_of(state: WarbandBattle, unit: int) -> Hashable:
    """That of the man nearest its middle."""
    return keys_of(state, unit)[tiles_of(state, unit).index(tile_of(state, unit))]


def picture_of(state: WarbandBattle, troop: str, side: Side | None = None) -> str:
    return worn_by(f"figures/{state.rules.troops[troop].figure}", side)


def die_picture(state: WarbandBattle, face: int) -> str:
    return f"props/order_{orders.rarity(state, face)}"


def men_at(state: WarbandBattle, unit: int, spots: Spots) -> list[Piece]:
    it, tiles = state.units[unit], [state.grid.tiles[spot] for spot in spots]
    middle = centre(*tiles)
    angle, leads = _facing(state, unit, middle), state.profile(unit).leads
    picture, size = picture_of(state, it.troop), 1.8 if leads else 1.35
    return [
        Piece((unit, man), picture, _closed_up(tile, middle), angle, size, leads, side=it.side)
        for man, tile in zip(it.men, tiles, strict=True)
    ]


def pieces(state: WarbandBattle) -> Iterator[Piece]:
    for index, unit in enumerate(state.units):
        if not unit.spots:
            continue
        yield from men_at(state, index, unit.spots)
        x, y = centre(tile_of(state, index))
        for drop in range(unit.fatigue):
            at = x + 0.5 * (drop - (unit.fatigue - 1) / 2), y + 0.55
            key = "fatigue", index, drop
            yield Piece(key, "props/fatigue", at, size=0.75, layer=2, shadow=False, pickable=False)


def tags(state: WarbandBattle) -> Iterator[Tag]:
    field, tide = state.field, state.tide
    fords = ("Major", field.major, tide.major), ("Minor", field.minor, tide.minor)
    for name, ford, flood in fords:
        if ford and has_tides(state.rules):
            tiles = state.grid.tiles_in(ford)
            (x, y), edge = centre(*tiles), max(column for column, _ in tiles) + 1
            shuts = state.turn and ford & doomed_ground(state)
            text = f"{name}: {'shuts next' if shuts else FLOODS[flood]}"
            outward = -1 if 2 * x < state.grid.width else 1
            tone: Tone = "good" if flood == "open" and not shuts else "bad"
            yield Tag((x + outward * (edge - x + 4), y), text, tone)
    for index, unit in enumerate(state.units):
        if unit.spots and state.is_exhausted(index):
            x, y = middle_of(state, index)
            yield Tag((x, y - 0.8), "Exhausted", "bad")


def washes(state: WarbandBattle) -> Iterator[Wash]:
    field, going, tide = state.field, state.going, state.tide

    def wash(mask: Mask, colour: tuple[int, int, int, int]) -> Wash:
        return Wash(frozenset(state.grid.tiles_in(mask)), colour)

    fords = field.major | field.minor
    yield wash(fords & ~going.passable, _DEEP)
    if has_tides(state.rules):
        yield wash(fords & going.marsh, _FLOODED)
    if tide.high:
        yield wash(state.grid.everywhere & ~field.hill, _BOG)
    if tide.dark:
        yield wash(state.grid.everywhere, _NIGHT)


def _closed_up(tile: Tile, middle: Point) -> Point:
    """Men lean towards their own unit, so that ground shows between it and the next."""
    x, y = Vector2(centre(tile)).move_towards(middle, min(_LEAN, dist(centre(tile), middle) / 5))
    return x, y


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

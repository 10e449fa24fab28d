"""Stands, the figures on them, and the stragglers who trail behind."""

from collections.abc import Iterator
from math import ceil, cos, dist, pi, radians, sin, sqrt

from game.board.grid import beside, square
from game.board.model import Tile
from game.client.contract.shapes import Piece, Point, bearing, centre
from game.core.sides import ATTACKER
from game.rules.risk import walls
from game.rules.risk.battlefield import FOOT
from game.rules.risk.floors import Floor
from game.rules.risk.state import FieldBattle, Unit

FILE = 0.61
"""Between the men of a formed stand, in tiles."""
FIGURE = 1.04
GOLDEN_ANGLE = pi * (3 - sqrt(5))


def pieces(state: FieldBattle) -> Iterator[Piece]:
    for number, unit in enumerate(state.units):
        if unit.ranks:
            yield from unit_pieces(state, number, unit)
            yield from _ladders(state, number, unit)
            if unit.standard:
                yield _standard(state, number, unit)


def figure_of(state: FieldBattle, unit: Unit) -> str:
    troop = state.troop(unit)
    return f"figures/{troop.attacker_figure if unit.side == ATTACKER else troop.defender_figure}"


def unit_pieces(state: FieldBattle, number: int, unit: Unit) -> Iterator[Piece]:
    """Each key is a pair, of which the first is the unit's number."""
    angle, arm, formation = unit.facing * 45, state.troop(unit).arm, state.formation(unit)
    count, scale = unit.men + unit.idle, 1.3 if arm == "cavalry" else 1.0
    if floor := state.floor_of(unit):
        spots = _on_floor(floor, count)
    else:
        offsets, span = _ranked(unit.ranks) if formation == "formed" else _clustered(unit)
        slant = sqrt(2) if formation == "formed" and unit.facing % 2 else 1
        middle = _on_board(state, centre(unit.tile), span * scale * slant / 2)
        if arm == "artillery":
            offsets = [(x * 1.3, y * 0.6 + 0.9) for x, y in offsets]
            yield Piece(
                (number, "gun"), "props/cannon", _from(middle, angle, 0, -0.3), angle, 2.3, 2
            )
        elif formation != "mob":
            stand = f"props/stand_{formation}_{unit.side}"
            yield Piece((number, "stand"), stand, middle, angle, span * scale * 1.28, 1)
        offsets = [(x * scale, y * scale) for x, y in offsets]
        offsets += [_trailing(n, span * scale) for n in range(count - unit.ranks)]
        spots = [_on_board(state, _from(middle, angle, *it), FILE / 2) for it in offsets]
    # Stragglers are numbered from the far end, so that a death takes a man from the ranks.
    last = max(unit.raised, count) - 1
    for index, spot in enumerate(spots):
        hero = state.rules.heroes[unit.hero] if unit.hero and not index else None
        astray = index >= unit.ranks or formation == "mob"
        yield Piece(
            (number, index if index < unit.ranks else last - index + unit.ranks),
            f"figures/{hero.figure}" if hero else figure_of(state, unit),
            spot,
            angle + astray * (index * 50 % 90 - 45),
            FIGURE * scale * (1.15 if hero else 1),
            4 if hero else 3,
            dimmed=index >= unit.men or (index >= unit.ranks and floor is not None),
            shadow=astray or floor is not None,
            side=unit.side,
            on_base=astray or floor is not None or arm == "artillery",
        )


def men_of(state: FieldBattle, number: int) -> list[Piece]:
    """Those in the ranks, from the front."""
    unit = state.units[number]
    pieces = unit_pieces(state, number, unit) if unit.ranks else ()
    return [it for it in pieces if it.is_man][: unit.ranks]


def _standard(state: FieldBattle, number: int, unit: Unit) -> Piece:
    x, y = men_of(state, number)[-1].at
    banner = f"props/banner_{unit.side}"
    return Piece((number, "standard"), banner, (x + 0.3, y - 0.6), size=1.5, layer=4)


def _ladders(state: FieldBattle, number: int, unit: Unit) -> Iterator[Piece]:
    """Against each manned part that a unit stands under, or the one that it has just climbed."""
    ground, below = state.ground, unit.tile
    if here := state.floor_of(unit):
        way = radians(45 * unit.facing)  # It still faces the way that it came.
        below = round(below[0] - 4 * sin(way)), round(below[1] + 4 * cos(way))
        scaled = [here] * ((number, "ladder") in state.crossed)
    else:
        near = (it for it in ground.floors.values() if it.gaps[unit.tile] <= FOOT)
        manned = (it for it in near if walls.is_barred(state, unit, it))
        scaled = [it for it in manned if walls.way_across(state, unit, it) == "ladder"]
    for floor in scaled:
        rungs = [
            (foot, top)
            for top in floor.tiles
            for foot in beside(top)
            if foot in ground.open and foot not in ground.castle
        ]
        for foot, top in sorted(rungs, key=lambda it: dist(it[0], below))[:3:2]:
            at, angle = centre(foot, foot, foot, top), bearing(foot, top)
            yield Piece(("ladder", number, foot), "props/ladder", at, angle, 2, 2, pickable=False)


def footprint(state: FieldBattle, tile: Tile) -> tuple[Tile, ...]:
    """The tiles that a unit standing here covers."""
    if floor := state.ground.floor_at.get(tile):
        return floor.tiles
    return tuple(filter(state.ground.holds, square(tile, 1)))


def unit_at(state: FieldBattle, tile: Tile) -> int | None:
    here = [n for n, it in enumerate(state.units) if it.ranks and tile in footprint(state, it.tile)]
    return min(here, key=lambda n: dist(state.units[n].tile, tile), default=None)


def _on_board(state: FieldBattle, at: Point, reach: float) -> Point:
    """A stand is wider than the tiles that the rules give it, and stragglers take up none."""
    (x, y), board = at, state.ground.board
    return min(max(reach, x), board.width - reach), min(max(reach, y), board.height - reach)


def _from(middle: Point, angle: float, right: float, back: float) -> Point:
    (x, y), turn = middle, radians(angle)
    return x + right * cos(turn) - back * sin(turn), y + right * sin(turn) + back * cos(turn)


def _ranked(men: int) -> tuple[list[Point], float]:
    """Front rank first, from the middle out; and the width of the stand."""
    files = max(2, ceil(sqrt(men)))
    ranks, spots = ceil(men / files), []
    for rank in range(ranks):
        abreast = min(files, men - rank * files)
        across = sorted((file - (abreast - 1) / 2 for file in range(abreast)), key=abs)
        spots += [(it * FILE, (rank - (ranks - 1) / 2) * FILE * 1.08) for it in across]
    return spots, files * FILE + 0.15


def _clustered(unit: Unit) -> tuple[list[Point], float]:
    spread = 0.58 if unit.stand == "mob" else 0.38
    reaches = [spread * sqrt(n + 0.4) for n in range(unit.ranks)]
    spots = [(r * sin(n * GOLDEN_ANGLE), -r * cos(n * GOLDEN_ANGLE)) for n, r in enumerate(reaches)]
    return spots, 2 * reaches[-1] + 0.6


def _trailing(index: int, span: float) -> Point:
    return (index * 0.618 % 1 - 0.4) * 2.6, span / 2 + 0.55 + index * 0.17 + index % 2 * 0.3


def _on_floor(floor: Floor, men: int) -> list[Point]:
    tiles = sorted(floor.tiles, key=lambda tile: dist(tile, floor.anchor))
    crowded, spots = men > len(tiles), []
    for index in range(men):
        x, y = centre(tiles[index % len(tiles)])
        shift = (0.25 if index // len(tiles) % 2 else -0.2) * crowded
        spots.append((x + shift, y + shift))
    return spots

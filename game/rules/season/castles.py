"""A place's castle. A new one is made only when it is wanted, to fit what was known of it."""

from dataclasses import replace
from functools import lru_cache

from game.board.model import Board
from game.rules.castle.generator import castle_to_order, kinds
from game.rules.castle.model import Castle
from game.rules.season.model import Lane
from game.rules.season.state import OwnCastle, Place, Setup, Walls
from game.rules.works.building.site import castle_on
from game.rules.works.stretches import with_every_stretch

_DITCHES = {"none": kinds.NO_DITCH, "ditch": kinds.DITCH, "moat": kinds.WET_MOAT}


def castle_of(setup: Setup, place: Place) -> tuple[Board, Castle]:
    if place.own is not None:
        board = setup.own_castles[place.own].board
        return board, castle_on(board)
    return made(place.castle, place.number, place.lane, place.walls)


@lru_cache(maxsize=4)
def made(kind: str, number: int, lane: Lane, walls: Walls) -> tuple[Board, Castle]:
    order = replace(
        kinds.KINDS[kind],
        materials=(kinds.TIMBER if walls.timber else kinds.STONE,),
        ditches=(_DITCHES[walls.ditch],),
        bridges=walls.bridged,
        hill=walls.hill,
        barbicans=0,
        settings=(kinds.RIVER if lane == "river" else kinds.COAST,),
    )
    new = castle_to_order(number, kind, order)
    return new.board, with_every_stretch(new.castle, new.board)


def own_castle(title: str, board: Board) -> OwnCastle:
    """Raises BadFile for a map that has no castle to raid."""
    castle = castle_on(board)
    ground = {it for place in castle.places.values() for it in place.ground}
    moats = [
        link.moat for it in castle.of_kind("edge") for way in it.links.values() for link in way
    ]
    at_gates = any(castle.places[edge].gate for edge in castle.stretches)
    walls = Walls(
        timber="timber" in ground,
        ditch="none" if not any(moats) else "moat" if "wet_moat" in ground else "ditch",
        bridged=any(moats) and not at_gates,
        hill="hill" in ground,
    )
    return OwnCastle(title, board, walls, len(castle.wards))

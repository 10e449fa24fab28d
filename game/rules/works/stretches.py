"""In siege works, baskets can fill the moat before walls too, to let a siege tower over."""

from dataclasses import replace

from game.board.model import Board, Tile
from game.rules.castle.model import Castle
from game.rules.castle.places import Place, Stretch

_STRETCH_REACH = 1
"""A filled stretch is drawn this many tiles to either side of the middle of its wall."""


def with_every_stretch(castle: Castle, board: Board) -> Castle:
    """One before the longest wall of each side, as well as at each gate."""
    places, stretches = dict(castle.places), dict(castle.stretches)
    for edge in castle.of_kind("edge"):
        feet = [foot for foot, links in edge.links.items() if links[0].moat]
        feet = [foot for foot in feet if foot in castle.walk_above]
        if edge.gate or not feet:
            continue
        foot = places[max(feet, key=lambda foot: len(castle.walk_above[foot].crenels))]
        stretches[edge.id] = Stretch(edge.id, foot.id, _causeway(castle, board, foot))
        for one, other in ((edge, foot), (foot, edge)):
            wheeled = tuple(replace(link, ram=True) for link in one.links[other.id])
            places[one.id] = replace(one, links=one.links | {other.id: wheeled})
    return replace(castle, places=places, stretches=stretches)


def _causeway(castle: Castle, board: Board, foot: Place) -> tuple[Tile, ...]:
    walk = castle.walk_above[foot.id]
    x, y = walk.tiles[len(walk.tiles) // 2]
    along_x = len({x for x, _ in walk.tiles}) >= len({y for _, y in walk.tiles})
    moat = [tile for tile in foot.tiles if board.terrain_at(tile) in ("moat", "water")]
    moat = moat or list(foot.tiles)
    off = {tile: abs(tile[0] - x) if along_x else abs(tile[1] - y) for tile in moat}
    return tuple(tile for tile in moat if off[tile] <= min(off.values()) + _STRETCH_REACH)

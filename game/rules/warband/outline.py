"""What the map preview shows: each piece of terrain with its measurements, and any areas."""

from game.board.model import Board
from game.board.outline import Outline, Zone, outline_of_areas
from game.rules.warband.bitboards import grid_of
from game.rules.warband.survey import LARGEST

_MEASURED = ("hill", "marsh", "ford")


def outline(board: Board) -> Outline:
    zones = list(outline_of_areas(board).zones)
    for kind in _MEASURED if max(board.width, board.height) <= LARGEST else ():
        grid = grid_of(board.width, board.height)
        patches = grid.patches(
            grid.mask(it for it in board.tiles() if board.terrain_at(it) == kind)
        )
        for number, tiles in enumerate(map(grid.tiles_in, patches), 1):
            across, down = (len({tile[axis] for tile in tiles}) for axis in (0, 1))
            about = f"{across} from west to east, {down} from north to south"
            name = f"{kind} {number}" if len(patches) > 1 else kind
            zones.append(Zone(name, kind, tuple(tiles), about))
    return Outline(tuple(zones))

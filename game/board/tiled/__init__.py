"""Reads Tiled maps.

pytmx reads plain maps well and misreads much else. So a map's files are first checked and tidied
(`tidy`), then loaded by pytmx as one plain map (`pytmx_map`), and the board is taken from that.
"""

from contextlib import suppress
from pathlib import Path

from game.board.model import GROUND, Board
from game.board.slants import slanted
from game.board.tiled.areas import areas_of
from game.board.tiled.drawing import picture_of
from game.board.tiled.pytmx_map import PytmxMap
from game.board.tiled.reading import Reading
from game.board.tiled.terrain import with_terrain
from game.board.tiled.tidy import tidy_map
from game.core.errors import BadFile

__all__ = ["files_of", "read_board"]


def read_board(path: Path) -> Board:
    """Raises `BadFile` with every problem in the map and in the files that it uses."""
    reading = Reading()
    with reading.to_the_end():
        tidy = tidy_map(path, reading)
        loaded = PytmxMap(tidy)
        areas = areas_of(loaded, reading)
        picture = picture_of(loaded, reading)
    ground = ((GROUND,) * tidy.grid.width,) * tidy.grid.height
    return slanted(with_terrain(Board(path.name, ground, areas, tidy.properties, picture), loaded))


def files_of(path: Path, within: Path | None = None) -> list[Path]:
    """The map, then the tilesets, templates and images that it names, whether they exist or not.

    Of a broken map, as many as can be made out. None outside the folder `within` is opened.
    """
    reading = Reading(within)
    with suppress(BadFile):
        tidy_map(path, reading)
    return list(dict.fromkeys([path, *reading.files]))

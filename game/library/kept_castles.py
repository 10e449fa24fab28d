"""The maps in the player's folder that the castle builder can open again."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadFile
from game.library.games import load_board
from game.library.map_files import loose_maps
from game.rules.works.actions import Layout
from game.rules.works.building.standing import layout_on


class KeptCastle(NamedTuple):
    path: Path
    layout: Layout


def kept_castles() -> list[KeptCastle]:
    found = []
    for path in loose_maps():
        with suppress(BadFile):  # The workshop lists it, and says what is wrong.
            if layout := layout_on(load_board(path)):
                found.append(KeptCastle(path, layout))
    return found

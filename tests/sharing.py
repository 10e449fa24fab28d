"""On import: what tests would work out again and again from one map is worked out once.

It must come before any ruleset is imported.
"""

from dataclasses import replace
from functools import cache, lru_cache, wraps

from game.board import tiled
from game.core.folders import MAPS
from game.rules.castle import survey

_MOST_KEPT = 60


def _once_a_board(work):
    kept = {}

    @wraps(work, updated=())
    def shared(board, *terms, **named):
        key = replace(board, areas=repr(board.areas), properties=repr(board.properties))
        key = key, repr((terms, named))
        kept[key] = found = kept.pop(key, None) or work(board, *terms, **named)
        if len(kept) > _MOST_KEPT:
            del kept[next(iter(kept))]
        return found

    return shared


def _once_if_shipped(read):
    """No test changes a shipped map, or what is read from one."""
    shipped = cache(read)
    return lambda path, **named: (shipped if path.parent == MAPS else read)(path, **named)


tiled.read_board = _once_if_shipped(tiled.read_board)
tiled.files_of = _once_if_shipped(tiled.files_of)
tiled.reading._tileset_in = lru_cache(4)(tiled.reading._tileset_in)
survey.survey = _once_a_board(survey.survey)

from game.rules.risk import state  # noqa: E402

state.Battlefield = _once_a_board(state.Battlefield)

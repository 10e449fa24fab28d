"""Makes a castle from a seed, as a board that can be written out as an ordinary Tiled map."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from game.board.model import Board
from game.core.errors import BadFile
from game.rules.castle.generator import kinds, outlines
from game.rules.castle.generator.canvas import Canvas
from game.rules.castle.generator.countryside import paint_countryside
from game.rules.castle.generator.gates import add_gates
from game.rules.castle.generator.grounds import lay_grounds
from game.rules.castle.generator.kinds import KINDS
from game.rules.castle.generator.naming import description_of, name_for
from game.rules.castle.generator.plan import Plan, Unfit
from game.rules.castle.generator.shapes import bounds, moved
from game.rules.castle.generator.sides import add_sides, add_stairs
from game.rules.castle.generator.stonework import areas_of, paint_masonry
from game.rules.castle.generator.towers import add_keep, add_towers
from game.rules.castle.generator.yards import furnish_wards
from game.rules.castle.model import Castle
from game.rules.castle.survey import outline, survey

__all__ = ["KINDS", "NewCastle", "new_castle"]

MAP_NAME = "castle.tmx"
_ATTEMPTS = 200
_LEAST_START_LINE = 12
_ROOM_TO_START = 170


@dataclass(frozen=True)
class NewCastle:
    seed: int
    kind: str
    name: str
    description: str
    board: Board
    layer_names: tuple[str, ...]
    castle: Castle


def new_castle(seed: int, kind: str | None = None) -> NewCastle:
    """One seed gives one castle of each of the `KINDS`, and picks one of them if asked for none."""
    kind = kind or Random(f"kind {seed}").choice(list(KINDS))
    chance = Random(f"{kind} {seed}")
    for _ in range(_ATTEMPTS):
        with suppress(Unfit, BadFile):
            return _attempt(chance, seed, kind)
    raise AssertionError(f"No {kind} came of seed {seed}.")


def _attempt(chance: Random, seed: int, kind_name: str) -> NewCastle:
    kind = KINDS[kind_name]
    wards = outlines.turned(chance, kind.outline(chance))
    ditch = chance.choice(kind.ditches)
    _, _, width, height = bounds(set().union(*wards))
    above = 9 if ditch == kinds.NO_DITCH else 10
    beside = max(13, round((1.45 * (height + 2 * above) - width) / 2))
    canvas = Canvas(width + 2 * beside, height + 2 * above)
    timber = chance.choice(kind.materials) == kinds.TIMBER
    plan = Plan([moved(ward, (beside, above)) for ward in wards], timber)
    add_gates(chance, plan, kind)
    add_towers(chance, plan, kind)
    add_keep(chance, plan, kind)
    add_sides(plan)
    add_stairs(chance, plan, 0 if timber or not any(kind.towers) else 0.4)
    grounds = lay_grounds(chance, canvas, plan, kind, ditch)
    paint_masonry(chance, canvas, plan)
    furnish_wards(chance, canvas, plan, kind)
    paint_countryside(chance, canvas, plan, grounds)
    reach = 4 if ditch == kinds.NO_DITCH else 6
    properties = {"escalade_map": "1", "ruleset": "assault"}
    board = canvas.board(MAP_NAME, areas_of(plan, reach), properties)
    castle = survey(board)
    _vet(board, castle, plan)
    name, description = name_for(chance, kind, grounds), description_of(kind, plan, grounds)
    return NewCastle(seed, kind_name, name, description, board, canvas.layer_names, castle)


def _vet(board: Board, castle: Castle, plan: Plan) -> None:
    """The survey passes castles that nobody would have drawn."""
    starts = [len(place.tiles) for place in castle.of_kind("start")]
    safe = [it for it in castle.of_kind("walk") if it.sides and not it.overhangs]
    if (
        len(castle.wards) != len(plan.wards)
        or len(outline(board).notes) > len(safe)  # Each of those is noted, and is meant.
        or len(starts) < 3
        or min(starts) < _LEAST_START_LINE
        or sum(starts) < _ROOM_TO_START
    ):
        raise Unfit

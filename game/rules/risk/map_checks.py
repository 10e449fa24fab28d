"""What the land rules read in a map, what is wrong with one, and what its preview shows."""

from collections import Counter
from collections.abc import Iterator

from game.board.model import Board
from game.board.outline import Outline, Zone
from game.board.vocabulary import Vocabulary
from game.core.errors import Problem
from game.rules.risk.battlefield import (
    CLASSES,
    COURTYARD,
    OPEN,
    PARTS,
    RALLY_POINTS,
    UNREACHABLE,
    Battlefield,
    Floor,
    middle_of,
)
from game.rules.risk.state import Setup

_BLOCKED = ("water", "obstacle", "wall", "roof", "room", "door", "passage", "gate", "stair", "slit")
WORDS = Vocabulary((*sorted(OPEN), *_BLOCKED), dict.fromkeys(CLASSES, ()))


def map_problems(setup: Setup) -> Iterator[Problem]:
    yield from WORDS.problems(setup.board)
    yield from _start_problems(setup)
    board = setup.board
    parts = [it for it in board.areas if it.kind in (*PARTS, "keep") and setup.ground.castle]
    names = Counter([COURTYARD, "", *(area.name for area in parts)])
    for area in parts:
        if names[area.name] > 1:
            message = f"Give this {area.kind} a name of its own, other than '{COURTYARD}'."
            yield Problem(board.name, message, tile=area.tiles[0] if area.tiles else None)


def _start_problems(setup: Setup) -> Iterator[Problem]:
    board, ground = setup.board, setup.ground
    starts = []
    for name in dict.fromkeys(it.at for _, it in setup.rules.companies() if it.men):
        area = ground.area_named(name)
        if area is None:
            fix = "Draw a rectangle on an object layer, with that name and the class 'start'."
            yield Problem(board.name, f"Troops start in '{name}', but no area is so named. {fix}")
        elif tiles := [tile for tile in area.tiles if tile in ground.open]:
            starts.append((name, middle_of(tiles)))
        elif ground.castle.isdisjoint(area.tiles):
            yield Problem(board.name, f"Troops start in '{name}'. Draw it over open ground.")
    for name, (x, y) in starts[1:]:
        if ground.march_lengths((starts[0][1],))[y * board.width + x] == UNREACHABLE:
            message = f"No open ground joins '{name}' to '{starts[0][0]}'. Add a bridge or a ford."
            yield Problem(board.name, message, tile=(x, y))


def outline(board: Board) -> Outline:
    """The open ground of each start and rally point, and the castle floor by floor."""
    ground, zones = Battlefield(board), []
    for area in board.areas:
        tiles = tuple(tile for tile in area.tiles if tile in ground.open)
        if tiles and area.kind in ("start", *RALLY_POINTS):
            about = "troops may start here" if area.kind == "start" else "a rally point"
            zones.append(Zone(area.name or area.kind, area.kind, tiles, about))
    zones += map(_floor_zone, ground.floors.values())
    return Outline(tuple(zones), notes=tuple(WORDS.notes(board)))


def _floor_zone(floor: Floor) -> Zone:
    about = "a floor for one unit, " + ("open to attack" if floor.feet else "within the walls")
    links = {other.name: "" for other in floor.touches}
    return Zone(floor.name, floor.kind, floor.tiles, about, links)

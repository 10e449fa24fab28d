"""Works out the field from a map, or says all that is wrong with it."""

from game.board.model import Board
from game.board.vocabulary import Vocabulary
from game.core.errors import BadFile, Problem
from game.core.names import folded
from game.rules.warband.bitboards import BitGrid, Mask, grid_of
from game.rules.warband.field import DeploymentAreas, WarbandField
from game.rules.warband.fulford_survey import FulfordSurvey
from game.rules.warband.model import WarbandRules

LARGEST = 64
_OPEN = ("ground", "hill", "marsh", "water", "ford", "bridge")
_BLOCKED = ("obstacle", "moat", "wall", "roof", "room", "door", "passage", "gate", "stair", "slit")
WORDS = Vocabulary(_OPEN + _BLOCKED, dict.fromkeys(("camp", "entry", "major_ford"), ()))


def survey(rules: WarbandRules, board: Board) -> WarbandField:
    """Raises BadFile."""
    if max(board.width, board.height) > LARGEST:
        message = f"A warband map is at most {LARGEST} tiles each way. Use Map > Resize Map."
        raise BadFile(Problem(board.name, message))
    if slips := list(WORDS.problems(board)):
        raise BadFile(*slips)
    grid = grid_of(board.width, board.height)
    terrain = dict.fromkeys(_OPEN, 0)
    for tile in board.tiles():
        kind = board.terrain_at(tile)
        terrain[kind] = terrain.get(kind, 0) | 1 << grid.spot(tile)
    marked = grid.mask(tile for area in board.areas_of("major_ford") for tile in area.tiles)
    if rules.ground.layout == "beck":
        return FulfordSurvey(rules, board.name, grid, terrain, marked).field()
    obstacles = sum(mask for kind, mask in terrain.items() if kind not in _OPEN)
    dry = grid.everywhere & ~obstacles & ~terrain["water"] & ~terrain["ford"]
    major = sum(ford for ford in grid.patches(terrain["ford"]) if ford & marked)
    stations = _drawn_stations(rules, board, grid, dry)
    hill, marsh, water, fords = (terrain[kind] for kind in ("hill", "marsh", "water", "ford"))
    minor, bridges = fords ^ major, terrain["bridge"]
    return WarbandField(grid, hill, marsh, water, obstacles, major, minor, stations, bridges)


def _drawn_stations(
    rules: WarbandRules, board: Board, grid: BitGrid, dry: Mask
) -> tuple[DeploymentAreas, ...]:
    problems, stations, taken = [], [], 0

    def drawn(kind: str, name: str) -> Mask:
        areas = [area for area in board.areas_of(kind) if folded(area.name) == name]
        mask = grid.mask(tile for area in areas for tile in area.tiles) & dry
        if not mask:
            message = f"Draw an area of class '{kind}' named '{name}' on dry, open ground."
            problems.append(Problem(board.name, message))
        return mask

    for warband in rules.warbands:
        camp = drawn("camp", name := warband.camp or warband.name)
        entry = drawn("entry", name) if rules.army(warband.side).held_back else camp
        if camp & taken:
            message = f"The camp of '{warband.name}' overlaps another. Draw them apart."
            problems.append(Problem(board.name, message, tile=grid.tiles_in(camp & taken)[0]))
        taken |= camp
        stations.append(DeploymentAreas(camp, camp, entry))
    if "hill" not in {kind for row in board.terrain for kind in row}:
        problems.append(Problem(board.name, "There is no hill to fight for. Paint one."))
    if problems:
        raise BadFile(*problems)
    return tuple(stations)

"""Maps apart from their scenarios: where they are, and what they are played in."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from game.board.model import GROUND, Board
from game.board.writing import write_map
from game.core.errors import BadFile, Problem, nearest_hint
from game.core.files import free_path, read_bytes
from game.core.names import folded
from game.core.yaml.reading import SIZE_LIMIT, read_layer
from game.library import scenarios
from game.library.games import load_board, load_opening
from game.library.map_files import loose_maps, maps_folder
from game.library.scenario_file import Scenario, read_scenario
from game.library.unpacking import FOLDER_SCENARIO
from game.rules import RULESETS


def loose_maps_for(scenario: Scenario, rules: Path | None) -> list[Path]:
    """Less those of another kind of game. A faulty one stays, so that its fault can be seen."""

    def is_foreign(path: Path) -> bool:
        if not objection(scenario, path, rules):
            return False
        try:
            board = load_board(path)
            own = scenario_for(path, board)
        except BadFile:
            return False
        declared = "ruleset" in board.properties
        return own.ruleset != scenario.ruleset and (declared or not objection(own, path, None))

    return [path for path in loose_maps() if not is_foreign(path)]


def borrowed_maps(scenario: Scenario, rules: Path | None) -> dict[Path, str]:
    """The maps of other scenarios on which this one can be played, each with a title."""
    others: dict[Path, str] = {}
    for other in scenarios.all_scenarios():
        if other.ruleset == scenario.ruleset and other.map not in scenario.maps:
            others.setdefault(other.map, other.title)
    return {path: title for path, title in others.items() if not objection(scenario, path, rules)}


def objection(scenario: Scenario, path: Path, rules: Path | None) -> str | None:
    """The first reason why a scenario cannot be played on a map, under these house rules."""
    try:
        load_opening(scenario, map=path, rules=rules)
    except BadFile as bad:
        return str(bad.problems[0])
    return None


def as_it_opens(path: Path) -> Board:
    """A map with nothing on it is shown with the ground that a game begins with. Raises BadFile."""
    board = load_board(path)
    if not board.areas and {it for row in board.terrain for it in row} == {GROUND}:
        with suppress(BadFile):
            board = load_opening(scenario_for(path, board), map=path).state.setup.board
    return board


def keep_map(board: Board, name: str) -> Path:
    """Write a board into the player's `maps` folder, over no other map. Raises BadFile."""
    write_map(board, path := free_path(maps_folder(), name, ".tmx"))
    return path


def scenario_for(path: Path, board: Board) -> Scenario:
    """The scenario that uses a map, or that shares its folder, or the first of its ruleset.

    Raises BadFile if its own is broken, or it would be played with another's armies, unsaid.
    """
    listed, (beside, problems) = scenarios.all_scenarios(), _scenarios_beside(path)
    ruleset = folded(board.properties.get("ruleset", ""))
    if ruleset and ruleset not in RULESETS:
        hint = nearest_hint(ruleset, RULESETS)
        message = f"In Map > Map Properties, '{ruleset}' is not a ruleset. {hint}"
        raise BadFile(Problem(str(path), message))
    using = [it for it in (*beside, *listed) if path.resolve() in it.maps]
    if problems and not using:
        raise BadFile(*problems)
    alike = [it for it in (*beside, *listed) if ruleset in ("", it.ruleset)]
    return next(iter(using + alike), listed[0])


def _scenarios_beside(path: Path) -> tuple[list[Scenario], list[Problem]]:
    """The folder's own, or those in it that name the map; and what is wrong with them."""
    found: list[Scenario] = []
    problems: list[Problem] = []
    for file in scenarios.scenario_files_in(path.parent, deeper=0):
        try:
            if file.name == FOLDER_SCENARIO or _names(file, path):
                found.append(read_scenario(file))
        except BadFile as bad:
            problems += bad.problems
    return found, problems


def _names(scenario: Path, path: Path) -> bool:
    with suppress(BadFile):
        texts = (it.value for it in read_layer(scenario).descendants() if isinstance(it.value, str))
        return any(PureWindowsPath(it).name == path.name for it in texts)
    return os.fsencode(path.name) in read_bytes(scenario, SIZE_LIMIT)

"""Tries a file as the game would use it, to find what is wrong with it."""

from dataclasses import replace
from pathlib import Path

from game.board.model import Board
from game.core.errors import BadFile, Problem, nearest_hint
from game.core.files import is_file, read_bytes
from game.core.names import folded
from game.core.save_file import SIZE_LIMIT
from game.library.formats import read_versioned
from game.library.games import load_board, load_game, load_opening, rules_in_force, stock_rules
from game.library.rulesets import book_of
from game.library.scenarios import FOLDER_SCENARIO, YAML_SUFFIXES, Scenario, find_scenario
from game.rules import RULESETS


def check_file(path: Path, scenario: Scenario | None = None) -> Board | None:
    """Raises BadFile. A map gives its board. Maps and house rules are tried in the scenario."""
    suffix = path.suffix.lower()
    if is_file(path / FOLDER_SCENARIO):
        load_opening(path)
    elif suffix in YAML_SUFFIXES:
        _check_yaml(path, scenario)
    elif suffix in (".tmx", ".tmj"):
        return _check_map(path, scenario)
    else:
        content = read_bytes(path, SIZE_LIMIT)
        if b'"tilewidth"' in content and b'"escalade_save"' not in content:
            return _check_map(path, scenario)
        if suffix != ".json" and b'"escalade_save"' not in content:
            kinds = "a map (.tmx), a scenario or house rules (.yaml), or a save (.json)"
            raise BadFile(Problem(str(path), f"Only {kinds} can be checked."))
        load_game(path)
    return None


def _check_yaml(path: Path, scenario: Scenario | None) -> None:
    if read_versioned(path).entries.keys() & {"title", "ruleset", "map"}:
        load_opening(find_scenario(path))
    elif scenario is not None:
        load_opening(scenario, rules=path)
    else:
        message = (
            "A scenario needs a title, a ruleset and a map. "
            "If these are house rules, add --scenario and the scenario that they are for."
        )
        raise BadFile(Problem(str(path), message))


def _check_map(path: Path, scenario: Scenario | None) -> Board:
    board = load_board(path)
    ruleset = scenario.ruleset if scenario else _ruleset_of(board, path)
    rules = rules_in_force(scenario) if scenario else stock_rules(ruleset)
    # Several maps checked at once may share a file name.
    book_of(ruleset).begin(rules, replace(board, name=str(path)))
    return board


def _ruleset_of(board: Board, path: Path) -> str:
    ruleset = folded(board.properties.get("ruleset", "")) or RULESETS[0]
    if ruleset not in RULESETS:
        hint = nearest_hint(ruleset, RULESETS)
        message = f"In Map > Map Properties, '{ruleset}' is not a ruleset. {hint}"
        raise BadFile(Problem(str(path), message))
    return ruleset
